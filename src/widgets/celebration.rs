//! The show that a win puts on, which grows with the win.

use tefuda_engine::Chips;

use crate::markup::{El, div, el, wrap};
use crate::text::{numbers, poker as t};

/// How large a win is, from 0 for no more than the stake to 4.
pub fn size(won: Chips, staked: Chips) -> u8 {
    let passed = |times: &Chips| won >= staked.saturating_mul(*times);
    u8::from(won > staked) + [4, 20, 200].into_iter().filter(passed).count() as u8
}

/// Coins for any gain, then rays, then a banner. `id` is the win's: a new one starts the show again.
pub fn celebration(id: &str, size: u8, won: Chips) -> El {
    let size = usize::from(size.min(4));
    let coin = |number: usize| {
        // Steps of irrational size scatter the coins evenly, with no need of randomness.
        let scatter = |step: f64| (number as f64 * step).fract();
        let shares =
            [scatter(0.618) * 2.0, 0.35 + scatter(0.755) * 0.65, scatter(0.569), scatter(0.414)];
        let [across, up, width, wait] = shares.map(|share| numbers::fixed(share, 2));
        let style =
            format!("--across:({across} - 1);--up:{up};--size:{width};--wait:{wait}*{size}*{size}");
        el("i", "coin").attr("style", style)
    };
    let banner = (size >= 3).then(|| {
        div("banner")
            .add(if size == 3 { t::BIG_WIN } else { t::HUGE_WIN })
            .add(wrap("b", numbers::whole(won)))
    });
    let show = div("celebration").key(id).decorative().attr("data-size", size.to_string());
    show.add((size >= 3).then(|| div("rays")))
        .all((1..=[0, 8, 18, 40, 80][size]).map(coin))
        .add(banner)
}
