//! A syntax line as the tree of arguments that COMMAND DOCS gives, from which redis-cli makes its hints.

use crate::protocol::Reply;
use crate::protocol::syntax::{KEY_NAMES, choices, items};

pub fn of(syntax: &'static str) -> Reply {
    replies(sequence(syntax))
}

struct Argument {
    name: &'static str,
    kind: &'static str,
    flags: Vec<Reply>,
    inner: Vec<Argument>,
}

fn sequence(syntax: &'static str) -> Vec<Argument> {
    let (all, mut arguments) = (items(syntax), Vec::new());
    for (place, &item) in all.iter().enumerate() {
        let repeated = item.strip_prefix('[').and_then(|inner| inner.strip_suffix(" ...]"));
        // In `field value [field value ...]`, the brackets only say that what stands before them may be repeated.
        let before = repeated.map(items).filter(|repeated| all[..place].ends_with(repeated));
        let argument = match (repeated, before) {
            (_, Some(before)) => group("block", arguments.split_off(arguments.len() - before.len())).with("multiple"),
            (Some(inner), None) if !inner.contains('[') => {
                group("block", sequence(inner)).with("optional").with("multiple")
            }
            _ if item.starts_with('[') => one_of(item).with("optional"),
            _ if item.contains('|') => one_of(item),
            _ => word(item),
        };
        arguments.push(argument);
    }
    arguments
}

fn one_of(item: &'static str) -> Argument {
    group("oneof", choices(item).into_iter().map(|choice| group("block", sequence(choice))).collect())
}

/// A group of one is that one.
fn group(kind: &'static str, mut inner: Vec<Argument>) -> Argument {
    if inner.len() == 1 { inner.remove(0) } else { Argument { name: kind, kind, flags: Vec::new(), inner } }
}

fn word(name: &'static str) -> Argument {
    let kind = match name {
        _ if KEY_NAMES.contains(&name) => "key",
        _ if name.contains(|letter: char| letter.is_ascii_lowercase()) => "string",
        _ => "pure-token",
    };
    Argument { name, kind, flags: Vec::new(), inner: Vec::new() }
}

impl Argument {
    fn with(mut self, flag: &'static str) -> Self {
        self.flags.push(Reply::status(flag));
        self
    }

    fn into_reply(self) -> Reply {
        let mut fields = vec![("name", Reply::bulk(self.name.to_ascii_lowercase())), ("type", Reply::bulk(self.kind))];
        fields.extend((self.kind == "pure-token").then(|| ("token", Reply::bulk(self.name))));
        fields.extend((!self.flags.is_empty()).then_some(("flags", Reply::Set(self.flags))));
        fields.extend((!self.inner.is_empty()).then(|| ("arguments", replies(self.inner))));
        Reply::fields(fields)
    }
}

fn replies(arguments: Vec<Argument>) -> Reply {
    Reply::Array(arguments.into_iter().map(Argument::into_reply).collect())
}
