//! The parts of a command's syntax line, such as `key [key ...] LEFT|RIGHT [COUNT count]`.

/// What a syntax line calls the arguments that are keys.
pub const KEY_NAMES: [&str; 4] = ["key", "source", "destination", "newkey"];

/// Words such as `key` and `LEFT|RIGHT`, and whole groups such as `[COUNT count]`.
pub fn items(syntax: &'static str) -> Vec<&'static str> {
    split_outside_brackets(syntax, ' ')
}

/// What an item can be, without its brackets.
pub fn choices(item: &'static str) -> Vec<&'static str> {
    split_outside_brackets(item.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(item), '|')
}

pub fn is_keyword(choice: &str) -> bool {
    choice.starts_with(|first: char| first.is_ascii_uppercase())
}

fn split_outside_brackets(text: &'static str, separator: char) -> Vec<&'static str> {
    let mut depth = 0;
    let is_gap = move |character| {
        depth += i32::from(character == '[') - i32::from(character == ']');
        character == separator && depth == 0
    };
    text.split(is_gap).filter(|part| !part.is_empty()).collect()
}
