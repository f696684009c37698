//! Running a program that may hang, flood, eat memory or leave children behind.

use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const MOST_OUTPUT: usize = 1 << 16;
const MOST_ERRORS: usize = 2000;
const MOST_MEMORY_KB: u64 = 2 << 20;

/// What launchers say when the program that they were given is missing or is no program.
const CANNOT_START: [&str; 9] = [
    "No such file or directory",
    "not found",
    "Permission denied",
    "Could not find or load main class",
    "Unable to access jarfile",
    "compilation failed",
    "SyntaxError",
    "IndentationError",
    "Cannot find module",
];

/// What must not outlive this process.
pub(super) struct Leftovers {
    groups: Vec<u32>,
    pub folders: Vec<PathBuf>,
}

pub(super) fn leftovers() -> MutexGuard<'static, Leftovers> {
    static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers { groups: Vec::new(), folders: Vec::new() });
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stops all running programs and blocks new ones, for a process that is about to end on a signal.
pub fn abandon() {
    let leftovers = leftovers();
    leftovers.groups.iter().copied().for_each(kill_group);
    leftovers.folders.iter().for_each(|folder| drop(std::fs::remove_dir_all(folder)));
    std::mem::forget(leftovers);
}

fn kill_group(leader: u32) {
    #[cfg(unix)]
    if let Some(group) = rustix::process::Pid::from_raw(leader.cast_signed()) {
        let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
    }
    #[cfg(not(unix))]
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}

pub(super) enum End {
    Done,
    Failed(String),
    Flooded,
    TooSlow,
}

pub(super) struct Run {
    pub end: End,
    pub output: String,
    pub errors: String,
}

enum Event {
    Ended(End),
    Closed,
}

/// Runs a command in a process group of its own, with `input` in a file, as judges give it.
pub(super) fn run(mut command: Command, input: &str, timeout: Duration) -> io::Result<Run> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes()).and_then(|()| file.rewind())?;
    command.stdin(file.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = {
        let mut leftovers = leftovers();
        command.spawn().inspect(|child| leftovers.groups.push(child.id()))?
    };
    let (leader, deadline, (events, heard)) = (child.id(), Instant::now() + timeout, channel());
    let output = collect(child.stdout.take().expect("piped"), events.clone(), true);
    let errors = collect(child.stderr.take().expect("piped"), events.clone(), false);
    std::thread::spawn(move || events.send(Event::Ended(wait(&mut child))));

    let mut open = 2;
    let end = loop {
        match heard.recv_timeout(Duration::from_millis(25)) {
            Ok(Event::Ended(end)) => break end,
            Ok(Event::Closed) => open -= 1,
            Err(_) if Instant::now() >= deadline => break End::TooSlow,
            Err(_) if memory_kb(leader) > MOST_MEMORY_KB => {
                break End::Failed("it took more than 2 GB of memory".to_owned());
            }
            Err(_) => {}
        }
    };
    kill_group(leader);
    leftovers().groups.retain(|&group| group != leader);
    // A child that left the group may hold the pipes for ever.
    while open > 0
        && let Ok(event) = heard.recv_timeout(Duration::from_millis(500))
    {
        open -= usize::from(matches!(event, Event::Closed));
    }

    let [output, errors] =
        [output, errors].map(|bytes| String::from_utf8_lossy(&bytes.lock().expect("no panic")).into_owned());
    let unread = matches!(end, End::Failed(_)) && !input.is_empty() && file.stream_position()? == 0;
    if unread && CANNOT_START.iter().any(|words| errors.contains(words)) {
        return Err(io::Error::other(errors.trim_end()));
    }
    Ok(Run { end: if output.len() >= MOST_OUTPUT { End::Flooded } else { end }, output, errors })
}

fn wait(child: &mut Child) -> End {
    match child.wait() {
        Ok(status) if status.success() => End::Done,
        Ok(status) => End::Failed(status.to_string()),
        Err(error) => End::Failed(error.to_string()),
    }
}

/// Keeps the start of an answer, and ends the run if there is too much; or keeps the last of the errors.
fn collect(mut pipe: impl Read + Send + 'static, events: Sender<Event>, is_answer: bool) -> Arc<Mutex<Vec<u8>>> {
    let kept = Arc::new(Mutex::new(Vec::new()));
    let shared = Arc::clone(&kept);
    std::thread::spawn(move || {
        let mut chunk = [0; 8192];
        while let Ok(count @ 1..) = pipe.read(&mut chunk) {
            let mut kept = shared.lock().expect("no panic");
            kept.extend_from_slice(&chunk[..count]);
            if !is_answer {
                let spare = kept.len().saturating_sub(MOST_ERRORS);
                kept.drain(..spare);
            } else if kept.len() >= MOST_OUTPUT {
                kept.truncate(MOST_OUTPUT);
                let _ = events.send(Event::Ended(End::Flooded));
                break;
            }
        }
        let _ = events.send(Event::Closed);
    });
    kept
}

/// The resident memory of a process and its descendants, where the system tells.
fn memory_kb(process: u32) -> u64 {
    let read = |name: String| std::fs::read_to_string(format!("/proc/{process}/{name}")).unwrap_or_default();
    let own = read("status".into())
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok());
    let children = read(format!("task/{process}/children"));
    own.unwrap_or(0) + children.split_whitespace().filter_map(|child| child.parse().ok()).map(memory_kb).sum::<u64>()
}
