//! Numbers as both languages write them: `12,400.5`, `−3`, `62.5%`.

/// A whole number, with commas.
pub fn whole(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (at, digit) in digits.chars().enumerate() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

pub fn count(number: usize) -> String {
    whole(number as u64)
}

/// `number` to `decimals` places. Going through integers keeps Rust's float printer out of the page.
pub fn fixed(number: f64, decimals: u32) -> String {
    let scale = 10u64.pow(decimals);
    let scaled = (number.abs() * scale as f64).round() as u64;
    let sign = if number < 0.0 && scaled > 0 { "−" } else { "" };
    let point = if decimals > 0 { "." } else { "" };
    format!("{sign}{}{point}{}", whole(scaled / scale), &(scale + scaled % scale).to_string()[1..])
}

/// Like [`fixed`], with a plus sign for a gain.
pub fn signed(number: f64, decimals: u32) -> String {
    let text = fixed(number, decimals);
    if number > 0.0 && text != fixed(0.0, decimals) { format!("+{text}") } else { text }
}

/// An average number of chips, to about four figures.
pub fn average(chips: f64) -> String {
    fixed(chips, [1_000.0, 100.0, 10.0].iter().filter(|&&size| chips.abs() < size).count() as u32)
}

pub fn percent(share: f64, decimals: u32) -> String {
    fixed(share * 100.0, decimals) + "%"
}

/// A chance, with as many decimals as keep a small one from reading as none.
pub fn chance(chance: f64) -> String {
    let decimals = match chance {
        _ if chance <= 0.0 || chance >= 1.0 => 0,
        _ if chance > 0.999 => 2,
        _ => 1 + [0.01, 0.001, 0.000_1, 0.000_01].iter().filter(|&&size| chance < size).count(),
    };
    percent(chance, decimals as u32)
}

/// A large number in few letters, for an axis or a chip: `1.5k`, `20M`.
pub fn brief(number: f64) -> String {
    let units = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    let (size, unit) = units.into_iter().find(|unit| number.abs() >= unit.0).unwrap_or((1.0, ""));
    fixed(number / size, 2).trim_end_matches('0').trim_end_matches('.').to_owned() + unit
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_a_player_writes_them() {
        assert_eq!([whole(0), whole(999), whole(1_234_567)], ["0", "999", "1,234,567"]);
        assert_eq!(
            [fixed(-1234.505, 1), fixed(-0.001, 2), fixed(0.05, 2)],
            ["−1,234.5", "0.00", "0.05"]
        );
        assert_eq!([signed(3.0, 0), signed(0.2, 0), signed(-3.0, 0)], ["+3", "0", "−3"]);
        assert_eq!(
            [average(7806.8), average(78.068), average(1.702128)],
            ["7,807", "78.07", "1.702"]
        );
        assert_eq!([chance(1.0), chance(0.625), chance(0.0000247)], ["100%", "62.5%", "0.0025%"]);
        assert_eq!(
            [brief(0.0), brief(100.0), brief(-1500.0), brief(2e7)],
            ["0", "100", "−1.5k", "20M"]
        );
    }
}
