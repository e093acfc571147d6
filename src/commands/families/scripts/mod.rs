//! Lua scripts. The language is in [`crate::script`]; this is the server's side.

mod calls;
mod estimate;
mod shebang;

use std::rc::Rc;

use calls::Permissions;
use shebang::Shebang;

use super::prelude::*;
use crate::commands::families::docs::help;
use crate::commands::{is_flagged, lookup};
use crate::script::{self, Job, Verdict};
use crate::server::Script;

const SCRIPT_COST: &str = "That of the script";

pub const COMMANDS: &[Command] = &[
    Command {
        name: "EVAL",
        syntax: "script numkeys [key [key ...]] [arg [arg ...]]",
        arity: 2..=MANY,
        summary: "Runs a Lua script with nothing in between. None of its commands waits, and waiters wake afterwards.",
        cost: SCRIPT_COST,
        example: "EVAL \"return redis.call('RPUSH', KEYS[1], ARGV[1])\" 1 queue a",
        keys: CountedAt(1),
        flags: &[NoScript, BringsScript, RunsScript],
        handler: Plain(eval),
    },
    Command {
        name: "EVALSHA",
        syntax: "sha1 numkeys [key [key ...]] [arg [arg ...]]",
        arity: 2..=MANY,
        summary: "Runs a script that the server already has, named by its SHA-1.",
        cost: SCRIPT_COST,
        example: "SCRIPT LOAD \"return 1\"\nEVALSHA e0e1f9fabfc9d4800c877a703b823ac0578ff8db 0",
        keys: CountedAt(1),
        flags: &[NoScript, RunsScript],
        handler: Plain(eval),
    },
    Command {
        name: "EVAL_RO",
        syntax: "script numkeys [key [key ...]] [arg [arg ...]]",
        arity: 2..=MANY,
        summary: "Runs a script that may only read.",
        cost: SCRIPT_COST,
        example: "EVAL_RO \"return redis.call('LLEN', KEYS[1])\" 1 queue",
        keys: CountedAt(1),
        flags: &[NoScript, BringsScript, RunsScript],
        handler: Plain(eval),
    },
    Command {
        name: "EVALSHA_RO",
        syntax: "sha1 numkeys [key [key ...]] [arg [arg ...]]",
        arity: 2..=MANY,
        summary: "Runs a script that the server already has, and lets it only read.",
        cost: SCRIPT_COST,
        example: "SCRIPT LOAD \"return 1\"\nEVALSHA_RO e0e1f9fabfc9d4800c877a703b823ac0578ff8db 0",
        keys: CountedAt(1),
        flags: &[NoScript, RunsScript],
        handler: Plain(eval),
    },
    Command {
        name: "SCRIPT LOAD",
        syntax: "script",
        arity: 1..=1,
        summary: "Keeps a script without running it, and tells its SHA-1.",
        cost: "O(N) in the script's length",
        example: "SCRIPT LOAD \"return 1\"",
        keys: NoKeys,
        flags: &[NoScript, BringsScript],
        handler: Plain(load),
    },
    Command {
        name: "SCRIPT EXISTS",
        syntax: "sha1 [sha1 ...]",
        arity: 1..=MANY,
        summary: "Tells for each SHA-1 whether the server has that script.",
        cost: "O(1) per script",
        example: "SCRIPT LOAD \"return 1\"\nSCRIPT EXISTS e0e1f9fabfc9d4800c877a703b823ac0578ff8db",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(exists),
    },
    Command {
        name: "SCRIPT FLUSH",
        syntax: "[ASYNC|SYNC]",
        arity: 0..=MANY,
        summary: "Forgets all scripts.",
        cost: "O(N) in the scripts kept",
        example: "SCRIPT FLUSH",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(flush),
    },
    Command {
        name: "SCRIPT KILL",
        syntax: "",
        arity: 0..=0,
        summary: "Stops a script that runs too long. Here none ever does, so it always answers NOTBUSY.",
        cost: "O(1)",
        example: "HELP SCRIPT KILL",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(|_, _| Err(Error::new("NOTBUSY No scripts in execution right now."))),
    },
    help::row("SCRIPT HELP"),
    Command {
        name: "FUNCTION FLUSH",
        syntax: "[ASYNC|SYNC]",
        arity: 0..=MANY,
        summary: "Forgets all functions. Tools send it to clear a server, though none can be loaded here.",
        cost: "O(1)",
        example: "FUNCTION FLUSH",
        keys: NoKeys,
        flags: &[Writes, NoScript],
        handler: Plain(flush_functions),
    },
    help::row("FUNCTION HELP"),
];

