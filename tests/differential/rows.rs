//! What the command table says of each command, beside what Redis says of it.

use listscope::commands::Command;
use listscope::transcript::{self, StepKind};
use listscope::{Engine, Reply};

use crate::redis::{Received, Redis, encode};

/// Our reply as a RESP2 client gets it.
fn ours(command: &[Vec<u8>]) -> Reply {
    let mut engine = Engine::default();
    let client = engine.connect("asker").unwrap();
    engine.write(client, &encode(command));
    Received::read(&mut &engine.read(client)[..]).unwrap().reply
}

#[test]
fn command_info_gives_the_same_arity_flags_and_places_of_keys() {
    let redis = Redis::start();
    let mut socket = redis.connect();
    let listed = ours(&["COMMAND".into(), "LIST".into()]);
    assert!(items(&listed).len() > Command::all().len());
    for name in items(&listed) {
        let Reply::Bulk(name) = name else { panic!("{name} is no name") };
        let command = ["COMMAND".into(), "INFO".into(), name.clone()];
        socket.write(&encode(&command));
        let replies = [ours(&command), socket.read().unwrap().reply];
        let [ours, real] = replies.each_ref().map(|reply| items(&items(reply)[0]));
        assert_eq!((&ours[..2], ours.len()), (&real[..2], real.len()));
        // Only a cluster needs a shard channel's place.
        let has_shard_channels = [&b"spublish"[..], b"ssubscribe", b"sunsubscribe"].contains(&&name[..]);
        assert!(ours[3..6] == real[3..6] || has_shard_channels, "the keys of {}", ours[0]);
        for flag in ["write", "readonly", "denyoom", "blocking", "noscript", "movablekeys"] {
            let [we_set, redis_sets] = [ours, real].map(|info| items(&info[2]).contains(&Reply::status(flag)));
            // Redis also calls some commands without keys read-only, such as SCAN, and counts SORT_RO's patterns as keys.
            let may_lack = flag == "readonly" || flag == "movablekeys" && name == b"sort_ro";
            assert!(we_set == redis_sets || may_lack && redis_sets, "{flag} of {}", ours[0]);
        }
    }
}

#[test]
fn every_group_of_subcommands_lists_them_under_help() {
    for (parent, second) in Command::all().iter().filter_map(|row| Some((row.words().0, row.words().1?))) {
        let help = ours(&[parent.into(), "HELP".into()]);
        assert!(items(&help).iter().any(|line| line.to_string().split(' ').next() == Some(second)), "{help}");
    }
}

#[test]
fn keys_are_those_of_command_getkeys() {
    /// Forms that no example has.
    const MORE: &str = "SORT a ALPHA STORE b\nSORT store\nXREAD COUNT 1 STREAMS a b 0 0\nBLPOP a b c 0\nEVAL x 2 a b c\nSCRIPT KILL\n\
        GET\nEVAL x 3 a\nLMPOP 3 a b\nLMPOP 0 a LEFT\nZUNIONSTORE a 3 b";
    let redis = Redis::start();
    let mut socket = redis.connect();
    for command in Command::all() {
        let steps = [command.example, MORE].into_iter().flat_map(transcript::parse);
        let lines = steps.filter_map(|step| if let StepKind::Command(line) = step.kind { Some(line) } else { None });
        let uses: Vec<_> =
            lines.filter(|line| Command::of(&line.arguments).is_some_and(|used| used.name == command.name)).collect();
        assert!(!uses.is_empty(), "the example of {} does not use it", command.name);
        for line in uses {
            let asked = [&["COMMAND".into(), "GETKEYS".into()], &line.arguments[..]].concat();
            socket.write(&encode(&asked));
            assert_eq!(ours(&asked), socket.read().unwrap().reply, "{}", line.text);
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
