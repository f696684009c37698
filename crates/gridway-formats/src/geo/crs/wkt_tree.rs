//! The syntax of well-known text, which all its versions and dialects share.

/// No CRS is nested nearly so deep, and the limit keeps the stack small.
const MOST_DEPTH: usize = 32;

/// A keyword with its brackets, such as `UNIT["metre",1]`.
#[derive(Default)]
pub(super) struct Node<'t> {
    keyword: &'t str,
    /// Those that are no nodes themselves, without their quotes.
    pub arguments: Vec<&'t str>,
    children: Vec<Node<'t>>,
}

impl<'t> Node<'t> {
    /// A node with no keyword round all that the text holds, since ESRI writes a vertical CRS behind the other.
    pub fn parse(text: &'t str) -> Option<Self> {
        let mut current = Self::default();
        let mut parents = Vec::new();
        let mut word_start = 0;
        let mut in_quotes = false;
        for (at, symbol) in text.char_indices() {
            in_quotes ^= symbol == '"';
            if in_quotes || !matches!(symbol, '[' | ']' | ',') {
                continue;
            }
            let word = text[word_start..at].trim();
            word_start = at + 1;
            if symbol == '[' {
                if parents.len() == MOST_DEPTH {
                    return None;
                }
                parents.push(std::mem::replace(&mut current, Self { keyword: word, ..Self::default() }));
            } else if !word.is_empty() {
                current.arguments.push(word.trim_matches('"'));
            }
            if symbol == ']'
                && let Some(parent) = parents.pop()
            {
                current = parent.with_child(current);
            }
        }
        // Brackets that were left open end with the text.
        while let Some(parent) = parents.pop() {
            current = parent.with_child(current);
        }
        Some(current)
    }

    fn with_child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn is(&self, keywords: &[&str]) -> bool {
        keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(self.keyword))
    }

    /// The nodes directly within this one that have one of these keywords.
    pub fn children<'n>(&'n self, keywords: &[&str]) -> impl Iterator<Item = &'n Self> {
        self.children.iter().filter(|child| child.is(keywords))
    }

    pub fn child(&self, keywords: &[&str]) -> Option<&Self> {
        self.children(keywords).next()
    }

    /// The first node at any depth that has one of these keywords, which may be this one.
    pub fn find(&self, keywords: &[&str]) -> Option<&Self> {
        if self.is(keywords) { Some(self) } else { self.children.iter().find_map(|child| child.find(keywords)) }
    }

    pub fn name(&self) -> Option<&'t str> {
        self.arguments.first().copied()
    }

    pub fn number(&self, index: usize) -> Option<f64> {
        self.arguments.get(index)?.parse().ok().filter(|value: &f64| value.is_finite())
    }

    /// The number behind the name.
    pub fn value(&self) -> Option<f64> {
        self.number(1)
    }

    /// The code of this node, not of one of its parts.
    pub fn epsg_code(&self) -> Option<u16> {
        let code = self.children(&["AUTHORITY", "ID"]).find(|code| code.name() == Some("EPSG"))?;
        code.arguments.get(1)?.parse().ok()
    }
}
