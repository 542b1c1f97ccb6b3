//! The signals of Unix. The explorer compiles this file too, so it must use nothing else of the
//! harness.

/// The signals that ask us to stop. A hang-up that `nohup` has set to be ignored is not one.
pub fn stop_signals() -> Vec<libc::c_int> {
    // SAFETY: all zeros is a valid `sigaction`, and it outlives the call, which changes nothing.
    let ignores_hang_up = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    };
    let hang_up = (!ignores_hang_up).then_some(libc::SIGHUP);
    [libc::SIGINT, libc::SIGTERM].into_iter().chain(hang_up).collect()
}
