//! Reads a page's blocks from top to bottom. The printed replies are the evidence for what each block starts from.

use std::mem;

use rustc_hash::FxHashSet;

use super::block::{Block, Mark, words_of};
use super::certainty::Certainty;
use super::compare::Leniency;
use super::excuses::Excuses;
use super::judge::Judge;
use super::reading::{Reading, Start, Verdict};
use super::run::{Answer, Played, Run};
use super::staging::{Script, Staging};
use crate::commands::{Flag, is_flagged};
use crate::engine::Engine;
use crate::message;
use crate::protocol::ErrorKind;
use crate::server::Time;
use crate::transcript::{self, DEFAULT_CLIENT, Step};

/// How many blocks up a start is looked for, short of the whole page.
const REACH: usize = 12;
/// A block that takes more work is not played again in that search.
const LIGHT_WORK: u64 = 20_000;

/// How the blocks hang together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Their replies tell.
    Inferred,
    /// Each goes on where the one above ended.
    Sequence,
    /// The same, and the server holds nothing else: they are the elements that share it.
    Elements,
}

/// A block that is a session.
struct Session {
    block: Block,
    /// The first session of its start. That is itself, if it starts afresh.
    first: usize,
    /// None if later blocks go on without it.
    work: Option<u64>,
    reading: Reading,
}

/// A server on which the sessions from `first` on have been played.
struct Branch {
    first: usize,
    run: Run,
}

/// A block, played from one start.
struct Trial {
    branch: Branch,
    setup: Played,
    played: Played,
}

pub struct PageReader {
    seed: u64,
    now: Time,
    layout: Layout,
    /// What every start begins with.
    setup: Vec<Step>,
    next_setup: Vec<Step>,
    sessions: Vec<Session>,
    /// All that they name.
    keys: FxHashSet<Vec<u8>>,
    /// For each block, its place among the sessions.
    places: Vec<Option<usize>>,
    /// After all the sessions above, and after the start that the last one had. They are kept, so that a long page
    /// takes linear time.
    whole: Option<Branch>,
    latest: Option<Branch>,
    judge: Judge,
}

impl PageReader {
    pub fn new(seed: u64, now: Time, layout: Layout, setup: &str) -> Self {
        let (next_setup, sessions, keys, places, whole, latest) = Default::default();
        let setup = transcript::parse(setup);
        let judge = Judge { excuses: Excuses::new(layout == Layout::Elements), certainty: Certainty::default() };
        Self { seed, now, layout, setup, next_setup, sessions, keys, places, whole, latest, judge }
    }

    /// Adds to what is run unseen before the next block.
    pub fn set_up(&mut self, transcript: &str) {
        self.next_setup.extend(transcript::parse(transcript));
    }

    /// Takes in code that is not played here, but that a later block may count on.
    pub fn mention(&mut self, code: &str) {
        self.judge.excuses.mention(code);
        self.judge.certainty.end_block(code);
    }

    /// Reads the next block. `mark` is what its author wrote after `listscope:`.
    pub fn add(&mut self, text: &str, mark: Option<&str>) {
        let block = Block::read(text, mark, mem::take(&mut self.next_setup));
        self.places.push(block.is_session.then_some(self.sessions.len()));
        if !block.is_session && block.setup.is_empty() {
            return self.mention(text);
        }
        let session = match &block.mark {
            Some(Mark::Skip) => self.pass_over(block, Verdict::Skipped, message::marked_skip()),
            Some(Mark::Unknown(word)) => {
                let reason = message::unknown_mark(word);
                self.pass_over(block, Verdict::Unknown, reason)
            }
            _ => self.read(block, transcript::is_one_plain_session(text)),
        };
        self.sessions.push(session);
        self.judge.certainty.end_block(text);
    }

    /// None if the block is no session. A later block can still change it, by waking its client.
    pub fn reading(&self, block: usize) -> Option<&Reading> {
        Some(&self.sessions[(*self.places.get(block)?)?].reading)
    }

    pub fn staging(&self, block: usize) -> Option<Staging> {
        let place = (*self.places.get(block)?)?;
        let Session { block, first, .. } = &self.sessions[place];
        let mut run = self.replay(*first..place, Some(Script::default())).run;
        run.block = place;
        run.play(block.setup.clone());
        run.free_prompt();
        let own = run.connections.of(DEFAULT_CLIENT).to_owned();
        let mut setup = run.script.replace(Script::default())?;
        let waiting = run.waiting_apart_from(&block.keys);
        run.active.clear();
        // Clients that the blocks above left waiting would be drawn, though this block has nothing to do with them.
        if !run.play(block.steps.clone()).answers().any(asks_about_clients) {
            waiting.iter().filter(|name| !run.active.contains(*name)).for_each(|name| setup.add_removal(name));
        }
        Some(Staging { setup: setup.write(&own), transcript: run.script?.write(&own) })
    }

    fn pass_over(&mut self, block: Block, verdict: Verdict, reason: message::Message) -> Session {
        block.steps.iter().for_each(|step| self.judge.excuses.spoil(&words_of(step)));
        let reading = Reading { verdict, reason: Some(reason), ..Reading::new(Start::Empty) };
        Session { block, first: self.sessions.len(), work: None, reading }
    }

