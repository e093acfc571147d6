//! Moving an element from one list to another in a single step.

use crate::commands::blocking::{Outcome, Wait, deadline};
use crate::commands::families::prelude::*;
use crate::server::KeyUse;
use crate::store::End;
use crate::text::Excerpt;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "LMOVE",
        syntax: "source destination LEFT|RIGHT LEFT|RIGHT",
        arity: 4..=4,
        summary: "Pops from one list and pushes onto another in one step, so the element is never in neither.",
        cost: "O(1)",
        example: "RPUSH todo a b\nLMOVE todo doing LEFT RIGHT",
        keys: FirstTwo,
        flags: &[Grows, ByKeysAlone, TakesJobs],
        handler: Plain(|server, request| Move::with_ends(request)?.attempt_once(server)),
    },
    Command {
        name: "RPOPLPUSH",
        syntax: "source destination",
        arity: 2..=2,
        summary: "The older name for LMOVE with RIGHT LEFT.",
        cost: "O(1)",
        example: "RPUSH todo a b\nRPOPLPUSH todo doing",
        keys: FirstTwo,
        flags: &[Grows, ByKeysAlone, TakesJobs],
        handler: Plain(|server, request| Move::tail_to_head(request)?.attempt_once(server)),
    },
    Command {
        name: "BLMOVE",
        syntax: "source destination LEFT|RIGHT LEFT|RIGHT timeout",
        arity: 5..=5,
        summary: "Moves an element as LMOVE does, or waits until the source has one.",
        cost: "O(1)",
        example: "worker> BLMOVE todo doing LEFT RIGHT 5\n> RPUSH todo a",
        keys: FirstTwo,
        flags: &[Grows, ByKeysAlone, TakesJobs],
        handler: Blocking(|server, request| Move::with_ends(request)?.attempt_or_wait(server, request)),
    },
    Command {
        name: "BRPOPLPUSH",
        syntax: "source destination timeout",
        arity: 3..=3,
        summary: "The older name for BLMOVE with RIGHT LEFT.",
        cost: "O(1)",
        example: "worker> BRPOPLPUSH todo doing 5\n> LPUSH todo a",
        keys: FirstTwo,
        flags: &[Grows, ByKeysAlone, TakesJobs],
        handler: Blocking(|server, request| Move::tail_to_head(request)?.attempt_or_wait(server, request)),
    },
];

struct Move<'a> {
    source: &'a [u8],
    destination: &'a [u8],
    from: End,
    to: End,
}

impl<'a> Move<'a> {
    fn tail_to_head(request: &mut Request<'a>) -> Result<Self> {
        Ok(Self { source: request.bytes()?, destination: request.bytes()?, from: End::Tail, to: End::Head })
    }

    fn with_ends(request: &mut Request<'a>) -> Result<Self> {
        let keys = Self::tail_to_head(request)?;
        Ok(Self { from: request.end()?, to: request.end()?, ..keys })
    }

    fn attempt(&self, server: &mut Server) -> Result<Option<Vec<u8>>> {
        let destination = server.keyspace.get(self.destination);
        let (is_new, can_land) =
            (destination.is_none(), destination.is_none_or(|record| record.value.as_list().is_some()));
        let Some(mut source) = server.edit_list(self.source)? else { return Ok(None) };
        if !can_land {
            return Err(Error::WRONG_TYPE);
        }
        source.note_use(|length| KeyUse::Moved { length, end: self.from });
        let (element, encoding) = (source.pop(self.from), source.encoding());
        source.state(|from, _| Fact::Moved {
            from,
            to: self.destination.into(),
            end: self.to,
            value: Excerpt::of(&element),
            is_new,
        });
        // A list that feeds itself stays open, so it neither vanishes nor shrinks in between.
        if self.source == self.destination {
            source.receive(self.to, &element, encoding);
        } else {
            drop(source);
            server.edit_or_create_list(self.destination)?.receive(self.to, &element, encoding);
        }
        Ok(Some(element))
    }

    fn attempt_once(&self, server: &mut Server) -> Result<Reply> {
        Ok(self.attempt(server)?.map_or_else(|| server.nothing(Reason::NoListToMove, Reply::Nil), Reply::Bulk))
    }

    fn attempt_or_wait(&self, server: &mut Server, request: &mut Request) -> Result<Outcome> {
        let deadline = deadline(request.bytes()?, server.clock.now())?;
        Ok(match self.attempt(server)? {
            Some(element) => Outcome::Reply(Reply::Bulk(element)),
            None => Wait::for_list(server, &[self.source], deadline, Reply::Nil),
        })
    }
}
