//! The `worksheet` command.

fn main() -> std::process::ExitCode {
    worksheet::run_command_line()
}
