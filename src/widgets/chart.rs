//! A chart of lines and bands, in SVG, with labelled axes and the same figures as a table.

use super::controls::{grid, row};
use crate::markup::{El, div, el, span, wrap};
use crate::text::{numbers, shell as t};

/// The most rows of the table that stands for the chart.
const TABLE_ROWS: usize = 11;

/// Values at each of a chart's `x`.
pub struct Line {
    pub name: &'static str,
    pub y: Vec<f64>,
}

/// The area between two lines.
pub struct Band {
    pub name: &'static str,
    pub low: Line,
    pub high: Line,
}

pub struct Chart {
    /// What the chart shows, in a sentence.
    pub summary: String,
    pub x_name: &'static str,
    pub y_name: &'static str,
    /// Ascending, from 0.
    pub x: Vec<f64>,
    /// Up to three, told apart by their dashes as well as by colour.
    pub lines: Vec<Line>,
    /// Up to two, the widest first.
    pub bands: Vec<Band>,
}

/// A range with round ends, and the round steps across it.
struct Axis {
    low: f64,
    step: f64,
    steps: usize,
}

impl Axis {
    fn spanning(low: f64, high: f64) -> Axis {
        let mut sizes = (0..60).scan(0.5, |size, n| {
            *size *= if n % 3 == 2 { 2.5 } else { 2.0 };
            Some(*size)
        });
        let step = sizes.find(|size| size * 5.0 >= high - low).unwrap_or(high - low);
        let low = (low / step).floor() * step;
        Axis { low, step, steps: (((high - low) / step).ceil() as usize).clamp(1, 8) }
    }

    /// How far along the axis `value` is, from 0 to 100.
    fn percent(&self, value: f64) -> f64 {
        ((value - self.low) / (self.step * self.steps as f64) * 100.0).clamp(0.0, 100.0)
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..=self.steps).map(|tick| self.low + self.step * tick as f64)
    }
}

impl Chart {
    pub fn view(&self) -> El {
        let values = || self.series().flat_map(|line| line.y.iter().copied());
        let across = Axis::spanning(0.0, self.x.last().copied().unwrap_or(1.0));
        let up = Axis::spanning(values().fold(0.0, f64::min), values().fold(0.0, f64::max));
        let at = |percent: f64| numbers::fixed(percent, 2);
        let points = |line: &Line| -> Vec<String> {
            let point =
                |(&x, &y)| format!("{},{}", at(across.percent(x)), at(100.0 - up.percent(y)));
            self.x.iter().zip(&line.y).map(point).collect()
        };
        let band = |(index, band): (usize, &Band)| {
            let outline: Vec<String> =
                points(&band.low).into_iter().rev().chain(points(&band.high)).collect();
            el("polygon", "").class(&format!("band-{index}")).attr("points", outline.join(" "))
        };
        let line = |(index, line): (usize, &Line)| {
            el("polyline", "")
                .class(&format!("line-{index}"))
                .attr("points", points(line).join(" "))
        };
        let rule = |tick: f64| {
            el("path", "rule")
                .class_if(tick == 0.0, "zero")
                .attr("d", format!("M0 {}h100", at(100.0 - up.percent(tick))))
        };
        // Only the plot stretches; the labels are placed by percentages, and keep their size.
        let plot =
            el("svg", "plot").attr("viewBox", "0 0 100 100").attr("preserveAspectRatio", "none");
        let plot = plot.all(up.ticks().map(rule)).all(self.bands.iter().enumerate().map(band));
        let label = |class, x: f64, y: f64, text: String| {
            el("text", class).attr("x", at(x) + "%").attr("y", at(y) + "%").add(text)
        };
        let svg =
            el("svg", "axes")
                .attr("role", "img")
                .label(self.summary.clone())
                .add(plot.all(self.lines.iter().enumerate().rev().map(line)))
                .all(up.ticks().map(|tick| {
                    label("y-tick", 0.0, 100.0 - up.percent(tick), numbers::brief(tick))
                }))
                .all(
                    across.ticks().map(|tick| {
                        label("x-tick", across.percent(tick), 100.0, numbers::brief(tick))
                    }),
                )
                .add(label("y-name", 0.0, 0.0, self.y_name.into()))
                .add(label("x-name", 50.0, 100.0, self.x_name.into()));
        div("chart").add(div("chart-frame").add(svg)).add(self.key()).add(self.table())
    }

    fn series(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().chain(self.bands.iter().flat_map(|band| [&band.low, &band.high]))
    }

    fn key(&self) -> El {
        let entry = |class: String, name: &'static str| {
            el("li", "").add(span("swatch").class(&class)).add(name)
        };
        let lines =
            self.lines.iter().enumerate().map(|(n, line)| entry(format!("line-{n}"), line.name));
        let bands =
            self.bands.iter().enumerate().map(|(n, band)| entry(format!("band-{n}"), band.name));
        el("ul", "chart-key").all(lines.chain(bands))
    }

    fn table(&self) -> El {
        let heads: Vec<&str> =
            [self.x_name].into_iter().chain(self.series().map(|line| line.name)).collect();
        let (rows, last) = (self.x.len().min(TABLE_ROWS), self.x.len().saturating_sub(1));
        let figures = (0..rows).map(|n| n * last / (rows - 1).max(1)).map(|at| {
            let cell =
                |line: &Line| line.y.get(at).map(|&y| numbers::fixed(y, 0)).unwrap_or_default();
            row(numbers::fixed(self.x[at], 0), self.series().map(cell).collect())
        });
        let table = super::controls::scroller(t::AS_TABLE).add(grid(&heads, figures.collect()));
        wrap("details", el("summary", "note").add(t::AS_TABLE)).add(table)
    }
}
