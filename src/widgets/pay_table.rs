//! A game's lines in two columns, each with a figure, and some of them lit.

use tefuda_engine::poker::{Game, Line};

use crate::markup::{El, el, span, wrap};
use crate::text::{Text, names};

pub struct Row {
    pub line: Line,
    pub figure: String,
    pub lit: bool,
    /// How many of several hands made the line.
    pub tally: Option<usize>,
}

pub fn pay_table(name: Text, game: &Game, rows: Vec<Row>) -> El {
    let table = el("ul", "pays").class_if(rows.len() > 10, "long").label(name);
    table
        .attr(
            "style",
            format!("--rows:{};--wide-rows:{}", rows.len().div_ceil(2), rows.len().div_ceil(4)),
        )
        .all(rows.into_iter().map(|row| {
            let (long, short) = (names::line(game, row.line), names::short_line(game, row.line));
            // A name that would not fit even a desktop is always short.
            let wordy = long.chars().count() > 20;
            let short = (short != long).then(|| span("short").decorative().add(short));
            el("li", "")
                .class_if(row.lit, "lit")
                .attr_if(row.lit, "aria-current", "true")
                .add(span("name").class_if(wordy, "wordy").add(short).add(span("").add(long)))
                .add(row.tally.map(|hands| span("tally").add(format!("×{hands}"))))
                .add(wrap("b", row.figure))
        }))
}
