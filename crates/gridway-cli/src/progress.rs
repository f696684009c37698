//! A progress bar for long work, on a terminal only.

use std::io::{IsTerminal, stderr};
use std::ops::ControlFlow;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use gridway::Workspace;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const STEPS: u64 = 1000;

/// Shows itself if it lasts half a second, and is wiped when dropped.
pub struct Stage(Option<(ProgressBar, Sender<()>, JoinHandle<()>)>);

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("a valid template")
}

impl Stage {
    pub fn new(name: &'static str) -> Self {
        if !stderr().is_terminal() {
            return Self(None);
        }
        let bar = ProgressBar::hidden().with_message(name).with_style(style("{spinner} {msg} {elapsed}"));
        let ((done, waiting), shown) = (channel(), bar.clone());
        let painter = std::thread::Builder::new().spawn(move || {
            let lasts = |millis| waiting.recv_timeout(Duration::from_millis(millis)) == Err(RecvTimeoutError::Timeout);
            if lasts(500) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                while lasts(100) {
                    shown.tick();
                }
            }
        });
        Self(painter.ok().map(|painter| (bar, done, painter)))
    }

    pub fn during<T>(name: &'static str, work: impl FnOnce() -> T) -> T {
        let _stage = Self::new(name);
        work()
    }

    /// A function that takes the share of the work that is done.
    pub fn gauge(&self) -> impl Fn(f64) + Send + Sync + use<> {
        let bar = self.0.as_ref().map(|(bar, ..)| bar.clone());
        if let Some(bar) = &bar {
            bar.set_length(STEPS);
            bar.set_style(style("{msg} {bar:40} {percent:>3}% {elapsed}"));
        }
        move |share| bar.iter().for_each(|bar| bar.set_position((share * STEPS as f64) as u64))
    }

    pub fn follow(&self, workspace: Workspace) -> Workspace {
        let gauge = self.gauge();
        workspace.on_progress(move |share| {
            gauge(share);
            ControlFlow::Continue(())
        })
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if let Some((bar, done, painter)) = self.0.take() {
            drop(done);
            let _ = painter.join();
            bar.finish_and_clear();
        }
    }
}
