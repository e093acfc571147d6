//! Lines that redis-cli would reject without a reason, or run in a way that nobody meant.

use std::cell::LazyCell;

use super::typography;
use super::words::{accepted, bare, excerpt, is_digits, is_one_of, starts_with_command, trim};
use crate::commands;
use crate::message::{self, Message};
use crate::protocol::quoting::{BadQuotes, Word};

/// Why a line is not run.
pub struct Mistake {
    pub message: Message,
    /// A line that might work instead. The reader tries it before offering it.
    pub offer: Option<String>,
}

impl Mistake {
    pub fn new(message: Message) -> Self {
        Self { message, offer: None }
    }

    pub fn offering(self, offer: Option<String>) -> Self {
        Self { offer, ..self }
    }
}

/// `words` are those before the bad one.
pub fn of_bad_quotes(text: &str, words: &[Word], bad_quotes: BadQuotes) -> Mistake {
    let rest = &text[bad_quotes.start..];
    if let Err(mistake) = typography::check(text, words, Some(bad_quotes.start)) {
        return mistake;
    }
    match bad_quotes.open {
        Some(quote) if rest.starts_with(quote) => {
            open_quote(quote).offering((!rest.contains('\n')).then(|| format!("{text}{quote}")))
        }
        Some(quote) => Mistake::new(message::quote_in_word(quote, excerpt(rest))),
        None => {
            Mistake::new(message::text_after_quote(excerpt(rest))).offering(text.strip_suffix(';').map(str::to_owned))
        }
    }
}

pub fn open_quote(quote: char) -> Mistake {
    Mistake::new(message::open_quote(quote))
}

pub fn shell_syntax(word: &str) -> Mistake {
    Mistake::new(message::shell_syntax(excerpt(word)))
}

pub fn check(text: &str, words: &[Word]) -> Result<(), Mistake> {
    let Some((name, arguments)) = words.split_first() else { return Err(Mistake::new(message::no_command())) };
    if !commands::is_known(&name.value) {
        return check_list_item(&text[name.span.end..], name);
    }
    let syntax = commands::syntax_of(&name.value);
    let is_syntax =
        |syntax: &str| !name.quoted && syntax.split(' ').map(Some).eq(arguments.iter().map(bare)) && !accepted(words);
    if let Some(placeholder) = find_placeholder(text, words).or(syntax.filter(|syntax| is_syntax(syntax))) {
        let name = String::from_utf8_lossy(&name.value).to_ascii_uppercase();
        return Err(Mistake::new(
            message::placeholder(excerpt(placeholder)).and(syntax.map(|syntax| message::syntax(name, syntax))),
        ));
    }
    match arguments.iter().find(|word| matches!(bare(word), Some("|" | "&&"))) {
        Some(operator) if !accepted(words) => {
            Err(shell_syntax(&text[operator.span.clone()]).offering(Some(trim(&text[..operator.span.start]).into())))
        }
        _ => Ok(()),
    }
}

fn check_list_item(rest: &str, first: &Word) -> Result<(), Mistake> {
    let is_bullet = |word: &str| matches!(word, "-" | "*" | "•") || word.strip_suffix('.').is_some_and(is_digits);
    if bare(first).is_some_and(is_bullet) && starts_with_command(trim(rest).trim_matches('`')) {
        return Err(Mistake::new(message::list_item()).offering(Some(trim(rest).into())));
    }
    Ok(())
}

/// `<your item>`, `user:<id>`, `[count]`, `...` or `LEFT|RIGHT`, but not `<b>bold</b>`, `[1,2]` or `[urgent]`.
fn find_placeholder<'a>(text: &'a str, words: &[Word]) -> Option<&'a str> {
    let starts_with_letter = |text: &str| text.starts_with(char::is_alphabetic);
    let is_markup = |word: &str| word.contains("</") || word.contains("/>");
    let has_markup = words.iter().filter_map(bare).any(is_markup);
    let is_valid = LazyCell::new(|| accepted(words));
    let mut opened = None;
    for (word, span) in words[1..].iter().filter_map(|word| Some((bare(word)?, &word.span))) {
        if matches!(word, "..." | "…" | "LEFT|RIGHT" | "BEFORE|AFTER") {
            return Some(&text[opened.map_or(span.start, |(start, _)| start)..span.end]);
        }
        if !has_markup && word.split_once('<').is_some_and(|(_, rest)| starts_with_letter(rest)) {
            opened = opened.or(Some((span.start, '>')));
        } else if word.strip_prefix('[').is_some_and(starts_with_letter) {
            opened = opened.or(Some((span.start, ']')));
        }
        let Some((start, closer)) = opened.take_if(|(_, closer)| word.contains(*closer) && word != ">") else {
            continue;
        };
        let found = &text[start..span.end];
        let is_placeholder = match closer {
            '>' => stands_apart_from_text(found),
            _ => found.ends_with(']') && !found.contains(',') && (names_argument(found, &words[0]) || !*is_valid),
        };
        if is_placeholder {
            return Some(found);
        }
    }
    None
}

/// Not `<重要>通知`, `他说<你好>` or `<ada@example.org>`.
fn stands_apart_from_text(angled: &str) -> bool {
    let (before, after) = (angled.split('<').next().unwrap_or(""), angled.rsplit('>').next().unwrap_or(""));
    !before.ends_with(|last: char| !last.is_ascii())
        && !after.starts_with(|next: char| next.is_alphanumeric() || !next.is_ascii())
        && !angled.contains('@')
}

/// Whether text in brackets has a word that syntax lines use, as `[value2]` and `[your item]` have.
fn names_argument(bracketed: &str, command: &Word) -> bool {
    const USUAL_NAMES: &str = "key value val element item member field arg";
    let syntax = commands::syntax_of(&command.value).unwrap_or("");
    let is_gap = |character: char| !character.is_alphabetic();
    let mut names = bracketed.split(is_gap).filter(|name| !name.is_empty());
    names.any(|name| is_one_of(name, USUAL_NAMES) || syntax.split(is_gap).any(|known| known == name))
}
