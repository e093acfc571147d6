//! Compares a printed reply with what redis-cli prints today, ignoring what only differs in spelling.

use super::words::{first_word, is_digits, trim, trim_start};
use super::{Printed, comment, reply};
use crate::protocol::quoting::read_quoted;

/// In what we print, this stands for whichever integer the transcript prints.
pub const ANY_INTEGER: &str = "(integer) *";

#[derive(Clone, PartialEq)]
enum Token<'a> {
    /// The number of an array's item.
    Index(&'a str),
    /// RESP3's `1#` or `=>`.
    MapMark,
    Quoted(Vec<u8>),
    Word(&'a str),
}

impl Printed {
    /// Whether this says the same as `cli_output`, which is what redis-cli would print on a terminal.
    pub fn matches(&self, cli_output: &str) -> bool {
        let (printed, mut actual) = (tokenize(&self.text), tokenize(cli_output));
        for (printed, actual) in printed.iter().zip(&mut actual) {
            if let ([.., number @ Token::Word(_)], [.., Token::Word("(integer)"), open @ Token::Word("*")]) =
                (&printed[..], &mut actual[..])
            {
                *open = number.clone();
            }
        }
        // What RESP3 shows as a map, RESP2 shows as an array, so only the values can be compared.
        let has_map = printed.iter().flatten().any(|token| *token == Token::MapMark);
        printed == actual || has_map && values(&printed).eq(values(&actual)) || self.is_raw_form_of(&actual)
    }

    /// In a text file, a paragraph may follow a reply, after a blank line.
    pub fn without_prose(&self) -> Self {
        let mut paragraphs = self.text.split("\n\n");
        let goes_on =
            |paragraph: &&str| trim_start(paragraph).lines().next().is_none_or(|line| reply::has_shape(trim(line)));
        let kept: Vec<_> = paragraphs.next().into_iter().chain(paragraphs.take_while(goes_on)).collect();
        Self { line: self.line, text: kept.join("\n\n").trim_end().into() }
    }

    /// `--raw`, and redis-cli writing to a pipe, print one bare value a line.
    fn is_raw_form_of(&self, actual: &[Vec<Token>]) -> bool {
        let mut raw = Vec::new();
        for line in actual.iter().map(std::slice::from_ref) {
            for token in values(line) {
                match token {
                    Token::Quoted(bytes) => raw.extend_from_slice(bytes),
                    Token::Word("(nil)" | "(empty") => break,
                    Token::Word(word) if !reply::has_label(word) => raw.extend(word.bytes().chain(*b" ")),
                    _ => {}
                }
            }
            raw.push(b'\n');
        }
        let (raw, is_filled) = (String::from_utf8_lossy(&raw), |line: &&str| !line.is_empty());
        !self.text.is_empty()
            && self.text.lines().map(trim).filter(is_filled).eq(raw.lines().map(trim).filter(is_filled))
    }
}

fn values<'a>(lines: &'a [Vec<Token<'a>>]) -> impl Iterator<Item = &'a Token<'a>> {
    lines.iter().flatten().filter(|token| matches!(token, Token::Quoted(_) | Token::Word(_)))
}

fn tokenize(text: &str) -> Vec<Vec<Token<'_>>> {
    text.lines().map(tokenize_line).filter(|tokens| !tokens.is_empty()).collect()
}

fn tokenize_line(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = reply::without_arrow(trim(line));
    while !rest.is_empty() {
        if !tokens.is_empty() && comment::follows_reply(rest) {
            break;
        }
        if rest.starts_with('"') {
            let mut value = Vec::new();
            let Some(length) = read_quoted(rest.as_bytes(), &mut value) else {
                tokens.push(Token::Word(rest));
                break;
            };
            tokens.push(Token::Quoted(value));
            rest = trim_start(&rest[length..]);
            continue;
        }
        let (word, after) = first_word(rest);
        rest = after;
        let is_index = reply::is_index(word) || word.strip_suffix('.').is_some_and(is_digits) && !rest.is_empty();
        tokens.push(match word {
            _ if reply::is_timing(word) => continue,
            _ if word == "=>" || is_index && word.ends_with('#') => Token::MapMark,
            _ if is_index => Token::Index(&word[..word.len() - 1]),
            // `(empty array)` was once `(empty list or set)`.
            "(empty" => {
                rest = rest.split_once(')').map_or("", |(_, after)| trim_start(after));
                Token::Word(word)
            }
            _ => Token::Word(word),
        });
    }
    tokens
}
