//! The moves of `tefuda janken`: padding changes nothing, and two moves on a line are refused.

#![no_main]

#[allow(dead_code)] // Ranks have their own target.
#[path = "../../crates/cli/src/side_tables/typed.rs"]
mod typed;

use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    let read = typed::throw(text);
    assert_eq!(typed::throw(&format!("\u{feff} {text}\t")).ok(), read.clone().ok());
    match read {
        Ok(Some(throw)) => {
            assert_eq!(typed::throw(&throw.letter().to_string()), Ok(Some(throw)));
            assert!(typed::throw(&format!("{text} R")).is_err());
        }
        Ok(None) => assert!(!text.contains(|letter: char| letter.is_ascii_alphanumeric())),
        Err(message) => assert!(message.len() < 200, "{message:?}"),
    }
});
