//! The commands that a script calls: which it may, what they take from its budget, and when they are undone.

use std::mem;

use super::Shebang;
use super::estimate::untraced_steps;
use crate::commands::dispatch::{find, has_right_arity, run_nested};
use crate::commands::table::{Command, Flag};
use crate::protocol::{Error, ErrorKind, Reply, Result, check_size, kept_size};
use crate::script::{self, Call, Job, MAX_STEPS, Response, Verdict};
use crate::server::{ClientId, Server};

/// The first release kept what a script had written before it met something that we lack.
const UNDOING: &str = "undoing a refused script";

/// The recorder counts effort in cheap commands, and a script in steps.
const STEPS_PER_EFFORT: u64 = 64;
/// The other way round, effort decides how much a page replays, and there a cheap command takes a microsecond or more.
const STEPS_PER_REPLAYED_COMMAND: u64 = 512;
/// For the way to the server and back.
const STEPS_PER_CALL: u64 = 500;
/// Telling a real command from an unknown one searches a long list.
const STEPS_PER_REFUSAL: u64 = 10_000;
/// Arguments and replies are copied several times on their way.
const BYTES_PER_STEP: u64 = 2;
/// More than the work, because wasm memory never shrinks: a runaway must end before it has filled the tab's.
const STEPS_PER_BYTE_ADDED: u64 = 3;
const BYTES_FREED_PER_STEP: u64 = 32;

#[derive(Clone, Copy, Default)]
pub struct Permissions {
    may_write: bool,
    may_grow: bool,
}

impl Permissions {
    /// Fails for a script that may not even start.
    pub fn new(server: &Server, shebang: Option<Shebang>, is_read_only: bool) -> Result<Self> {
        let has_room = server.keyspace.used_memory() <= server.config.memory_limit();
        match shebang {
            None => Ok(Self { may_write: !is_read_only, may_grow: has_room }),
            Some(Shebang { no_writes: true, .. }) => Ok(Self::default()),
            Some(_) if is_read_only => {
                Err(Error::new("ERR Can not execute a script with write flag using *_ro command."))
            }
            Some(Shebang { allow_oom, .. }) if allow_oom || has_room => Ok(Self { may_write: true, may_grow: true }),
            Some(_) => Err(Error::OUT_OF_MEMORY),
        }
    }

    fn refusal(self, command: &Command, arguments: &[&[u8]]) -> Option<Error> {
        if !has_right_arity(command, arguments) {
            Some(Error::new("ERR Wrong number of args calling Redis command from script"))
        } else if command.has(Flag::NoScript) {
            Some(Error::new("ERR This Redis command is not allowed from script"))
        } else if (command.writes() || command.has(Flag::Publishes)) && !self.may_write {
            Some(Error::new("ERR Write commands are not allowed from read-only scripts."))
        } else {
            (command.has(Flag::Grows) && !self.may_grow).then_some(Error::OUT_OF_MEMORY)
        }
    }
}

/// Beside the verdict, it gives the latest errors that commands answered with. A script that ends early where Redis
/// would have gone on is undone, and gives an error that says so.
pub fn run(
    server: &mut Server,
    client: ClientId,
    permissions: Permissions,
    job: &Job,
) -> Result<(Verdict, Vec<Error>)> {
    script::installed()?;
    let savepoint = server.savepoint();
    server.scripts.is_running = true;
    let mut caller = Caller { server, client, permissions, errors: Vec::new(), met_left_out: false };
    let verdict = script::run(job, |call| caller.respond(call));
    let Caller { errors, met_left_out, .. } = caller;
    server.scripts.is_running = false;
    server.nested.by_script = true;

    let steps = verdict.as_ref().map_or(MAX_STEPS as u64, |verdict| verdict.steps as u64);
    let left_out = verdict.as_ref().map_or(&[][..], |verdict| &verdict.left_out);
    left_out.iter().for_each(|feature| server.note_refusal(feature));
    let met_left_out = met_left_out || !left_out.is_empty();
    let outcome = match verdict {
        Err(error) => Err(error.of_kind(ErrorKind::Limit)),
        Ok(Verdict { reply: Reply::Error(error), .. }) if met_left_out && server.require(UNDOING).is_ok() => {
            Err(error.of_kind(ErrorKind::LeftOut))
        }
        other => other,
    };
    if outcome.is_ok() {
        server.commit(savepoint)
    } else {
        server.roll_back(savepoint)
    }
    server.recorder.add_effort(steps / STEPS_PER_REPLAYED_COMMAND);
    let undone = |error: Error| {
        let reason = error.bytes().strip_suffix(b".").unwrap_or(error.bytes());
        Error::from([reason, b"; nothing was changed"].concat()).of_kind(error.kind)
    };
    Ok((outcome.map_err(undone)?, errors))
}

