//! The past of a world: every input, and a bounded set of checkpoints to replay them from.
//!
//! Timers are not recorded. They follow from the inputs, so a replay fires the very same ones in the same order.

mod checkpoints;
mod lanes;
mod rebuild;
mod revise;
mod shared_queue;
mod write;

use std::collections::VecDeque;

use checkpoints::Checkpoints;
pub use lanes::{Lanes, LanesView};

use crate::chance::Chance;
use crate::engine::world::{Input, Position, World};
use crate::message::Message;
use crate::protocol::{OwnedCommand, borrow, own};
use crate::server::{Features, Time};
use crate::transcript::Session;

#[derive(Clone)]
pub struct History {
    checkpoints: Checkpoints,
    inputs: VecDeque<Recorded>,
    input_bytes: usize,
    pub lanes: Lanes,
    /// While the world stands in the past: where the present is.
    present: Option<Position>,
    /// While the world stands in the past: the first of `inputs` that it has yet to get.
    next_input: usize,
    /// The beginning can no longer be reached, but while its inputs are kept it can still be saved.
    has_dropped: bool,
    has_dropped_inputs: bool,
    session: Session,
}

#[derive(Clone)]
struct Recorded {
    /// Where the world stood just before.
    at: Position,
    input: Input,
    /// Those of an [`Input::Send`].
    words: OwnedCommand,
    /// What was refused as left out, from this input until the next.
    refused: Features,
    has_failed: bool,
}

impl Recorded {
    /// About how much memory it takes.
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.words.iter().map(|word| word.len() + 2 * size_of::<Vec<u8>>()).sum::<usize>()
    }
}

/// A moment to go to.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// After everything that happened up to this time.
    Time(Time),
    /// Right after this beat.
    Beat(u64),
}

fn session_of(world: &World, seed: u64) -> Session {
    let chance = Some(world.server.chance).filter(|&chance| chance != Chance::for_commands(seed));
    Session {
        seed,
        clock: world.now().micros(),
        lists: world.server.config.lists,
        chance,
        is_paused: false,
        is_from_log: world.server.is_from_log,
    }
}

impl History {
    /// For inputs, lanes, and what only checkpoints still hold. Past it, the oldest history goes.
    pub const MAX_BYTES: usize = 256 << 20;

    pub fn starting_with(world: &mut World, seed: u64) -> Self {
        (world.marks, world.server.left_out.refused) = (Some(Vec::new()), Some(Features::new()));
        let (inputs, lanes) = Default::default();
        let checkpoints = Checkpoints::starting_with(world);
        let session = session_of(world, seed);
        let (has_dropped, has_dropped_inputs) = (false, false);
        Self {
            checkpoints,
            inputs,
            input_bytes: 0,
            lanes,
            present: None,
            next_input: 0,
            has_dropped,
            has_dropped_inputs,
            session,
        }
    }

    /// For a world that may have a past which we have not seen.
    pub fn from_snapshot(world: &mut World, seed: u64) -> Self {
        let mut history = Self { has_dropped: world.position().moves > 0, ..Self::starting_with(world, seed) };
        world.introduce_waiters();
        history.observe(world);
        history
    }

    pub fn is_rewound(&self) -> bool {
        self.present.is_some()
    }

    pub fn has_dropped(&self) -> bool {
        self.has_dropped
    }

    pub fn oldest(&self) -> Position {
        self.checkpoints.oldest().position()
    }

    pub fn newest(&self, world: &World) -> Position {
        self.present.unwrap_or(world.position())
    }

    pub fn bytes(&self) -> usize {
        self.input_bytes + self.lanes.bytes() + self.checkpoints.bytes()
    }

    /// Records an input, and gives it to the world, which is at the present.
    pub fn apply(&mut self, world: &mut World, input: &Input, words: &[&[u8]]) -> Result<(), Message> {
        let mut recorded = Recorded {
            at: world.position(),
            input: input.clone(),
            words: own(words),
            refused: Features::new(),
            has_failed: false,
        };
        let written = match input {
            Input::Fill { numbers, length, .. } => (numbers.end - numbers.start) * length.unwrap_or(0) as u64,
            _ => recorded.bytes() as u64,
        };
        self.checkpoints.count_effort(written / 256);
        self.input_bytes += recorded.bytes();
        let result = world.apply(input, words);
        recorded.has_failed = result.is_err();
        self.inputs.push_back(recorded);
        self.observe(world);
        result
    }

