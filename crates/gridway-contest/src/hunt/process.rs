//! Running a program that may hang, flood, eat memory or leave children behind.

use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::leftovers::{kill_group, leftovers};

const MOST_OUTPUT: usize = 1 << 16;
const MOST_ERRORS: usize = 2000;
const MOST_MEMORY_KB: u64 = 2 << 20;
/// How often the time and the memory of a run are looked at.
const CHECK_INTERVAL: Duration = Duration::from_millis(25);
/// How long the pipes get to close once a run is over. A child that left the group may hold them for ever.
const CLOSING_TIMEOUT: Duration = Duration::from_millis(500);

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

#[derive(Clone, Copy)]
enum Stream {
    /// Its start is kept, and too much of it ends the run.
    Output,
    /// Its end is kept.
    Errors,
}

enum Event {
    Ended(End),
    PipeClosed,
}

/// Runs a command in a process group of its own, with `input` in a file, as judges give it.
pub(super) fn run(mut command: Command, input: &str, timeout: Duration) -> io::Result<Run> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    command.stdin(file.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = spawn_group(command)?;
    let leader = child.id();
    let deadline = Instant::now() + timeout;

    let (sender, events) = channel();
    let output = Capture::start(child.stdout.take().expect("piped"), Stream::Output, sender.clone());
    let errors = Capture::start(child.stderr.take().expect("piped"), Stream::Errors, sender.clone());
    std::thread::spawn(move || sender.send(Event::Ended(wait(&mut child))));
    let end = supervise(leader, deadline, &events);

    let output = output.text();
    let errors = errors.text();
    let failed_unread = matches!(end, End::Failed(_)) && !input.is_empty() && file.stream_position()? == 0;
    if failed_unread && CANNOT_START.iter().any(|words| errors.contains(words)) {
        return Err(io::Error::other(errors.trim_end()));
    }
    Ok(Run { end: if output.len() >= MOST_OUTPUT { End::Flooded } else { end }, output, errors })
}

fn spawn_group(mut command: Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut leftovers = leftovers();
    let child = command.spawn()?;
    leftovers.groups.push(child.id());
    Ok(child)
}

/// Waits for a run to end or to break a limit, stops its group, and waits for its two pipes to be read.
fn supervise(leader: u32, deadline: Instant, events: &Receiver<Event>) -> End {
    let mut open_pipes = 2;
    let end = loop {
        match events.recv_timeout(CHECK_INTERVAL) {
            Ok(Event::Ended(end)) => break end,
            Ok(Event::PipeClosed) => open_pipes -= 1,
            Err(_) if Instant::now() >= deadline => break End::TooSlow,
            Err(_) if memory_kb(leader) > MOST_MEMORY_KB => {
                break End::Failed("it took more than 2 GB of memory".to_owned());
            }
            Err(_) => {}
        }
    };
    kill_group(leader);
    leftovers().groups.retain(|&group| group != leader);
    while open_pipes > 0 {
        match events.recv_timeout(CLOSING_TIMEOUT) {
            Ok(Event::PipeClosed) => open_pipes -= 1,
            Ok(Event::Ended(_)) => {}
            Err(_) => break,
        }
    }
    end
}

fn wait(child: &mut Child) -> End {
    match child.wait() {
        Ok(status) if status.success() => End::Done,
        Ok(status) => End::Failed(status.to_string()),
        Err(error) => End::Failed(error.to_string()),
    }
}

/// What a thread has kept so far of the bytes from a pipe.
struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static, stream: Stream, events: Sender<Event>) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let capture = Self(Arc::clone(&kept));
        std::thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut kept = kept.lock().expect("no thread panics");
                kept.extend_from_slice(&chunk[..count]);
                match stream {
                    Stream::Output if kept.len() >= MOST_OUTPUT => {
                        kept.truncate(MOST_OUTPUT);
                        let _ = events.send(Event::Ended(End::Flooded));
                        break;
                    }
                    Stream::Output => {}
                    Stream::Errors => {
                        let excess = kept.len().saturating_sub(MOST_ERRORS);
                        kept.drain(..excess);
                    }
                }
            }
            let _ = events.send(Event::PipeClosed);
        });
        capture
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.0.lock().expect("no thread panics")).into_owned()
    }
}

/// The resident memory of a process and its descendants, where the system tells.
fn memory_kb(process: u32) -> u64 {
    let read = |name: &str| std::fs::read_to_string(format!("/proc/{process}/{name}")).unwrap_or_default();
    let status = read("status");
    let own = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok());
    let children = read(&format!("task/{process}/children"));
    let of_children: u64 = children.split_whitespace().filter_map(|child| child.parse().ok()).map(memory_kb).sum();
    own.unwrap_or(0) + of_children
}
