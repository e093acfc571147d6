//! Copies of the world to replay from. They share with it, and with each other, every node that has not changed.

use std::rc::Rc;

use super::{Position, World};
use crate::server::{Client, Record};

/// Oldest first, and never empty.
#[derive(Clone)]
pub struct Checkpoints {
    kept: Vec<Checkpoint>,
    /// The work done since the newest, in units of about one cheap command.
    effort: u64,
    bytes: usize,
}

#[derive(Clone)]
struct Checkpoint {
    world: Rc<World>,
    /// The work of replaying up to it from the one before.
    effort: u64,
    /// The memory that it holds and the next one does not.
    bytes: usize,
}

impl Checkpoints {
    const MAX_KEPT: usize = 48;
    /// A few milliseconds of replaying.
    const MIN_EFFORT: u64 = 10_000;

    pub fn starting_with(world: &World) -> Self {
        Self { kept: vec![Checkpoint { world: world.snapshot().into(), effort: 0, bytes: 0 }], effort: 0, bytes: 0 }
    }

    pub fn oldest(&self) -> &World {
        &self.kept[0].world
    }

    /// The latest that passes the test, or else the oldest.
    pub fn latest(&self, test: &dyn Fn(Position) -> bool) -> &World {
        self.kept.iter().map(|kept| &*kept.world).rfind(|world| test(world.position())).unwrap_or(self.oldest())
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn count_effort(&mut self, effort: u64) {
        self.effort += effort;
    }

    /// Takes a checkpoint once replaying up to here would cost several times more than the copy does.
    pub fn observe(&mut self, world: &mut World) {
        let effort = 1 + world.server.recorder.take_effort();
        if world.position().moves <= self.kept[self.kept.len() - 1].world.position().moves {
            return;
        }
        self.effort += effort;
        let copying = (world.server.keyspace.total_keys() + world.server.clients.iter().len()) as u64;
        // A busy world holds commands and replies that would not be shared.
        if self.effort >= Self::MIN_EFFORT.max(8 * copying) && !world.is_busy() {
            self.kept.push(Checkpoint {
                world: world.snapshot().into(),
                effort: std::mem::take(&mut self.effort),
                bytes: 0,
            });
            self.measure(self.kept.len() - 2);
            if self.kept.len() > Self::MAX_KEPT {
                self.thin();
            }
        }
    }

    /// Tells whether there was one to spare.
    pub fn drop_oldest(&mut self) -> bool {
        let can_spare = self.kept.len() > 1;
        if can_spare {
            self.bytes -= self.kept.remove(0).bytes;
        }
        can_spare
    }

    pub fn forget_after(&mut self, position: Position) {
        let count = self.kept.partition_point(|kept| kept.world.position().moves <= position.moves);
        self.kept.truncate(count.max(1));
        self.kept.iter_mut().rev().take(1).for_each(|newest| newest.bytes = 0);
        self.bytes = self.kept.iter().map(|kept| kept.bytes).sum();
    }

    /// Drops the one that is missed least, which keeps the rest evenly spread.
    fn thin(&mut self) {
        let gap_without = |&at: &usize| self.kept[at].effort + self.kept[at + 1].effort;
        let Some(at) = (1..self.kept.len() - 1).min_by_key(gap_without) else { return };
        let dropped = self.kept.remove(at);
        self.kept[at].effort += dropped.effort;
        self.bytes -= dropped.bytes;
        self.measure(at - 1);
    }

    fn measure(&mut self, at: usize) {
        let bytes = unshared_bytes(&self.kept[at].world, &self.kept[at + 1].world);
        self.bytes = self.bytes - std::mem::replace(&mut self.kept[at].bytes, bytes) + bytes;
    }
}

fn unshared_bytes(older: &World, newer: &World) -> usize {
    let values = older.server.all_records().map(|(database, key, record)| {
        let unshared =
            newer.server.record_in(database, key).and_then(|newer| record.value.unshared_bytes(&newer.value));
        size_of::<Record>() + unshared.unwrap_or_else(|| record.footprint(key))
    });
    values.sum::<usize>() + older.server.clients.iter().len() * 2 * size_of::<Client>()
}
