//! `redis`: a script's only way out.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use rilua::LuaError;
use scoped_tls_hkt::scoped_thread_local;

use crate::protocol::{Error, Protocol, Reply};
use crate::script::lua::convert::{from_reply, to_argument};
use crate::script::lua::state::prelude::*;
use crate::script::messages::GARBLED;
use crate::script::{Call, Commands, ONCE_LEFT_OUT, Response, Withheld, digest};

/// The field by which Redis marks an error that its statistics already have. Scripts can see it.
const COUNTED: &str = "ignore_error_stats_update";

pub const FUNCTIONS: Functions = &[
    ("call", call),
    ("pcall", |lua| send(lua).and_then(|(result, _)| lua.give(&[result]))),
    ("error_reply", error_reply),
    ("status_reply", status_reply),
    ("sha1hex", sha1_hex),
    ("log", log),
    ("setresp", set_protocol),
    ("set_repl", set_replication),
    ("replicate_commands", |lua| lua.give(&[Val::Bool(true)])),
    ("breakpoint", |lua| lua.give(&[Val::Bool(false)])),
    ("debug", |_| Ok(0)),
    ("acl_check_cmd", |lua| Err(raise_left_out(lua, "redis.acl_check_cmd"))),
];

pub const CONSTANTS: Constants = &[
    ("LOG_DEBUG", |_| Val::Num(0.0)),
    ("LOG_VERBOSE", |_| Val::Num(1.0)),
    ("LOG_NOTICE", |_| Val::Num(2.0)),
    ("LOG_WARNING", |_| Val::Num(3.0)),
    ("REPL_NONE", |_| Val::Num(0.0)),
    ("REPL_AOF", |_| Val::Num(1.0)),
    ("REPL_SLAVE", |_| Val::Num(2.0)),
    ("REPL_REPLICA", |_| Val::Num(2.0)),
    ("REPL_ALL", |_| Val::Num(3.0)),
    ("REDIS_VERSION_NUM", |_| Val::Num(0x08_08_00.into())),
    ("REDIS_VERSION", |lua| lua.string(b"8.8.0")),
];

scoped_thread_local!(static mut COMMANDS: for<'a> Commands<'a>);

thread_local! {
    static PROTOCOL: Cell<Protocol> = const { Cell::new(Protocol::Resp2) };
    static WITHHELD: Cell<Withheld> = const { Cell::new([false; _]) };
    static LEFT_OUT: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) };
}

/// Lets the script that `run` runs reach `commands`. `rilua`'s functions can hold no state of their own.
pub fn connected<T>(commands: Commands, withheld: Withheld, run: impl FnOnce() -> T) -> T {
    PROTOCOL.set(Protocol::Resp2);
    WITHHELD.set(withheld);
    LEFT_OUT.take();
    COMMANDS.set(commands, run)
}

/// As `redis.setresp` has set it.
pub fn protocol() -> Protocol {
    PROTOCOL.get()
}

/// The parts of Redis's Lua that the script has asked for and we lack.
pub fn take_left_out() -> Vec<String> {
    LEFT_OUT.take().into_iter().collect()
}

pub fn note_left_out(name: &str) {
    LEFT_OUT.with_borrow_mut(|names| names.insert(name.into()));
}

pub fn is_withheld(feature: &str) -> bool {
    ONCE_LEFT_OUT.into_iter().zip(WITHHELD.get()).any(|(name, is_withheld)| is_withheld && name == feature)
}

/// Comes before a feature that a saved session may have gone without.
pub fn require(lua: &mut LuaState, feature: &str) -> LuaResult<()> {
    if is_withheld(feature) { Err(raise_left_out(lua, feature)) } else { Ok(()) }
}

fn raise_left_out(lua: &mut LuaState, name: &str) -> LuaError {
    note_left_out(name);
    raise(lua, &Error::left_out(name))
}

fn raise(lua: &mut LuaState, error: &Error) -> LuaError {
    error_table(lua, error.clone()).map_or_else(|error| error, |table| lua.throw(table))
}

fn refuse(lua: &mut LuaState, message: &'static str) -> LuaResult<u32> {
    Err(raise(lua, &Error::new(message)))
}

fn error_table(lua: &mut LuaState, error: Error) -> LuaResult<Val> {
    from_reply(lua, &Reply::Error(error), protocol())
}

fn call(lua: &mut LuaState) -> LuaResult<u32> {
    let (result, has_failed) = send(lua)?;
    if has_failed { Err(lua.throw(result)) } else { lua.give(&[result]) }
}

