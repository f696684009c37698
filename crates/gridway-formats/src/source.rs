//! A file or a stream, of which only the start is read until its format is known.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use crate::lines::Lines;
use crate::{Error, Result};

const HEAD: u64 = 1 << 16;

pub(crate) trait Seekable: Read + Seek + Send {}
impl<T: Read + Seek + Send> Seekable for T {}

pub(crate) struct Source {
    pub name: String,
    /// Where files that belong to this one are looked for.
    pub path: Option<PathBuf>,
    pub head: Vec<u8>,
    rest: Rest,
}

enum Rest {
    File(File),
    Stream(Box<dyn Read>),
}

impl Source {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Self::new("standard input".to_owned(), None, Rest::Stream(Box::new(io::stdin())));
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Error::from(error).in_file(&name))?;
        let is_regular = file.metadata().is_ok_and(|data| data.is_file());
        Self::new(name, Some(path.to_owned()), if is_regular { Rest::File(file) } else { Rest::Stream(Box::new(file)) })
    }

    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Self> {
        Self::new(name.to_owned(), None, Rest::Stream(Box::new(Cursor::new(bytes))))
    }

    fn new(name: String, path: Option<PathBuf>, mut rest: Rest) -> Result<Self> {
        let mut head = Vec::new();
        let reader: &mut dyn Read = match &mut rest {
            Rest::File(file) => file,
            Rest::Stream(stream) => stream,
        };
        reader.take(HEAD).read_to_end(&mut head).map_err(|error| Error::from(error).in_file(&name))?;
        Ok(Self { name, path, head, rest })
    }

    /// The extension of the name, in lower case.
    pub fn extension(&self) -> String {
        extension(Path::new(&self.name))
    }

    /// The first lines that are not blank, trimmed; none if this is not text.
    pub fn first_lines(&self) -> Vec<String> {
        let mut lines = Lines::new(&self.head[..]);
        let next = || Some(String::from_utf8_lossy(lines.next_filled().ok()??.1).into_owned());
        std::iter::from_fn(next).take(200).collect()
    }

    pub fn into_lines(self) -> Lines<impl Read> {
        let rest: Box<dyn Read> = match self.rest {
            Rest::File(file) => Box::new(file),
            Rest::Stream(stream) => stream,
        };
        Lines::new(Cursor::new(self.head).chain(rest))
    }

    /// The whole content from its start, and its length.
    pub fn into_seekable(mut self) -> Result<(Box<dyn Seekable>, u64)> {
        match self.rest {
            Rest::File(mut file) => {
                file.rewind()?;
                let length = file.metadata()?.len();
                Ok((Box::new(file), length))
            }
            Rest::Stream(mut stream) => {
                stream.read_to_end(&mut self.head)?;
                let length = self.head.len() as u64;
                Ok((Box::new(Cursor::new(self.head)), length))
            }
        }
    }
}

pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// What reading a file turned up besides its content.
#[derive(Debug, Clone, Default)]
pub struct Notes {
    /// What may not be as the user meant.
    pub warnings: Vec<String>,
    /// The files that were read.
    pub inputs: Vec<PathBuf>,
}

impl Notes {
    pub(crate) fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }

    /// Opens a source, runs `read` on it, and puts its name on the errors and warnings.
    pub(crate) fn about<T>(source: Source, read: impl FnOnce(Source, &mut Self) -> Result<T>) -> Result<(T, Self)> {
        let name = source.name.clone();
        let mut notes = Self { warnings: Vec::new(), inputs: source.path.iter().cloned().collect() };
        let content = read(source, &mut notes).map_err(|error| error.in_file(&name))?;
        for warning in &mut notes.warnings {
            *warning = format!("{name}: {warning}");
        }
        Ok((content, notes))
    }

    /// The name and text of the file beside `path` with one of these extensions, if there is one.
    pub(crate) fn sidecar(&mut self, path: Option<&Path>, extensions: &[&str]) -> Result<Option<(String, String)>> {
        let spellings = extensions.iter().flat_map(|extension| [extension.to_lowercase(), extension.to_uppercase()]);
        let mut beside = spellings.filter_map(|extension| Some(path?.with_extension(extension)));
        let Some(path) = beside.find(|path| path.is_file()) else { return Ok(None) };
        let source = Source::open(&path)?;
        let name = source.name.clone();
        let text = source.into_lines().text().map_err(|error| error.in_file(&name))?;
        self.inputs.push(path);
        Ok(Some((name, text)))
    }
}
