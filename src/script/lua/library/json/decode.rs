//! JSON as Lua values. Unless told not to, it also takes the numbers that C does: `+1`, `0x10`, `inf` and `nan`.

use rilua::LuaError;

use super::settings::Setting::*;
use super::settings::{self, OFF, ON, Settings};
use super::{ARRAY_MARK, NULL};
use crate::script::lua::sandbox::{set_metatable, stand_in_for};
use crate::script::lua::state::prelude::*;

pub fn document(lua: &mut LuaState, json: &[u8]) -> LuaResult<Val> {
    if matches!(json, [0, _, ..] | [_, 0, ..]) {
        return Err(runtime_error("JSON parser does not support UTF-16 or UTF-32"));
    }
    let (settings, mut array_metatable) = (settings::current(lua), None);
    if settings[MarkArrays] == ON {
        let contents = lua.record(&[(ARRAY_MARK, Val::Bool(true))])?;
        array_metatable = Some(stand_in_for(lua, contents)?);
    }
    let mut parser = Parser { lua, settings, array_metatable, json: until_zero(json), at: 0, token_start: 0 };
    let first = parser.token();
    let value = parser.value(first, 0)?;
    match parser.token() {
        Token::End => Ok(value),
        other => Err(parser.expected("the end", other)),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Mark(u8),
    Scalar(Val),
    End,
    Invalid(&'static str),
}

impl Token {
    fn name(self) -> &'static str {
        match self {
            Self::Mark(b'{') => "T_OBJ_BEGIN",
            Self::Mark(b'}') => "T_OBJ_END",
            Self::Mark(b'[') => "T_ARR_BEGIN",
            Self::Mark(b']') => "T_ARR_END",
            Self::Mark(b':') => "T_COLON",
            Self::Mark(_) => "T_COMMA",
            Self::Scalar(Val::Str(_)) => "T_STRING",
            Self::Scalar(Val::Num(_)) => "T_NUMBER",
            Self::Scalar(Val::Bool(_)) => "T_BOOLEAN",
            Self::Scalar(_) => "T_NULL",
            Self::End => "T_END",
            Self::Invalid(why) => why,
        }
    }
}

struct Parser<'a> {
    lua: &'a mut LuaState,
    settings: Settings,
    array_metatable: Option<TableRef>,
    json: &'a [u8],
    at: usize,
    token_start: usize,
}

impl Parser<'_> {
    fn expected(&self, wanted: &str, found: Token) -> LuaError {
        let at = if let Token::Invalid(_) = found { self.at } else { self.token_start };
        runtime_error(format!("Expected {wanted} but found {} at character {}", found.name(), at + 1))
    }

    fn value(&mut self, first: Token, depth: usize) -> LuaResult<Val> {
        let (close, after_member) = match first {
            Token::Scalar(value) => return Ok(value),
            Token::Mark(b'[') => (Token::Mark(b']'), "comma or array end"),
            Token::Mark(b'{') => (Token::Mark(b'}'), "comma or object end"),
            other => return Err(self.expected("value", other)),
        };
        if depth == self.settings[DecodeDepth] as usize {
            let (depth, at) = (depth + 1, self.at);
            return Err(runtime_error(format!("Found too many nested data structures ({depth}) at character {at}")));
        } else if depth == Limit::DATA_DEPTH {
            return Err(budget::exceed(Limit::DataDepth));
        }
        let (table, mut token) = (self.lua.new_table(), self.token());
        if let (Token::Mark(b'['), Some(metatable)) = (first, self.array_metatable) {
            set_metatable(self.lua, table, metatable);
        }
        if token == close {
            return Ok(Val::Table(table));
        }
        let mut index = 0.0;
        loop {
            index += 1.0;
            let (key, start) =
                if first == Token::Mark(b'[') { (Val::Num(index), token) } else { (self.key(token)?, self.token()) };
            let member = self.value(start, depth + 1)?;
            self.lua.set(table, key, member)?;
            match self.token() {
                Token::Mark(b',') => token = self.token(),
                other if other == close => return Ok(Val::Table(table)),
                other => return Err(self.expected(after_member, other)),
            }
        }
    }

    fn key(&mut self, token: Token) -> LuaResult<Val> {
        let Token::Scalar(key @ Val::Str(_)) = token else { return Err(self.expected("object key string", token)) };
        match self.token() {
            Token::Mark(b':') => Ok(key),
            other => Err(self.expected("colon", other)),
        }
    }

    fn token(&mut self) -> Token {
        self.at += self.json[self.at..].iter().take_while(|byte| b" \t\n\r".contains(byte)).count();
        self.token_start = self.at;
        let (length, token) = match &self.json[self.at..] {
            [] => (0, Token::End),
            [mark @ (b'{' | b'}' | b'[' | b']' | b':' | b','), ..] => (1, Token::Mark(*mark)),
            [b'"', ..] => {
                return self.string().map_or_else(Token::Invalid, |text| Token::Scalar(self.lua.string(&text)));
            }
            rest if rest.starts_with(b"true") => (4, Token::Scalar(Val::Bool(true))),
            rest if rest.starts_with(b"false") => (5, Token::Scalar(Val::Bool(false))),
            rest if rest.starts_with(b"null") => (4, Token::Scalar(NULL)),
            rest if self.settings[DecodeInvalid] == OFF && !starts_as_json_number(rest) => {
                (0, Token::Invalid(if matches!(rest[0], b'-' | b'0') { "invalid number" } else { "invalid token" }))
            }
            rest => match number(rest) {
                Some((length, number)) => (length, Token::Scalar(Val::Num(number))),
                None if matches!(rest[0], b'+' | b'-') => (0, Token::Invalid("invalid number")),
                None => (0, Token::Invalid("invalid token")),
            },
        };
        self.at += length;
        token
    }

    fn string(&mut self) -> Result<Vec<u8>, &'static str> {
        let mut text = Vec::new();
        self.at += 1;
        loop {
            self.at += match &self.json[self.at..] {
                [] => return Err("unexpected end of string"),
                [b'"', ..] => break,
                escape @ [b'\\', b'u', ..] => {
                    let character = unicode_escape(escape).ok_or("invalid unicode escape code")?;
                    text.extend(character.encode_utf8(&mut [0; 4]).bytes());
                    6 * character.len_utf16()
                }
                [b'\\', rest @ ..] => {
                    let place = b"\"\\/bfnrt".iter().position(|letter| rest.first() == Some(letter));
                    text.push(b"\"\\/\x08\x0c\n\r\t"[place.ok_or("invalid escape code")?]);
                    2
                }
                rest => {
                    let plain = rest.iter().position(|byte| matches!(byte, b'"' | b'\\')).unwrap_or(rest.len());
                    text.extend_from_slice(&rest[..plain]);
                    plain
                }
            };
        }
        self.at += 1;
        Ok(text)
    }
}

