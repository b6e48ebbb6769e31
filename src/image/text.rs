//! From a file as it was saved to plain text: UTF-8, LF line ends, no comment lines.

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::{
    collections::VecDeque,
    io::{self, BufReader, Bytes, Chain, Cursor, Read},
    vec::Vec,
};

const BOM: &[u8] = "\u{feff}".as_bytes();

type Decoded<R> = BufReader<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>>;

/// Where the next byte stands.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub line: u64,
    /// The blanks before it, if its line has had nothing else.
    pub indent: Option<u64>,
}

/// Plain text, a byte at a time. It never waits for more than it needs, so a pipe stays live.
pub(super) struct Text<R> {
    unopened: Option<R>,
    bytes: Option<Bytes<Decoded<R>>>,
    ahead: VecDeque<u8>,
    after_cr: bool,
    place: Place,
}

impl<R: Read> Text<R> {
    pub fn new(input: R) -> Self {
        let place = Place { line: 1, indent: Some(0) };
        Self { unopened: Some(input), bytes: None, ahead: VecDeque::new(), after_cr: false, place }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// Goes back to `place`, from which `bytes` were taken.
    pub fn rewind(&mut self, place: Place, bytes: &[u8]) {
        bytes.iter().rev().for_each(|&byte| self.ahead.push_front(byte));
        self.place = place;
    }

    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        if self.place.indent.is_some() {
            // Files that were joined have a BOM each.
            if self.starts_with(BOM)? {
                self.ahead.drain(..BOM.len());
            }
            self.skip_comment()?;
        }
        self.look(0)
    }

    pub fn take(&mut self) -> io::Result<Option<u8>> {
        let Some(byte) = self.peek()? else { return Ok(None) };
        self.ahead.pop_front();
        let Place { line, indent } = self.place;
        self.place = match byte {
            b'\n' => Place { line: line + 1, indent: Some(0) },
            b' ' | b'\t' => Place { line, indent: indent.map(|blanks| blanks + 1) },
            _ => Place { line, indent: None },
        };
        Ok(Some(byte))
    }

    /// If a comment begins here, drops it up to the end of its line.
    pub fn skip_comment(&mut self) -> io::Result<()> {
        if self.starts_with(b"#")? || self.starts_with(b"//")? {
            while self.look(0)?.is_some_and(|byte| byte != b'\n') {
                self.ahead.pop_front();
            }
        }
        Ok(())
    }

    fn starts_with(&mut self, prefix: &[u8]) -> io::Result<bool> {
        for (offset, &byte) in prefix.iter().enumerate() {
            if self.look(offset)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn look(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while self.ahead.len() <= offset {
            let Some(byte) = self.decoded()? else { return Ok(None) };
            if !(self.after_cr && byte == b'\n') {
                self.ahead.push_back(if byte == b'\r' { b'\n' } else { byte });
            }
            self.after_cr = byte == b'\r';
        }
        Ok(self.ahead.get(offset).copied())
    }

    /// The next byte of UTF-8. The end, or an error, is final, even on a terminal.
    fn decoded(&mut self) -> io::Result<Option<u8>> {
        if let Some(input) = self.unopened.take() {
            self.bytes = Some(decode(input)?.bytes());
        }
        let next = self.bytes.as_mut().and_then(Iterator::next);
        if !matches!(next, Some(Ok(_))) {
            self.bytes = None;
        }
        next.transpose()
    }
}

/// Goes by the BOM. Without one, UTF-16 shows in the zero byte of its first, ASCII, character.
fn decode<R: Read>(mut input: R) -> io::Result<Decoded<R>> {
    let mut head = Vec::new();
    input.by_ref().take(2).read_to_end(&mut head)?;
    let encoding = match head[..] {
        [1..=0x7f, 0] => Some(UTF_16LE),
        [0, 1..=0x7f] => Some(UTF_16BE),
        _ => None,
    };
    if encoding.is_none() && head.first().is_some_and(u8::is_ascii) {
        // Given a BOM, the decoder replaces what is not UTF-8, and waits for no third byte.
        head = [BOM, &head].concat();
    }
    let whole = Cursor::new(head).chain(input);
    Ok(BufReader::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)))
}
