//! What is wrong with a file, where, and how to mend it.

use std::{fmt, io};

/// A file that cannot be read or written. Its message names the place, the cause and, where there is one, the mend.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug, Default)]
struct Details {
    file: Option<String>,
    case: Option<usize>,
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
    io: Option<io::ErrorKind>,
}

impl Error {
    /// The name of the file.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The line, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// What the system reported, if the fault is not in the content.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io
    }

    #[doc(hidden)]
    pub fn new(cause: impl fmt::Display) -> Self {
        Self(Box::new(Details { cause: cause.to_string(), ..Details::default() }))
    }

    /// Names the file, unless one is named already.
    #[doc(hidden)]
    #[must_use]
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.0.file.get_or_insert_with(|| file.to_string());
        self
    }

    #[doc(hidden)]
    #[must_use]
    pub fn in_case(mut self, case: usize) -> Self {
        self.0.case = Some(case);
        self
    }

    #[doc(hidden)]
    #[must_use]
    pub fn at_line(mut self, line: usize) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    #[doc(hidden)]
    #[must_use]
    pub fn at_column(mut self, column: usize) -> Self {
        self.0.column = Some(column);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, case, line, column, cause, .. } = &*self.0;
        let numbered = [("case", case), ("line", line), ("column", column)];
        let place: Vec<String> = numbered.iter().filter_map(|(name, n)| n.map(|n| format!("{name} {n}"))).collect();
        if let Some(file) = file {
            write!(f, "{file}: ")?;
        }
        if !place.is_empty() {
            write!(f, "{}: ", place.join(", "))?;
        }
        f.write_str(cause)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let mut converted = Self::new(&error);
        converted.0.io = Some(error.kind());
        converted
    }
}

impl From<gridway::Error> for Error {
    fn from(error: gridway::Error) -> Self {
        Self::new(error)
    }
}

/// An [`Error`] from the arguments of `format!`.
#[doc(hidden)]
#[macro_export]
macro_rules! fault {
    ($($words:tt)*) => { $crate::Error::new(format_args!($($words)*)) };
}

/// A piece of the user's text, short and safe to print.
pub fn excerpt(text: impl AsRef<[u8]>) -> String {
    let text = String::from_utf8_lossy(text.as_ref());
    let shown: String = text.chars().take(40).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}
