//! The string functions that take a pattern.

use super::pattern::{Capture, Match, search};
use super::strings::position;
use crate::script::lua::state::prelude::*;

const SPECIALS: &[u8] = b"^$*+?.([%-";

pub fn find(lua: &mut LuaState) -> LuaResult<u32> {
    let Some(found) = first_match(lua, true)? else { return lua.give(&[Val::Nil]) };
    let subject = lua.argument(1);
    let mut results = vec![Val::Num(found.span.start as f64 + 1.0), Val::Num(found.span.end as f64)];
    if !found.captures.is_empty() {
        results.extend(captures(lua, subject, &found)?);
    }
    lua.give(&results)
}

pub fn match_first(lua: &mut LuaState) -> LuaResult<u32> {
    let Some(found) = first_match(lua, false)? else { return lua.give(&[Val::Nil]) };
    let captures = captures(lua, lua.argument(1), &found)?;
    lua.give(&captures)
}

fn first_match(lua: &mut LuaState, may_be_plain: bool) -> LuaResult<Option<Match>> {
    let (subject, pattern) = (lua.string_argument(1)?, lua.string_argument(2)?);
    let (subject, pattern) = (lua.bytes(subject), lua.bytes(pattern));
    let from = (position(lua, 3, Some(1), subject.len())? - 1).clamp(0, subject.len() as i64) as usize;
    if may_be_plain && (lua.argument(4).is_truthy() || !until_zero(pattern).iter().any(|byte| SPECIALS.contains(byte)))
    {
        return Ok(find_plain(subject, pattern, from));
    }
    let (pattern, is_anchored) = without_anchor(pattern);
    search(subject, pattern, from, is_anchored)
}

fn find_plain(subject: &[u8], wanted: &[u8], from: usize) -> Option<Match> {
    let may_start = |&start: &usize| wanted.first().is_none_or(|first| subject.get(start) == Some(first));
    let start = (from..=subject.len()).filter(may_start).find(|&start| subject[start..].starts_with(wanted))?;
    Some(Match { span: start..start + wanted.len(), captures: Vec::new() })
}

fn without_anchor(pattern: &[u8]) -> (&[u8], bool) {
    pattern.strip_prefix(b"^").map_or((pattern, false), |rest| (rest, true))
}

pub fn match_all(lua: &mut LuaState) -> LuaResult<u32> {
    let upvalues = [Val::Str(lua.string_argument(1)?), Val::Str(lua.string_argument(2)?), Val::Num(0.0)];
    let iterator = lua.function(next_match, &upvalues);
    lua.give(&[iterator])
}

fn next_match(lua: &mut LuaState) -> LuaResult<u32> {
    let &mut [Val::Str(subject), Val::Str(pattern), Val::Num(from)] = lua.upvalues() else { return Ok(0) };
    let Some(found) = search(lua.bytes(subject), lua.bytes(pattern), from as usize, false)? else { return Ok(0) };
    lua.upvalues()[2] = Val::Num(resume_after(&found) as f64);
    let captures = captures(lua, Val::Str(subject), &found)?;
    lua.give(&captures)
}

/// An empty match must not be found again.
fn resume_after(found: &Match) -> usize {
    found.span.end + usize::from(found.span.is_empty())
}

pub fn substitute(lua: &mut LuaState) -> LuaResult<u32> {
    let (subject, pattern) = (lua.string_argument(1)?, lua.string_argument(2)?);
    let most = lua.int_argument(4, Some(i64::MAX))?;
    match lua.argument(3) {
        Val::Table(_) | Val::Function(_) => {}
        Val::Str(_) | Val::Num(_) => drop(lua.string_argument(3)?),
        _ => return Err(lua.arg_error(3, "string/function/table expected")),
    }
    let (mut out, mut copied, mut from, mut count) = (Vec::new(), 0, 0, 0);
    while count < most {
        let (pattern, is_anchored) = without_anchor(lua.bytes(pattern));
        let Some(found) = search(lua.bytes(subject), pattern, from, is_anchored)? else { break };
        out.extend_from_slice(&lua.bytes(subject)[copied..found.span.start]);
        append_replacement(lua, &mut out, &found)?;
        (copied, from, count) = (found.span.end, resume_after(&found), count + 1);
        if is_anchored {
            break;
        }
    }
    out.extend_from_slice(&lua.bytes(subject)[copied..]);
    let result = lua.string(&out);
    lua.give(&[result, Val::Num(count as f64)])
}

fn append_replacement(lua: &mut LuaState, out: &mut Vec<u8>, found: &Match) -> LuaResult<()> {
    let (subject, whole) = (lua.argument(1), Capture::Text(found.span.clone()));
    let replacement = match lua.argument(3) {
        Val::Str(template) => {
            return expand(&lua.text_of(subject).unwrap_or_default(), lua.bytes(template), found, out);
        }
        table @ Val::Table(_) => {
            let key = value_of(lua, subject, found.captures.first().unwrap_or(&whole))?;
            lua.gettable(table, key)?
        }
        function => {
            let captures = captures(lua, subject, found)?;
            lua.call(function, &captures)?
        }
    };
    let replacement = if replacement.is_truthy() { replacement } else { value_of(lua, subject, &whole)? };
    let invalid = || runtime_error(format!("invalid replacement value (a {})", replacement.type_name()));
    out.extend_from_slice(&lua.text_of(replacement).ok_or_else(invalid)?);
    Ok(())
}

/// Fills in a template's `%0` to `%9`.
fn expand(subject: &[u8], template: &[u8], found: &Match, out: &mut Vec<u8>) -> LuaResult<()> {
    let mut bytes = template.iter().copied();
    while let Some(byte) = bytes.next() {
        let escaped = (byte == b'%').then(|| bytes.next().unwrap_or(0));
        let Some(digit @ b'0'..=b'9') = escaped else {
            out.push(escaped.unwrap_or(byte));
            continue;
        };
        match found.captures.get(usize::from(digit.wrapping_sub(b'1'))) {
            Some(Capture::Text(span)) => out.extend_from_slice(&subject[span.clone()]),
            Some(Capture::Position(at)) => out.extend_from_slice(itoa::Buffer::new().format(at + 1).as_bytes()),
            Some(Capture::Open(_)) => return Err(runtime_error(UNFINISHED)),
            None if digit <= b'1' => out.extend_from_slice(&subject[found.span.clone()]),
            None => return Err(runtime_error("invalid capture index")),
        }
    }
    Ok(())
}

const UNFINISHED: &str = "unfinished capture";

/// A pattern without captures gives the whole match.
fn captures(lua: &mut LuaState, subject: Val, found: &Match) -> LuaResult<Vec<Val>> {
    let whole = [Capture::Text(found.span.clone())];
    let captures = if found.captures.is_empty() { &whole[..] } else { &found.captures };
    captures.iter().map(|capture| value_of(lua, subject, capture)).collect()
}

fn value_of(lua: &mut LuaState, subject: Val, capture: &Capture) -> LuaResult<Val> {
    match capture {
        Capture::Open(_) => Err(runtime_error(UNFINISHED)),
        Capture::Position(at) => Ok(Val::Num(*at as f64 + 1.0)),
        Capture::Text(span) => {
            let text = lua.text_of(subject).unwrap_or_default()[span.clone()].to_vec();
            Ok(lua.string(&text))
        }
    }
}