struct Caller<'a> {
    server: &'a mut Server,
    client: ClientId,
    permissions: Permissions,
    errors: Vec<Error>,
    /// The script has called a command that we lack.
    met_left_out: bool,
}

impl Caller<'_> {
    const ERRORS_KEPT: usize = 16;

    fn respond(&mut self, call: &Call) -> Response {
        let response = self.execute(call);
        if let Reply::Error(error) = &response.reply {
            self.met_left_out |= error.kind == ErrorKind::LeftOut;
            self.errors.truncate(Self::ERRORS_KEPT - 1);
            self.errors.insert(0, error.clone());
        }
        response
    }

    fn execute(&mut self, call: &Call) -> Response {
        let (server, arguments) = (&mut *self.server, &call.command[..]);
        let respond = |steps: u64, met_limit, reply: Reply| {
            let bytes = (kept_size(arguments) + reply.kept_size()) as u64;
            let steps = STEPS_PER_CALL + steps + bytes / BYTES_PER_STEP;
            Response { steps: steps as i64, met_limit, protocol: call.protocol, reply }
        };
        let command = match admit(server, self.permissions, arguments) {
            Ok(command) => command,
            Err(error) => {
                server.count_error(&error);
                return respond(STEPS_PER_REFUSAL, error.kind == ErrorKind::Limit, Reply::Error(error));
            }
        };
        // Once it has written, a script is not stopped halfway for `maxmemory`.
        self.permissions.may_grow |= command.writes();

        let (effort, memory) = (server.recorder.take_effort(), server.keyspace.used_memory());
        let own_protocol = mem::replace(&mut server.clients[self.client].protocol, call.protocol);
        let reply = run_nested(server, self.client, arguments);
        server.clients[self.client].protocol = own_protocol;
        let walked = server.recorder.take_effort() * STEPS_PER_EFFORT;
        server.recorder.add_effort(effort);

        let resized = match server.keyspace.used_memory() {
            grown if grown > memory => (grown - memory) * STEPS_PER_BYTE_ADDED,
            shrunk => (memory - shrunk) / BYTES_FREED_PER_STEP,
        };
        // `maxmemory` was checked above, so to be out of memory here is to have met our own ceiling.
        let met_limit =
            matches!(&reply, Reply::Error(error) if *error == Error::OUT_OF_MEMORY || error.kind == ErrorKind::Limit);
        respond(walked + resized + untraced_steps(server, command, arguments, walked), met_limit, reply)
    }
}

fn admit(server: &mut Server, permissions: Permissions, arguments: &[&[u8]]) -> Result<&'static Command> {
    check_size(arguments)?;
    let unknown = |error: Error| match error.kind {
        ErrorKind::LeftOut => error,
        _ => Error::new("ERR Unknown Redis command called from script"),
    };
    let (place, command) = find(server, arguments).map_err(unknown)?;
    let Some(refusal) = permissions.refusal(command, arguments) else { return Ok(command) };
    server.stats.of_command(place).rejected += 1;
    Err(refusal)
}
