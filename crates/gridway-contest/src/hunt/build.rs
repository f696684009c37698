//! From a command or a lone source file to something that can be run.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use gridway_formats::fault;
use gridway_formats::internal::Fault;
use tempfile::TempDir;

use super::process::{self, End, leftovers};
use crate::Result;

/// The program under test.
pub struct Program {
    name: String,
    words: Vec<OsString>,
    /// Holds what was compiled.
    folder: Option<TempDir>,
}

impl Program {
    /// A command with its arguments, or one `.cpp`, `.c`, `.java`, `.py` or `.rs` file, which is compiled.
    ///
    /// # Errors
    /// If the file cannot be read or does not compile.
    pub fn new(words: &[OsString]) -> Result<Self> {
        let source = Path::new(words.first().ok_or_else(|| fault!("give a command or a source file after --"))?);
        let mut program = Self { name: source.display().to_string(), words: words.to_vec(), folder: None };
        let ending = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if words.len() == 1 && ["cpp", "cc", "cxx", "c", "java", "py", "rs"].contains(&ending.as_str()) {
            let folder = tempfile::Builder::new().prefix("gridway-").tempdir()?;
            leftovers().folders.push(folder.path().to_owned());
            program.words = compile(source, &ending, folder.path()).map_err(|error| error.in_file(&program.name))?;
            program.folder = Some(folder);
        }
        Ok(program)
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn command(&self) -> Command {
        command(&self.words, self.folder.is_some())
    }
}

/// Tools that Gridway picks get a locale in which Korean names work.
fn command(words: &[OsString], own_choice: bool) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).envs((own_choice && cfg!(target_os = "linux")).then_some(("LC_ALL", "C.UTF-8")));
    command
}

fn words(fixed: &[&str], more: &[&dyn AsRef<OsStr>]) -> Vec<OsString> {
    fixed.iter().map(OsString::from).chain(more.iter().map(|word| word.as_ref().to_owned())).collect()
}

fn on_path(names: &[&'static str]) -> Result<&'static str> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let exists = |name: &&str| {
        std::env::split_paths(&path).any(|dir| dir.join(name).with_extension(std::env::consts::EXE_EXTENSION).is_file())
    };
    names
        .iter()
        .copied()
        .find(exists)
        .ok_or_else(|| fault!("{} is not on the path; install it, or give a command", names[0]))
}

/// Compiles into `folder`, and returns the command that runs the result.
fn compile(source: &Path, ending: &str, folder: &Path) -> Result<Vec<OsString>> {
    let (bytes, source, binary) = (std::fs::read(source)?, std::path::absolute(source)?, folder.join("solution"));
    let (build, run) = match ending {
        "py" => {
            let (python, check) = (
                on_path(&["python3", "python"])?,
                "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
            );
            (words(&[python, "-c", check], &[&source]), words(&[python], &[&source]))
        }
        "rs" => {
            let flags = [on_path(&["rustc"])?, "-O", "--edition=2021", "--crate-name=solution", "-Awarnings", "-o"];
            (words(&flags, &[&binary, &source]), words(&[], &[&binary]))
        }
        "java" => {
            let (text, class) = java(&bytes)?;
            let copy = folder.join("Source.java");
            std::fs::write(&copy, text)?;
            let flags = [on_path(&["java"])?, "-Xss64m", "-Xmx1500m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp"];
            (
                words(&[on_path(&["javac"])?, "-encoding", "UTF-8", "-nowarn", "-d"], &[&folder, &copy]),
                words(&flags, &[&folder, &class]),
            )
        }
        _ => {
            let (compiler, standard) = if ending == "c" {
                (on_path(&["gcc", "cc", "clang"])?, "-std=gnu11")
            } else {
                (on_path(&["g++", "c++", "clang++"])?, "-std=gnu++20")
            };
            (
                words(&[compiler, standard, "-O2", "-w", "-DONLINE_JUDGE", "-o"], &[&binary, &source, &"-lm"]),
                words(&[], &[&binary]),
            )
        }
    };
    let built = process::run(command(&build, true), "", Duration::from_mins(2)).map_err(Fault::from)?;
    if matches!(built.end, End::Done) {
        Ok(run)
    } else {
        Err(fault!("it does not compile:\n{}", built.errors.trim_end()))
    }
}

/// The source in UTF-8 with no package and no public class, so that any file name suits it; and its main class.
fn java(bytes: &[u8]) -> Result<(String, String)> {
    let encoding = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
    let mut text = encoding.decode(bytes).0.into_owned();
    let tokens = java_tokens(&text);
    let (mut depth, mut class, mut main, mut blanks) = (0_usize, None, None, Vec::new());
    for (number, &(at, token)) in tokens.iter().enumerate() {
        let next = tokens.get(number + 1).map(|token| token.1);
        match token {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            "package" if depth == 0 => {
                blanks.extend(tokens[number..].iter().find(|token| token.1 == ";").map(|end| at..end.0 + 1));
            }
            "public" if depth == 0 => blanks.push(at..at + token.len()),
            "class" | "interface" | "enum" | "record" if depth == 0 => class = next,
            "void" if depth == 1 && next == Some("main") => main = main.or(class),
            _ => {}
        }
    }
    let main = main.ok_or_else(|| fault!("no class in it has a main method"))?.to_owned();
    for blank in blanks {
        text.replace_range(blank.clone(), &" ".repeat(blank.len()));
    }
    Ok((text, main))
}

/// Words and single signs with their positions, outside comments and literals.
fn java_tokens(text: &str) -> Vec<(usize, &str)> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    let in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_' || symbol == '$';
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let pairs = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((open, close)) = pairs.into_iter().find(|pair| rest.starts_with(pair.0)) {
            let mut end = open.len();
            while end < rest.len() && !rest.as_bytes()[end..].starts_with(close.as_bytes()) {
                end += 1 + usize::from(open == close && rest.as_bytes()[end] == b'\\');
            }
            at += rest.len().min(end + close.len());
            continue;
        }
        let length =
            if in_word(first) { rest.find(|symbol| !in_word(symbol)).unwrap_or(rest.len()) } else { first.len_utf8() };
        tokens.extend((!first.is_whitespace()).then_some((at, &rest[..length])));
        at += length;
    }
    tokens
}
