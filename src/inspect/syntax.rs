//! Follows typed arguments through a command's syntax line, to tell what is still to come.

use std::fmt;

use crate::protocol::syntax::{choices, is_keyword, items};

/// The items that are left.
pub struct Syntax(Vec<&'static str>);

impl Syntax {
    pub fn after(syntax: &'static str, arguments: &[&[u8]]) -> Self {
        let mut remaining = Self(items(syntax));
        arguments.iter().for_each(|argument| remaining.consume(argument));
        remaining
    }

    /// The keywords that could come next.
    pub fn keywords(&self) -> impl Iterator<Item = &'static str> {
        self.reachable().iter().flat_map(|item| choices(item)).map(first_word).filter(|word| is_keyword(word))
    }

    /// Whether the next argument could be one of these.
    pub fn expects(&self, names: &[&str]) -> bool {
        self.reachable().iter().flat_map(|item| choices(item)).any(|choice| names.contains(&first_word(choice)))
    }

    /// The optional groups up to the first required word, and that word.
    fn reachable(&self) -> &[&'static str] {
        let optional = self.0.iter().take_while(|item| item.starts_with('[')).count();
        &self.0[..self.0.len().min(optional + 1)]
    }

    fn consume(&mut self, argument: &[u8]) {
        let is_named =
            |choice: &&str| is_keyword(choice) && argument.eq_ignore_ascii_case(first_word(choice).as_bytes());
        let mut reachable = self.reachable().iter().enumerate();
        let named = reachable.find_map(|(at, item)| Some((at, choices(item).into_iter().find(is_named)?)));
        let positional = || {
            let mut reachable = self.reachable().iter().enumerate();
            reachable.find_map(|(at, item)| {
                Some((at, choices(item).into_iter().find(|choice| !is_keyword(choice) || !item.starts_with('['))?))
            })
        };
        let Some((at, choice)) = named.or_else(positional) else { return };
        let item = self.0[at];
        if !item.starts_with('[') {
            self.0.drain(..=at);
        } else if !item.ends_with("...]") || choice.contains('[') {
            self.0.remove(at);
        }
        self.0.splice(..0, items(choice).into_iter().skip(1).filter(|&item| item != "..."));
    }
}

impl fmt::Display for Syntax {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.join(" "))
    }
}

fn first_word(choice: &str) -> &str {
    choice.split(' ').next().unwrap_or(choice)
}
