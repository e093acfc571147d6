//! What a stepper needs beyond pasting: a fresh start, and a look at what would happen.

use super::{Engine, History, Refused, Report, World};

impl Engine {
    /// Resets under a title. That can be undone only if it `drops_own_work`: a lesson can bring its own steps back, and
    /// copies of them would crowd the reader's work out of the resets that are kept.
    pub fn start_lesson(&mut self, title: Option<String>, drops_own_work: bool) {
        self.cancel();
        if !drops_own_work {
            let mut blank = World::new(self.seed, self.present());
            self.history = self.history.is_some().then(|| History::starting_with(&mut blank, self.seed));
            blank.echoes_simulated = self.world.echoes_simulated;
            (self.world, self.inside) = (blank, None);
        }
        self.start_afresh(title, None, true);
    }

    /// Checks a transcript on a copy of the server. This one, its history and its log stay as they are.
    pub fn trial(&self, transcript: &str) -> Result<Report, Refused> {
        let mut copy = Self { world: self.world.snapshot(), ..Self::default() };
        copy.programs.detach_all();
        copy.check(transcript)
    }
}
