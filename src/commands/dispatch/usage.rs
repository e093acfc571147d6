//! What the findings need to know of a command as a whole. Its handler notes what it did with each list or stream.

use crate::commands::blocking::Outcome;
use crate::commands::table::{Command, Flag};
use crate::protocol::Reply;
use crate::server::{ClientId, KeyUse, Server, Usage};

/// Longer words are data. Only keys, fields and members are taken to name a job.
const LONGEST_NAME: usize = 256;
const MOST_NAMES: usize = 64;

pub(super) fn note(
    server: &mut Server,
    client: ClientId,
    command: &Command,
    arguments: &[&[u8]],
    outcome: &Outcome,
    has_changed: bool,
) {
    let note_keys = |server: &mut Server, what: KeyUse| {
        command.sources_in(arguments).for_each(|key| server.note_use(key, || what.clone()));
    };
    if command.has(Flag::TakesJobs) {
        match outcome {
            Outcome::Wait(_) => note_keys(server, KeyUse::Waited),
            // A transaction cannot wait, and goes to the server for its other commands anyway, as a heartbeat does.
            Outcome::Reply(Reply::Nil | Reply::NilArray) if !server.nested.is_in_exec => {
                let (is_stream, in_script) = (command.name == "XREADGROUP", server.nested.is_in_script);
                note_keys(server, KeyUse::FoundNothing { is_stream, in_script });
            }
            Outcome::Reply(_) => {}
        }
        return;
    }
    if has_changed && command.writes() || command.has(Flag::Publishes) {
        let wanted = if server.journal.wants_words { MOST_NAMES } else { 0 };
        let names = arguments[1..].iter().take(wanted).filter(|word| word.len() <= LONGEST_NAME);
        server.journal.usage.push(Usage::Wrote(client, names.map(|word| word.to_vec()).collect()));
    }
    match command.name {
        "QUIT" => server.journal.usage.push(Usage::Quit(client)),
        "BZPOPMIN" | "BZPOPMAX" | "BZMPOP" => note_keys(server, KeyUse::PoppedByScore),
        "ZPOPMIN" | "ZPOPMAX" | "ZMPOP" if has_changed => note_keys(server, KeyUse::PoppedByScore),
        _ => {}
    }
}