    /// Catches up with a world that has just had an input or fired a timer.
    fn observe(&mut self, world: &mut World) {
        let position = world.position();
        world.marks.iter_mut().flat_map(|marks| marks.drain(..)).for_each(|mark| self.lanes.add(mark, position));
        if let (Some(refused), Some(latest)) = (&mut world.server.left_out.refused, self.inputs.back_mut()) {
            latest.refused.append(refused);
        }
        self.checkpoints.observe(world);
        while self.bytes() > Self::MAX_BYTES && self.checkpoints.drop_oldest() {
            let oldest = self.oldest();
            if self.input_bytes > Self::MAX_BYTES / 4 {
                let count = self.inputs_before(oldest);
                self.forget_inputs(0..count);
                self.next_input = self.next_input.saturating_sub(count);
                self.has_dropped_inputs = true;
            }
            self.lanes.forget_before(oldest.time);
            self.has_dropped = true;
        }
    }

    /// As [`World::advance_towards`], but in the past it gives the world the inputs that it got the first time.
    pub fn advance_towards(&mut self, world: &mut World, limit: Time) -> bool {
        if let Some(present) = self.present {
            if self.replay_towards(world, limit) {
                return true;
            }
            if limit < present.time {
                return false;
            }
            self.present = None;
            if limit == present.time {
                return false;
            }
        }
        self.advance_present(world, limit)
    }

    /// The same for a world that is at the present.
    pub fn advance_present(&mut self, world: &mut World, limit: Time) -> bool {
        let has_moved = world.advance_towards(limit);
        self.observe(world);
        has_moved
    }

    /// The same, but no further than the present.
    pub fn replay_towards(&mut self, world: &mut World, limit: Time) -> bool {
        let Some(present) = self.present else { return false };
        // A served page goes on recording while it is paused, so the moment that it shows can drop out of history.
        if world.position().moves < self.oldest().moves {
            self.approach(world, Goal::Beat(0));
            world.server.recorder.note_jump();
        }
        let next = self.inputs.get(self.next_input);
        let stop = next.map_or(present, |next| next.at);
        // The last two matter only under revised settings, where a replay can take another course.
        let is_timer_next = world.position().moves < stop.moves
            || world.server.clock.next_due().is_some_and(|due| due < stop.time)
            || world.is_busy() && world.position() != present;
        if !(is_timer_next && world.advance_towards(limit.min(stop.time))) {
            world.server.clock.skip_to(limit.min(stop.time));
            let Some(next) = next.filter(|_| stop.time <= limit) else { return false };
            _ = world.apply(&next.input, &borrow(&next.words));
            self.next_input += 1;
        }
        // All this was told the first time.
        world.outputs.clear();
        world.marks.iter_mut().for_each(Vec::clear);
        world.server.left_out.refused.iter_mut().for_each(Features::clear);
        self.checkpoints.observe(world);
        true
    }

    /// When the recorded future next has something for a world that stands in the past.
    pub fn next_due(&self) -> Option<Time> {
        self.present.map(|present| self.inputs.get(self.next_input).map_or(present.time, |next| next.at.time))
    }

    /// Puts the world where the way to `goal` is shortest and leads forwards.
    pub fn approach(&mut self, world: &mut World, goal: Goal) {
        let is_on_the_way = |position: Position| match goal {
            Goal::Time(time) => position.time <= time,
            Goal::Beat(beat) => position.beat < beat,
        };
        let (checkpoint, here) = (self.checkpoints.latest(&is_on_the_way), world.position());
        if !is_on_the_way(here) || checkpoint.position().moves > here.moves {
            self.present.get_or_insert(here);
            world.become_copy_of(checkpoint);
            self.next_input = self.inputs_before(world.position());
        }
    }

    /// Another world is at the present, and has come this far. The one that was there so far stays in the past.
    pub fn move_present(&mut self, position: Position) {
        if self.present.replace(position).is_none() {
            self.next_input = self.inputs.len();
        }
    }

    /// The world has been replaced by the one at the present.
    pub fn return_to_present(&mut self) {
        self.present = None;
    }

    /// Makes the moment where the world stands the present, and forgets what came after it.
    pub fn branch(&mut self, world: &World) {
        if self.present.take().is_some() {
            self.forget_inputs(self.next_input..self.inputs.len());
            self.checkpoints.forget_after(world.position());
            self.lanes.forget_after(world.position());
        }
    }

    fn inputs_before(&self, position: Position) -> usize {
        self.inputs.partition_point(|recorded| recorded.at.inputs < position.inputs)
    }

    fn forget_inputs(&mut self, range: std::ops::Range<usize>) {
        self.input_bytes -= self.inputs.drain(range).map(|old| old.bytes()).sum::<usize>();
    }
}
