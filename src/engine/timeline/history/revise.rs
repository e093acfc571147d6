//! What if lists had been built under other settings from the start?

use super::{Checkpoints, History, World};
use crate::store::Settings;

impl History {
    /// Takes the world back to its beginning, with `settings` in force there and in every CONFIG SET to come.
    pub fn revise(&mut self, world: &mut World, settings: Settings) {
        for recorded in &mut self.inputs {
            self.input_bytes -= recorded.bytes();
            overrule(&mut recorded.words, settings);
            self.input_bytes += recorded.bytes();
        }
        self.present.get_or_insert(world.position());
        world.become_copy_of(self.checkpoints.oldest());
        (world.server.config.lists, self.session.lists) = (settings, settings);
        (self.checkpoints, self.next_input) = (Checkpoints::starting_with(world), 0);
    }
}

fn overrule(command: &mut [Vec<u8>], settings: Settings) {
    let [name, subcommand, pairs @ ..] = command else { return };
    if name.eq_ignore_ascii_case(b"CONFIG") && subcommand.eq_ignore_ascii_case(b"SET") {
        for [parameter, value] in pairs.as_chunks_mut().0 {
            match &parameter.to_ascii_lowercase()[..] {
                b"list-max-listpack-size" | b"list-max-ziplist-size" => *value = settings.fill.to_string().into(),
                b"list-compress-depth" => *value = settings.depth.to_string().into(),
                _ => {}
            }
        }
    }
}
