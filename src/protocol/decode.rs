//! Commands from RESP bytes, which may be pipelined and split anywhere.

use std::ops::Range;

use super::quoting::split_arguments;
use super::{Arguments, Error, MAX_ARGUMENT_BYTES, MAX_ARGUMENTS, MAX_COMMAND_BYTES, Result, borrow};
use crate::text::parse_integer;

/// How long a header or an inline command may grow before its line ends.
const MAX_LINE: usize = 64 << 10;

/// Keeps its place inside an unfinished command, so that no byte is read twice.
#[derive(Debug, Default)]
pub struct Decoder {
    /// From the start of the unfinished command.
    buffer: Vec<u8>,
    progress: Progress,
}

#[derive(Debug, Default)]
struct Progress {
    /// Where the command starts, and how far it has been read.
    start: usize,
    at: usize,
    /// How many arguments are yet to come.
    missing: usize,
    /// Counted from `start`.
    spans: Vec<Range<usize>>,
    /// How far past `at` there is surely no line end.
    searched: usize,
}

impl Decoder {
    /// Runs every command that `bytes` completes. After an error the connection is of no further use.
    #[inline]
    pub fn feed(&mut self, bytes: &[u8], mut run: impl FnMut(&[&[u8]])) -> Result<()> {
        let Self { buffer, progress } = self;
        if buffer.is_empty() {
            progress.run_commands(bytes, &mut run)?;
            *buffer = bytes[progress.start..].to_vec();
        } else {
            buffer.extend_from_slice(bytes);
            progress.run_commands(buffer, &mut run)?;
            buffer.drain(..progress.start);
        }
        (progress.at, progress.start) = (progress.at - progress.start, 0);
        Ok(())
    }
}

impl Progress {
    fn run_commands(&mut self, input: &[u8], run: &mut dyn FnMut(&[&[u8]])) -> Result<()> {
        let mut arguments = Arguments::new();
        while self.at < input.len() {
            arguments.clear();
            if self.missing == 0
                && let Some(size) = read_whole(&input[self.at..], &mut arguments)
            {
                (self.at, self.searched) = (self.at + size, 0);
                run(&arguments);
            } else if self.missing == 0 && input[self.at] != b'*' {
                let Some(line) = self.line(input, b'\n', "too big inline request")? else { break };
                let words = split_arguments(line).map_err(|_| malformed("unbalanced quotes in request"))?;
                if !words.is_empty() {
                    run(&borrow(&words));
                }
            } else if !self.read_array(input)? {
                break;
            } else if !self.spans.is_empty() {
                let command = &input[self.start..];
                run(&self.spans.drain(..).map(|span| &command[span]).collect::<Vec<_>>());
            }
            self.start = self.at;
        }
        Ok(())
    }

    /// Reads on in an array of bulk strings, and tells whether it is complete.
    fn read_array(&mut self, input: &[u8]) -> Result<bool> {
        if self.missing == 0 {
            let Some(header) = self.line(input, b'\r', "too big mbulk count string")? else { return Ok(false) };
            let count = parse_integer(&header[1..]).filter(|&count| count <= MAX_ARGUMENTS as i64);
            self.missing = count.ok_or_else(|| malformed("invalid multibulk length"))?.max(0) as usize;
        }
        while self.missing > 0 {
            let before = self.at;
            let Some(header) = self.line(input, b'\r', "too big bulk count string")? else { return Ok(false) };
            let Some(digits) = header.strip_prefix(b"$") else {
                return Err(Error::quoting("ERR Protocol error: expected '$', got '", &input[before..=before], "'"));
            };
            let room = MAX_ARGUMENT_BYTES.min(MAX_COMMAND_BYTES.saturating_sub(self.at - self.start));
            let length = parse_integer(digits).filter(|length| (0..=room as i64).contains(length));
            let end = self.at + length.ok_or_else(|| malformed("invalid bulk length"))? as usize;
            if input.len() < end + 2 {
                self.at = before;
                return Ok(false);
            }
            self.spans.push(self.at - self.start..end - self.start);
            (self.at, self.missing) = (end + 2, self.missing - 1);
        }
        Ok(true)
    }

    /// The next line, if all of it has come. Like Redis, this takes the byte after a CR for its LF.
    fn line<'a>(&mut self, input: &'a [u8], ending: u8, too_long: &str) -> Result<Option<&'a [u8]>> {
        let rest = &input[self.at..];
        let found = rest[self.searched..].iter().position(|&byte| byte == ending).map(|at| self.searched + at);
        let width = if ending == b'\r' { 2 } else { 1 };
        match found {
            Some(length) if length + width <= rest.len() => {
                (self.at, self.searched) = (self.at + length + width, 0);
                Ok(Some(&rest[..length]))
            }
            _ if rest.len() > MAX_LINE => Err(malformed(too_long)),
            _ => {
                self.searched = found.unwrap_or(rest.len());
                Ok(None)
            }
        }
    }
}

/// Most commands have come whole, and are far from every limit. This reads only those, and tells their size.
#[inline(always)]
fn read_whole<'a>(input: &'a [u8], arguments: &mut Arguments<'a>) -> Option<usize> {
    let input = &input[..input.len().min(MAX_COMMAND_BYTES)];
    let (count, mut rest) = short_header(input, b'*').filter(|&(count, _)| count > 0)?;
    for _ in 0..count {
        let (length, after) = short_header(rest, b'$')?;
        rest = after.get(length + 2..)?;
        arguments.push(&after[..length]);
    }
    Some(input.len() - rest.len())
}

/// The number in a header of up to six digits, and what follows it.
#[inline(always)]
fn short_header(input: &[u8], kind: u8) -> Option<(usize, &[u8])> {
    let (&[first, digit @ b'0'..=b'9'], mut rest) = input.split_first_chunk()? else { return None };
    let mut number = usize::from(digit - b'0');
    loop {
        match *rest {
            [b'\r', _, ref after @ ..] if first == kind => return Some((number, after)),
            [digit @ b'0'..=b'9', ref after @ ..] if (1..100_000).contains(&number) => {
                (number, rest) = (number * 10 + usize::from(digit - b'0'), after);
            }
            _ => return None,
        }
    }
}

#[cold]
fn malformed(why: &str) -> Error {
    format!("ERR Protocol error: {why}").into()
}
