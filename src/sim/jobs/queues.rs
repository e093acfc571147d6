//! Which keys are queues: those that a simulated client takes from, or that a producer sends to.

use crate::commands::{Command, Flag};

/// The queues that a simulated client's command names.
pub fn named_by(command: &[Vec<u8>], is_producer: bool) -> impl Iterator<Item = &[u8]> {
    let has_queues = |known: &&Command| known.has(Flag::TakesJobs) || is_producer && known.has(Flag::SendsJobs);
    Command::of(command).filter(has_queues).into_iter().flat_map(|known| known.sources_in(command))
}
