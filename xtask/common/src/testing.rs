//! For tests that watch another process.

use std::process::{Child, Command};
use std::time::Duration;

/// Waits for something that another process is about to do.
#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if condition() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}

/// `signal` is a name such as `INT`.
pub fn send_signal(signal: &str, process: &Child) {
    let line = format!("kill -{signal} {}", process.id());
    assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
}
