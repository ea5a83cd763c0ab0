//! Numbered lines of text, as editors and shells save them: UTF-8 or UTF-16, with any line ends.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read};

/// Far more than a hand or a move needs. It keeps a file without line ends from filling the memory.
const LONGEST_LINE: usize = 4096;

const LINE_FEED: u16 = b'\n' as u16;
const RETURN: u16 = b'\r' as u16;

/// Called before a read that may have to wait.
type BeforeWait<'a> = &'a mut dyn FnMut() -> io::Result<()>;

pub struct Lines<R> {
    input: BufReader<R>,
    /// How two bytes make a unit, once a byte-order mark has announced UTF-16.
    utf16: Option<fn([u8; 2]) -> u16>,
    after_return: bool,
    number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines { input: BufReader::new(input), utf16: None, after_return: false, number: 0 }
    }

    /// Bad input on the line that was read last.
    pub fn refuse(&self, cause: impl Display) -> io::Error {
        io::Error::new(io::ErrorKind::InvalidData, format!("line {}: {cause}", self.number))
    }

    /// The next line without its end, or `None` at the end of the input.
    pub fn next(&mut self, before_wait: BeforeWait) -> io::Result<Option<String>> {
        self.number += 1;
        let mut units = Vec::new();
        loop {
            let Some(unit) = self.unit(before_wait)? else {
                return if units.is_empty() { Ok(None) } else { self.decode(&units).map(Some) };
            };
            let after_return = std::mem::replace(&mut self.after_return, unit == RETURN);
            match unit {
                LINE_FEED if after_return => {}
                LINE_FEED | RETURN => return self.decode(&units).map(Some),
                _ if units.len() == LONGEST_LINE => {
                    return Err(self.refuse("it is too long to be a hand or a move"));
                }
                _ => units.push(unit),
            }
            if self.number == 1 && self.utf16.is_none() {
                self.utf16 = match units[..] {
                    [0xff, 0xfe] => Some(u16::from_le_bytes),
                    [0xfe, 0xff] => Some(u16::from_be_bytes),
                    _ => continue,
                };
                units.clear();
            }
        }
    }

    fn decode(&self, units: &[u16]) -> io::Result<String> {
        let text = match self.utf16 {
            Some(_) => String::from_utf16(units).ok(),
            None => String::from_utf8(units.iter().map(|&byte| byte as u8).collect()).ok(),
        };
        text.filter(|text| !text.contains('\0'))
            .ok_or_else(|| self.refuse("it is not readable as text: save the file as UTF-8"))
    }

    fn unit(&mut self, before_wait: BeforeWait) -> io::Result<Option<u16>> {
        let Some(first) = self.byte(before_wait)? else { return Ok(None) };
        let Some(join) = self.utf16 else { return Ok(Some(first.into())) };
        // Half a unit becomes a zero, which no text has.
        Ok(Some(self.byte(before_wait)?.map_or(0, |second| join([first, second]))))
    }

    fn byte(&mut self, before_wait: BeforeWait) -> io::Result<Option<u8>> {
        if self.input.buffer().is_empty() {
            before_wait()?;
        }
        let byte = self.input.fill_buf()?.first().copied();
        self.input.consume(byte.map_or(0, |_| 1));
        Ok(byte)
    }
}
