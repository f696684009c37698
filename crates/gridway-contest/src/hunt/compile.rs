//! Compiling a lone source file as judges do.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use gridway_formats::fault;

use super::java::JavaSource;
use super::process::{self, End};
use crate::result::Result;

const COMPILE_TIMEOUT: Duration = Duration::from_mins(2);
/// Reports a syntax error in the file that is named after it, and runs nothing of that file.
const PYTHON_SYNTAX_CHECK: &str = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

#[derive(Clone, Copy)]
pub(super) enum SourceLanguage {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl SourceLanguage {
    /// The language that a file's ending stands for.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_string_lossy().to_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }
}

/// The command that builds a program, and the one that runs it.
struct Commands {
    build: Command,
    run: Command,
}

/// Compiles into `folder`, and returns the command that runs the result.
pub(super) fn compile(source: &Path, language: SourceLanguage, folder: &Path) -> Result<Command> {
    // Reading it here gives a missing file the same error in every language.
    let bytes = std::fs::read(source)?;
    let source = std::path::absolute(source)?;
    let binary = folder.join("solution");
    let Commands { mut build, run } = match language {
        SourceLanguage::C => c_family(&["gcc", "cc", "clang"], "-std=gnu11", &source, &binary)?,
        SourceLanguage::Cpp => c_family(&["g++", "c++", "clang++"], "-std=gnu++20", &source, &binary)?,
        SourceLanguage::Java => java(&bytes, folder)?,
        SourceLanguage::Python => python(&source)?,
        SourceLanguage::Rust => rust(&source, &binary)?,
    };
    set_utf8_locale(&mut build);
    let built = process::run(build, "", COMPILE_TIMEOUT)?;
    if matches!(built.end, End::Done) {
        Ok(run)
    } else {
        Err(fault!("it does not compile:\n{}", built.errors.trim_end()))
    }
}

/// Tools that Gridway picks get a locale in which Korean names work.
pub(super) fn set_utf8_locale(command: &mut Command) {
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
}

fn c_family(compilers: &[&str], standard: &str, source: &Path, binary: &Path) -> Result<Commands> {
    let mut build = tool(compilers)?;
    build.args([standard, "-O2", "-w", "-DONLINE_JUDGE", "-o"]).arg(binary).arg(source).arg("-lm");
    Ok(Commands { build, run: Command::new(binary) })
}

fn java(bytes: &[u8], folder: &Path) -> Result<Commands> {
    let JavaSource { text, main_class } = JavaSource::new(bytes)?;
    let copy = folder.join("Source.java");
    std::fs::write(&copy, text)?;
    let mut run = tool(&["java"])?;
    run.args(["-Xss64m", "-Xmx1500m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp"]).arg(folder).arg(main_class);
    let mut build = tool(&["javac"])?;
    build.args(["-encoding", "UTF-8", "-nowarn", "-d"]).arg(folder).arg(copy);
    Ok(Commands { build, run })
}

fn python(source: &Path) -> Result<Commands> {
    let mut build = tool(&["python3", "python"])?;
    build.args(["-c", PYTHON_SYNTAX_CHECK]).arg(source);
    let mut run = Command::new(build.get_program());
    run.arg(source);
    Ok(Commands { build, run })
}

fn rust(source: &Path, binary: &Path) -> Result<Commands> {
    let mut build = tool(&["rustc"])?;
    build.args(["-O", "--edition=2021", "--crate-name=solution", "-Awarnings", "-o"]).arg(binary).arg(source);
    Ok(Commands { build, run: Command::new(binary) })
}

/// A command for the first of these names that is on the path.
fn tool(names: &[&str]) -> Result<Command> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_on_path = |name: &str| {
        std::env::split_paths(&path).any(|dir| dir.join(name).with_extension(std::env::consts::EXE_EXTENSION).is_file())
    };
    match names.iter().find(|name| is_on_path(name)) {
        Some(name) => Ok(Command::new(name)),
        None => Err(fault!("{} is not on the path; install it, or give a command", names[0])),
    }
}
