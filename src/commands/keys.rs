//! Which of a command's arguments are keys.

use crate::text::parse_integer;

/// Places count from the first argument after the command's name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    NoKeys,
    First,
    /// A source and a destination.
    FirstTwo,
    All,
    AllButLast,
    EveryOther,
    /// The argument at this place says how many keys follow it.
    CountedAt(usize),
    /// A destination, and then as many as the second argument says.
    FirstAndCounted,
    /// The first half of what follows the word STREAMS.
    AfterStreams,
    /// The first, and what follows the word STORE.
    FirstAndStored,
}

impl Keys {
    /// The arguments need not be valid.
    pub(super) fn among<Word: AsRef<[u8]>>(self, arguments: &[Word]) -> impl Iterator<Item = &[u8]> {
        let word = |place: usize| arguments.get(place).map(Word::as_ref);
        let after = |keyword: &[u8]| {
            arguments.iter().rposition(|word| word.as_ref().eq_ignore_ascii_case(keyword)).map(|place| place + 1)
        };
        let count_at = |place| word(place).and_then(|count| parse_integer(count)?.try_into().ok()).unwrap_or(0);
        let (start, count, step) = match self {
            Self::NoKeys => (0, 0, 1),
            Self::First => (0, 1, 1),
            Self::FirstTwo => (0, 2, 1),
            Self::All => (0, arguments.len(), 1),
            Self::AllButLast => (0, arguments.len().saturating_sub(1), 1),
            Self::EveryOther => (0, arguments.len(), 2),
            Self::CountedAt(place) => (place + 1, count_at(place), 1),
            Self::FirstAndCounted => (2, count_at(1), 1),
            Self::AfterStreams => {
                after(b"STREAMS").map_or((0, 0, 1), |start| (start, (arguments.len() - start) / 2, 1))
            }
            Self::FirstAndStored => {
                after(b"STORE").filter(|&stored| stored > 1).map_or((0, 1, 1), |stored| (0, 2, stored))
            }
        };
        let destination = word(0).filter(|_| self == Self::FirstAndCounted);
        destination.into_iter().chain(arguments.iter().skip(start).step_by(step).take(count).map(Word::as_ref))
    }
}
