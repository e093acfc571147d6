//! What each client did and when, for the timeline.

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use crate::commands::Command;
use crate::engine::world::{Doing, Mark, Position, State};
use crate::server::Time;

#[derive(Clone, Default)]
pub struct Lanes {
    lanes: IndexMap<Rc<str>, Lane, FxBuildHasher>,
    entries: usize,
}

#[derive(Clone, Default)]
struct Lane {
    is_simulated: bool,
    entries: VecDeque<Entry>,
}

/// What it says holds until the next entry.
#[derive(Clone)]
struct Entry {
    time: Time,
    beat: u64,
    doing: Doing,
    /// Up to and with this entry, so that any stretch is counted without reading it.
    commands: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LanesView {
    pub total: usize,
    /// Simulated clients come last.
    pub lanes: Vec<LaneView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LaneView {
    pub name: String,
    pub simulated: bool,
    pub commands: Vec<LaneCommand>,
    pub spans: Vec<LaneSpan>,
}

/// The last of the `count` commands that fall in one column.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LaneCommand {
    pub time: Time,
    pub beat: u64,
    /// Empty for a command that we lack.
    pub name: &'static str,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LaneSpan {
    pub from: Time,
    pub to: Time,
    pub state: State,
}

impl Lanes {
    pub(super) fn bytes(&self) -> usize {
        // A queue that has just grown is half empty.
        self.entries * 2 * size_of::<Entry>()
    }

    pub(super) fn add(&mut self, Mark { name, is_simulated, doing }: Mark, Position { time, beat, .. }: Position) {
        let lane = self.lanes.entry(name).or_default();
        let is_command = matches!(doing, Doing::Command(_));
        let commands = lane.entries.back().map_or(0, |last| last.commands).wrapping_add(is_command.into());
        lane.is_simulated = is_simulated;
        lane.entries.push_back(Entry { time, beat, doing, commands });
        self.entries += 1;
    }

    pub(super) fn forget_before(&mut self, time: Time) {
        self.trim(&|entries| {
            let earlier = entries.partition_point(|entry| entry.time < time);
            let lasts = |entry: &Entry| matches!(entry.doing, Doing::Spending(_));
            let keeps_one = earlier > 0 && lasts(&entries[earlier - 1]);
            entries.drain(..earlier - usize::from(keeps_one));
        });
    }

    pub(super) fn forget_after(&mut self, Position { time, beat, .. }: Position) {
        self.trim(&|entries| {
            entries.truncate(entries.partition_point(|entry| entry.time <= time && entry.beat <= beat))
        });
    }

    fn trim(&mut self, trim: &dyn Fn(&mut VecDeque<Entry>)) {
        self.lanes.retain(|_, lane| {
            trim(&mut lane.entries);
            if lane.entries.capacity() > 2 * lane.entries.len() {
                lane.entries.shrink_to(lane.entries.len() * 3 / 2);
            }
            !lane.entries.is_empty()
        });
        self.entries = self.lanes.values().map(|lane| lane.entries.len()).sum();
    }

    /// The cost depends on the columns, not on how much happened.
    pub fn view(&self, from: Time, to: Time, column: Duration, max_lanes: usize) -> LanesView {
        let of_kind = |is_simulated| self.lanes.iter().filter(move |(_, lane)| lane.is_simulated == is_simulated);
        let lanes = of_kind(false).chain(of_kind(true)).take(max_lanes);
        LanesView {
            total: self.lanes.len(),
            lanes: lanes.map(|(name, lane)| lane.view(name, from, to, column)).collect(),
        }
    }
}

impl Lane {
    fn view(&self, name: &str, from: Time, to: Time, column: Duration) -> LaneView {
        let mut view =
            LaneView { name: name.into(), simulated: self.is_simulated, commands: Vec::new(), spans: Vec::new() };
        let width = (column.as_micros() as u64).max(1);
        let mut start = self.entries.partition_point(|entry| entry.time < from);
        if start > 0 {
            self.add_span(&mut view.spans, start - 1, from, to);
        }
        while let Some(first) = self.entries.get(start).filter(|first| first.time <= to) {
            // Columns are fixed in time, so that merged marks do not shimmer as the window slides.
            let last_micro = (first.time.micros() / width + 1) * width - 1;
            let end = self.entries.partition_point(|entry| entry.time <= to.min(Time::from_micros(last_micro)));
            let before = first.commands.wrapping_sub(matches!(first.doing, Doing::Command(_)).into());
            let count = self.entries[end - 1].commands.wrapping_sub(before);
            view.commands.extend(self.entries.range(start..end).rev().take_while(|_| count > 0).find_map(|entry| {
                let Doing::Command(place) = entry.doing else { return None };
                let name = place.map_or("", |place| Command::all()[usize::from(place)].name);
                Some(LaneCommand { time: entry.time, beat: entry.beat, name, count })
            }));
            self.add_span(&mut view.spans, end - 1, from, to);
            start = end;
        }
        view
    }

    fn add_span(&self, spans: &mut Vec<LaneSpan>, at: usize, from: Time, to: Time) {
        if let Entry { time, doing: Doing::Spending(state), .. } = self.entries[at] {
            let end = self.entries.get(at + 1).map_or(to, |next| next.time.min(to));
            spans.push(LaneSpan { from: time.max(from), to: end, state });
        }
    }
}
