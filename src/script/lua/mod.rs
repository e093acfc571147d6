//! Lua 5.1 as Redis sets it up, on `rilua`'s compiler and virtual machine. Each script gets a state of its own.

mod budget;
mod cache;
mod collector;
mod compile;
mod convert;
pub mod counter;
mod hook;
mod library;
mod needs;
mod numerals;
#[cfg(feature = "lua-module")]
pub mod region;
mod sandbox;
mod state;

use rilua::LuaError;

use self::cache::Script;
use self::state::prelude::*;
use super::messages::GARBLED;
use super::{Commands, Interpreter, Job, Verdict, digest};
use crate::protocol::{Reply, Result};

const CHUNK_NAME: &str = "@user_script";

pub struct Lua;

impl Interpreter for Lua {
    fn interpret(&self, job: &[u8], commands: Commands) -> Result<Vec<u8>> {
        let job = Job::decode(job).ok_or(GARBLED)?;
        let verdict = library::redis::connected(commands, job.withheld, || budget::enforce(|| judge(&job).encode()));
        verdict.map_err(|limit| format!("ERR {}", limit.complaint()).into())
    }
}

fn judge(job: &Job) -> Verdict {
    library::json::settings::load(job.json_settings);
    let mut random = job.random;
    let script = compile::script(job.source, job.withheld);
    let for_compiling = budget::used();
    let reply = match &script {
        Err(error) => Reply::Error(format!("ERR Error compiling script (new function): {error}").into()),
        Ok(_) if !job.runs => Reply::OK,
        Ok(script) => script.with_state(|lua| {
            let reply = run(lua, script, job).unwrap_or_else(|error| report(lua, &error, job.source));
            random = lua.rng_state as i64;
            reply
        }),
    };
    let (left_out, json_settings) = (library::redis::take_left_out(), library::json::settings::save());
    let steps = (budget::used() - for_compiling).into();
    Verdict { compiled: script.is_ok(), left_out, steps, random, json_settings, reply }
}

fn run(lua: &mut LuaState, script: &Script, job: &Job) -> LuaResult<Reply> {
    lua.rng_state = job.random as u64;
    hook::attach(lua);
    let (keys, arguments) = job.arguments.split_at(job.keys);
    sandbox::pass_arguments(lua, &script.needs, [keys, arguments])?;
    let function = compile::function(lua, script.code.clone());
    let result = lua.call(function, &[])?;
    convert::to_reply(lua, result, 0)
}

/// The reply for an error that nothing caught. The call stack is as the error left it.
fn report(lua: &mut LuaState, error: &LuaError, source: &[u8]) -> Reply {
    // In wasm, `rilua` refuses some very large keys that Redis takes.
    if error.to_string() == "table overflow" {
        library::redis::note_left_out("a very large table key");
    }
    let thrown = lua.error_object.take();
    let message = match thrown {
        Some(table @ Val::Table(_)) => {
            let message = lua.field(table, "err");
            lua.text_of(message).map_or(b"ERR unknown error".to_vec(), |text| text.into_owned())
        }
        Some(other) => {
            [b"ERR ", &*lua.text_of(other).unwrap_or_else(|| other.to_string().into_bytes().into())].concat()
        }
        // `rilua` leaves the position out of this one.
        None if error.to_string().starts_with("table index is") => {
            format!("ERR {}{error}", lua.error_prefix(0)).into_bytes()
        }
        None => format!("ERR {error}").into_bytes(),
    };
    let (chunk, line) = (0..=lua.ci).find_map(|level| lua.position(level)).unwrap_or((CHUNK_NAME, 1));
    // Some instructions fail without noting where the frame stands, but their message knows.
    let named_line = || error.to_string().strip_prefix("user_script:")?.split(':').next()?.parse().ok();
    let line = thrown.map_or_else(named_line, |_| None).unwrap_or(line);
    let place = format!(" script: {}, on {chunk}:{line}.", digest(source));
    Reply::Error([until_zero(&message), place.as_bytes()].concat().into())
}
