//! The engine's layers, checked on its sources: each uses only those before it, and no imports form a cycle.
//!
//! Test code is left out, since it may build a whole map to try one kernel.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The top-level modules. Those of one layer do not use one another.
const LAYERS: [&[&str]; 7] = [
    &["base"],
    &["ground"],
    &["search"],
    &["kernels"],
    &["workspace"],
    &["route", "escape", "field", "connect"],
    &["map"],
];

/// The path of a module or an item from the crate's root.
type Name = Vec<String>;
/// For each module, the others that it names.
type Imports = BTreeMap<Name, BTreeSet<Name>>;

/// Adds the code of each module in a folder, without comments and tests.
fn read_modules(folder: &Path, parent: &Name, modules: &mut BTreeMap<Name, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let mut name = parent.clone();
        if stem != "mod" {
            name.push(stem.to_owned());
        }
        if path.is_dir() {
            read_modules(&path, &name, modules);
        } else if path.extension().is_some_and(|ending| ending == "rs") && !["lib", "tests", "testing"].contains(&stem)
        {
            let text = fs::read_to_string(&path).unwrap();
            let before_tests = text.lines().take_while(|&line| line != "mod tests {");
            let code: Vec<&str> = before_tests.filter(|line| !line.trim_start().starts_with("//")).collect();
            modules.insert(name, code.join("\n"));
        }
    }
}

/// The paths in some code that begin with `crate`, `super` or `self`, with their braces multiplied out.
fn paths_in(code: &str) -> Vec<Name> {
    let spaced = code.replace("::", " :: ").replace(['(', ')', '<', '>', ';', '&'], " ; ");
    let spaced = spaced.replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let mut tokens = spaced.split_whitespace().peekable();
    let mut paths = Vec::new();
    while let Some(token) = tokens.next() {
        if ["crate", "super", "self"].contains(&token) && tokens.next_if_eq(&"::").is_some() {
            read_path(&mut tokens, vec![token.to_owned()], &mut paths);
        }
    }
    paths
}

/// Reads what follows a `::`.
fn read_path<'c>(
    tokens: &mut std::iter::Peekable<impl Iterator<Item = &'c str>>,
    mut path: Name,
    paths: &mut Vec<Name>,
) {
    if tokens.next_if_eq(&"{").is_some() {
        while tokens.next_if_eq(&"}").is_none() {
            read_path(tokens, path.clone(), paths);
            tokens.next_if_eq(&",");
        }
        return;
    }
    path.push(tokens.next().unwrap().to_owned());
    if tokens.next_if_eq(&"::").is_some() {
        read_path(tokens, path, paths);
    } else {
        paths.push(path);
    }
}

fn from_root(module: &Name, path: &Name) -> Name {
    let mut name = module.clone();
    for segment in path {
        match segment.as_str() {
            "crate" => name.clear(),
            "super" => drop(name.pop()),
            "self" => {}
            _ => name.push(segment.clone()),
        }
    }
    name
}

fn imports() -> Imports {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Name::new(), &mut modules);
    let mut imports = Imports::new();
    for (module, code) in &modules {
        let used = imports.entry(module.clone()).or_default();
        for path in paths_in(code) {
            let mut name = from_root(module, &path);
            while !modules.contains_key(&name) {
                let through_root = name.pop().is_none();
                assert!(!through_root, "{module:?} must take {} from the module that defines it", path.join("::"));
            }
            used.insert(name);
        }
        used.remove(module);
    }
    imports
}

fn layer(module: &Name) -> usize {
    let position = LAYERS.iter().position(|layer| layer.contains(&module[0].as_str()));
    position.unwrap_or_else(|| panic!("{} is in no layer", module[0]))
}

/// The modules that are in a cycle or lead into one: what is left after taking away all that use none of the rest.
fn tangled(mut imports: Imports) -> Vec<Name> {
    loop {
        let left: BTreeSet<Name> = imports.keys().cloned().collect();
        imports.retain(|_, used| !used.is_disjoint(&left));
        if imports.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

#[test]
fn each_layer_uses_only_those_before_it() {
    for (module, used) in imports() {
        for other in used.iter().filter(|other| other[0] != module[0]) {
            assert!(layer(other) < layer(&module), "{} uses {}", module.join("::"), other.join("::"));
        }
    }
}

#[test]
fn the_general_search_knows_no_grid() {
    for (module, used) in imports().iter().filter(|(module, _)| module[0] == "search") {
        for other in used.iter().map(|other| other.join("::")) {
            let is_grid = other.starts_with("ground") || other == "base::cell" || other == "base::grid";
            assert!(!is_grid, "{} uses {other}", module.join("::"));
        }
    }
}

#[test]
fn no_imports_form_a_cycle() {
    assert_eq!(tangled(imports()), Vec::<Name>::new());
}

#[test]
fn paths_are_read_and_cycles_are_found() {
    let paths = paths_in("use crate::a::{self, b::{C, D}};\nfn f(x: &super::E) { self.g(crate::h::i()) }");
    let paths: Vec<String> = paths.iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["crate::a::self", "crate::a::b::C", "crate::a::b::D", "super::E", "crate::h::i"]);

    let name = |module: &str| vec![module.to_owned()];
    let uses = |module: &str, other: &str| (name(module), BTreeSet::from([name(other)]));
    assert_eq!(tangled(Imports::from([uses("a", "b"), uses("b", "a"), uses("c", "d")])), [name("a"), name("b")]);
}
