//! Standard input: text gives its own lines, in UTF-8 and in UTF-16 alike.

#![no_main]

#[path = "../../crates/cli/src/lines.rs"]
mod lines;

use std::io;

use libfuzzer_sys::fuzz_target;
use lines::Lines;

fn read(bytes: &[u8]) -> io::Result<Vec<String>> {
    let mut lines = Lines::new(bytes);
    std::iter::from_fn(|| lines.next(&mut || Ok(())).transpose()).collect()
}

fuzz_target!(|bytes: &[u8]| {
    let lines = read(bytes);
    match &lines {
        Ok(lines) => assert!(lines.iter().all(|line| !line.contains(['\0', '\r', '\n']))),
        Err(error) => assert!(error.to_string().starts_with("line ")),
    }
    let Ok(text) = str::from_utf8(bytes) else { return };
    if text.contains('\0') || text.len() > 1_000 {
        return;
    }
    let unix = text.replace("\r\n", "\n").replace('\r', "\n");
    let expected: Vec<_> = unix.lines().collect();
    assert_eq!(lines.unwrap(), expected);
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect();
        assert_eq!(read(&utf16).unwrap(), expected);
    }
});
