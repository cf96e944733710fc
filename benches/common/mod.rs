//! Timing whole commands, as a user would.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub(crate) struct Measurement {
    /// The median of the runs, on the clock.
    pub(crate) seconds: f64,
    /// The most that any run held in memory, in millions of bytes.
    pub(crate) megabytes: f64,
    pub(crate) output: String,
}

pub(crate) fn worksheet() -> Command {
    Command::new(env!("CARGO_BIN_EXE_worksheet"))
}

/// Every run must end with this exit status.
pub(crate) fn measure(command: &mut Command, runs: usize, status: i32) -> Measurement {
    let (mut times, mut bytes, mut output) = (Vec::new(), 0, String::new());
    for _ in 0..runs {
        let started = Instant::now();
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("the command starts");
        output.clear();
        child
            .stdout
            .take()
            .expect("it is piped")
            .read_to_string(&mut output)
            .expect("it prints text");
        let usage = child.wait4().expect("the command ends");
        times.push(started.elapsed().as_secs_f64());
        assert_eq!(usage.status.code(), Some(status), "{command:?}");
        bytes = bytes.max(usage.rusage.maxrss);
    }
    times.sort_by(f64::total_cmp);
    Measurement { seconds: times[runs / 2], megabytes: bytes as f64 / 1e6, output }
}
