//! A Redis you can see through: an engine modelled on Redis 8.8, down to the bytes of its lists, which tells what it
//! did. It reads no clock and no system randomness, so the same input always gives the same run.
//!
//! ```
//! use std::time::Duration;
//! use listscope::{Engine, Reply};
//!
//! let mut engine = Engine::default();
//! let (worker, producer) = (engine.connect("worker")?, engine.connect("producer")?);
//!
//! assert_eq!(engine.call(worker, &[b"BLPOP", b"jobs", b"5"]), None); // Blocked.
//! engine.advance(Duration::from_secs(1));
//! assert_eq!(engine.call(producer, &[b"RPUSH", b"jobs", b"a"]), Some(Reply::Integer(1)));
//!
//! let late = engine.next_late_reply().expect("the push woke the worker");
//! assert_eq!(late.reply.to_string(), "1) \"jobs\"\n2) \"a\"");
//! # Ok::<(), listscope::Error>(())
//! ```
//!
//! Each layer knows only those before it:
//!
//! | Module | Holds |
//! | --- | --- |
//! | [`text`], [`double`], [`chance`] | bytes as people read them, doubles as Redis prints them, seeded random numbers |
//! | `snapshot` | what the state's types need to be written to a snapshot |
//! | [`message`] | our own messages, as codes with arguments |
//! | [`store`] | listpacks, quicklists, streams, collections, LZF and DUMP payloads |
//! | [`protocol`] | replies, errors, RESP, and redis-cli's quoting and printing |
//! | [`facts`] | what a command can say that it did |
//! | [`server`] | the state: keys, clients, wait queues, settings, the clock, events |
//! | [`script`] | Lua, which reaches commands through a callback |
//! | [`commands`] | the command table, dispatch, and serving waiters |
//! | [`findings`] | where clients lose jobs or waste work |
//! | [`transcript`] | the text format of sessions |
//! | [`sim`] | simulated clients |
//! | [`inspect`] | windowed views, for drawing |
//! | [`engine`] | the one entrance: connections, time, history, and playing transcripts |
//! | [`check`], [`export`] | two listeners to an engine: one compares printed replies, one writes plain commands |
//! | `wasm` | the bindings to JavaScript |

#[cfg(not(feature = "lua-module"))]
pub mod chance;
#[cfg(not(feature = "lua-module"))]
pub mod check;
#[cfg(not(feature = "lua-module"))]
pub mod commands;
pub mod double;
#[cfg(not(feature = "lua-module"))]
pub mod engine;
#[cfg(not(feature = "lua-module"))]
pub mod export;
#[cfg(not(feature = "lua-module"))]
pub mod facts;
#[cfg(not(feature = "lua-module"))]
pub mod findings;
#[cfg(not(feature = "lua-module"))]
pub mod inspect;
pub mod message;
pub mod protocol;
pub mod script;
#[cfg(not(feature = "lua-module"))]
pub mod server;
#[cfg(not(feature = "lua-module"))]
pub mod sim;
#[cfg_attr(feature = "lua-module", expect(dead_code, reason = "Lua alone writes no snapshot"))]
mod snapshot;
#[cfg(not(feature = "lua-module"))]
pub mod store;
pub mod text;
#[cfg(not(feature = "lua-module"))]
pub mod transcript;
#[cfg(target_arch = "wasm32")]
#[cfg_attr(feature = "lua-module", path = "wasm/lua_entry.rs")]
pub mod wasm;

#[cfg(not(feature = "lua-module"))]
pub use engine::Engine;
pub use protocol::{Error, Reply};
