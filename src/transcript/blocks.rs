//! Cuts text into lines, and lines into blocks: at Markdown fences and at titles.

use super::prompt;
use super::words::{starts_with_command, trim, trim_start};

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn indentation(&self) -> &'a str {
        &self.text[..self.text.len() - trim_start(self.text).len()]
    }

    pub fn title(&self) -> Option<&'a str> {
        trim(self.text).strip_prefix("##").filter(|rest| rest.starts_with(char::is_whitespace)).map(trim)
    }

    /// If this is a fence, the language that it names.
    fn fence(&self) -> Option<&'a str> {
        let text = trim(self.text);
        let language = text.trim_start_matches(['`', '~']);
        ((text.starts_with("```") || text.starts_with("~~~")) && !language.contains('`')).then_some(language)
    }
}

pub enum Block<'a> {
    /// Only its first line can be a title.
    Transcript(&'a [Line<'a>]),
    /// What stands around Markdown fences.
    Prose(&'a [Line<'a>]),
}

/// Lines end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let texts = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    texts.zip(1..).filter(|(text, _)| !trim_start(text).is_empty()).map(|(text, number)| Line { number, text })
}

pub fn split<'a>(lines: &'a [Line<'a>]) -> Vec<Block<'a>> {
    let mut blocks = Vec::new();
    let mut in_transcript = starts_in_transcript(lines);
    for part in lines.split(|line| line.fence().is_some()) {
        if in_transcript {
            blocks.extend(part.chunk_by(|_, next| next.title().is_none()).map(Block::Transcript));
        } else {
            blocks.push(Block::Prose(part));
        }
        in_transcript = !in_transcript;
    }
    blocks
}

/// True without fences, and when the selection began inside one, so that the first fence closes it.
fn starts_in_transcript(lines: &[Line]) -> bool {
    let mut fences = lines.iter().filter_map(Line::fence);
    let Some(language) = fences.next() else { return true };
    let is_input = |line: &Line| prompt::split(line.text).is_some() || starts_with_command(line.text);
    language.is_empty() && fences.count() % 2 == 0 && lines.first().is_some_and(is_input)
}
