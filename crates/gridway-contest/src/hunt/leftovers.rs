//! What must not outlive this process: the programs that it runs, and the folders that it compiles into.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(super) struct Leftovers {
    /// The leader of each process group.
    pub groups: Vec<u32>,
    pub folders: Vec<PathBuf>,
}

pub(super) fn leftovers() -> MutexGuard<'static, Leftovers> {
    static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers { groups: Vec::new(), folders: Vec::new() });
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stops all running programs and blocks new ones, for a process that is about to end on a signal.
pub fn abandon() {
    let leftovers = leftovers();
    for &leader in &leftovers.groups {
        kill_group(leader);
    }
    for folder in &leftovers.folders {
        let _ = std::fs::remove_dir_all(folder);
    }
    // A program is started under this lock, so none starts while it is held.
    std::mem::forget(leftovers);
}

pub(super) fn kill_group(leader: u32) {
    #[cfg(unix)]
    if let Some(group) = rustix::process::Pid::from_raw(leader.cast_signed()) {
        let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
    }
    #[cfg(not(unix))]
    let _ = std::process::Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}
