//! Saves: one that opens can be shown and played on, and still opens after every action.

#![no_main]

mod dice;
mod mutate;
mod play;
mod show;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use tefuda_engine::Profile;
use tefuda_engine::coach::Solvers;

use dice::Dice;

const ACTIONS: usize = 20;

thread_local! {
    static SOLVERS: Solvers = Solvers::default();
}

fuzz_target!(|bytes: &[u8]| {
    let mut profile = match Profile::from_file(bytes) {
        Ok(profile) => profile,
        Err(error) => return assert!(error.to_string().chars().count() < 200),
    };
    let mut dice = Dice::new(bytes);
    SOLVERS.with(|solvers| {
        show::everything(&profile, solvers);
        for _ in 0..ACTIONS {
            if play::step(&mut profile, &mut dice, solvers) {
                let saved = profile.to_save();
                assert_eq!(Profile::from_save(&saved).map(|it| it.to_save()), Ok(saved));
            }
        }
        show::everything(&profile, solvers);
    });
    assert_eq!(Profile::from_save(&profile.to_export()), Ok(profile));
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut dice = Dice::new(&seed.to_le_bytes());
    // One time in eight, the bytes themselves change.
    let changed = (dice.below(8) > 0)
        .then(|| SOLVERS.with(|solvers| mutate::save(&data[..size], &mut dice, solvers)));
    match changed.flatten().filter(|text| text.len() <= most) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => fuzzer_mutate(data, size, most),
    }
});
