//! What a page takes from the engine to draw one frame.

use serde::Serialize;

use super::Traffic;
use crate::inspect::{ClientView, ErrorView, Help, SimView};
use crate::message::Message;
use crate::server::{Activity, Time};
use crate::store::Limits;
use crate::text::{Key, abridge};
use crate::transcript::{Directive, Verb};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub now: Time,
    /// New console lines since the last frame.
    pub lines: Vec<LogLine>,
    pub activity: Activity,
    pub clients: Vec<ClientView>,
    pub sims: Vec<SimView>,
    /// How many there are.
    pub findings: usize,
    pub settings: SettingsView,
    pub timeline: TimelineView,
    /// How far a paste has got, from 0 to 1. None when nothing is left to play.
    pub playing: Option<f64>,
    /// Milliseconds until `tick` has something to do. None when only new input can change anything.
    pub due_in: Option<f64>,
    /// A beat has taken so long that it is still under way.
    pub busy: bool,
    /// The resets and branches that can still be undone.
    pub undoable: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SettingsView {
    /// `list-max-listpack-size`.
    pub fill: i32,
    pub default_fill: i32,
    /// `list-compress-depth`.
    pub depth: usize,
    pub limits: Limits,
}

/// A beat is one command, timeout, expiry or directive, with all that it woke.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TimelineView {
    /// When the server started. A reset starts a new history.
    pub origin: Time,
    /// The oldest and the newest moment that can be reached.
    pub start: Time,
    pub end: Time,
    pub beat: u64,
    pub first_beat: u64,
    pub last_beat: u64,
    /// While stepping through an EXEC or a script: how many of its commands have run, out of how many.
    pub inside: Option<(u32, u32)>,
    pub inside_script: bool,
    /// 0 while paused.
    pub speed: f64,
    /// A timeout, an expiry or a simulated client waits for the clock.
    pub has_timers: bool,
    /// The server stands in the past.
    pub rewound: bool,
    /// A replay that takes several ticks is under way.
    pub seeking: bool,
    /// History has lost its beginning.
    pub dropped: bool,
    /// It is the copy of a served engine. It is rewound whenever it is paused, and then takes no input.
    pub following: bool,
}

/// One entry of the console's log. Where one has a `client`, that is its name; the default client's is `you`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum LogLine {
    /// `text` is the command as it was written, without its prompt and its trailing `comment`. `state` is what
    /// redis-cli's prompt would show, such as `[1](TX)`.
    Command { client: String, state: String, text: String, comment: Option<String> },
    /// `text` is what redis-cli prints. A `late` reply does not follow its command directly.
    Reply { client: String, text: String, error: Option<ErrorView>, late: bool },
    /// A message for a subscriber, or a line for a monitor, as redis-cli prints it.
    Pushed { client: String, text: String },
    /// The command above has blocked.
    Waiting { client: String, keys: Vec<Key>, deadline: Option<Time> },
    /// What a program or a simulated client sent and got. The kinds above are for the console's clients.
    Traffic { traffic: Box<Traffic> },
    /// The command above is held back, because its client is still blocked. `ticket` names it in a resend.
    Held { client: String, ticket: u64 },
    /// A comment line, with its marker.
    Comment { text: String },
    /// A directive as it was written. A `@client` block has several lines.
    Directive { text: String, effect: Option<DirectiveEffect> },
    /// A line that was not run, and why. `offer` is what its author may have meant. `line` counts from 1.
    Refused { line: usize, text: String, message: Message, offer: Option<String> },
    /// Something to know about the line above, or about a simulated client. `offer` is a line to try instead.
    Hint { message: Message, offer: Option<String> },
    /// The answer to `HELP`: the commands by family, or one command in full.
    Help { help: Help },
    /// `clear` was typed: the log starts again.
    Cleared,
    /// Everything was reset, by a title, by the button or by a saved session that was `opened`. If that dropped
    /// anything, `undo` is for `undoReset`. Undoing is itself a reset, to the server that `restored` was the
    /// `undo` of.
    Reset { title: Option<String>, undo: Option<u32>, opened: bool, restored: Option<u32> },
    /// The lines after this one belong to this beat.
    Beat { beat: u64 },
    /// An input was given in the past. The lines of later beats are of a future that will not come, but for `undo`.
    Branched { beat: u64, undo: Option<u32> },
    /// History was run again under the present settings.
    Replayed,
    /// So many lines came at once that the oldest were left out.
    Skipped { count: usize },
}

/// What a directive does to simulated clients, where the log puts that in words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DirectiveEffect {
    Started { client: String, count: u32 },
    Crashed { client: String },
}

impl LogLine {
    /// How many bytes of what was typed a line shows.
    pub(super) const MAX_TEXT: usize = 4096;

    pub(super) fn of_directive(text: &str, directive: &Directive) -> Self {
        let effect = match directive {
            Directive::Client { name, count, .. } => {
                Some(DirectiveEffect::Started { client: name.clone(), count: count.unwrap_or(1) })
            }
            Directive::Control { verb: Verb::Crash, name } => Some(DirectiveEffect::Crashed { client: name.clone() }),
            _ => None,
        };
        Self::Directive { text: abridge(text.into(), Self::MAX_TEXT), effect }
    }
}
