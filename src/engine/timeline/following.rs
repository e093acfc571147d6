//! A page's copy of a served engine. Only the feed moves its present, and it takes no input of its own.
//!
//! A pause parts the world that is shown from the one that follows the feed. Both use the same history: the one adds
//! to it, and the other moves about in it.

use super::{History, Input, Listeners, Timeline, World};
use crate::engine::feed::Moment;
use crate::message::{self, Message};

#[derive(Default)]
pub(super) struct Following {
    /// The present, while another moment is shown.
    ahead: Option<World>,
    /// That of `ahead`, if the feed has started again meanwhile. What is shown keeps the history that it had.
    new_history: Option<History>,
}

impl Timeline {
    pub fn follow(&mut self) {
        self.following = Some(Following::default());
    }

    pub fn is_following(&self) -> bool {
        self.following.is_some()
    }

    /// The world that the feed has reached, whatever is shown.
    pub fn newest_world(&self) -> &World {
        self.following.as_ref().and_then(|following| following.ahead.as_ref()).unwrap_or(&self.world)
    }

    /// While the view stays behind, so does the log.
    pub fn last_beat_to_log(&self) -> u64 {
        if self.is_following() && self.is_rewound() { self.world.position().beat } else { u64::MAX }
    }

    pub fn start_from(&mut self, mut world: World, seed: u64) {
        let history = History::from_snapshot(&mut world, seed);
        self.seed = seed;
        world.set_verbosity(self.world.verbosity());
        if let Some(Following { ahead: Some(ahead), new_history }) = &mut self.following {
            (*ahead, *new_history) = (world, Some(history));
        } else {
            self.history = Some(history);
            self.jump_to(&world);
        }
    }

    /// Fires the next timer on the way to `moment`, and tells whether there was one.
    pub fn follow_clock(&mut self, moment: Moment, listeners: &mut Listeners) -> Result<bool, Message> {
        self.extend(listeners, |world, history| {
            if world.position().timers < moment.timers {
                return history.advance_present(world, moment.time).then_some(true).ok_or_else(message::damaged_feed);
            }
            world.server.clock.skip_to(moment.time);
            Ok(false)
        })
    }

    /// Fails as the input did on the server.
    pub fn follow_input(&mut self, input: &Input, words: &[&[u8]], listeners: &mut Listeners) -> Result<(), Message> {
        self.extend(listeners, |world, history| history.apply(world, input, words))
    }

    /// Moves the present on by a whole beat, since a replay could not stop where half of one ends.
    fn extend<T>(&mut self, listeners: &mut Listeners, begin: impl FnOnce(&mut World, &mut History) -> T) -> T {
        let Following { ahead, new_history } = self.following.as_mut().expect("it follows a feed");
        let is_shared = ahead.is_some() && new_history.is_none();
        let world = ahead.as_mut().unwrap_or(&mut self.world);
        let history = new_history.as_mut().or(self.history.as_mut()).expect("a page keeps history");
        let result = begin(world, history);
        listeners.hear(world);
        while world.is_busy() {
            history.advance_present(world, world.now());
            listeners.hear(world);
        }
        if is_shared {
            history.move_present(world.position());
        }
        result
    }

    /// From now on, the world that is shown stands in the past.
    pub(super) fn stay_behind(&mut self) {
        if let (Some(Following { ahead: ahead @ None, .. }), Some(history)) = (&mut self.following, &mut self.history) {
            *ahead = Some(self.world.snapshot());
            history.move_present(self.world.position());
        }
    }

    /// Shows the present again, and goes on with it.
    pub fn rejoin(&mut self) {
        let Some(Following { ahead: Some(ahead), new_history }) = self.following.as_mut().map(std::mem::take) else {
            return;
        };
        (self.seek, self.inside, self.is_paused) = (None, None, false);
        self.history = new_history.or(self.history.take());
        self.history.iter_mut().for_each(History::return_to_present);
        self.jump_to(&ahead);
    }

    /// A replay that has caught up goes on with the present.
    pub(super) fn rejoin_if_caught_up(&mut self) {
        let newest = self.history.as_ref().map(|history| history.newest(&self.world));
        if !self.is_paused && newest == Some(self.world.position()) {
            self.rejoin();
        }
    }

    fn jump_to(&mut self, world: &World) {
        self.world.become_copy_of(world);
        self.world.server.recorder.look_away();
        self.world.server.recorder.note_jump();
    }
}
