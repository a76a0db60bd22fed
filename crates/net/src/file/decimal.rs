//! Numbers in text. `str::parse` would add 13 KB of tables to the worker's download.

pub fn decimal(word: &str) -> Option<f32> {
    let sign = if word.starts_with('-') { -1.0 } else { 1.0 };
    let word = word.strip_prefix(['-', '+']).unwrap_or(word);
    if ["nan", "inf", "infinity"].iter().any(|name| word.eq_ignore_ascii_case(name)) {
        return Some(f32::NAN);
    }
    let (digits, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut digits = whole.chars().chain(fraction.chars()).map(|digit| digit.to_digit(10));
    let first = f64::from(digits.next()??);
    let value = digits.try_fold(first, |value, digit| Some(10.0 * value + f64::from(digit?)))?;
    let exponent = i32::from(exponent.parse::<i16>().ok()?) - fraction.len() as i32;
    Some((sign * value * 10f64.powi(exponent)) as f32)
}

#[cfg(test)]
mod tests {
    use super::decimal;

    #[test]
    fn it_agrees_with_the_standard_library() {
        let floats = (0..u32::MAX).step_by(65_537).map(f32::from_bits).filter(|f| f.is_finite());
        let written = floats.flat_map(|float| [format!("{float}"), format!("{float:+.8E}")]);
        let odd = ["", "-", ".", ".5", "5.", "1e", "e1", "1.2.3", "--1", "1e999", "0x1", "1e-999"];
        for word in written.chain(odd.map(String::from)) {
            assert_eq!(decimal(&word), word.parse().ok(), "{word}");
        }
        assert!(decimal("-NaN").unwrap().is_nan());
    }
}
