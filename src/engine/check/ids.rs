//! Automatic stream IDs come from a clock, so an author's differ from ours. This keeps the two in step.

use crate::server::Server;
use crate::transcript::CommandLine;

/// Ours, each with the one that the author printed for the same entry.
#[derive(Default)]
pub struct Ids(Vec<(String, String)>);

/// The IDs in a text whose time has the thirteen digits of a clock's.
pub fn automatic(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|character: char| !character.is_ascii_digit() && character != '-');
    words.filter(|word| word.len() > 14 && word.find('-') == Some(13) && word.rfind('-') == Some(13))
}

impl Ids {
    /// Gives an XADD the ID that is printed under it, if it can, and other commands our IDs for the author's.
    pub fn align(&self, line: &mut CommandLine, server: &Server) {
        for argument in &mut line.arguments {
            if let Some((ours, _)) = self.0.iter().find(|(_, printed)| printed.as_bytes() == argument) {
                *argument = ours.clone().into_bytes();
            }
        }
        let [name, key, rest @ ..] = &mut line.arguments[..] else { return };
        let printed = line.printed.as_ref().and_then(|printed| automatic(&printed.text).next());
        let Some(printed) = printed.filter(|_| name.eq_ignore_ascii_case(b"XADD")) else { return };
        let last = server.keyspace.stream(key).ok().flatten().map(|stream| stream.last_id).unwrap_or_default();
        let parts =
            printed.split_once('-').and_then(|(millis, sequence)| millis.parse().ok().zip(sequence.parse().ok()));
        if parts.is_some_and(|parts| parts > (last.millis, last.sequence)) {
            rest.iter_mut().find(|word| *word == b"*").into_iter().for_each(|star| *star = printed.into());
        }
    }

    /// Writes our text with the author's IDs. Where `printed` has a new one in the place of one of ours, they pair up.
    pub fn as_printed(&mut self, mut ours: String, printed: &str) -> String {
        for (our_id, their_id) in automatic(&ours).zip(automatic(printed)) {
            let is_new = !self.0.iter().any(|(ours, theirs)| ours == our_id || theirs == their_id);
            if is_new {
                self.0.push((our_id.into(), their_id.into()));
            }
        }
        for (our_id, their_id) in self.0.iter().filter(|(ours, theirs)| ours != theirs) {
            ours = ours.replace(&format!("\"{our_id}\""), &format!("\"{their_id}\""));
        }
        ours
    }
}