const NO_SCRIPT: Error = Error::missing("NOSCRIPT No matching script. Please use EVAL.");
const DIGEST_LENGTH: usize = 40;

fn eval(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let reply = run_script(server, request);
    // Stated any earlier, it would belong to the script's first command.
    server.state(|| Fact::Script);
    reply
}

fn run_script(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (script, is_by_digest) = (request.bytes()?, !is_flagged(&[request.name], BringsScript));
    if is_by_digest && script.len() != DIGEST_LENGTH {
        return Err(NO_SCRIPT);
    }
    let keys = match request.integer()? {
        ..0 => return Err(Error::new("ERR Number of keys can't be negative")),
        keys if keys <= request.remaining() as i64 => keys as usize,
        _ => return Err(Error::new("ERR Number of keys can't be greater than number of args")),
    };
    if server.scripts.are_skipped {
        return Ok(Reply::Nil);
    }
    let script = if is_by_digest {
        server.scripts.with_digest(script).ok_or(NO_SCRIPT)?
    } else {
        server.scripts.lately_used(script).unwrap_or_else(|| new_script(script, false))
    };
    let permissions = Permissions::new(server, Shebang::of(&script.source)?, request.name.ends_with("_RO"));
    // A script that may not run is still compiled and kept.
    let job = Job {
        source: &script.source,
        runs: permissions.is_ok(),
        keys,
        arguments: request.rest().into(),
        random: server.scripts.random,
        json_settings: &server.scripts.json_settings.clone(),
        withheld: script::ONCE_LEFT_OUT.map(|part| server.withholds(part)),
    };
    let (Verdict { compiled, random, json_settings, reply, .. }, counted) =
        calls::run(server, request.client, permissions.clone().unwrap_or_default(), &job)?;

    (server.scripts.random, server.scripts.json_settings) = (random, json_settings);
    if compiled {
        // The script has run, so its reply matters more than a full cache.
        _ = server.scripts.remember(&script);
        permissions?;
    }
    count_errors(server, request.name, &reply, &counted);
    Ok(reply)
}

fn new_script(source: &[u8], is_pinned: bool) -> Rc<Script> {
    Rc::new(Script { digest: script::digest(source), source: source.into(), is_pinned })
}

/// As in Redis, errors inside an array count too, and one that a command already answered with does not count again.
fn count_errors(server: &mut Server, command: &str, reply: &Reply, counted: &[Error]) {
    let errors = errors_in(reply);
    let is_new = |error: &&&Error| !counted.iter().any(|known| error.bytes().starts_with(known.bytes()));
    errors.iter().filter(is_new).for_each(|error| server.stats.count_error(error));
    if let Reply::Error(error) = reply {
        server.stats.uncount_error(error);
    } else if !errors.is_empty()
        && let Ok((place, _)) = lookup(&[command.as_bytes()])
    {
        server.stats.of_command(place).failed += 1;
    }
}

fn errors_in(reply: &Reply) -> Vec<&Error> {
    match reply {
        Reply::Error(error) => vec![error],
        Reply::Array(items) | Reply::Set(items) => items.iter().flat_map(errors_in).collect(),
        _ => Vec::new(),
    }
}

fn load(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let source = request.bytes()?;
    if server.scripts.are_skipped {
        return Ok(Reply::Nil);
    }
    Shebang::of(source)?;
    let job = Job { source, ..Job::default() };
    let (verdict, _) = calls::run(server, request.client, Permissions::default(), &job)?;
    if !verdict.compiled {
        return Ok(verdict.reply);
    }
    let script = new_script(source, true);
    server.scripts.remember(&script)?;
    Ok(Reply::bulk(&script.digest))
}

fn exists(server: &mut Server, request: &mut Request) -> Result<Reply> {
    Ok(Reply::Array(request.rest().iter().map(|digest| server.scripts.with_digest(digest).is_some().into()).collect()))
}

fn flush(server: &mut Server, request: &mut Request) -> Result<Reply> {
    if !matches!(request.keyword().as_deref(), None | Some(b"SYNC" | b"ASYNC")) || request.remaining() > 0 {
        return Err(Error::new("ERR SCRIPT FLUSH only support SYNC|ASYNC option"));
    }
    server.scripts.flush();
    Ok(Reply::OK)
}

fn flush_functions(server: &mut Server, request: &mut Request) -> Result<Reply> {
    if request.remaining() > 1 {
        return Err(request.bad_subcommand());
    } else if !matches!(request.keyword().as_deref(), None | Some(b"SYNC" | b"ASYNC")) {
        return Err(Error::new("ERR FUNCTION FLUSH only supports SYNC|ASYNC option"));
    }
    server.stats.changes += 1;
    Ok(Reply::OK)
}
