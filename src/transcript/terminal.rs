//! Text saved from a terminal carries its colour and cursor codes.

use std::borrow::Cow;

const INTRODUCER: &str = "\x1b[";

/// Removes the codes, except inside quotes, where everything is data.
pub fn without_codes(text: &str) -> Cow<'_, str> {
    if !text.contains(INTRODUCER) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    let mut open = None;
    let mut characters = text.chars();
    loop {
        if let (None, Some(code)) = (open, characters.as_str().strip_prefix(INTRODUCER)) {
            let last = code.trim_start_matches(|parameter| matches!(parameter, '0'..='?'));
            characters = last.strip_prefix(|letter| matches!(letter, '@'..='~')).unwrap_or(last).chars();
            continue;
        }
        let Some(character) = characters.next() else { return Cow::Owned(plain) };
        plain.push(character);
        match (open, character) {
            (None, '"' | '\'') => open = Some(character),
            (Some('"'), '\\') => plain.extend(characters.next()),
            (Some(quote), _) if character == quote || character == '\n' => open = None,
            _ => {}
        }
    }
}
