//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::{Context, Result};
use gridway_render::Scene;
use gridway_render::terminal::Screen;
use serde::Serialize;

use crate::args::{ShowArgs, When};

pub fn complain(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

pub fn warn(message: impl Display) {
    complain("warning", message);
}

/// Runs `write` on buffered standard output.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context("cannot write to standard output")
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    print(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

/// Prints an answer: as JSON, or as a drawing and in words.
pub fn show(
    args: &ShowArgs,
    scene: &Scene<'_>,
    json: &impl Serialize,
    words: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    if args.json {
        return print_json(json);
    }
    let screen = match args.draw {
        When::Always => Some((usize::MAX, usize::MAX)),
        When::Auto if io::stdout().is_terminal() => {
            Some(terminal_size::terminal_size().map_or((80, 24), |(width, height)| (width.0.into(), height.0.into())))
        }
        _ => None,
    };
    if let Some(drawing) =
        screen.and_then(|(width, height)| gridway_render::terminal::draw(scene, Screen { width, height }))
    {
        writeln!(anstream::stdout(), "{drawing}").context("cannot write to standard output")?;
    }
    print(words)
}

/// The first line of an answer in words, for a picture.
pub fn summary(words: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut text = Vec::new();
    words(&mut text).expect("writing to memory");
    String::from_utf8_lossy(&text).lines().next().unwrap_or_default().to_owned()
}

/// A count with its noun, such as `1 door` or `2 doors`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
