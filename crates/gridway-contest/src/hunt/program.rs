//! From a command or a lone source file to something that can be run.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use gridway_formats::fault;
use tempfile::TempDir;

use super::compile::{SourceLanguage, compile, set_utf8_locale};
use super::leftovers::leftovers;
use crate::result::Result;

/// The program under test.
pub struct Program {
    name: String,
    executable: OsString,
    arguments: Vec<OsString>,
    /// Holds what was compiled, if the program came as a source file.
    folder: Option<TempDir>,
}

impl Program {
    /// A command with its arguments, or one `.cpp`, `.c`, `.java`, `.py` or `.rs` file, which is compiled.
    ///
    /// # Errors
    /// If the file cannot be read or does not compile.
    pub fn new(words: &[OsString]) -> Result<Self> {
        let Some((first, arguments)) = words.split_first() else {
            return Err(fault!("give a command or a source file after --"));
        };
        let path = Path::new(first);
        let name = path.display().to_string();
        match SourceLanguage::of(path) {
            Some(language) if arguments.is_empty() => {
                let folder = tempfile::Builder::new().prefix("gridway-").tempdir()?;
                leftovers().folders.push(folder.path().to_owned());
                let command = compile(path, language, folder.path()).map_err(|error| error.in_file(&name))?;
                let executable = command.get_program().to_owned();
                let arguments = command.get_args().map(OsString::from).collect();
                Ok(Self { name, executable, arguments, folder: Some(folder) })
            }
            _ => Ok(Self { name, executable: first.clone(), arguments: arguments.to_vec(), folder: None }),
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments);
        if self.folder.is_some() {
            set_utf8_locale(&mut command);
        }
        command
    }
}
