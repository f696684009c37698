//! The modules of the crate import one another without a cycle.

use std::collections::BTreeMap;
use std::path::Path;

/// Adds the text of each module in a folder, by a path such as `crate::geo::frame`.
fn add_sources(folder: &Path, parent: &str, sources: &mut BTreeMap<String, String>) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let module = format!("{parent}::{}", path.file_stem().unwrap().display());
        if path.is_dir() {
            add_sources(&path, &module, sources);
        } else {
            sources.insert(module, std::fs::read_to_string(path).unwrap());
        }
    }
}

/// The paths that a source imports from the crate, with `a::{b, c}` as `a::b` and `a::c`.
fn imports(source: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for rest in source.split("\nuse ").skip(1) {
        let (statement, _) = rest.split_once(';').unwrap();
        assert!(!statement.starts_with("super::"), "write the whole path of {statement}, so that it can be followed");
        match statement.split_once('{') {
            Some((stem, list)) => paths.extend(list.split([',', '}']).map(|name| format!("{stem}{}", name.trim()))),
            None => paths.push(statement.to_owned()),
        }
    }
    paths
}

#[test]
fn no_modules_import_one_another() {
    let mut sources = BTreeMap::new();
    add_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate", &mut sources);
    assert!(sources.contains_key("crate::geo::frame"));
    let imports_from = |source: &str, module: &str| {
        imports(source).iter().any(|path| path == module || path.starts_with(&format!("{module}::")))
    };
    // Modules that import none of the rest are taken away, until nothing is left or only what leads into a cycle.
    while let Some((leaf, _)) =
        sources.iter().find(|(_, source)| !sources.keys().any(|module| imports_from(source, module)))
    {
        sources.remove(&leaf.clone());
    }
    assert!(sources.is_empty(), "there is a cycle among {:?}", sources.keys());
}
