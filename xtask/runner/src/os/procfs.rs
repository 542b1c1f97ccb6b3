//! Reads a running process's figures from Linux's `/proc`. Other systems give none.

use super::{Activity, Memory};
use crate::Kib;
use std::fs::{read_dir, read_to_string};
use std::path::Path;
use std::time::Duration;

pub fn memory(pid: libc::pid_t) -> Option<Memory> {
    let status = read_to_string(format!("/proc/{pid}/status")).ok()?;
    let size = |key| status.split_once(key)?.1.split_whitespace().next()?.parse().ok().map(Kib);
    Some(Memory { peak: size("VmHWM:")?, stack: size("VmStk:")? })
}

/// `tick` is the unit of CPU time in `/proc`.
pub fn activity(pid: libc::pid_t, tick: Duration) -> Option<Activity> {
    Stat::read(&Path::new("/proc").join(pid.to_string()))?;
    let mut activity = Activity::default();
    let mut pending = vec![pid.to_string()];
    while let Some(pid) = pending.pop() {
        let folder = Path::new("/proc").join(pid);
        activity.cpu += Stat::read(&folder).map_or(Duration::ZERO, |stat| tick * stat.ticks);
        for thread in read_dir(folder.join("task")).into_iter().flatten().flatten() {
            activity.runnable |= Stat::read(&thread.path()).is_some_and(|stat| stat.runnable);
            let children = read_to_string(thread.path().join("children")).unwrap_or_default();
            pending.extend(children.split_whitespace().map(String::from));
        }
    }
    Some(activity)
}

struct Stat {
    runnable: bool,
    /// User and system time, with that of the children that have been reaped.
    ticks: u32,
}

impl Stat {
    fn read(folder: &Path) -> Option<Stat> {
        let text = read_to_string(folder.join("stat")).ok()?;
        // The name stands in brackets and may hold anything.
        let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
        let times = fields.get(11..15)?.iter().map(|field| field.parse::<u32>().ok());
        Some(Stat { runnable: fields[0] == "R", ticks: times.sum::<Option<u32>>()? })
    }
}
