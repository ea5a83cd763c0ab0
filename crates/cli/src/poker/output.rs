//! JSON lines, and tables for people.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;
use tefuda_engine::poker::Pay;

/// Writes `object` as one line of JSON.
pub fn write_json(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// A pay as a JSON number: `25` or `2.5`.
pub fn json_pay(pay: Pay) -> Value {
    match (pay.hundredths() / 100, pay.hundredths() % 100) {
        (whole, 0) => whole.into(),
        _ => pay.to_f64().into(),
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Writes `rows` under the columns' titles, each column as wide as it needs to be.
pub fn write_table<const N: usize>(
    out: &mut impl Write,
    columns: [(&str, Align); N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> io::Result<()> {
    let titles = columns.map(|(title, _)| title.to_owned());
    let rows: Vec<[String; N]> = [titles].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].len()).fold(0, usize::max));
    for row in &rows {
        let cells =
            row.iter().zip(widths).zip(columns).map(|((cell, width), column)| match column {
                (_, Align::Left) => format!("{cell:<width$}"),
                (_, Align::Right) => format!("{cell:>width$}"),
            });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

/// `1,533,939`.
pub fn with_commas(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
