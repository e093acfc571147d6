//! The page's time. Browser time moves the clock, and pastes are played slowly enough to be watched.
//!
//! While a paste plays, only its own `@wait`s move the clock, so it answers the same at any pace.

use std::collections::VecDeque;
use std::time::Duration;

use super::player::{Playback, Task};
use super::{Control, Engine, LogLine, MustYield, Refused};
use crate::text::abridge;
use crate::transcript::{DEFAULT_CLIENT, Directive, Refusal, Step, StepKind};

/// Half a frame.
const TICK_MILLIS: f64 = 8.0;
/// Somebody waits for a paste to end, so a long one gets most of the time, and fewer frames are drawn.
const PASTE_TICK_MILLIS: f64 = 48.0;
/// A beat that has begun gets this much more, so that only a long one is ever drawn half done.
const BEAT_MILLIS: f64 = 30.0;
const LONGEST_GAP: Duration = Duration::from_millis(600);
/// However long a paste is, its gaps add up to no more than this, and neither do its waits.
const LONGEST_PLAY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Pastes {
    queue: VecDeque<Paste>,
    pub controls: VecDeque<Control>,
    last_number: u32,
    after_step: Option<Box<AfterStep>>,
}

/// The moment at which a lesson's latest step had been played.
struct AfterStep {
    engine: Engine,
    /// The session until then.
    transcript: String,
}

struct Paste {
    number: u32,
    playback: Playback,
    total_steps: usize,
    /// Between two steps that change something. None once it is hurried.
    gap: Option<Duration>,
    /// How long until the next such step.
    pause: Duration,
    /// How many times faster than life its waits pass.
    haste: u32,
    ends_step: bool,
}

fn scale(duration: Duration, factor: f64) -> Duration {
    Duration::from_micros((duration.as_secs_f64() * 1e6 * factor + 0.5) as u64)
}

fn is_worth_watching(step: &Step) -> bool {
    matches!(step.kind, StepKind::Command(_) | StepKind::Directive { .. })
}

impl Paste {
    fn new(number: u32, playback: Playback) -> Self {
        let steps = playback.steps.as_slice();
        let watched = steps.iter().filter(|step| is_worth_watching(step)).count() as u32;
        let waits = steps.iter().fold(Duration::ZERO, |sum, step| match step.kind {
            StepKind::Directive { directive: Directive::Wait(duration), .. } => sum.saturating_add(duration),
            _ => sum,
        });
        let haste = u32::try_from(waits.as_secs() / LONGEST_PLAY.as_secs() + 1).unwrap_or(u32::MAX);
        // A saved session is opened, not watched.
        let gap = (!playback.is_saved).then(|| LONGEST_GAP.min(LONGEST_PLAY / watched.max(1)));
        Self { number, total_steps: steps.len(), playback, gap, pause: Duration::ZERO, haste, ends_step: false }
    }

    /// The step that it is about to begin, if that one has to wait its turn. A title wipes the picture, so it does.
    fn paced_step(&self) -> Option<&Step> {
        let next =
            self.playback.steps.as_slice().first().filter(|_| self.playback.task.is_none() && self.gap.is_some());
        next.filter(|step| is_worth_watching(step) || matches!(step.kind, StepKind::Title(_)))
    }
}

impl Engine {
    /// Queues what was typed or pasted for [`Self::tick`] to play, and gives its number for [`Self::has_played`].
    pub fn paste(&mut self, text: &str, client: &str) -> u32 {
        self.hurry();
        self.pastes.last_number += 1;
        if self.timeline.is_following() {
            self.forward_paste(text, client);
        } else {
            self.pastes.queue.push_back(Paste::new(self.pastes.last_number, Playback::new(text, client)));
        }
        self.pastes.last_number
    }

    /// Queues a part of a saved session, which is played at once and does not show its waits.
    pub fn paste_saved(&mut self, text: &str) {
        self.paste(text, DEFAULT_CLIENT);
        self.hurry();
        self.pastes.queue.back_mut().into_iter().for_each(|paste| paste.playback.is_saved = true);
    }

    /// Says that what has been pasted so far is a lesson's. All that comes after it is the reader's.
    pub fn end_step(&mut self) {
        self.pastes.after_step = None;
        match self.pastes.queue.back_mut() {
            Some(paste) => paste.ends_step = true,
            None => self.note_step(),
        }
    }

    fn note_step(&mut self) {
        let mut transcript = self.session_so_far();
        // The last wait grows while time passes.
        while let Some((earlier, _)) = transcript.rsplit_once("\n@wait ").filter(|(_, rest)| rest.lines().count() == 1)
        {
            transcript.truncate(earlier.len() + 1);
        }
        self.pastes.after_step = Some(Box::new(AfterStep { engine: self.fork(), transcript }));
    }

    fn session_so_far(&self) -> String {
        let transcript = self.transcript(false).unwrap_or_default();
        let (session, lines) = transcript.split_once('\n').unwrap_or_default();
        format!("{}\n{lines}", session.trim_end_matches(" paused"))
    }