    fn read(&mut self, block: Block, is_plain: bool) -> Session {
        let place = self.sessions.len();
        let is_fresh =
            block.mark == Some(Mark::Fresh) || block.mark == Some(Mark::Setup) && self.layout == Layout::Inferred;
        let continues = !is_fresh && (self.layout != Layout::Inferred || block.mark == Some(Mark::Continue));
        let mut trials = self.try_starts(&block, is_fresh, continues);
        let builds_on_above = block.keys.iter().any(|key| self.keys.contains(key));
        self.keys.extend(block.keys.iter().cloned());
        // Of those that fit, the first wins. Of those that do not, one that has what the page showed.
        let rank = |trial: &Trial| {
            let differing = trial.played.differing().count();
            (
                trial.played.ran_away(),
                differing,
                trial.played.misfits(),
                trial.played.woken.is_empty(),
                differing > 0 && builds_on_above && trial.branch.first == place,
            )
        };
        let best = (0..trials.len()).min_by_key(|&index| rank(&trials[index])).unwrap_or(0);
        let Trial { branch, setup, played } = trials.remove(best);

        let first = branch.first;
        let blocks = self.sessions[first..].len();
        let start = match blocks {
            0 if block.setup.is_empty() => Start::Empty,
            0 => Start::Setup,
            _ => Start::After { blocks },
        };
        self.judge.excuses.begin_block(is_fresh, is_plain);
        self.judge.certainty.begin_block(continues && self.layout != Layout::Inferred, blocks > 0);
        let is_stopped = stops(&played);
        if is_stopped {
            block.steps.iter().for_each(|step| self.judge.excuses.spoil(&words_of(step)));
        }
        let obstacle = self.judge.read(&setup, Start::Setup, &[]).obstacle;
        let mut reading =
            self.judge.read(&played, start, &trials.iter().map(|trial| &trial.played).collect::<Vec<_>>());
        reading.obstacle = obstacle.or(reading.obstacle);
        reading.conclude();
        played.woken.iter().for_each(|answer| self.wake(answer));
        self.judge.excuses.end_block();

        let work = (!is_stopped).then_some(setup.work + played.work);
        if !played.ran_away() {
            self.latest = Some(branch);
        }
        self.keep_branches(trials, is_fresh);
        Session { block, first, work, reading }
    }

    /// Plays a block from each start that it may have, until one fits.
    fn try_starts(&mut self, block: &Block, is_fresh: bool, continues: bool) -> Vec<Trial> {
        let place = self.sessions.len();
        let mut trials = Vec::new();
        if is_fresh || !continues && block.prints_replies() || self.whole.is_none() && self.latest.is_none() {
            trials.push(self.try_from(self.replay(place..place, None), block));
            if is_fresh || stops(&trials[0].played) {
                return trials;
            }
        }
        let mut kept = [self.whole.take(), self.latest.take()];
        if block.mark == Some(Mark::Continue) {
            kept.reverse();
        }
        trials.extend(kept.into_iter().flatten().map(|branch| self.try_from(branch, block)));
        if self.layout != Layout::Inferred {
            return trials;
        }
        let is_settled = |trial: &Trial| trial.played.misfits() == 0 || stops(&trial.played);
        let mut wanted: FxHashSet<_> = block.keys.iter().collect();
        for (first, above) in self.sessions.iter().enumerate().rev().take(REACH) {
            if trials.iter().any(is_settled) || above.work.is_some_and(|work| work > LIGHT_WORK) {
                break;
            }
            // A block that shares no key with those below it makes no difference to them.
            if block.keys.is_empty() || above.block.keys.iter().any(|key| wanted.contains(key)) {
                wanted.extend(&above.block.keys);
                if trials.iter().all(|trial| trial.branch.first != first) {
                    trials.push(self.try_from(self.replay(first..place, None), block));
                }
            }
        }
        if !continues && !trials.iter().any(|trial| is_settled(trial) || trial.branch.first == place) {
            trials.push(self.try_from(self.replay(place..place, None), block));
        }
        trials
    }

    fn try_from(&self, mut branch: Branch, block: &Block) -> Trial {
        let (setup, played) = play(&mut branch.run, block, self.sessions.len());
        Trial { branch, setup, played }
    }

    fn replay(&self, sessions: std::ops::Range<usize>, script: Option<Script>) -> Branch {
        let mut run = Run::on(Engine::new(self.seed, self.now), Leniency::AsAuthorsWrite);
        run.script = script;
        run.play(self.setup.clone());
        for place in sessions.clone().filter(|&place| self.sessions[place].work.is_some()) {
            play(&mut run, &self.sessions[place].block, place);
        }
        Branch { first: sessions.start, run }
    }

    /// Keeps the branch that reaches furthest up, unless that is the latest one, or the author began anew.
    fn keep_branches(&mut self, trials: Vec<Trial>, is_fresh: bool) {
        let latest = self.latest.as_ref().map_or(usize::MAX, |latest| latest.first);
        let usable = trials.into_iter().filter(|trial| !trial.played.ran_away()).map(|trial| trial.branch);
        let older = usable.chain(self.whole.take()).filter(|branch| branch.first < latest && !is_fresh);
        self.whole = older.min_by_key(|branch| branch.first);
    }

    /// A command above has got the reply that is printed under it.
    fn wake(&mut self, answer: &Answer) {
        let Some(Session { reading, .. }) = self.sessions.get_mut(answer.block) else { return };
        reading.differences.retain(|difference| difference.command != answer.place || difference.live.is_some());
        reading.conclude();
    }
}

fn play(run: &mut Run, block: &Block, place: usize) -> (Played, Played) {
    run.block = place;
    let setup = if block.setup.is_empty() { Played::default() } else { run.play(block.setup.clone()) };
    run.free_prompt();
    let played =
        if setup.ran_away() { Played { work: setup.work, ..Played::default() } } else { run.play(block.steps.clone()) };
    (setup, played)
}

fn asks_about_clients(answer: &Answer) -> bool {
    is_flagged(&answer.command, Flag::AboutClients)
}

/// Whether it met one of our limits, which is too costly to meet again.
fn stops(played: &Played) -> bool {
    played.ran_away()
        || played.answers().any(|answer| answer.own_error().is_some_and(|error| error.kind == ErrorKind::Limit))
}