/// Runs the arguments as a command. Gives its reply, and whether that is an error.
fn send(lua: &mut LuaState) -> LuaResult<(Val, bool)> {
    let arguments = (1..=lua.argument_count()).map(|place| to_argument(lua, lua.argument(place)));
    let complaint = match arguments.collect::<Option<Vec<_>>>() {
        Some(words) if !words.is_empty() => {
            let call = Call { protocol: protocol(), command: words.iter().map(|word| &**word).collect() }.encode();
            return exchange(lua, &call);
        }
        Some(_) => "ERR Please specify at least one argument for this redis lib call",
        None => "ERR Lua redis lib command arguments must be strings or integers",
    };
    Ok((error_table(lua, Error::new(complaint))?, true))
}

fn exchange(lua: &mut LuaState, call: &[u8]) -> LuaResult<(Val, bool)> {
    let response = COMMANDS.with(|commands| commands(call));
    let Response { steps, met_limit, protocol, reply } =
        Response::decode(&response).ok_or_else(|| raise(lua, &GARBLED))?;
    if met_limit {
        return Err(budget::exceed(Limit::Command));
    }
    budget::charge(steps as u64)?;
    let result = from_reply(lua, &reply, protocol)?;
    if let (Reply::Error(_), Val::Table(table)) = (&reply, result) {
        lua.set_field(table, COUNTED, Val::Bool(true))?;
    }
    Ok((result, reply.is_error()))
}

fn error_reply(lua: &mut LuaState) -> LuaResult<u32> {
    reply_table(lua, "err", |text| {
        let text = until_zero(text.strip_prefix(b"-").unwrap_or(text));
        let (code, message) =
            text.iter().position(|&byte| byte == b' ').map_or((&b"ERR "[..], text), |gap| text.split_at(gap + 1));
        let is_text = |byte: &u8| !matches!(byte, b'\r' | b'\n');
        let start = message.iter().position(is_text).unwrap_or(0);
        [code, &message[start..message.iter().rposition(is_text).map_or(0, |last| last + 1)]].concat()
    })
}

fn status_reply(lua: &mut LuaState) -> LuaResult<u32> {
    reply_table(lua, "ok", <[u8]>::to_vec)
}

fn reply_table(lua: &mut LuaState, field: &str, word: fn(&[u8]) -> Vec<u8>) -> LuaResult<u32> {
    let table = match (lua.argument_count(), lua.argument(1)) {
        (1, Val::Str(text)) => {
            let text = lua.string(&word(lua.bytes(text)));
            Val::Table(lua.record(&[(field, text)])?)
        }
        _ => error_table(lua, Error::new("ERR wrong number or type of arguments"))?,
    };
    lua.give(&[table])
}

fn sha1_hex(lua: &mut LuaState) -> LuaResult<u32> {
    if lua.argument_count() != 1 {
        return refuse(lua, "ERR wrong number of arguments");
    }
    let text = lua.text_of(lua.argument(1)).unwrap_or_default();
    // SHA-1 is long code without loops or calls, of which the counter sees little.
    budget::charge(text.len() as u64)?;
    let digest = digest(&text);
    lua.give_string(digest.as_bytes())
}

/// There is no log to write to, so this only checks its arguments.
fn log(lua: &mut LuaState) -> LuaResult<u32> {
    match lua.int_argument(1, None) {
        _ if lua.argument_count() < 2 => refuse(lua, "ERR redis.log() requires two arguments or more."),
        Ok(0..=3) => Ok(0),
        Ok(_) => refuse(lua, "ERR Invalid log level."),
        Err(_) => refuse(lua, "ERR First argument must be a number (log level)."),
    }
}

fn set_protocol(lua: &mut LuaState) -> LuaResult<u32> {
    PROTOCOL.set(match lua.int_argument(1, None) {
        _ if lua.argument_count() != 1 => return refuse(lua, "ERR redis.setresp() requires one argument."),
        Ok(2) => Protocol::Resp2,
        Ok(3) => Protocol::Resp3,
        _ => return refuse(lua, "ERR RESP version must be 2 or 3."),
    });
    Ok(0)
}

/// Nor is there a replica.
fn set_replication(lua: &mut LuaState) -> LuaResult<u32> {
    match lua.int_argument(1, None).unwrap_or(0) {
        _ if lua.argument_count() != 1 => refuse(lua, "ERR redis.set_repl() requires one argument."),
        0..=3 => Ok(0),
        _ => refuse(lua, "ERR Invalid replication flags. Use REPL_AOF, REPL_REPLICA, REPL_ALL or REPL_NONE."),
    }
}
