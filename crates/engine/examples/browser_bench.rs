//! The solver's benchmark cases as a WebAssembly module, which `bench/solver.js` times.

// Exporting a function by name counts as unsafe.
#![allow(unsafe_code)]

// The browser takes the cases' names from the native run.
#[allow(dead_code)]
#[path = "../benches/solver/cases.rs"]
mod cases;

thread_local! {
    static CASES: Vec<cases::Case> = cases::all();
}

/// Runs a case once, and returns its number of items. A wrong answer traps.
#[unsafe(no_mangle)]
pub extern "C" fn run_case(index: usize) -> u32 {
    CASES.with(|cases| {
        (cases[index].run)();
        cases[index].items
    })
}
