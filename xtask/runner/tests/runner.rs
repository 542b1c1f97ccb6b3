//! The runner against programs that misbehave.
#![cfg(unix)]

use sg_runner::{Ending, Kib, Limits, Program, Run};
use std::time::Duration;

const BRIEF: Limits = Limits { time: Duration::from_millis(500), ..Limits::GENEROUS };

fn shell(script: &str, input: &[u8], limits: Limits) -> Run {
    Program::new("sh").arg("-c").arg(script).run_bytes(input, limits).unwrap()
}

/// The state letter of the process whose id `run` printed; `None` once it has been reaped.
#[cfg(target_os = "linux")]
fn state_of_printed_process(run: &Run) -> Option<char> {
    let id: u32 = String::from_utf8_lossy(&run.stdout).trim().parse().unwrap();
    let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    stat.rsplit_once(") ")?.1.chars().next()
}

#[test]
#[cfg(target_os = "linux")]
fn a_grandchild_dies_with_its_parent() {
    let scripts = [
        ("sleep 100 & echo $!; wait", Ending::OutOfTime),
        ("sleep 100 & echo $!", Ending::Status(0)),
    ];
    for (script, ending) in scripts {
        let run = shell(script, b"", BRIEF);
        assert_eq!(run.ending, ending);
        let died = (0..1000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            matches!(state_of_printed_process(&run), None | Some('Z'))
        });
        assert!(died, "{script}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_killed_program_is_reaped() {
    let run = shell("trap '' TERM INT; echo $$; while :; do sleep 1; done", b"", BRIEF);
    assert_eq!(run.ending, Ending::OutOfTime);
    assert_eq!(state_of_printed_process(&run), None);
}

#[test]
fn large_input_and_output_do_not_block() {
    let input = b"0123456789".repeat(100_000);
    let run = shell("head -c 200000 /dev/zero >&2; cat", &input, Limits::GENEROUS);
    assert_eq!((run.ending, run.stderr.len()), (Ending::Status(0), 200_000));
    assert!(run.stdout == input);
    assert_eq!(shell("true", &input, Limits::GENEROUS).ending, Ending::Status(0));
}

#[test]
fn endless_output_is_cut_off() {
    for script in ["yes", "yes >&2"] {
        assert_eq!(shell(script, b"", Limits::GENEROUS).ending, Ending::TooMuchOutput);
    }
}

#[test]
fn crashes_are_told_apart() {
    assert_eq!(shell("exit 3", b"", Limits::GENEROUS).ending, Ending::Status(3));
    assert_eq!(shell("kill -9 $$", b"", Limits::GENEROUS).ending, Ending::Signal(9));
}

#[test]
fn memory_is_the_programs_own() {
    let ballast = std::hint::black_box(vec![1u8; 64 << 20]);
    let tight = Limits { memory: Kib(10_000), ..Limits::GENEROUS };
    assert_eq!(shell("true", b"", tight).ending, Ending::Status(0));
    let hog = "x=x; while [ ${#x} -lt 16000000 ]; do x=$x$x; done";
    assert_eq!(shell(hog, b"", tight).ending, Ending::OutOfMemory);
    drop(ballast);
}

/// `fork` also copies the pages of a file's private mapping once one of them has been written, as
/// happens in a large executable's data. They are not among the parent's anonymous pages.
#[test]
fn pages_of_the_callers_files_are_not_the_programs() {
    use libc::{MAP_FAILED, MAP_PRIVATE, PROT_READ, PROT_WRITE};
    use std::{io::Write, os::fd::AsRawFd, ptr::null_mut};
    const SIZE: usize = 32 << 20;
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(&vec![1; SIZE]).unwrap();
    // SAFETY: the mapping is new, spans the whole file, and is never removed.
    let pages = unsafe {
        let start =
            libc::mmap(null_mut(), SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE, file.as_raw_fd(), 0);
        assert_ne!(start, MAP_FAILED);
        std::slice::from_raw_parts_mut(start.cast::<u8>(), SIZE)
    };
    pages[0] = 0;
    assert_eq!(std::hint::black_box(pages).iter().step_by(4096).max(), Some(&1));
    let tight = Limits { memory: Kib(10_000), ..Limits::GENEROUS };
    assert_eq!(shell("true", b"", tight).ending, Ending::Status(0));
}

#[test]
fn a_missing_program_is_named() {
    let error = Program::new("./no such program").run_bytes(b"", BRIEF).unwrap_err();
    assert_eq!(error.to_string(), "cannot run ./no such program");
}
