//! For each parser: real inputs to start from, and what must hold whatever becomes of them.

mod dump;
mod feed;
mod json;
mod lesson;
mod line;
mod lua;
mod monitor;
mod packing;
mod page;
mod resp;
mod transcript;

use std::cell::RefCell;
use std::time::Duration;

use listscope::transcript::{CommandLine, StepKind, parse};
use listscope::{Engine, Reply, inspect};

pub struct Target {
    pub seeds: Vec<Vec<u8>>,
    /// Tells whether the input was accepted, and panics at a fault.
    pub feed: fn(&[u8]) -> bool,
}

impl Target {
    pub fn named(name: &str) -> Self {
        match name {
            "line" => Self { seeds: line::seeds(), feed: line::feed },
            "transcript" => Self { seeds: transcript::seeds(), feed: transcript::feed },
            "monitor" => Self { seeds: monitor::seeds(), feed: transcript::feed },
            "lesson" => Self { seeds: lesson::seeds(), feed: lesson::feed },
            "page" => Self { seeds: page::seeds(), feed: page::feed },
            "resp" => Self { seeds: resp::seeds(), feed: resp::feed },
            "dump" => Self { seeds: dump::seeds(), feed: dump::feed },
            "feed" => Self { seeds: feed::seeds(), feed: feed::feed },
            "lua" => Self { seeds: lua::seeds(), feed: lua::feed },
            "json" => Self { seeds: json::seeds(), feed: json::feed },
            "msgpack" => Self { seeds: packing::message_pack_seeds(), feed: packing::feed_message_pack },
            "struct" => Self { seeds: packing::struct_seeds(), feed: packing::feed_struct },
            _ => panic!("there is no target {name}"),
        }
    }
}

/// The cases that are quick to play, one by one.
fn short_cases() -> impl Iterator<Item = String> {
    let all = cases::CASES.iter().flat_map(|(_, text)| text.split("\n## "));
    all.filter(|case| case.len() < 1500 && !case.contains("EVAL")).map(|case| format!("## {case}"))
}

fn commands(transcript: &str) -> impl Iterator<Item = CommandLine> + use<> {
    let steps = parse(transcript).into_iter();
    steps.filter_map(|step| if let StepKind::Command(line) = step.kind { Some(line) } else { None })
}

/// Plays as a page does, and tells whether it got to the end. An input may rightly ask for more than a few slices.
fn paste(engine: &mut Engine, text: &str) -> bool {
    let mut slices = 0..100;
    let ticket = engine.paste(text, "you");
    engine.tick(Duration::ZERO, &mut || slices.next().is_none());
    engine.hurry();
    engine.tick(Duration::ZERO, &mut || slices.next().is_none());
    engine.has_played(ticket)
}

thread_local! {
    /// Setting Lua up takes far longer than a round.
    static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Runs a script that answers 0 for an input that it refuses, and 1 for one that it accepts and finds in order.
fn holds_in_lua(script: &str, input: &[u8]) -> bool {
    let reply = ENGINE.with_borrow_mut(|engine| {
        let client = engine.connect("fuzz").unwrap();
        let reply = engine.call(client, &[b"EVAL", script.as_bytes(), b"0", input]).unwrap();
        engine.close(client);
        reply
    });
    assert!(matches!(reply, Reply::Integer(_)), "{reply}");
    reply == Reply::Integer(1)
}

/// Asks what a diagram would.
fn draw(engine: &mut Engine) {
    engine.frame();
    engine.findings();
    let server = engine.server();
    for key in inspect::keys(server, 0, 9).keys.into_iter().map(|row| row.view.key) {
        inspect::nodes(server, &key, 0, 9);
        inspect::entries(server, &key, 0, 9);
        inspect::buckets(server, &key, 3);
        inspect::memory(server, &key);
        inspect::node_bytes(server, &key, 1, 9, 40, 0);
        inspect::stream_entries(server, &key, 0, 9, b"g");
        inspect::stream_bytes(server, &key, 0, Some(1), 9, 40, 0);
        inspect::groups(server, &key, b"g", b"", 9);
        inspect::members(server, &key, 0, 9);
        inspect::member_bytes(server, &key, 1, 9, 40, 0);
        inspect::payloads(server, &key, 0);
    }
}
