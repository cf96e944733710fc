//! The `worksheet` command, built from outside the library.
//!
//! It compiles only while the command uses nothing but the public interface.

#[expect(unreachable_pub, reason = "the library exports this module's one public function")]
#[path = "../src/cli/mod.rs"]
mod cli;

fn main() -> std::process::ExitCode {
    cli::run_command_line()
}
