//! The commands that a script calls: which it may, and what they take from its budget.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use super::{STEPS_PER_EFFORT, Shebang};
use crate::commands::dispatch::{has_right_arity, run_nested};
use crate::commands::left_out;
use crate::commands::table::{Command, Effect, lookup};
use crate::protocol::{Error, Reply, Result, borrow, check_size};
use crate::script::{self, Call, Job, Response, Verdict};
use crate::server::{ClientId, Server};

/// By first word. Those that steer a transaction are barred too.
const BARRED: [&str; 10] =
    ["CLIENT", "CONFIG", "DEBUG", "EVAL", "EVALSHA", "EVALSHA_RO", "EVAL_RO", "HELLO", "SCRIPT", "UNWATCH"];

/// Telling a real command from an unknown one searches a long list.
const STEPS_PER_REFUSAL: i64 = 3000;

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
        Some(match command.effect {
            _ if !has_right_arity(command, arguments) => {
                Error::new("ERR Wrong number of args calling Redis command from script")
            }
            effect if effect == Effect::Steers || BARRED.contains(&command.words().0) => {
                Error::new("ERR This Redis command is not allowed from script")
            }
            Effect::Writes | Effect::Grows if !self.may_write => {
                Error::new("ERR Write commands are not allowed from read-only scripts.")
            }
            Effect::Grows if !self.may_grow => Error::OUT_OF_MEMORY,
            _ => return None,
        })
    }
}

/// Lua's functions can hold no borrow, so the server is moved into the callback for as long as the script runs.
/// Beside the verdict, it gives the latest errors that commands answered with.
pub fn run(server: &mut Server, client: ClientId, permissions: Permissions, job: Job) -> Result<(Verdict, Vec<Error>)> {
    let caller = Rc::new(RefCell::new(Caller { server: mem::take(server), client, permissions, errors: Vec::new() }));
    let lent = caller.clone();
    let verdict = script::run(job, move |call| lent.borrow_mut().respond(&call));
    let mut caller = caller.borrow_mut();
    mem::swap(server, &mut caller.server);
    server.nested.by_script = true;
    Ok((verdict?, mem::take(&mut caller.errors)))
}

struct Caller {
    server: Server,
    client: ClientId,
    permissions: Permissions,
    errors: Vec<Error>,
}

impl Caller {
    const ERRORS_KEPT: usize = 16;

    fn respond(&mut self, call: &Call) -> Response {
        let response = self.execute(call);
        if let Reply::Error(error) = &response.reply {
            self.errors.truncate(Self::ERRORS_KEPT - 1);
            self.errors.insert(0, error.clone());
        }
        response
    }

    fn execute(&mut self, call: &Call) -> Response {
        let (server, arguments) = (&mut self.server, borrow(&call.command));
        let command = match admit(server, self.permissions, &arguments) {
            Ok(command) => command,
            Err(error) => {
                server.stats.count_error(&error);
                return Response { steps: STEPS_PER_REFUSAL, protocol: call.protocol, reply: Reply::Error(error) };
            }
        };
        // Once it has written, a script is not stopped halfway for `maxmemory`.
        self.permissions.may_grow |= command.effect != Effect::Reads;

        let (effort, memory) = (server.recorder.take_effort(), server.keyspace.used_memory());
        let own_protocol = mem::replace(&mut server.clients[self.client].protocol, call.protocol);
        let reply = run_nested(server, self.client, &arguments);
        server.clients[self.client].protocol = own_protocol;
        let walked = server.recorder.take_effort() * STEPS_PER_EFFORT;
        server.recorder.add_effort(effort);

        let resized = memory.abs_diff(server.keyspace.used_memory()) / 8;
        let steps = walked + resized + untraced_steps(server, command, &arguments, walked);
        Response { steps: steps as i64, protocol: call.protocol, reply }
    }
}

fn admit(server: &mut Server, permissions: Permissions, arguments: &[&[u8]]) -> Result<&'static Command> {
    check_size(arguments)?;
    let is_real = || left_out::is_real(&arguments[..1]) || left_out::is_real(&arguments[..arguments.len().min(2)]);
    let unknown = |error| if is_real() { error } else { Error::new("ERR Unknown Redis command called from script") };
    let (place, command) = lookup(arguments).map_err(unknown)?;
    let Some(refusal) = permissions.refusal(command, arguments) else { return Ok(command) };
    server.stats.of_command(place).rejected += 1;
    Err(refusal)
}

/// An estimate of the work that shows neither in the recorder, nor in the memory used, nor in the reply's size.
fn untraced_steps(server: &Server, command: &Command, arguments: &[&[u8]], walked: u64) -> u64 {
    let argument_bytes: u64 = arguments.iter().map(|argument| argument.len() as u64).sum();
    let unpacks_nodes = server.config.lists.depth > 0;
    let own = match command.words().0 {
        "KEYS" | "SCAN" => server.keyspace.iter().len() as u64 * argument_bytes,
        "INFO" | "COMMAND" => 2000 + server.keyspace.iter().len() as u64,
        "SORT" | "SORT_RO" => 40 * walked * arguments.len() as u64,
        name if name.starts_with('X') => 200,
        _ => 0,
    };
    own + if unpacks_nodes { 1000 } else { 0 }
}
