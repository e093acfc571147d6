//! Commands that were typed with the keyboard in another mode: full-width characters, or the Russian layout.

use super::words::{accepted, bare, split};
use crate::commands;
use crate::message::{self, Message};
use crate::protocol::quoting::Word;

/// What the keys give on the Russian layout, and on the US one.
const RUSSIAN_KEYS: &str = "йцукенгшщзхъфывапролджэячсмитьбюЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ";
const US_KEYS: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>";

/// Why a command fails, and the line that was meant. Such characters are fine in a command that works.
pub fn correction(text: &str) -> Option<(Message, String)> {
    if text.is_ascii() {
        return None;
    }
    let words = split(text).0;
    let name = bare(words.first()?)?;
    if commands::is_known(retype(name, from_russian).as_bytes()) && !name.is_ascii() {
        // Latin letters further on show that the layout was switched after the name.
        let was_switched = text.contains(|character: char| character.is_ascii_alphabetic());
        let mistyped = if was_switched { &words[..1] } else { &words };
        return Some((message::russian_layout(), retype_words(text, mistyped.iter(), from_russian)));
    }
    // The keys and values of a command whose name is right may be meant as they are.
    let is_number = |word: &&Word| bare(word).is_some_and(|word| !retype(word, narrow).contains(char::is_alphabetic));
    let numbers = name.is_ascii().then(|| retype_words(text, words.iter().filter(is_number), narrow));
    let mut tries = numbers.into_iter().chain([retype_words(text, words.iter(), narrow)]);
    let meant = tries.find(|line| line != text && accepted(&split(line).0))?;
    (!accepted(&words) || has_wide_index(&words)).then(|| (message::full_width(), meant))
}

/// A dry run does not show this, since Redis looks for the key before it reads the index.
fn has_wide_index(words: &[Word]) -> bool {
    let takes_index = commands::syntax_of(&words[0].value).is_some_and(|syntax| syntax.starts_with("key index"));
    takes_index && words.get(2).is_some_and(|index| !index.value.is_ascii())
}

fn from_russian(character: char) -> char {
    RUSSIAN_KEYS.chars().zip(US_KEYS.chars()).find(|keys| keys.0 == character).map_or(character, |keys| keys.1)
}

/// Unicode has the full-width forms in the order of ASCII.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}

fn retype(word: &str, convert: fn(char) -> char) -> String {
    word.chars().map(convert).collect()
}

/// Quoted words stay as they are.
fn retype_words<'a>(text: &str, words: impl Iterator<Item = &'a Word>, convert: fn(char) -> char) -> String {
    let (mut retyped, mut done) = (String::new(), 0);
    for Word { span, .. } in words.filter(|word| !word.quoted) {
        retyped.extend([&text[done..span.start], &retype(&text[span.clone()], convert)]);
        done = span.end;
    }
    retyped + &text[done..]
}
