//! History as a transcript that replays to the same state.

use std::fmt::Write;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{History, Input, Position, Recorded, World, rebuild, session_of};
use crate::commands::name_of;
use crate::engine::world::Peer;
use crate::protocol::quoting::quote;
use crate::server::{ClientId, Features, Time};
use crate::transcript::{self, DEFAULT_CLIENT, Session, check_client_name, write_command};

impl History {
    /// Everything up to `end`. `None` once the first inputs have been dropped, or if it could not be read again.
    pub fn transcript(&self, end: Position, is_paused: bool) -> Option<String> {
        if self.has_dropped_inputs {
            return None;
        }
        self.write_inputs(Writer::new(Session { is_paused, ..self.session }), end)
    }

    /// Builds the oldest checkpoint's state, and goes on from there. If that is too long, it takes the latest.
    pub fn transcript_from_checkpoint(&self, end: Position) -> Option<String> {
        let latest = self.checkpoints.latest(&|position| position.moves <= end.moves);
        [self.checkpoints.oldest(), latest].into_iter().find_map(|world| {
            let clock = rebuild::start_of(world).micros();
            // Paused, it opens as it was saved: no waiter times out, and no key expires.
            let mut writer = Writer::new(Session { clock, is_paused: true, ..session_of(world, self.session.seed) });
            writer.own_names = Some(self.own_names(world));
            writer.rebuild(world)?;
            self.write_inputs(writer, end)
        })
    }

    /// What CLIENT SETNAME calls each client last, from this checkpoint on.
    fn own_names(&self, world: &World) -> FxHashMap<ClientId, Rc<str>> {
        let earlier = world.server.clients.iter().map(|client| (client.id, &client.name));
        let later = self.inputs.iter().filter_map(|recorded| match (&recorded.input, &recorded.words[..]) {
            (Input::Send { client, .. }, words @ [_, _, name]) if name_of(words) == "CLIENT SETNAME" => {
                Some((*client, name))
            }
            _ => None,
        });
        earlier.chain(later).map(|(client, name)| (client, String::from_utf8_lossy(name).into())).collect()
    }

    fn write_inputs(&self, mut writer: Writer, end: Position) -> Option<String> {
        let inputs = self.inputs.range(..self.inputs_before(end)).skip(self.inputs_before(writer.at));
        let inputs: Vec<_> = inputs.collect();
        let withdrawn = inputs.iter().filter_map(|recorded| match recorded.input {
            Input::Withdraw { ticket, .. } => Some(ticket),
            _ => None,
        });
        let withdrawn: FxHashSet<_> = withdrawn.collect();
        for run in inputs.chunk_by(|a, b| is_next_slice(&a.input, &b.input)) {
            let Recorded { at, input, refused, .. } = run[0];
            writer.wait_until(*at);
            writer.go_without(input, refused);
            // A command that was taken back did nothing.
            if !matches!(input, Input::Send { ticket: Some(ticket), .. } if withdrawn.contains(ticket)) {
                writer.input(run);
            }
        }
        writer.wait_until(end);
        Some(writer.text).filter(|text| transcript::exceeded_limit(text).is_none())
    }
}

/// The slices of a fill make one line, unless another input came between them.
fn is_next_slice(earlier: &Input, later: &Input) -> bool {
    matches!((earlier, later), (Input::Fill { key, numbers, last, .. }, Input::Fill { key: next_key, numbers: next, .. })
        if numbers.end <= *last && (key, numbers.end) == (next_key, next.start))
}

pub(super) struct Writer {
    pub text: String,
    pub at: Position,
    pub names: FxHashMap<ClientId, Rc<str>>,
    /// A socket is opened without a name, so a served program goes by the one that it gives itself.
    own_names: Option<FxHashMap<ClientId, Rc<str>>>,
    /// What the next line has to go without, and what the latest `@without` named.
    without: Features,
    written_without: Features,
}

impl Writer {
    fn new(session: Session) -> Self {
        let at = Position { time: Time::from_micros(session.clock), inputs: 0, timers: 0, moves: 0, beat: 0 };
        let (names, own_names, without, written_without) = Default::default();
        Self { text: format!("{session}\n"), at, names, own_names, without, written_without }
    }