/// One `\uXXXX`, or a surrogate pair of them.
fn unicode_escape(text: &[u8]) -> Option<char> {
    let unit = |escape: &[u8]| {
        let digits = escape.strip_prefix(b"\\u")?;
        digits.iter().try_fold(0, |sum: u16, &digit| Some(sum << 4 | char::from(digit).to_digit(16)? as u16))
    };
    char::decode_utf16(text.chunks_exact(6).take(2).map_while(unit)).next()?.ok()
}

fn starts_as_json_number(text: &[u8]) -> bool {
    match text.strip_prefix(b"-").unwrap_or(text) {
        [b'0', b'0'..=b'9' | b'x' | b'X', ..] => false,
        [b'.', ..] => text[0] == b'-',
        unsigned => unsigned.first().is_some_and(u8::is_ascii_digit),
    }
}

/// The number that `text` starts with, and its length.
fn number(text: &[u8]) -> Option<(usize, f64)> {
    let run =
        |from: usize, belongs: fn(&u8) -> bool| from + text.iter().skip(from).take_while(|byte| belongs(byte)).count();
    let sign = |at: usize| at + usize::from(matches!(text.get(at), Some(b'+' | b'-')));
    let has = |at: usize, word: &str| {
        text.get(at..at + word.len()).is_some_and(|found| found.eq_ignore_ascii_case(word.as_bytes()))
    };
    let start = sign(0);
    if has(start, "0x") && run(start + 2, u8::is_ascii_hexdigit) > start + 2 {
        let end = run(start + 2, u8::is_ascii_hexdigit);
        let digits = text[start + 2..end].iter().filter_map(|&digit| char::from(digit).to_digit(16));
        let size = digits.fold(0.0, |sum, digit| sum * 16.0 + f64::from(digit));
        return Some((end, if has(0, "-") { -size } else { size }));
    }
    let mut end = run(start, u8::is_ascii_digit);
    if end > 0 && has(end, ".") {
        end = run(end + 1, u8::is_ascii_digit);
    }
    if has(end, "e") && run(sign(end + 1), u8::is_ascii_digit) > sign(end + 1) {
        end = run(sign(end + 1), u8::is_ascii_digit);
    }
    let end =
        ["infinity", "inf", "nan"].into_iter().find(|word| has(start, word)).map_or(end, |word| start + word.len());
    Some((end, str::from_utf8(&text[..end]).ok()?.parse().ok()?))
}
