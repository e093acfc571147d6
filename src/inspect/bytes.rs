//! A window on any listpack or intset, down to its bits.

use std::ops::Range;

use serde::Serialize;

use crate::store::collection::Intset;
use crate::store::{Anatomy, End, Entry, EntryForm, Listpack};
use crate::text::{Excerpt, is_visible};

/// A header, an entry or a terminator.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BytePart {
    pub subject: ByteSubject,
    pub offset: usize,
    pub size: usize,
    pub fields: Vec<ByteField>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ByteSubject {
    Header,
    /// `place` counts from 0 within the listpack. `size_as_text` is what the entry would take as a string.
    Entry {
        place: usize,
        value: Excerpt,
        form: EntryForm,
        size_as_text: usize,
    },
    Terminator,
    /// Bytes outside any listpack.
    Bare,
    IntsetHeader,
    IntsetInteger {
        place: usize,
        value: Excerpt,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ByteField {
    pub role: FieldRole,
    pub size: usize,
    /// How many of its bytes come before `bytes`. Only long text is shown in part.
    pub skipped: usize,
    pub bytes: Vec<u8>,
    /// The bits of `bytes`, in order. Text has a run for each UTF-8 character, and for each byte that is part of none.
    pub runs: Vec<BitRun>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum FieldRole {
    /// How many bytes each integer of an intset takes.
    Width,
    Total,
    Count,
    Encoding,
    Text,
    Integer,
    Backlen,
    Terminator,
}

/// Neighbouring bits with one meaning.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BitRun {
    pub role: BitRole,
    pub bits: String,
    /// The number or the character that they stand for, if any. `·` stands for what cannot be seen.
    pub reading: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum BitRole {
    Width,
    Total,
    Count,
    Tag,
    Length,
    Integer,
    Character,
    Backlen,
    Terminator,
}

/// Which bytes of a listpack to read.
pub struct ByteWindow {
    pub entries: Range<usize>,
    /// How many bytes to show of each text. A character is never cut, so there may be a few more.
    pub text_bytes: usize,
    /// The place of one entry, and how many bytes of its text to pass over.
    pub scrolled: (usize, usize),
}

fn bits(bytes: &[u8]) -> String {
    let of_byte = |&byte: &u8| (0..8).map(move |bit| if byte << bit & 0x80 == 0 { '0' } else { '1' });
    bytes.iter().flat_map(of_byte).collect()
}

/// Where the character that holds the byte `at` lies in `text`, and what it is. A stray byte stands alone.
fn character_at(text: &[u8], at: usize) -> (Range<usize>, Option<char>) {
    let starting_at = |start: usize| {
        let character = text[start..text.len().min(start + 4)].utf8_chunks().next()?.valid().chars().next()?;
        let span = start..start + character.len_utf8();
        span.contains(&at).then_some((span, Some(character)))
    };
    (at.saturating_sub(3)..=at).find_map(starting_at).unwrap_or((at..at + 1, None))
}

impl ByteField {
    /// A field whose bits all mean one thing.
    fn whole(role: FieldRole, bytes: &[u8], meaning: BitRole, reading: String) -> Self {
        let runs = vec![BitRun { role: meaning, bits: bits(bytes), reading }];
        Self { role, size: bytes.len(), skipped: 0, bytes: bytes.to_vec(), runs }
    }

    fn text(text: &[u8], skipped: usize, most: usize) -> Self {
        let skipped = if skipped < text.len() { skipped } else { 0 };
        let wanted_end = text.len().min(skipped.saturating_add(most));
        let start = character_at(text, skipped).0.start;
        let (mut end, mut runs) = (start, Vec::new());
        while end < wanted_end {
            let (span, character) = character_at(text, end);
            let reading = character.filter(|&character| character == ' ' || is_visible(character)).unwrap_or('·');
            end = span.end;
            runs.push(BitRun { role: BitRole::Character, bits: bits(&text[span]), reading: reading.into() });
        }
        Self { role: FieldRole::Text, size: text.len(), skipped: start, bytes: text[start..end].to_vec(), runs }
    }
}

impl BytePart {
    fn new(subject: ByteSubject, offset: usize, fields: Vec<ByteField>) -> Self {
        Self { subject, offset, size: fields.iter().map(|field| field.size).sum(), fields }
    }

    pub(super) fn bare(bytes: &[u8], skipped: usize, most: usize) -> Self {
        Self::new(ByteSubject::Bare, 0, vec![ByteField::text(bytes, skipped, most)])
    }

    fn header(listpack: &Listpack) -> Self {
        let (total, count) = listpack.bytes()[..listpack.edge(End::Head)].split_at(size_of::<u32>());
        let stated = usize::from(u16::from_le_bytes([count[0], count[1]]));
        let fields = vec![
            ByteField::whole(FieldRole::Total, total, BitRole::Total, listpack.size().to_string()),
            ByteField::whole(FieldRole::Count, count, BitRole::Count, stated.to_string()),
        ];
        Self::new(ByteSubject::Header, 0, fields)
    }

    fn entry(bytes: &[u8], entry: Entry, offset: usize, place: usize, window: &ByteWindow) -> Self {
        let Anatomy { form, encoding, data, backlen } = Anatomy::of(bytes, entry);
        let value = entry.excerpt();
        let (meaning, reading) = match entry {
            Entry::Integer(_) => (BitRole::Integer, value.text.clone()),
            Entry::String(text) => (BitRole::Length, text.len().to_string()),
        };

        let mut head = ByteField::whole(FieldRole::Encoding, encoding, BitRole::Tag, String::new());
        let after_tag = head.runs[0].bits.split_off(form.tag_bits());
        if !after_tag.is_empty() {
            head.runs.push(BitRun { role: meaning, bits: after_tag, reading: reading.clone() });
        }
        let mut fields = vec![head];
        if !data.is_empty() {
            let skipped = if window.scrolled.0 == place { window.scrolled.1 } else { 0 };
            fields.push(match entry {
                Entry::Integer(_) => ByteField::whole(FieldRole::Integer, data, meaning, reading),
                Entry::String(_) => ByteField::text(data, skipped, window.text_bytes),
            });
        }
        let way_back = (encoding.len() + data.len()).to_string();
        fields.push(ByteField::whole(FieldRole::Backlen, backlen, BitRole::Backlen, way_back));
        Self::new(ByteSubject::Entry { place, value, form, size_as_text: entry.size_as_text() }, offset, fields)
    }
}

/// The header, the entries in the window, and the terminator.
pub fn listpack_parts(listpack: &Listpack, window: &ByteWindow) -> Vec<BytePart> {
    let (bytes, end) = (listpack.bytes(), listpack.edge(End::Tail));
    let start = listpack.offset_of(window.entries.start.min(listpack.count()));
    let mut parts = vec![BytePart::header(listpack)];
    for (place, (span, entry)) in window.entries.clone().zip(listpack.entries_from(start, End::Tail)) {
        parts.push(BytePart::entry(&bytes[span.clone()], entry, span.start, place, window));
    }
    let terminator = ByteField::whole(FieldRole::Terminator, &bytes[end..], BitRole::Terminator, String::new());
    parts.push(BytePart::new(ByteSubject::Terminator, end, vec![terminator]));
    parts
}

/// The header, and the integers in the window.
pub fn intset_parts(set: &Intset, window: Range<usize>) -> Vec<BytePart> {
    let (width, count) = set.bytes()[..Intset::HEADER].split_at(size_of::<u32>());
    let header = vec![
        ByteField::whole(FieldRole::Width, width, BitRole::Width, set.width().to_string()),
        ByteField::whole(FieldRole::Count, count, BitRole::Count, set.count().to_string()),
    ];
    let mut parts = vec![BytePart::new(ByteSubject::IntsetHeader, 0, header)];
    for place in window.start..window.end.min(set.count()) {
        let (offset, value) = (set.offset_of(place), Entry::Integer(set.at(place)).excerpt());
        let bytes = &set.bytes()[offset..][..set.width()];
        let field = ByteField::whole(FieldRole::Integer, bytes, BitRole::Integer, value.text.clone());
        parts.push(BytePart::new(ByteSubject::IntsetInteger { place, value }, offset, vec![field]));
    }
    parts
}
