//! YAML that is safe to load. Through aliases and nesting, a small file can ask for any amount of memory or stack.

use std::collections::HashMap;

use yaml_rust2::parser::Parser;
use yaml_rust2::{Event, ScanError, Yaml, YamlLoader};

use crate::base::fault::Result;
use crate::fault;

const MOST_TEXT_BYTES: usize = 1 << 16;
const MOST_COPIED_BYTES: usize = 1 << 24;
const MOST_DEPTH: usize = 250;
/// The parser's number for a node that has no anchor.
const NO_ANCHOR: usize = 0;

/// What a node takes once it is loaded, with every alias in it copied out.
#[derive(Clone, Copy)]
struct Extent {
    bytes: usize,
    depth: usize,
}

impl Extent {
    const LEAF: Self = Self { bytes: size_of::<Yaml>(), depth: 1 };
}

/// A sequence or a mapping whose end has not been seen.
struct Collection {
    anchor: usize,
    extent: Extent,
}

/// The first document of a text.
pub(crate) fn load(text: &str) -> Result<Yaml> {
    let invalid = |error: ScanError| fault!("this is not valid YAML: {error}");
    if text.len() > MOST_TEXT_BYTES || !is_small_when_loaded(text).map_err(invalid)? {
        return Err(fault!("this is too long or too deeply nested for the YAML of a ROS map"));
    }
    let documents = YamlLoader::load_from_str(text).map_err(invalid)?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::BadValue))
}

/// Adds up what the loader would build from the parser's events, which take neither copies nor recursion.
fn is_small_when_loaded(text: &str) -> Result<bool, ScanError> {
    let mut parser = Parser::new_from_str(text);
    let mut open: Vec<Collection> = Vec::new();
    let mut anchored: HashMap<usize, Extent> = HashMap::new();
    let mut copied_bytes = 0;
    loop {
        let (event, _) = parser.next_token()?;
        let (anchor, extent) = match event {
            Event::StreamEnd => return Ok(true),
            Event::Nothing | Event::StreamStart | Event::DocumentStart | Event::DocumentEnd => continue,
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push(Collection { anchor, extent: Extent::LEAF });
                if open.len() > MOST_DEPTH {
                    return Ok(false);
                }
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let collection = open.pop().expect("the parser ends only what it has started");
                (collection.anchor, collection.extent)
            }
            Event::Scalar(value, _, anchor, _) => {
                (anchor, Extent { bytes: Extent::LEAF.bytes + value.len(), ..Extent::LEAF })
            }
            Event::Alias(target) => {
                let extent = anchored.get(&target).copied().unwrap_or(Extent::LEAF);
                copied_bytes += extent.bytes;
                (NO_ANCHOR, extent)
            }
        };
        if anchor != NO_ANCHOR {
            // The loader keeps a copy of each anchored node, whether or not an alias follows.
            copied_bytes += extent.bytes;
            anchored.insert(anchor, extent);
        }
        if copied_bytes > MOST_COPIED_BYTES || extent.depth > MOST_DEPTH {
            return Ok(false);
        }
        if let Some(parent) = open.last_mut() {
            parent.extent.bytes += extent.bytes;
            parent.extent.depth = parent.extent.depth.max(extent.depth + 1);
        }
    }
}
