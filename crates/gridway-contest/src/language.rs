//! The languages of explanations.

/// A language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// English.
    English,
    /// Korean.
    Korean,
}

impl Language {
    /// Korean for a tag such as `ko` or `ko_KR.UTF-8`, and English for any other.
    pub fn from_tag(tag: &str) -> Self {
        let first = tag.split(['_', '-', '.', ':']).next().unwrap_or_default();
        if first.eq_ignore_ascii_case("ko") { Self::Korean } else { Self::English }
    }

    /// The language of the user's locale.
    pub fn of_locale() -> Self {
        let value_of = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let tag = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(value_of);
        Self::from_tag(&tag.unwrap_or_default())
    }
}

/// Formats the English or the Korean of a text.
#[macro_export]
macro_rules! say {
    ($language:expr, $english:literal, $korean:literal $(,)?) => {
        match $language {
            $crate::Language::English => format!($english),
            $crate::Language::Korean => format!($korean),
        }
    };
}
