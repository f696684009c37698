//! The `gridway` command as a function, so that the Python wheel can install it too. Internal to Gridway.

mod args;
mod commands;
mod files;
mod json;
mod load;
mod output;
mod progress;
mod signals;

use std::ffi::OsString;
use std::io;

use clap::Parser;

/// How a command ended, if its input was good.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Yes,
    /// No way was found, or a check found a fault.
    No,
}

impl From<bool> for Outcome {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// Runs the command with its arguments, the program's name first, and returns its exit status.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let cli = match args::Cli::try_parse_from(args) {
        Ok(cli) => cli,
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { 2 } else { 0 };
        }
    };
    match commands::run(&cli) {
        Ok(Outcome::Yes) => 0,
        Ok(Outcome::No) => 1,
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) => 0,
        Err(error) => {
            output::complain("error", format_args!("{error:#}"));
            2
        }
    }
}

/// The Rust examples of the manual run as tests.
#[cfg(doctest)]
#[doc = concat!(include_str!("../../../README.md"), include_str!("../../../docs/games.md"))]
struct Manual;