    /// The server as the latest step left it, and a transcript that leads from there to the moment that is shown. After
    /// a reset or a rewind, that is a whole saved session. None while the step is playing.
    pub fn since_step(&self) -> Option<(&Self, String)> {
        let AfterStep { engine, transcript } = self.pastes.after_step.as_deref()?;
        let session = self.session_so_far();
        Some((engine, session.strip_prefix(transcript).unwrap_or(&session).into()))
    }

    /// None if nothing is left to play.
    pub fn last_paste_ends_step(&self) -> Option<bool> {
        self.pastes.queue.back().map(|paste| paste.ends_step)
    }

    pub fn has_played(&self, number: u32) -> bool {
        self.pastes.queue.front().is_none_or(|paste| paste.number > number)
    }

    /// Plays what is left of the pastes with no more gaps.
    pub fn hurry(&mut self) {
        self.pastes.queue.iter_mut().for_each(|paste| paste.gap = None);
    }

    /// Drops what is left of the pastes.
    pub fn cancel(&mut self) {
        self.pastes.queue.clear();
        self.pastes.controls.clear();
    }

    /// [`Self::tick`] for one frame of a page. `real_millis` reads a real clock.
    pub fn tick_within_frame(&mut self, elapsed: Duration, real_millis: &dyn Fn() -> f64) {
        let deadline = real_millis() + if self.pastes.queue.is_empty() { TICK_MILLIS } else { PASTE_TICK_MILLIS };
        self.tick(elapsed, &mut || real_millis() > deadline);
        self.timeline.finish_beat(&mut self.listeners, &mut || real_millis() > deadline + BEAT_MILLIS);
    }

    /// Lets browser time pass. When it must yield, the clock falls behind: it never bursts to catch up.
    pub fn tick(&mut self, mut elapsed: Duration, must_yield: MustYield) {
        while !self.pastes.controls.is_empty() && self.timeline.get_ready_for_input(&mut self.listeners, must_yield) {
            self.pastes.controls.pop_front().into_iter().for_each(|control| self.carry_out(control));
        }
        if !self.pastes.controls.is_empty() || !self.timeline.catch_up(&mut self.listeners, must_yield) {
            return;
        }
        while let Some(mut paste) = self.pastes.queue.pop_front() {
            self.play_paced(&mut paste, std::mem::take(&mut elapsed), must_yield);
            if !paste.playback.is_over() {
                return self.pastes.queue.push_front(paste);
            }
            if paste.ends_step && !self.pastes.queue.iter().any(|later| later.ends_step) {
                self.note_step();
            }
        }
        if self.timeline.speed() > 0.0 {
            let limit = self.now() + scale(elapsed, self.timeline.speed());
            self.timeline.advance_to(limit, &mut self.listeners, must_yield);
        }
    }

    fn play_paced(&mut self, paste: &mut Paste, mut elapsed: Duration, must_yield: MustYield) {
        while !paste.playback.is_over() {
            let is_waiting = matches!(paste.playback.task, Some(Task::Wait { .. }));
            if !is_waiting && !self.timeline.get_ready_for_input(&mut self.listeners, must_yield) {
                return;
            }
            if let (Some(Task::Wait { until }), Some(_)) = (&paste.playback.task, paste.gap) {
                let reach = self.now() + std::mem::take(&mut elapsed).saturating_mul(paste.haste);
                if reach < *until {
                    self.timeline.advance_to(reach, &mut self.listeners, must_yield);
                    return;
                }
            }
            if let Some(is_watched) = paste.paced_step().map(is_worth_watching) {
                let spent = elapsed.min(paste.pause);
                (elapsed, paste.pause) = (elapsed - spent, paste.pause - spent);
                if !paste.pause.is_zero() {
                    return;
                }
                paste.pause = paste.gap.filter(|_| is_watched).unwrap_or_default();
            }
            let was_working = paste.playback.task.is_some();
            if let Err(refused) = self.play_on(&mut paste.playback, must_yield) {
                self.show_refusal(refused);
            }
            if was_working && must_yield() {
                return;
            }
        }
    }

    /// From 0 to 1, while a paste plays.
    pub(super) fn paste_progress(&self) -> Option<f64> {
        let Paste { playback, total_steps, .. } = self.pastes.queue.front()?;
        let unfinished = match &playback.task {
            Some(Task::Fill { left, .. }) => 1.0 - (left.start as f64 / left.end as f64),
            Some(_) => 1.0,
            None => 0.0,
        };
        Some(1.0 - (playback.steps.len() as f64 + unfinished) / *total_steps as f64)
    }

    /// How much browser time may pass before [`Self::tick`] has something to do.
    pub(super) fn due_in(&self) -> Option<Duration> {
        match self.pastes.queue.front() {
            _ if self.timeline.is_working() || !self.pastes.controls.is_empty() => Some(Duration::ZERO),
            Some(paste) => Some(paste.paced_step().map_or(Duration::ZERO, |_| paste.pause)),
            None if self.timeline.speed() == 0.0 => None,
            None => Some(scale(self.timeline.next_due()? - self.now(), 1.0 / self.timeline.speed())),
        }
    }

    pub(super) fn show_refusal(&mut self, Refused { line, refusal }: Refused) {
        let Refusal { text, message, offer } = *refusal;
        self.show(|| LogLine::Refused { line, text: abridge(text, LogLine::MAX_TEXT), message, offer });
    }
}
