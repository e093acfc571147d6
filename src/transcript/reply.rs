//! What a printed reply looks like, for where no prompts tell replies from commands.

use super::comment;
use super::words::{self, first_word, is_digits, is_one_of, trim, trim_start};
use crate::commands;

/// Authors put these between a command and its result.
pub const ARROWS: [&str; 4] = ["=>", "->", "-->", "→"];

const LABELS: &str = "(integer) (nil) (error) (empty (double) (true) (false)";
const STATUSES: &str = "OK +OK QUEUED PONG nil none list string stream hash zset ... …";
const ERROR_CODES: &str = "ERR -ERR WRONGTYPE -WRONGTYPE EXECABORT NOGROUP BUSYGROUP NOSCRIPT UNBLOCKED OOM";
const INFO_SECTIONS: &str = "Server Clients Memory Persistence Threads Stats Replication CPU Modules Commandstats \
                             Errorstats Latencystats Cluster Keyspace Keysizes Hotkeys";

pub fn has_shape(line: &str) -> bool {
    let (first, rest) = first_word(line);
    let stands_alone = rest.is_empty() || comment::is_line(rest);
    if first.starts_with('"') {
        // MONITOR and some tools quote every word of a command.
        return stands_alone || !words::split(first).0.first().is_some_and(|name| commands::is_known(&name.value));
    }
    has_label(first)
        || is_index(first)
        || is_timing(first)
        || ARROWS.contains(&first)
        || is_one_of(first, ERROR_CODES)
        || stands_alone && (is_one_of(first, STATUSES) || first.trim_start_matches([':', '-']).split('-').all(is_digits))
        // CLIENT LIST, DEBUG OBJECT, and arrays as some editors renumber them.
        || first.starts_with("id=")
        || first == "Value" && rest.starts_with("at:")
        || first.strip_suffix('.').is_some_and(is_digits) && rest.starts_with(['"', '('])
}

/// Whether it is one reply as a terminal shows it: a single line, or items that are numbered from 1.
pub fn is_one_reply(text: &str) -> bool {
    let mut lines = text.lines().map(trim).filter(|line| !line.is_empty() && !is_timing(line));
    let is_item = |line: &str| is_index(first_word(line).0);
    lines.next().is_some_and(|first| has_shape(first) && lines.all(|line| first.starts_with("1)") && is_item(line)))
}

/// A common one, or any as the wire has it: `-MOVED`.
pub fn is_error_code(word: &str) -> bool {
    let is_code = |code: &str| code.len() > 2 && code.bytes().all(|byte| byte.is_ascii_uppercase());
    ERROR_CODES.split(' ').any(|code| code == word) || word.strip_prefix('-').is_some_and(is_code)
}

pub fn has_label(word: &str) -> bool {
    is_one_of(word, LABELS)
}

/// `1)` in an array, and RESP3's `1#` in a map and `1~` in a set.
pub fn is_index(word: &str) -> bool {
    word.strip_suffix([')', '#', '~']).is_some_and(is_digits)
}

/// `(5.01s)`, which redis-cli prints after a slow reply.
pub fn is_timing(word: &str) -> bool {
    let seconds = word.strip_prefix('(').and_then(|word| word.strip_suffix("s)"));
    seconds.is_some_and(|seconds| seconds.split(['.', ',']).all(is_digits))
}

/// A line of INFO's reply. Its headings look like comments.
pub fn is_info(line: &str) -> bool {
    match first_word(line) {
        ("#", section) => section.starts_with(char::is_uppercase) && is_one_of(section, INFO_SECTIONS),
        (field, _) => field.contains(':') && !field.contains('>') && !comment::is_line(field),
    }
}

pub fn without_arrow(text: &str) -> &str {
    match first_word(text) {
        (first, rest) if ARROWS.contains(&first) => trim_start(rest),
        _ => text,
    }
}
