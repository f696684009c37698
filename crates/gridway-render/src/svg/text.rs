//! Words in a figure.

use crate::encode::escaped;
use crate::point::Point;

pub(super) const TITLE_FONT: f64 = 18.0;
pub(super) const BODY_FONT: f64 = 13.0;
pub(super) const SMALL_FONT: f64 = 11.0;
/// About the width of a letter, in a font of size 1.
pub(super) const LETTER_WIDTH: f64 = 0.56;

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

pub(super) fn text(Point { x, y }: Point, font: f64, anchor: Anchor, words: &str) -> String {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    format!(r#"<text x="{x:.1}" y="{y:.1}" font-size="{font}" text-anchor="{anchor}">{}</text>"#, escaped(words))
}

/// Lines of at most `most_letters`. A word that is longer is broken.
pub(super) fn wrap(words: &str, most_letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split_whitespace() {
        let letters: Vec<char> = word.chars().collect();
        for piece in letters.chunks(most_letters) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + piece.len() < most_letters => {
                    line.push(' ');
                    line.extend(piece);
                }
                _ => lines.push(piece.iter().collect()),
            }
        }
    }
    lines
}
