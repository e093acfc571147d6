//! The pattern of a key's name: `job:*` for `job:17`.

use std::iter;
use std::ops::Range;

const UUID_LENGTH: usize = 36;

/// The name with `*` for each id in it: a number, a UUID or a hash. A name with no id has `*` for its digits, as in
/// `item*`, or else for its last part, as in `user:*`. One with neither is its own pattern.
pub fn key_pattern(name: &[u8]) -> Vec<u8> {
    let last_part = || name.iter().rposition(|&byte| byte == b':').map(|colon| colon + 1..name.len());
    with_stars(name, &mut ids(name))
        .or_else(|| with_stars(name, &mut runs(name, u8::is_ascii_digit)))
        .or_else(|| with_stars(name, &mut last_part().into_iter()))
        .unwrap_or_else(|| name.to_vec())
}

/// `None` if there are no parts to replace.
fn with_stars(name: &[u8], parts: &mut dyn Iterator<Item = Range<usize>>) -> Option<Vec<u8>> {
    let (mut pattern, mut end) = (Vec::new(), 0);
    for part in parts {
        let between = &name[end..part.start];
        // A date or a decimal number is one id.
        if end == 0 || !matches!(between, b"-" | b"." | b"_") {
            pattern.extend_from_slice(between);
            pattern.push(b'*');
        }
        end = part.end;
    }
    (end > 0).then(|| [&pattern, &name[end..]].concat())
}

/// Where `text` has numbers, UUIDs and hashes.
pub fn ids(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    runs(text, u8::is_ascii_alphanumeric).filter_map(move |word| {
        if word.start < end {
            return None;
        }
        let is_uuid = starts_with_uuid(&text[word.start..]);
        end = if is_uuid { word.start + UUID_LENGTH } else { word.end };
        (is_uuid || is_id(&text[word.clone()])).then_some(word.start..end)
    })
}

pub(super) fn starts_with_uuid(text: &[u8]) -> bool {
    let fits = |(at, byte): (usize, &u8)| match at {
        8 | 13 | 18 | 23 => *byte == b'-',
        _ => byte.is_ascii_hexdigit(),
    };
    text.get(..UUID_LENGTH).is_some_and(|start| start.iter().enumerate().all(fits))
}

fn is_id(word: &[u8]) -> bool {
    if word.len() < 8 {
        return word.iter().all(u8::is_ascii_digit);
    }
    // `worker12` and `oauth2token` are words. Chance mixes digits and capitals in more often.
    let mixed_in = runs(word, u8::is_ascii_digit).count() * 3 + word.iter().filter(|c| c.is_ascii_uppercase()).count();
    let is_random = mixed_in >= 6 && !word.iter().all(u8::is_ascii_uppercase);
    is_random || word.iter().all(u8::is_ascii_hexdigit)
}

/// The longest stretches of `text` whose bytes pass the test. Each popped element comes through here, so the test is
/// compiled in, and not called through a pointer.
fn runs(text: &[u8], test: impl Fn(&u8) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    iter::from_fn(move || {
        let start = end + text[end..].iter().position(&test)?;
        end = start + text[start..].iter().take_while(|byte| test(byte)).count();
        Some(start..end)
    })
}
