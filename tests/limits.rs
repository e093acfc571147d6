//! Past each limit comes a refusal that names it, and the data stays.

#![cfg(not(target_arch = "wasm32"))]

use listscope::engine::ConnectionId;
use listscope::{Engine, Reply};

const MEGABYTE: usize = 1 << 20;

fn with_data(transcript: &str) -> (Engine, ConnectionId) {
    let mut engine = Engine::default();
    engine.run(transcript).unwrap();
    let client = engine.connect("test").unwrap();
    (engine, client)
}

fn ask(engine: &mut Engine, client: ConnectionId, line: &str) -> String {
    match engine.call(client, &line.split(' ').map(str::as_bytes).collect::<Vec<_>>()).unwrap() {
        reply @ (Reply::Error(_) | Reply::Integer(_) | Reply::Status(_)) => reply.to_string(),
        _ => "data".into(),
    }
}

#[test]
fn with_memory_full_writes_are_refused_while_reads_and_deletes_work() {
    let (mut engine, client) = with_data("");
    assert!(engine.run("@fill big 2000 1,000,000").unwrap_err().to_string().contains("OOM"));
    assert!(engine.server().keyspace.used_memory() > 512 << 20);
    assert!(ask(&mut engine, client, "RPUSH other a").contains("OOM command not allowed"));
    assert_eq!(ask(&mut engine, client, "LINDEX big 7"), "data");

    for too_much in ["LRANGE big 0 -1", "LPOP big 700", "SORT big BY nosort"] {
        let length = ask(&mut engine, client, "LLEN big");
        let refusal = ask(&mut engine, client, too_much);
        assert!(refusal.contains("limit of 256 MB") || refusal.contains("OOM"), "{too_much}: {refusal}");
        assert_eq!(ask(&mut engine, client, "LLEN big"), length);
    }
    assert_eq!(ask(&mut engine, client, "LTRIM big 0 9"), "OK");
    assert_eq!(ask(&mut engine, client, "RPUSH other a"), "(integer) 1");
}

#[test]
fn a_transaction_whose_replies_are_too_large_still_runs_whole() {
    let (mut engine, client) = with_data("@fill big 50 1,000,000");
    for line in ["MULTI"].into_iter().chain(["LRANGE big 0 -1"; 6]).chain(["RPUSH after a"]) {
        ask(&mut engine, client, line);
    }
    assert!(ask(&mut engine, client, "EXEC").contains("the transaction did run"));
    assert_eq!(ask(&mut engine, client, "LLEN after"), "(integer) 1");
}

#[test]
fn a_connection_cannot_pile_up_commands_or_replies_without_end() {
    let (mut engine, queuer) = with_data("@fill big 50 1,000,000");
    let bulky: [&[u8]; 3] = [b"RPUSH", b"q", &vec![b'x'; 60 * MEGABYTE]];
    ask(&mut engine, queuer, "MULTI");
    let replies: Vec<_> = (0..5).map(|_| engine.call(queuer, &bulky).unwrap().is_error()).collect();
    assert_eq!(replies, [false, false, false, false, true]);
    assert!(ask(&mut engine, queuer, "EXEC").contains("EXECABORT"));

    let holder = engine.connect("holder").unwrap();
    assert_eq!(engine.call(holder, &[b"BLPOP", b"none", b"0"]), None);
    (0..5).for_each(|_| drop(engine.call(holder, &bulky)));
    assert!(engine.is_closed(holder));
    assert_eq!(std::iter::from_fn(|| engine.next_late_reply()).filter(|late| late.reply.is_error()).count(), 6);

    let deaf = engine.connect("deaf").unwrap();
    engine.write(deaf, "LRANGE big 0 -1\r\n".repeat(100).as_bytes());
    assert!(engine.is_closed(deaf));
    assert!(engine.read(deaf).ends_with(b"left unread\r\n"));
    assert_eq!(ask(&mut engine, queuer, "EXISTS big q"), "(integer) 1");
}

#[test]
fn an_argument_or_a_crowd_past_its_limit_is_refused() {
    let (mut engine, client) = with_data("");
    assert!(engine.call(client, &[b"RPUSH", b"q", &vec![0; 64 * MEGABYTE + 1]]).unwrap().to_string().contains("64 MB"));
    engine.write(client, b"*2\r\n$4\r\nECHO\r\n$999999999\r\n");
    assert_eq!(engine.read(client), b"-ERR Protocol error: invalid bulk length\r\n");
    assert_eq!((0..10_001).filter(|_| engine.connect("one of many").is_err()).count(), 1);
}

#[test]
fn one_command_cannot_work_without_end() {
    let (key, pattern) = ("a".repeat(MEGABYTE), "x".repeat(MEGABYTE));
    for (setup, command) in [
        (format!("SET {key} 1"), format!("KEYS *[{pattern}]")),
        (format!("SET {key} 1"), format!("SCAN 0 MATCH *[{pattern}]")),
        (format!("1000 RPUSH q a\nSET w:a {key}"), "SORT q BY nosort GET w:* STORE r".into()),
    ] {
        let mut engine = Engine::default();
        engine.run(&setup).unwrap();
        let connection = engine.connect("").unwrap();
        let reply = engine.call(connection, &command.split(' ').map(str::as_bytes).collect::<Vec<_>>());
        assert!(matches!(&reply, Some(Reply::Error(error)) if error.is_our_own()), "{}", &command[..6]);
        assert!(!engine.server().keyspace.contains(b"r"));
    }
}

#[test]
fn a_string_grows_no_longer_than_an_argument_may_be() {
    let (mut engine, client) = with_data("");
    let most = 64 * MEGABYTE;
    assert_eq!(ask(&mut engine, client, &format!("SETRANGE text {} x", most - 1)), format!("(integer) {most}"));
    for too_much in ["APPEND text x", &format!("SETRANGE other {most} x")] {
        assert!(ask(&mut engine, client, too_much).contains("limit of 64 MB"));
    }
    assert_eq!(ask(&mut engine, client, "STRLEN text"), format!("(integer) {most}"));
    assert_eq!(ask(&mut engine, client, "EXISTS other"), "(integer) 0");
}

#[test]
fn a_value_too_large_to_dump_can_still_be_measured() {
    let (mut engine, client) = with_data("> CONFIG SET rdbcompression no\n@fill big 300 1,000,000");
    assert!(ask(&mut engine, client, "DUMP big").ends_with("limit of 256 MB"));
    // Each value is a node, which takes its kind and its length too. The count of nodes takes two bytes.
    let size = 2 + 300 * (1 + 5 + 1_000_000);
    assert!(ask(&mut engine, client, "DEBUG OBJECT big").contains(&format!("serializedlength:{size} ")));
}
