//! Typed pays: what is read is in range, and reads the same however it is written again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tefuda_engine::poker::{Game, Pay};
use tefuda_engine::typed::{self, PayError};

fn assert_one_line(error: &PayError) {
    let message = error.to_string();
    assert!(message.len() < 600 && !message.contains(char::is_control), "{message:?}");
}

fuzz_target!(|text: &str| {
    match typed::pay(text) {
        Ok(pay) => assert!(pay <= Pay::MOST && typed::pay(&pay.to_string()) == Ok(pay)),
        Err(error) => assert_one_line(&error),
    }
    for game in ["jacks-or-better", "double-up"].map(|id| Game::find(id).unwrap()) {
        let read = typed::pays(text, game);
        assert_eq!(typed::pays(&format!("\u{feff} {text}\r\n"), game), read);
        match read {
            Ok(table) => {
                assert!(table.pays().iter().all(|&pay| pay <= Pay::MOST));
                for separator in ["-", ",", ", ", "/", "\t", "\r\n"] {
                    let written = table.to_string().replace('-', separator);
                    assert_eq!(typed::pays(&written, game), Ok(table));
                }
            }
            Err(error) => assert_one_line(&error),
        }
    }
});
