//! Automatic stream IDs come from a clock, so an author's differ from ours. This keeps the two in step.

use rustc_hash::FxHashMap;

use crate::server::Server;
use crate::transcript::CommandLine;

/// Pairs of IDs for the same entry. One that a command spelled out is paired with itself.
#[derive(Default)]
pub struct Ids {
    printed_for_ours: FxHashMap<String, String>,
    ours_for_printed: FxHashMap<String, String>,
}

/// Whether it is an ID whose time has the thirteen digits of a clock's.
fn is_automatic(word: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    word.split_once('-')
        .is_some_and(|(millis, sequence)| millis.len() == 13 && is_number(millis) && is_number(sequence))
}

pub fn automatic(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_digit() && character != '-').filter(|word| is_automatic(word))
}

impl Ids {
    /// Gives an XADD the ID that is printed under it, if it can, and other commands our IDs for the author's.
    /// Tells whether that changed the line.
    pub fn align(&mut self, line: &mut CommandLine, server: &Server) -> bool {
        let written = line.arguments.clone();
        self.translate(line);
        adopt_printed_id(line, server);
        line.arguments != written
    }

    fn translate(&mut self, line: &mut CommandLine) {
        for argument in &mut line.arguments {
            let Some(id) = str::from_utf8(argument).ok().filter(|word| is_automatic(word)) else { continue };
            match self.ours_for_printed.get(id) {
                Some(ours) => *argument = ours.clone().into_bytes(),
                None => self.pair(id, id),
            }
        }
    }

    /// Writes our text with the author's IDs. Where `printed` has a new one in the place of one of ours, they pair up.
    pub fn as_printed(&mut self, ours: &str, printed: &str) -> String {
        automatic(ours).zip(automatic(printed)).for_each(|(ours, printed)| self.pair(ours, printed));
        let parts = ours.split('"').map(|part| self.printed_for_ours.get(part).map_or(part, String::as_str));
        parts.collect::<Vec<_>>().join("\"")
    }

    fn pair(&mut self, ours: &str, printed: &str) {
        if !self.printed_for_ours.contains_key(ours) && !self.ours_for_printed.contains_key(printed) {
            self.printed_for_ours.insert(ours.into(), printed.into());
            self.ours_for_printed.insert(printed.into(), ours.into());
        }
    }
}

fn adopt_printed_id(line: &mut CommandLine, server: &Server) {
    let [name, key, rest @ ..] = &mut line.arguments[..] else { return };
    let printed = line.printed.as_ref().and_then(|printed| automatic(&printed.text).next());
    let Some(printed) = printed.filter(|_| name.eq_ignore_ascii_case(b"XADD")) else { return };
    let last = server.keyspace.stream(key).ok().flatten().map(|stream| stream.last_id).unwrap_or_default();
    let parts = printed.split_once('-').and_then(|(millis, sequence)| millis.parse().ok().zip(sequence.parse().ok()));
    if parts.is_some_and(|parts| parts > (last.millis, last.sequence)) {
        rest.iter_mut().find(|word| *word == b"*").into_iter().for_each(|star| *star = printed.into());
    }
}
