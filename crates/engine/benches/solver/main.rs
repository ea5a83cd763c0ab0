//! Times the solver beside the plain one: `cargo bench --bench solver [-- [--json] FILTER]`.

mod cases;

use std::time::{Duration, Instant};

use cases::Case;

/// The plain solver would have to solve each of Jacks or Better's deals that differ beyond suits.
const DISTINCT_DEALS: f64 = 134_459.0;

/// The seconds that one item takes in the quickest run, which other programs disturbed least.
fn time(case: &Case) -> f64 {
    let (start, mut runs, mut quickest) = (Instant::now(), 0, Duration::MAX);
    while runs < 5 || start.elapsed() < Duration::from_millis(300) {
        let run = Instant::now();
        (case.run)();
        quickest = quickest.min(run.elapsed());
        runs += 1;
    }
    quickest.as_secs_f64() / f64::from(case.items)
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let json = arguments.iter().any(|argument| argument == "--json");
    let filter = arguments.iter().find(|it| !it.starts_with('-')).map_or("", String::as_str);
    let mut baseline = None;
    for (at, case) in cases::all().iter().enumerate() {
        if at > 0 && !case.name.contains(filter) {
            continue;
        }
        let seconds = time(case);
        let deals = if case.name.starts_with("analyze") { DISTINCT_DEALS } else { 1.0 };
        let ratio = *baseline.get_or_insert(seconds) * deals / seconds;
        if json {
            println!("{}", serde_json::json!({"name": case.name, "seconds": seconds}));
        } else {
            println!("{:<36} {:>12.3} µs {ratio:>12.0} × plain", case.name, seconds * 1e6);
        }
    }
}
