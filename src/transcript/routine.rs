//! The steps between `@client` and `@end`.

use super::blocks::Line;
use super::directive::{self, Fault};
use super::mistakes::Mistake;
use super::words::{excerpt, first_word, is_identifier_character, is_one_of, starts_with_command, trim, trim_start};
use super::{DEFAULT_CLIENT, Habits, Piece, Routine, RoutineStep, Task, command, comment, prompt, quantity, run_on};
use crate::commands::{Flag, is_flagged};
use crate::message;

/// Keeps looking a name up cheap.
const MAX_VARIABLES: usize = 64;

pub fn read(mut lines: &[Line]) -> Result<Routine, Fault> {
    let mut variables = Variables::default();
    let (mut steps, mut habits) = (Vec::new(), Habits::default());
    let source = lines.iter().flat_map(|line| [line.text.trim_end(), "\n"]).collect();
    while let Some(&line) = lines.split_off_first() {
        let text = match prompt::split(line.text) {
            Some((DEFAULT_CLIENT, rest)) => rest,
            _ => trim_start(line.text),
        };
        let at_line = |mistake| (line.number, mistake);
        if !text.is_empty() && !comment::is_line(text) && !read_habit(text, &mut habits).map_err(at_line)? {
            steps.push(step(text, line, &mut lines, &mut variables).map_err(at_line)?);
        }
    }
    Ok(Routine { steps, variables: variables.names.len(), habits, source })
}

/// Tells whether the line was one.
fn read_habit(text: &str, habits: &mut Habits) -> Result<bool, Mistake> {
    let (verb, rest) = first_word(text);
    if !is_one_of(verb, "rounds burst backoff network crash restart") || rest.starts_with(['=', ',']) {
        return Ok(false);
    }
    let operand = directive::operand(text)?;
    let count = || match quantity::count(operand) {
        count @ Some(1..) => Ok(count),
        _ => Err(Mistake::new(message::count_usage(verb))),
    };
    let span = |time| quantity::span(time).map(Some).map_err(Mistake::new);
    match (verb.to_ascii_lowercase().as_str(), first_word(operand)) {
        ("rounds", _) => habits.rounds = count()?,
        ("burst", _) => habits.burst = count()?,
        ("backoff", _) => habits.backoff = span(operand)?,
        ("network", _) => habits.network = span(operand)?,
        ("crash", ("every", time)) => habits.crash_every = span(time)?,
        ("restart", ("after", time)) => habits.restart_after = span(time)?,
        _ => return Err(Mistake::new(message::crash_usage())),
    }
    Ok(true)
}

fn step(text: &str, line: Line, following: &mut &[Line], variables: &mut Variables) -> Result<RoutineStep, Mistake> {
    let (target, text) = match text.split_once('=') {
        Some((target, rest)) if target.splitn(2, ',').map(trim).all(is_identifier) => {
            (Some(trim(target)), trim_start(rest))
        }
        _ => (None, text),
    };
    let (verb, _) = first_word(text);
    if target.is_none() && is_one_of(verb, "sleep work") {
        let time = directive::operand(text)?;
        let span = quantity::span(time).map_err(Mistake::new)?;
        let task = if is_one_of(verb, "sleep") { Task::Sleep(span) } else { Task::Work(span) };
        return Ok(RoutineStep { text: format!("{verb} {time}"), task });
    }

    let command = command::read(&run_on::command(text, line, following), line.number)?;
    if !starts_with_command(&command.text) {
        let verb = excerpt(verb);
        return Err(Mistake::new(message::unknown_step(verb)));
    }
    let script_index = is_flagged(&[verb], Flag::BringsScript).then_some(1);
    let arguments = command.arguments.iter().enumerate();
    let words = arguments.map(|(index, word)| variables.pieces(word, Some(index) == script_index));
    let words = words.collect::<Result<_, _>>()?;
    let mut targets = target.into_iter().flat_map(|target| target.rsplit(',')).map(|name| variables.assign(trim(name)));
    let (assign, assign_name) = (targets.next().transpose()?, targets.next().transpose()?);
    let text = target.map(|name| format!("{name} = ")).unwrap_or_default() + &command.text;
    Ok(RoutineStep { text, task: Task::Command { assign, assign_name, words } })
}

fn is_identifier(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_ascii_digit()) && text.chars().all(is_identifier_character)
}

/// The variables that the steps so far assign.
#[derive(Default)]
struct Variables {
    names: Vec<String>,
}

impl Variables {
    fn find(&self, name: &str) -> Option<Piece> {
        match name {
            "n" => Some(Piece::Round),
            "name" => Some(Piece::Name),
            _ => self.names.iter().position(|known| known == name).map(Piece::Variable),
        }
    }

    fn assign(&mut self, name: &str) -> Result<usize, Mistake> {
        match self.find(name) {
            Some(Piece::Variable(index)) => Ok(index),
            Some(_) => Err(Mistake::new(message::built_in_variable(name))),
            None if self.names.len() == MAX_VARIABLES => Err(Mistake::new(message::too_many_variables(MAX_VARIABLES))),
            None => {
                self.names.push(name.to_owned());
                Ok(self.names.len() - 1)
            }
        }
    }

    /// Cuts `word` at its `{names}`. Braces around anything else are data, and so are Lua's tables in a script.
    fn pieces(&self, word: &[u8], is_script: bool) -> Result<Vec<Piece>, Mistake> {
        let mut pieces = Vec::new();
        let mut parts = word.split(|&byte| byte == b'{');
        let mut text = parts.next().unwrap_or_default().to_vec();
        for part in parts {
            let (name, rest) = leading_name(part).unwrap_or(("", part));
            if let Some(piece) = self.find(name) {
                pieces.extend([Piece::Text(text), piece]);
                text = rest.to_vec();
            } else if name.is_empty() || is_script {
                text.push(b'{');
                text.extend_from_slice(part);
            } else if text.ends_with(b"{") && rest.starts_with(b"}") {
                // `{{tag}}`: the outer braces stay.
                text.extend(name.bytes().chain(rest.iter().copied()));
            } else {
                return Err(Mistake::new(message::unknown_variable(excerpt(name))));
            }
        }
        pieces.push(Piece::Text(text));
        pieces.retain(|piece| !matches!(piece, Piece::Text(text) if text.is_empty()));
        Ok(pieces)
    }
}

/// Splits `job}…` into the name and what follows the brace.
fn leading_name(part: &[u8]) -> Option<(&str, &[u8])> {
    let end = part.iter().position(|&byte| byte == b'}')?;
    let name = str::from_utf8(&part[..end]).ok().filter(|name| is_identifier(name))?;
    Some((name, &part[end + 1..]))
}
