//! Cuts a transcript into the parts that a stepper shows one at a time. docs/lessons.md describes the format.

use serde::Serialize;

use super::words::trim;
use super::{Condition, StepKind, blocks, parse};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lesson {
    pub parts: Vec<LessonPart>,
}

/// A caption, and the lines up to the next one. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LessonPart {
    pub purpose: Purpose,
    /// The `##` line above it, which starts afresh. The first part's names the lesson.
    pub title: Option<String>,
    pub caption: String,
    /// The keys whose bytes, and whose memory, the diagram should open.
    pub bytes_of: Option<String>,
    pub memory_of: Option<String>,
    pub transcript: String,
    /// Whether a trial of it can tell anything.
    pub prints_replies: bool,
    /// Only a goal has any.
    #[serde(skip)]
    pub conditions: Vec<Condition>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    #[default]
    Step,
    /// The last step. Its lines set the scene.
    Challenge,
    Hint,
    Solution,
    /// It is met while its conditions and its printed replies are true.
    Goal,
}

const LABELS: [(&str, Purpose); 4] = [
    ("Challenge:", Purpose::Challenge),
    ("Hint:", Purpose::Hint),
    ("Solution:", Purpose::Solution),
    ("Goal:", Purpose::Goal),
];

impl Lesson {
    pub fn read(text: &str) -> Self {
        let mut lesson = Self::default();
        let mut steps = parse(text).into_iter().peekable();
        let mut caption_end = None;
        for line in blocks::lines(text) {
            let kind = steps.next_if(|step| step.line <= line.number).map(|step| step.kind);
            match kind {
                Some(StepKind::Title(title)) => lesson.part(false).title = Some(title),
                Some(StepKind::Comment(comment)) => {
                    let words = trim(comment.trim_start_matches(['#', '/', '-']));
                    let label = LABELS.iter().find(|(label, _)| words.starts_with(label));
                    let goes_on = caption_end.replace(line.number) == Some(line.number - 1) && label.is_none();
                    let part = lesson.part(goes_on);
                    label.into_iter().for_each(|&(_, purpose)| part.purpose = purpose);
                    part.add_words(trim(&words[label.map_or(0, |(label, _)| label.len())..]));
                }
                kind => {
                    // Until the first caption, each command is a step of its own.
                    let acts = matches!(kind, Some(StepKind::Command(_) | StepKind::Directive { .. }));
                    let part = lesson.part(caption_end.is_some() || !acts);
                    part.prints_replies |= matches!(kind, Some(StepKind::Command(line)) if line.printed.is_some());
                    part.transcript.push_str(line.text);
                    part.transcript.push('\n');
                }
            }
        }
        lesson
    }

    /// The last part if that `goes_on` or is still empty, or else a new one.
    fn part(&mut self, goes_on: bool) -> &mut LessonPart {
        let is_taken = |part: &LessonPart| !goes_on && part.caption.len() + part.transcript.len() > 0;
        if self.parts.last().is_none_or(is_taken) {
            self.parts.push(LessonPart::default());
        }
        let last = self.parts.len() - 1;
        &mut self.parts[last]
    }
}

impl LessonPart {
    fn add_words(&mut self, words: &str) {
        if let Some(key) = words.strip_prefix("Bytes: ") {
            self.bytes_of = Some(key.into());
        } else if let Some(key) = words.strip_prefix("Memory: ") {
            self.memory_of = Some(key.into());
        } else if let Some(condition) = Condition::read(words).filter(|_| self.purpose == Purpose::Goal) {
            self.conditions.push(condition);
        } else {
            let joint = self.caption.chars().next_back().zip(words.chars().next());
            self.caption.push_str(if joint.is_some_and(needs_space) { " " } else { "" });
            self.caption.push_str(words);
        }
    }
}

/// Chinese and Japanese have no spaces between words, and their punctuation brings its own.
fn needs_space((before, after): (char, char)) -> bool {
    let is_punctuation = |c| matches!(c, '\u{3000}'..='\u{303f}' | '\u{ff00}'..='\u{ff65}');
    let is_unspaced = |c| matches!(c, '\u{3040}'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}' | '“' | '”' | '…' | '—');
    let is_ideographic = before.max(after) >= '\u{3040}' && is_unspaced(before) && is_unspaced(after);
    !(is_ideographic || is_punctuation(before) || is_punctuation(after))
}