    /// A refusal is written just before the line that met it, so that a session only ever grows at its end.
    fn go_without(&mut self, input: &Input, refused: &Features) {
        if let Input::Withhold(_) = input {
            self.without.clear();
        }
        if !refused.is_subset(&self.without) {
            self.without.clone_from(refused);
        }
    }

    pub fn line(&mut self, line: &str) {
        if self.without != self.written_without {
            let words: String = self.without.iter().map(|feature| format!(" {}", quote(feature.as_bytes()))).collect();
            _ = writeln!(self.text, "@without{words}");
            self.written_without.clone_from(&self.without);
        }
        _ = writeln!(self.text, "{line}");
    }

    /// Even a wait of no time fires the timers that are due.
    pub fn wait_until(&mut self, next: Position) {
        let micros = next.time.micros() - self.at.time.micros();
        if micros > 0 || next.timers > self.at.timers {
            // A thousand days at a time is well within what one `@wait` takes.
            const LONGEST: u64 = 86_400_000_000_000;
            (0..micros / LONGEST).for_each(|_| self.line("@wait 1000d"));
            let fraction = format!(".{:03}", micros % 1000);
            let fraction = fraction.trim_end_matches(['0', '.']);
            self.line(&format!("@wait {}{fraction}", micros % LONGEST / 1000));
        }
        self.at = next;
    }

    pub fn connect(&mut self, name: &Rc<str>, peer: Peer, client: ClientId) {
        // A program's name may be anything, and need not be its own.
        let wanted = self.own_names.as_ref().map_or(&**name, |names| names.get(&client).map_or("", |name| name));
        let name: Rc<str> = match (peer, check_client_name(&format!("{wanted}-{client}"))) {
            (Peer::Console, _) => name.clone(),
            (_, Ok(())) => format!("{wanted}-{client}").into(),
            (_, Err(_)) => format!("client-{client}").into(),
        };
        // A console client connects with its first command. A program did so earlier, and got its id then.
        if peer != Peer::Console {
            self.line(&format!("{name}> PING"));
        }
        self.names.insert(client, name);
    }

    pub fn send(&mut self, client: ClientId, words: &[Vec<u8>]) {
        let name = Some(&*self.names[&client]).filter(|&name| name != DEFAULT_CLIENT).unwrap_or_default();
        self.line(&format!("{name}> {}", write_command(words)));
    }

    /// Writes one input, or a fill's slices.
    fn input(&mut self, run: &[&Recorded]) {
        let Recorded { input, words, has_failed, .. } = run[0];
        let line = match input {
            Input::Connect { name, peer, client, .. } => return self.connect(name, *peer, *client),
            Input::Send { client, .. } => return self.send(*client, words),
            Input::Refuse { client, is_fatal: true, .. } => format!("{}> QUIT", self.names[client]),
            Input::Disconnect(client) => format!("{}> EXIT", self.names[client]),
            Input::Fill { key, numbers, length, .. } => {
                let Input::Fill { numbers: latest, .. } = &run[run.len() - 1].input else { return };
                let first = if numbers.start == 1 { String::new() } else { format!("{}..", numbers.start) };
                let length = length.map(|length| format!(" {length}")).unwrap_or_default();
                format!("@fill {} {first}{}{length}", quote(key), latest.end - 1)
            }
            Input::Withdraw { .. } | Input::Refuse { .. } | Input::Withhold(_) => return,
            // It did nothing, and a program that plays the session would stop at it.
            Input::StartSims { .. } | Input::Control { .. } if *has_failed => return,
            Input::StartSims { text, .. } | Input::Control { text, .. } => text.to_string(),
            // It may have had a prompt before it. Alone on its line, `## ` would be a title, and reset everything.
            Input::Comment(text) if text.starts_with("##") => format!("#{}", text.trim_start_matches('#')),
            Input::Comment(text) if text.starts_with('#') => text.to_string(),
            // Alone on its line, `--me@host$ DEL q` would be a shell's prompt and a command.
            Input::Comment(text) => format!("> {text}"),
        };
        self.line(&line);
    }
}
