//! Splits a line as a POSIX shell would, and notes where the shell would do more than split.

use std::iter::Peekable;
use std::str::CharIndices;

use crate::protocol::quoting::Word;
use crate::transcript::words::{is_identifier_character, trim};

pub struct ShellWord {
    pub word: Word,
    /// It holds an operator or an expansion, so redis-cli would not receive it as written.
    pub has_syntax: bool,
}

#[derive(Default)]
pub struct ShellLine<'a> {
    pub words: Vec<ShellWord>,
    pub comment: Option<&'a str>,
    /// The open quote, or the final backslash, that makes a shell ask for another line.
    pub unfinished: Option<char>,
}

type Characters<'a> = Peekable<CharIndices<'a>>;

pub fn unfinished(text: &str) -> Option<char> {
    split(text).unfinished
}

pub fn split(text: &str) -> ShellLine<'_> {
    let mut line = ShellLine::default();
    let mut characters = text.char_indices().peekable();
    while let Some(&(start, first)) = characters.peek() {
        if first.is_whitespace() || text[start..].starts_with("\\\n") {
            characters.next();
        } else if first == '#' {
            line.comment = Some(trim(&text[start..]));
            break;
        } else {
            let word = Word { value: Vec::new(), span: start..start, quoted: false };
            let mut word = ShellWord { word, has_syntax: false };
            line.unfinished = read_word(&mut characters, &mut word);
            word.word.span.end = characters.peek().map_or(text.len(), |&(end, _)| end);
            line.words.push(word);
        }
    }
    line
}

/// Gives what the word leaves unfinished.
fn read_word(characters: &mut Characters, ShellWord { word, has_syntax }: &mut ShellWord) -> Option<char> {
    let mut open = None;
    while let Some((_, mut character)) = characters.next_if(|(_, next)| open.is_some() || !next.is_whitespace()) {
        let next = characters.peek().map(|&(_, next)| next);
        match (open, character) {
            (None, '"' | '\'') => {
                (open, word.quoted) = (Some(character), true);
                continue;
            }
            (Some(quote), _) if quote == character => {
                open = None;
                continue;
            }
            (Some('\''), _) => {}
            (_, '\\') if open.is_none() || next.is_some_and(|next| "\"\\$`\n".contains(next)) => {
                match characters.next() {
                    None => return Some('\\'),
                    Some((_, '\n')) => continue,
                    Some((_, escaped)) => (character, word.quoted) = (escaped, true),
                }
            }
            (_, '$') => {
                let starts = if open.is_some() { "{(?@*#$!" } else { "{(?@*#$!'" };
                *has_syntax |= next.is_some_and(|next| is_identifier_character(next) || starts.contains(next));
            }
            (_, '`') | (None, '|' | '&' | ';' | '<' | '>' | '(' | ')') => *has_syntax = true,
            // A range: `job{1..9}`.
            (None, '.') if next == Some('.') && !*has_syntax => {
                *has_syntax = word.value.iter().rfind(|byte| !byte.is_ascii_alphanumeric()) == Some(&b'{');
            }
            _ => {}
        }
        word.value.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
    }
    open
}
