//! A program that is stopped for its time is told apart by whether it worked or waited.
#![cfg(target_os = "linux")]

use std::process::Command;
use std::time::Duration;

use grading::{Direct, End, Limits, supervise};

fn end_of(script: &str) -> End {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    let limits = Limits {
        time: Duration::from_millis(300),
        memory: u64::MAX,
        output: usize::MAX,
        kept: 100,
    };
    supervise(command, "", limits, &Direct).unwrap().end
}

#[test]
fn a_program_that_loops_is_out_of_time() {
    assert_eq!(end_of("while :; do :; done"), End::OutOfTime);
}

#[test]
#[ignore = "slow: waits for the clock"]
fn a_program_that_sleeps_is_waiting() {
    assert_eq!(end_of("exec sleep 600"), End::Waiting);
}
