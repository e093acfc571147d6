//! In WebAssembly, `rilua` reads numbers with a stand-in for C's `strtod`, which knows no hex and is slow to fail.

use std::cell::Cell;

use rilua::compiler::lexer::Lexer;
use rilua::compiler::token::Token;

use super::budget;

/// To read a string as a number.
pub fn steps_to_read(text: &[u8]) -> usize {
    budget::steps_to_scan(text) + steps_to_fail(text)
}

/// For the malformed numbers that source text may have.
pub fn steps_to_reject(source: &[u8]) -> usize {
    let words = source.split(|byte| !byte.is_ascii_alphanumeric() && !b"._+-".contains(byte));
    words.map(steps_to_fail).max().unwrap_or(0)
}

/// The stand-in tries every prefix, from the longest down, and reads the digits again each time.
fn steps_to_fail(text: &[u8]) -> usize {
    const SHORT: usize = 32;
    if text.len() <= SHORT || text.iter().all(u8::is_ascii_digit) {
        return 0;
    }
    let digits = text.split(|byte| !byte.is_ascii_digit()).map(<[u8]>::len).max().unwrap_or(0);
    // Past any budget, but not so far that a sum of a few could overflow.
    text.len().saturating_mul(digits / 8).min(1 << 28)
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

fn hex_value(word: &str) -> Option<u64> {
    u64::from_str_radix(word.strip_prefix("0x").or(word.strip_prefix("0X"))?, 16).ok()
}
