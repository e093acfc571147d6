//! What each client did and when, for the timeline.

use std::rc::Rc;
use std::time::Duration;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::shared_queue::SharedQueue;
use crate::commands::Command;
use crate::engine::world::{Doing, Mark, Position, State};
use crate::inspect::Role;
use crate::server::Time;

#[derive(Clone, Default)]
pub struct Lanes {
    lanes: IndexMap<Rc<str>, Lane, FxBuildHasher>,
    /// The commands of all programs together, for when they do not all have a lane.
    programs: Lane,
    entries: usize,
}

#[derive(Clone, Default)]
struct Lane {
    role: Role,
    entries: SharedQueue<Entry>,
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
    /// How many clients there are to show. Where there are too many, those that did nothing in the window do not count.
    pub total: usize,
    /// Simulated clients come last.
    pub lanes: Vec<LaneView>,
    /// All programs' commands, if some were left out.
    pub programs: Option<LaneView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LaneView {
    pub name: String,
    pub commands: Vec<LaneCommand>,
    pub spans: Vec<LaneSpan>,
}

/// The last of the `count` commands that fall in one column, or in a run of columns that each have several.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LaneCommand {
    /// Where a run begins. For one column, this is `time`.
    pub from: Time,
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
        // A short lane that has just grown is half empty.
        self.entries * 2 * size_of::<Entry>()
    }

    pub(super) fn add(&mut self, Mark { name, role, doing }: Mark, position: Position) {
        if role == Role::Program && is_greeting(doing) {
            return;
        }
        let lane = self.lanes.entry(name).or_default();
        lane.role = role;
        lane.add(doing, position);
        self.entries += 1;
        if role == Role::Program && matches!(doing, Doing::Command(_)) {
            self.programs.add(doing, position);
            self.entries += 1;
        }
    }

    pub(super) fn forget_before(&mut self, time: Time) {
        self.trim(&|entries| {
            let earlier = entries.partition_point(&|entry| entry.time < time);
            let lasts = |entry: &Entry| matches!(entry.doing, Doing::Spending(_));
            let keeps_one = earlier > 0 && lasts(&entries[earlier - 1]);
            entries.drop_first(earlier - usize::from(keeps_one));
        });
    }

    pub(super) fn forget_after(&mut self, Position { time, beat, .. }: Position) {
        self.trim(&|entries| {
            entries.truncate(entries.partition_point(&|entry| entry.time <= time && entry.beat <= beat))
        });
    }

    fn trim(&mut self, trim: &dyn Fn(&mut SharedQueue<Entry>)) {
        self.entries = 0;
        for Lane { entries, .. } in self.lanes.values_mut().chain([&mut self.programs]) {
            trim(entries);
            self.entries += entries.len();
        }
        self.lanes.retain(|_, lane| lane.entries.len() > 0);
    }

    /// The cost depends on the columns, not on how much happened.
    pub fn view(&self, from: Time, to: Time, column: Duration, max_lanes: usize) -> LanesView {
        let has_room = self.lanes.len() <= max_lanes;
        let in_window = self.lanes.iter().filter(|(_, lane)| has_room || lane.is_within(from, to));
        let candidates: Vec<_> = in_window.collect();
        let is_crowded = candidates.len() > max_lanes;
        let of_role = |role| candidates.iter().filter(move |(_, lane)| lane.role == role);
        let in_order = [Role::Console, Role::Program, Role::Simulated].into_iter().flat_map(of_role);
        let shown: Vec<_> = in_order.filter(|(_, lane)| !(is_crowded && lane.is_brief())).take(max_lanes).collect();
        let lacks_programs =
            shown.iter().filter(|(_, lane)| lane.role == Role::Program).count() < of_role(Role::Program).count();
        LanesView {
            total: candidates.len(),
            lanes: shown.iter().map(|(name, lane)| lane.view(name, from, to, column)).collect(),
            programs: lacks_programs.then(|| self.programs.view("", from, to, column)),
        }
    }
}

impl LaneView {
    /// Joins its last two marks. The span between them is too short to see.
    fn extend_run(&mut self) {
        let Some(last) = self.commands.pop() else { return };
        let Some(run) = self.commands.last_mut() else { return };
        *run = LaneCommand { from: run.from, count: run.count + last.count, ..last };
        self.spans.pop_if(|span| span.from >= run.from);
    }
}

/// A program says who it is before it has that name. Those commands would leave a lane under its first name.
fn is_greeting(doing: Doing) -> bool {
    let Doing::Command(Some(place)) = doing else { return false };
    matches!(Command::all()[usize::from(place)].name, "HELLO" | "AUTH" | "CLIENT SETNAME" | "CLIENT SETINFO")
}

impl Lane {
    fn add(&mut self, doing: Doing, Position { time, beat, .. }: Position) {
        let is_command = matches!(doing, Doing::Command(_));
        let commands = self.entries.last().map_or(0, |last| last.commands).wrapping_add(is_command.into());
        self.entries.push(Entry { time, beat, doing, commands });
    }

    /// From its first entry to its last, or without end while it waits, works or sleeps.
    fn life(&self) -> Option<(Time, Option<Time>)> {
        let (first, last) = (self.entries.get(0)?, self.entries.last()?);
        Some((first.time, (!matches!(last.doing, Doing::Spending(_))).then_some(last.time)))
    }

    fn is_within(&self, from: Time, to: Time) -> bool {
        self.life().is_some_and(|(start, end)| start <= to && end.is_none_or(|end| end >= from))
    }

    /// A connection that was opened for one request.
    fn is_brief(&self) -> bool {
        let is_brief = |(start, end): (Time, Option<Time>)| end.is_some_and(|end| end - start < Duration::from_secs(1));
        self.role == Role::Program && self.life().is_some_and(is_brief)
    }

    fn view(&self, name: &str, from: Time, to: Time, column: Duration) -> LaneView {
        let mut view = LaneView { name: name.into(), commands: Vec::new(), spans: Vec::new() };
        let width = (column.as_micros() as u64).max(1);
        let mut start = self.entries.partition_point(&|entry| entry.time < from);
        if start > 0 {
            self.add_span(&mut view.spans, start - 1, from, to);
        }
        // The column that would continue a run. So a flood is a few shapes, and not two for each column.
        let mut next_in_run = None;
        while let Some(first) = self.entries.get(start).filter(|first| first.time <= to) {
            // Columns are fixed in time, so that merged marks do not shimmer as the window slides.
            let column = first.time.micros() / width;
            let last_micro = (column + 1) * width - 1;
            let end = self.entries.partition_point(&|entry| entry.time <= to.min(Time::from_micros(last_micro)));
            let before = first.commands.wrapping_sub(matches!(first.doing, Doing::Command(_)).into());
            let count = self.entries[end - 1].commands.wrapping_sub(before);
            view.commands.extend((start..end).rev().take_while(|_| count > 0).find_map(|at| {
                let entry = &self.entries[at];
                let Doing::Command(place) = entry.doing else { return None };
                let name = place.map_or("", |place| Command::all()[usize::from(place)].name);
                Some(LaneCommand { from: entry.time, time: entry.time, beat: entry.beat, name, count })
            }));
            if count > 1 && next_in_run == Some(column) {
                view.extend_run();
            }
            next_in_run = (count > 1).then_some(column + 1);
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
