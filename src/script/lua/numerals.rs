//! Numbers in text. In WebAssembly, `rilua` reads numbers with a stand-in for C's `strtod`,
//! which knows no hex and is slow to fail.

use std::cell::Cell;

use rilua::compiler::lexer::Lexer;
use rilua::compiler::token::Token;

use super::state::until_zero;

/// For the malformed numbers that source text may have. The stand-in tries every prefix, from the longest down, and
/// reads the digits again each time.
pub fn steps_to_reject(source: &[u8]) -> u64 {
    let words = source.split(|byte| !byte.is_ascii_alphanumeric() && !b"._+-".contains(byte));
    let digits = |word: &[u8]| word.split(|byte| !byte.is_ascii_digit()).map(<[u8]>::len).max().unwrap_or(0);
    let steps = |word: &[u8]| (word.len() - digits(word)) as u64 * digits(word) as u64 / 2;
    words.map(steps).max().unwrap_or(0)
}

/// What `tonumber` makes of a string in a base other than 10. As in C's `strtoul`, a negative number wraps around.
pub fn in_base(text: &[u8], base: u32) -> Option<f64> {
    let (is_negative, digits) = split_sign(trimmed(text)?);
    let digits = strip_hex_prefix(digits).filter(|_| base == 16).unwrap_or(digits);
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(base)) {
        return None;
    }
    let signed = |size: u64| if is_negative { size.wrapping_neg() } else { size };
    Some(u64::from_str_radix(digits, base).map_or(u64::MAX, signed) as f64)
}

/// The same in base 10, where C's `strtod` also reads hex with a fraction and an exponent, such as `0x1.8p3`.
pub fn in_decimal(text: &[u8]) -> Option<f64> {
    let text = trimmed(text)?;
    let (is_negative, unsigned) = split_sign(text);
    let Some(hex) = strip_hex_prefix(unsigned) else { return text.parse().ok() };
    let (mantissa, exponent) = hex.split_once(['p', 'P']).unwrap_or((hex, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let mut digits = whole.chars().chain(fraction.chars()).map(|digit| digit.to_digit(16).map(f64::from));
    let first = digits.next()??;
    let size = digits.try_fold(first, |sum, digit| Some(sum * 16.0 + digit?))?;
    let size = size * (f64::from(exponent.parse::<i32>().ok()?) - 4.0 * fraction.len() as f64).exp2();
    Some(if is_negative { -size } else { size })
}

fn trimmed(text: &[u8]) -> Option<&str> {
    Some(str::from_utf8(until_zero(text)).ok()?.trim_matches([' ', '\t', '\n', '\x0b', '\x0c', '\r']))
}

fn split_sign(text: &str) -> (bool, &str) {
    (text.starts_with('-'), text.strip_prefix(['+', '-']).unwrap_or(text))
}

fn strip_hex_prefix(text: &str) -> Option<&str> {
    text.strip_prefix("0x").or(text.strip_prefix("0X"))
}

/// Writes in decimal the hex numbers that the lexer refuses.
pub fn without_hex(source: Vec<u8>) -> Vec<u8> {
    if !source.windows(2).any(|pair| pair.eq_ignore_ascii_case(b"0x")) {
        return source;
    }
    // Fed a byte at a time, the lexer shows where it stands: one byte past a number.
    let fed = Cell::new(0);
    let feed = || Ok(source.get(fed.replace(fed.get() + 1)).map(|&byte| vec![byte]));
    let mut lexer = Lexer::from_reader(Vec::new(), feed, "");
    let (mut rewritten, mut copied) = (Vec::new(), 0);
    loop {
        match lexer.next() {
            Ok((Token::Eos, _)) => break,
            Ok(_) => {}
            Err(_) => {
                let (word, end) = (lexer.last_token_text(), fed.get() - 1);
                let before = source[copied..end].strip_suffix(word.as_bytes());
                let Some((before, number)) = before.zip(hex_value(word)) else { break };
                rewritten.extend([before, number.to_string().as_bytes(), b" "].concat());
                copied = end;
            }
        }
    }
    [&rewritten, &source[copied..]].concat()
}

fn hex_value(word: &str) -> Option<f64> {
    strip_hex_prefix(word).and(in_decimal(word.as_bytes())).filter(|number| number.is_finite())
}
