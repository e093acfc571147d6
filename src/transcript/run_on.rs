//! Commands that take several lines: Lua scripts in quotes, and shell lines that end in a backslash.

use super::blocks::Line;
use super::words::{starts_with_capital_command, starts_with_command};
use super::{comment, prompt, shell};
use crate::commands::{Command, Flag};

/// A command typed at redis-cli's prompt: `first`, the rest of `line`, and as many `following` lines as belong to it.
pub fn command(first: &str, line: Line, following: &mut &[Line]) -> String {
    if !starts_script(first.split_whitespace().take(2)) {
        return first.to_owned();
    }
    join(first, line, following, |text| comment::take_off(text).bad_quotes?.open)
}

/// The same for a shell line.
pub fn shell_line(first: &str, line: Line, following: &mut &[Line]) -> String {
    let mut has_script = false;
    join(first, line, following, |text| {
        has_script |= starts_script(text.split_whitespace());
        shell::unfinished(text).filter(|&unfinished| unfinished == '\\' || has_script)
    })
}

fn starts_script<'a>(mut words: impl Iterator<Item = &'a str>) -> bool {
    let mut previous = "";
    words.any(|word| {
        let before = std::mem::replace(&mut previous, word);
        let name: &[_] = if starts_with_command(before) { &[before, word] } else { &[word] };
        // A subcommand is named by two words. After any other command's name, `word` is an argument.
        Command::of(name)
            .is_some_and(|known| known.has(Flag::BringsScript) && known.words().1.is_some() == (name.len() == 2))
    })
}

/// `unfinished` gives the quote or backslash that a piece of text leaves open. Each line is scanned once, and those of
/// a script that never closes are taken too, so that its Lua does not run as commands.
fn join(first: &str, line: Line, following: &mut &[Line], mut unfinished: impl FnMut(&str) -> Option<char>) -> String {
    let mut text = first.to_owned();
    let mut number = line.number;
    let mut open = unfinished(first);
    while let (Some(opener), [next, rest @ ..]) = (open, *following) {
        let continues = if opener == '\\' { next.number == number + 1 } else { !starts_new_input(next.text) };
        if !continues {
            break;
        }
        text.push_str(&"\n".repeat(next.number - number));
        text.push_str(next.text);
        open = if opener == '\\' { unfinished(next.text) } else { unfinished(&format!("{opener}{}", next.text)) };
        (number, *following) = (next.number, rest);
    }
    text
}

fn starts_new_input(line: &str) -> bool {
    prompt::split(line).is_some_and(|(_, rest)| starts_with_command(rest))
        || shell::after_prompt(line).is_some_and(shell::runs_redis_cli)
        || starts_with_capital_command(line)
}
