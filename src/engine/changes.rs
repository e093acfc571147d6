//! What a page must hear of in order to keep its session saved.

use super::Engine;

#[derive(Default)]
pub(super) struct Changes {
    has_any: bool,
    replaced: Vec<String>,
}

impl Changes {
    pub fn note(&mut self) {
        self.has_any = true;
    }
}

impl Engine {
    /// `None` if nothing but time has changed the session since the last call. Otherwise, the transcripts of the
    /// sessions that were replaced or cut short meanwhile.
    pub fn take_changes(&mut self) -> Option<Vec<String>> {
        let Changes { has_any, replaced } = std::mem::take(&mut self.changes);
        has_any.then_some(replaced)
    }

    pub(super) fn note_replacement(&mut self) {
        let has_inputs = self.history.as_ref().is_some_and(|history| history.newest(&self.world).inputs > 0);
        self.changes.replaced.extend(has_inputs.then(|| self.transcript(true)).flatten());
        self.changes.note();
    }
}
