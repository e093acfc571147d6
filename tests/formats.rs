//! Saved sessions must build the same data in every later release, whatever commands that has gained.
//!
//! The release that wrote a fixture also printed its `.state.txt`. Neither is ever edited. If one fails because a
//! feature is new, call `Server::require` for it.

#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::time::Duration;

use listscope::Engine;

fn page(transcript: &str) -> Engine {
    let mut engine = Engine::default();
    engine.watch();
    engine.run(transcript).unwrap();
    engine
}

fn assert_holds(engine: &Engine, state: &str) {
    let report = engine.fork().check(state).unwrap();
    assert_eq!((report.mismatches, report.left_out), (vec![], None));
    assert!(report.compared > 0);
}

fn lines(engine: &Engine) -> String {
    engine.transcript(true).unwrap().split_once('\n').unwrap().1.into()
}

#[test]
fn each_released_format_opens_with_its_data_and_keeps_it_when_saved_again() {
    for version in 1..=2 {
        let read = |ending| fs::read_to_string(format!("tests/fixtures/refusals-{version}.{ending}")).unwrap();
        let opened = page(&read("txt"));
        assert_holds(&opened, &read("state.txt"));

        let saved = opened.transcript(true).unwrap();
        assert!(saved.starts_with("@session 2 "));
        assert_holds(&page(&saved), &read("state.txt"));
        assert_eq!(page(&saved).transcript(true).unwrap(), saved);
    }
}

#[test]
fn a_refusal_is_recorded_wherever_it_happens() {
    for (typed, features) in [
        ("> GEOADD k 1 2 a", "GEOADD"),
        ("> MULTI\n> CLIENT PAUSE 1\n> EXEC", "\"CLIENT PAUSE\""),
        ("> MULTI\n> DEBUG SLEEP 0\n> EXEC", "\"DEBUG with anything but OBJECT key\""),
        ("> EVAL \"redis.pcall('PFADD', 'k') redis.pcall('SETBIT', 'k')\" 0", "PFADD SETBIT"),
        ("> EVAL \"pcall(redis.acl_check_cmd)\" 0", "redis.acl_check_cmd"),
        ("@client c\n  sleep 1ms\n  PFADD k\n@end\n@wait 2", "PFADD"),
    ] {
        let saved = lines(&page(typed));
        assert!(saved.contains(&format!("@without {features}\n")), "{saved}");
    }
}

/// RPUSH stands in for a command that the session's release lacked.
const WITHOUT_RPUSH: &str = r#"@session 2 seed 0 clock 5
> LPUSH q a
@without RPUSH
> RPUSH q alone
> MULTI
> LPUSH q doomed
> RPUSH q queued
> EXEC
> EVAL "redis.pcall('RPUSH', 'q', 'script') redis.call('LPUSH', 'q', 'b')" 0
"#;

#[test]
fn what_was_refused_stays_refused_but_only_in_that_session() {
    let mut engine = page(WITHOUT_RPUSH);
    assert_holds(&engine, "> LRANGE q 0 -1\n1) \"b\"\n2) \"a\"");
    assert_eq!(engine.transcript(true).unwrap(), WITHOUT_RPUSH);

    engine.run("> RPUSH q typed").unwrap();
    let saved = engine.transcript(true).unwrap();
    assert_eq!(saved, format!("{WITHOUT_RPUSH}@without\n> RPUSH q typed\n"));
    assert_holds(&page(&saved), "> LRANGE q 0 -1\n1) \"b\"\n2) \"a\"\n3) \"typed\"");
}

#[test]
fn a_branch_inside_such_a_session_has_every_command() {
    let mut engine = page(WITHOUT_RPUSH);
    engine.seek(listscope::engine::Goal::Beat(2));
    engine.tick(Duration::ZERO, &mut || false);
    let program = engine.connect("program").unwrap();
    assert_eq!(engine.call(program, &[b"RPUSH", b"q", b"new"]), Some(listscope::Reply::Integer(2)));
}

#[test]
fn a_refused_bare_command_still_dooms_its_transaction_and_its_subcommands_do_not() {
    let lines = "> MULTI\n> COMMAND\n> INCR doomed\n> EXEC\n> MULTI\n> COMMAND COUNT\n> INCR kept\n> EXEC";
    for start in ["@session 1 seed 0 clock 5", "@session 2 seed 0 clock 5\n@without \"COMMAND without a subcommand\""] {
        assert_holds(&page(&format!("{start}\n{lines}")), "> MGET doomed kept\n1) (nil)\n2) \"1\"");
    }
}

#[test]
fn the_settings_of_cjson_are_saved_and_rewound() {
    let encodes_as = |text: &str| format!("> EVAL \"return cjson.encode(1.25)\" 0\n\"{text}\"");
    let mut engine = page("> PING\n> EVAL \"cjson.encode_number_precision(1)\" 0");
    assert_holds(&page(&engine.transcript(true).unwrap()), &encodes_as("1"));
    engine.seek(listscope::engine::Goal::Beat(1));
    engine.tick(Duration::ZERO, &mut || false);
    assert_holds(&engine, &encodes_as("1.25"));
}

#[test]
fn what_chance_decided_is_the_same_after_saving_and_after_a_rewind() {
    let members: String = (0..200).map(|number| format!(" m{number}")).collect();
    let mut engine = page(&format!(
        r#"@session 2 seed 9 clock 5
> SELECT 9
> SADD s{members}
> MSET a 1 b 2 c 3 d 4
> SRANDMEMBER s -5
> EVAL "redis.call('SPOP', 's', 50) redis.call('DEL', 'a') redis.call('PFADD', 'h')" 0
> SPOP s 190
> EVAL "redis.call('RENAME', redis.call('RANDOMKEY'), 'picked')" 0
> SWAPDB 9 1"#
    ));
    let data = |engine: &Engine| -> Vec<_> {
        let server = engine.server();
        server.all_records().map(|(id, key, record)| (id, key.clone(), record.value.dump(&server.config))).collect()
    };
    let before = data(&engine);
    assert_eq!(before.len(), 5);
    assert_eq!(data(&page(&engine.transcript(true).unwrap())), before);
    for (beat, is_the_end) in [(3, false), (8, true)] {
        engine.seek(listscope::engine::Goal::Beat(beat));
        engine.tick(Duration::ZERO, &mut || false);
        assert_eq!(data(&engine) == before, is_the_end);
    }
}
