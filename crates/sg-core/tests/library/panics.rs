//! Checks the text and the place of a panic.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe, Location};
use std::sync::Once;

/// Checks that `misuse` panics with `message` in its text, at the line of this call.
#[track_caller]
pub fn assert_panics<T>(message: &str, misuse: impl FnOnce() -> T) {
    thread_local!(static LATEST: RefCell<String> = RefCell::default());
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            LATEST.with(|latest| latest.replace(info.to_string()));
            usual(info);
        }));
    });
    assert!(panic::catch_unwind(AssertUnwindSafe(misuse)).is_err(), "there was no panic");
    let (report, caller) = (LATEST.with(RefCell::take), Location::caller());
    let place = format!("{}:{}:", caller.file(), caller.line());
    assert!(report.contains(message) && report.contains(&place), "{}", report);
}
