//! The first line of a saved session, which says what server it started from:
//!
//! ```text
//! @session 2 seed 7 clock 1798864805123456 size 4 depth 1 paused
//! ```

use std::fmt;

use super::Refusal;
use super::words::trim;
use crate::chance::Chance;
use crate::message;
use crate::store::Settings;

/// Whatever a release has written, every later one must read.
const VERSION: u64 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Session {
    pub seed: u64,
    /// Unix microseconds.
    pub clock: u64,
    pub lists: Settings,
    /// How far commands such as SPOP had drawn from the seed, in a session that begins with a snapshot.
    pub chance: Option<Chance>,
    /// A page that opens it leaves its clock standing.
    pub is_paused: bool,
    /// `monitor`: it began as a log from MONITOR.
    pub is_from_log: bool,
}

impl Session {
    /// With its format's version. `None` if this is some other line.
    pub(super) fn read(line: &str) -> Option<Result<(u64, Self), Refusal>> {
        let mut words = trim(line).split_whitespace();
        words.next().filter(|&first| first == "@session")?;
        let refuse = |message| Refusal { text: trim(line).into(), message, offer: None };
        Some(match words.next().and_then(|version| version.parse::<u64>().ok()) {
            Some(version) if version > VERSION => Err(refuse(message::newer_session())),
            version => {
                let session = version.filter(|&version| version > 0).zip(Self::read_fields(words));
                session.ok_or_else(|| refuse(message::damaged_session()))
            }
        })
    }

    fn read_fields<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut session = Self::default();
        while let Some(name) = words.next() {
            if let "paused" | "monitor" = name {
                *if name == "paused" { &mut session.is_paused } else { &mut session.is_from_log } = true;
                continue;
            }
            let value = words.next()?;
            let signed = || crate::text::parse_integer(value.as_bytes());
            match name {
                "seed" => session.seed = value.parse().ok()?,
                "clock" => session.clock = value.parse().ok().filter(|&clock| clock < 1 << 53)?,
                "size" => session.lists.fill = signed()?.try_into().ok()?,
                "depth" => session.lists.depth = signed()?.try_into().ok()?,
                "chance" => session.chance = Some(Chance(value.parse().ok()?)),
                _ => return None,
            }
        }
        Some(session)
    }
}

impl fmt::Display for Session {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "@session {VERSION} seed {} clock {}", self.seed, self.clock)?;
        if self.lists != Settings::default() {
            write!(formatter, " size {} depth {}", self.lists.fill, self.lists.depth)?;
        }
        if let Some(Chance(state)) = self.chance {
            write!(formatter, " chance {state}")?;
        }
        formatter.write_str(if self.is_from_log { " monitor" } else { "" })?;
        formatter.write_str(if self.is_paused { " paused" } else { "" })
    }
}
