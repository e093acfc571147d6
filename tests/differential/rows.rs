//! What the command table says of each command, beside what Redis says of it.

use listscope::commands::{Command, Flag};
use listscope::transcript::{self, StepKind};
use listscope::{Engine, Reply};

use crate::redis::{Redis, encode};

#[test]
fn flags_are_those_of_command_info() {
    let redis = Redis::start();
    let mut socket = redis.connect();
    for command in Command::all() {
        let info = socket.ask(&format!("COMMAND INFO {}", command.name.replace(' ', "|")));
        let flags = items(&items(&items(&info)[0])[2]);
        let ours = [
            ("write", command.writes()),
            ("denyoom", command.has(Flag::Grows)),
            ("blocking", command.can_block()),
            ("noscript", command.has(Flag::NoScript)),
        ];
        for (flag, is_set) in ours {
            assert_eq!(is_set, flags.contains(&Reply::status(flag)), "{flag} of {}", command.name);
        }
    }
}

#[test]
fn keys_are_those_of_command_getkeys() {
    /// Forms that no example has.
    const MORE: &str =
        "SORT a ALPHA STORE b\nSORT store\nXREAD COUNT 1 STREAMS a b 0 0\nBLPOP a b c 0\nEVAL x 2 a b c\nSCRIPT KILL";
    let redis = Redis::start();
    let mut socket = redis.connect();
    for command in Command::all() {
        let steps = [command.example, MORE].into_iter().flat_map(transcript::parse);
        let lines = steps.filter_map(|step| if let StepKind::Command(line) = step.kind { Some(line) } else { None });
        let uses: Vec<_> =
            lines.filter(|line| Command::of(&line.arguments).is_some_and(|used| used.name == command.name)).collect();
        assert!(!uses.is_empty(), "the example of {} does not use it", command.name);
        for line in uses {
            socket.write(&encode(&[&["COMMAND".into(), "GETKEYS".into()], &line.arguments[..]].concat()));
            let theirs = match socket.read().unwrap().reply {
                Reply::Error(error) if error.to_string().contains("has no key arguments") => Reply::Array(Vec::new()),
                reply => reply,
            };
            assert_eq!(
                Reply::Array(command.keys_in(&line.arguments).map(Reply::bulk).collect()),
                theirs,
                "{}",
                line.text
            );
        }
    }
}

#[test]
fn a_real_setting_is_never_called_unknown() {
    let redis = Redis::start();
    let settings = redis.connect().ask("CONFIG GET *");
    let mut engine = Engine::default();
    let client = engine.connect("asker").unwrap();
    let mut ask = |words: &[&[u8]]| engine.call(client, &[&[&b"CONFIG"[..]], words].concat()).unwrap();
    let is_left_out = |reply: &Reply| matches!(reply, Reply::Error(error) if error.feature().is_some());
    for name in items(&settings).iter().step_by(2) {
        let Reply::Bulk(name) = name else { panic!("{name} is no name") };
        let (got, set) = (ask(&[b"GET", name]), ask(&[b"SET", name, b"?"]));
        assert!(is_left_out(&got) || matches!(&got, Reply::Map(pairs) if pairs.len() == 1), "{got}");
        assert!(is_left_out(&set) || set.to_string().contains("CONFIG SET failed"), "{set}");
    }
    assert!(is_left_out(&ask(&[b"GET", b"save", b"SLOWLOG-*"])));
    assert!(matches!(ask(&[b"GET", b"maxmemory*"]), Reply::Map(pairs) if pairs.len() == 2));
    assert_eq!(ask(&[b"GET", b"no-such-setting"]), Reply::Map(Vec::new()));
}

fn items(reply: &Reply) -> &[Reply] {
    let Reply::Array(items) = reply else { panic!("{reply} is no array") };
    items
}
