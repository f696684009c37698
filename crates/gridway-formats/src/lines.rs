//! Text as people save and paste it, turned into plain lines of UTF-8.

use std::io::Read;

use crate::fault;
use crate::fault::Result;

const CHUNK: usize = 1 << 16;

/// Reads lines one at a time, in bounded memory as long as the text is ASCII.
///
/// It takes UTF-8, UTF-16 and Latin-1 and any line end, drops byte-order marks and Markdown fences, and turns no-break
/// spaces into spaces.
pub struct Lines<R> {
    input: R,
    buffer: Vec<u8>,
    /// The part of the buffer that is read but not handed out.
    start: usize,
    end: usize,
    number: usize,
    started: bool,
    exhausted: bool,
}

impl<R: Read> Lines<R> {
    /// Reads nothing yet.
    pub fn new(input: R) -> Self {
        Self { input, buffer: Vec::new(), start: 0, end: 0, number: 0, started: false, exhausted: false }
    }

    /// The number of the last line handed out, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The next line with its number, without its line end.
    ///
    /// # Errors
    /// If reading fails, or the input is not text.
    pub fn next_line(&mut self) -> Result<Option<(usize, &[u8])>> {
        Ok(self.advance(true)?.map(|(start, end)| (self.number, &self.buffer[start..end])))
    }

    /// The next line that is not blank, trimmed at both ends.
    ///
    /// # Errors
    /// As for [`next_line`](Self::next_line).
    pub fn next_filled(&mut self) -> Result<Option<(usize, &[u8])>> {
        Ok(self.advance(false)?.map(|(start, end)| (self.number, self.buffer[start..end].trim_ascii())))
    }

    /// All that is left, with `\n` as line ends and each line at its number.
    ///
    /// # Errors
    /// As for [`next_line`](Self::next_line).
    pub fn text(mut self) -> Result<String> {
        let (mut text, mut written) = (String::new(), 0);
        while let Some((number, line)) = self.next_line()? {
            text.try_reserve(line.len() + number - written)
                .map_err(|_| fault!("it needs more memory than there is"))?;
            text.extend(std::iter::repeat_n('\n', number - 1 - written));
            text.push_str(&String::from_utf8_lossy(line));
            text.push('\n');
            written = number;
        }
        Ok(text)
    }

    fn advance(&mut self, blank_too: bool) -> Result<Option<(usize, usize)>> {
        let mut scanned = 0;
        loop {
            let waiting = &self.buffer[self.start..self.end];
            let found = memchr::memchr3(b'\n', b'\r', 0, &waiting[scanned..]).map(|at| scanned + at);
            let length = found.unwrap_or(waiting.len());
            let ending = match waiting[length..] {
                [0, ..] => return Err(fault!("this is not text: it holds a zero byte").at_line(self.number + 1)),
                [b'\r', b'\r', b'\n', ..] => 3,
                [b'\r', b'\n', ..] => 2,
                [] | [b'\r'] | [b'\r', b'\r'] if !self.exhausted => {
                    scanned = if self.fill()? { length } else { 0 };
                    continue;
                }
                [] if length == 0 => return Ok(None),
                [] => 0,
                _ => 1,
            };
            let text = waiting[..length].trim_ascii();
            let skip = text.starts_with(b"```") || text == b"\x1a" || (text.is_empty() && !blank_too);
            let line = (self.start, self.start + length);
            (self.start, self.number, scanned) = (line.1 + ending, self.number + 1, 0);
            if !skip {
                return Ok(Some(line));
            }
        }
    }

    /// Reads more, and tells whether what was waiting is unchanged.
    fn fill(&mut self) -> Result<bool> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.len() < self.end + CHUNK {
            self.buffer.try_reserve(CHUNK).map_err(|_| fault!("a line is too long for the memory there is"))?;
            self.buffer.resize(self.end + CHUNK, 0);
        }
        let count = loop {
            match self.input.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        let mut fresh = self.end;
        (self.end, self.exhausted) = (self.end + count, count == 0);
        let first = !std::mem::replace(&mut self.started, true);
        if first && self.buffer[..self.end].starts_with(b"\xef\xbb\xbf") {
            (self.start, fresh) = (3, 3);
        }
        let fresh = &self.buffer[fresh..self.end];
        let wide = first && byte_order(fresh).is_some();
        if !wide && (fresh.is_ascii() || (!first || fresh.len() > 1) && fresh.contains(&0)) {
            return Ok(true);
        }
        self.buffer.truncate(self.end);
        self.input.read_to_end(&mut self.buffer)?;
        self.buffer = decode(&self.buffer[self.start..], first).into_bytes();
        (self.start, self.end, self.exhausted) = (0, self.buffer.len(), true);
        Ok(false)
    }
}

/// How to read pairs of bytes, if text that starts so is UTF-16.
fn byte_order(start: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match start {
        [0xff, 0xfe, ..] | [1..0x80, 0, 1..0x80, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..0x80, 0, 1..0x80, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn decode(bytes: &[u8], from_the_start: bool) -> String {
    let plain = |symbol: char| match symbol {
        '\u{feff}' | '\u{200b}' => None,
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{2212}' => Some('-'),
        _ => Some(symbol),
    };
    if let Some(unit) = byte_order(bytes).filter(|_| from_the_start) {
        let units = bytes.as_chunks::<2>().0.iter().map(|&pair| unit(pair));
        return char::decode_utf16(units).filter_map(|symbol| plain(symbol.unwrap_or('\u{fffd}'))).collect();
    }
    // In Windows' code pages 0x85 is an ellipsis or half of a character, not a line end.
    let latin = |&byte: &u8| if byte == 0x85 { '…' } else { char::from(byte) };
    let symbols = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(latin)));
    symbols.filter_map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands out a few bytes at a time, as a pipe may.
    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            Read::take(&mut self.0, self.1 as u64).read(buffer)
        }
    }

    #[test]
    fn every_way_of_saving_gives_the_same_lines() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for saved in [
            b"abcde\n\nc d".to_vec(),
            b"abcde\r\n\r\nc d\r\n".to_vec(),
            b"abcde\r\rc d\r".to_vec(),
            b"abcde\r\r\n\r\r\nc d\r\r\n\x1a".to_vec(),
            b"\xef\xbb\xbf```text\nabcde\n\nc\xc2\xa0d\n```\n".to_vec(),
            b"abcde\n\nc\xa0d".to_vec(),
            utf16("\u{feff}abcde\r\n\r\nc d", u16::to_le_bytes),
            utf16("abcde\u{2028}\nc d", u16::to_be_bytes),
        ] {
            for piece in [4, 5, 6, 7, 100] {
                let text = Lines::new(Trickle(&saved, piece)).text().unwrap();
                assert_eq!(text.trim_start(), "abcde\n\nc d\n", "{saved:?} in pieces of {piece}");
            }
        }
    }

    #[test]
    fn endless_zeros_are_refused_at_once() {
        assert!(Lines::new(std::io::repeat(0)).next_line().unwrap_err().to_string().contains("not text"));
    }
}
