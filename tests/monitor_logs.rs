//! Logs from MONITOR, in the forms that Redis 8.8.0 prints. `tests/queues` plays the logs of real libraries.

#![cfg(not(target_arch = "wasm32"))]

#[path = "support/session.rs"]
mod session;

use std::fmt::Write;

use listscope::findings::Finding;
use listscope::transcript::{StepKind, is_saved_session, is_transcript, parse};
use listscope::{Engine, Reply};
use session::{ask, play};

const START_MILLIS: u64 = 1_798_894_998_000;

/// Each line is `MILLIS SOURCE WORDS…`. A source is an address, after its database if that is not 0.
fn log(lines: &str) -> String {
    let line = |line: &str| {
        let mut words = line.split_whitespace();
        let micros = START_MILLIS * 1000 + (words.next().unwrap().parse::<f64>().unwrap() * 1000.0).round() as u64;
        let source = words.next().unwrap();
        let (database, address) = source.split_once('@').unwrap_or(("0", source));
        let command: String = words.map(|word| format!(" \"{word}\"")).collect();
        format!("{}.{:06} [{database} {address}]{command}\n", micros / 1_000_000, micros % 1_000_000)
    };
    lines.lines().map(line).collect()
}

fn list(engine: &Engine, key: &str) -> String {
    let Some(list) = engine.server().keyspace.get(key.as_bytes()).and_then(|record| record.value.as_list()) else {
        return String::new();
    };
    let mut elements = Vec::new();
    list.peek(0..list.len(), |entry| elements.push(entry.to_vec().escape_ascii().to_string()));
    elements.join(" ")
}

fn clients(engine: &Engine) -> Vec<String> {
    engine.server().clients.iter().map(|client| client.label.to_string()).collect()
}

#[test]
fn a_log_plays_with_its_clients_databases_and_times() {
    let mut engine = play(&log(r#"0 127.0.0.1:33168 blpop q 0
        300 [::1]:41258 rpush q a \xff\x00 \"b\"\n
        400 2@10.0.0.5:7 rpush other x
        500 3@unix:/tmp/r.sock select 3
        7200000 10.0.0.5:7 xadd s * f v"#));
    assert_eq!(clients(&engine), ["port-33168", "host-1-41258", "host-10-0-0-5-7", "unix"]);
    assert_eq!(list(&engine, "q"), r#"\xff\x00 \"b\"\n"#);
    assert_eq!(engine.in_database(2, |server| server.keyspace.iter().count()), 1);
    assert_eq!(ask(&mut engine, &format!("XDEL s {}-0", START_MILLIS + 7_200_000)), Reply::Integer(1));
}

#[test]
fn it_is_read_however_it_was_saved() {
    let whole = log("0 a:1 rpush q a\n1 a:1 rpush q b");
    for text in [
        format!("OK\n{whole}"),
        format!("\u{feff}OK\n{whole}").replace('\n', "\r\n"),
        format!("$ redis-cli -p 7000 monitor\nOK\n{whole}^C\n$ "),
        format!("127.0.0.1:6379> MONITOR\nOK\n{whole}^C(5.01s)\n127.0.0.1:6379> "),
        format!("```text\n{whole}```"),
        format!("+OK\n{whole}").replace("\n1", "\n+1"),
        format!("0.1:7] \"rpush\" \"q\" \"z\"\n{whole}Error: Server closed the connection"),
        format!("{whole}1798894999.000000 [0 a:1] \"rpush\" \"q\" \"cut"),
        format!("{whole}17988949"),
    ] {
        assert_eq!(list(&play(&text), "q"), "a b", "{text}");
        assert!(is_saved_session(&text) && !is_transcript(&text), "{text}");
    }
}

#[test]
fn a_damaged_line_in_the_middle_is_refused() {
    for damaged in ["what", "1798894998.000500 [0 a:1] \"rpush\" \"q"] {
        let text = format!("{}{damaged}\n{}", log("0 a:1 ping"), log("1 a:1 ping"));
        assert_eq!(Engine::default().run(&text).unwrap_err().line, 2);
    }
}

#[test]
fn among_commands_its_lines_are_replies() {
    let text = format!("> MONITOR\nOK\n{}other> RPUSH q a", log("0 a:1 rpush q z"));
    assert!(parse(&text).iter().all(|step| matches!(step.kind, StepKind::Command(_))));
}

#[test]
fn a_script_plays_as_what_it_did_all_at_once() {
    let engine = play(&log("0 lua rpush early x
        1 w:1 blmove q taken LEFT RIGHT 0
        2 p:1 script load return
        3 p:1 evalsha ffff 0
        3.1 lua rpush q a
        3.2 lua lpush q b
        3.3 3@lua select 3
        4 p:1 fcall nothing 0
        5 p:1 multi
        6 p:1 eval return 0
        6.1 lua rpush q c
        6.2 p:1 rpush q d
        6.3 p:1 exec"));
    assert_eq!(["early", "taken", "q"].map(|key| list(&engine, key)), ["x", "b", "a c d"]);
}

#[test]
fn a_transaction_runs_even_if_the_log_has_only_a_part_of_it() {
    let engine = play(&log("0 a:1 rpush q a
        1 a:1 exec
        2 a:1 multi
        3 b:1 rpush q b
        4 a:1 pfadd seen x
        4 a:1 rpush q c
        4 a:1 exec
        5 a:1 multi
        6 a:1 discard
        7 a:1 multi
        8 a:1 rpush q d"));
    assert_eq!(list(&engine, "q"), "a b c d");
}

#[test]
fn redacted_passwords_are_left_out() {
    let mut engine = Engine::default();
    engine.watch();
    engine.run(&log("0 a:1 auth (redacted)\n1 a:1 hello 3 auth (redacted) (redacted) setname bob")).unwrap();
    assert!(engine.transcript(true).unwrap().ends_with("host-a-1> hello 3 setname bob\n"));
}

#[test]
fn a_wait_ends_when_the_log_says_so_and_in_a_saved_session_too() {
    for (lines, queue, taken) in [
        // It took an element from before the log.
        ("0 w:1 blmove q taken LEFT RIGHT 0\n5 w:1 rpush taken own\n9 p:1 rpush q a", "a", "own"),
        // Redis had not yet noticed the timeout.
        ("0 w:1 blmove q taken LEFT RIGHT 1\n1050 p:1 rpush q a", "", "a"),
        ("0 w:1 blmove q taken LEFT RIGHT 1\n1020 w:1 ping\n1050 p:1 rpush q a", "a", ""),
        ("0 w:1 blmove q taken LEFT RIGHT 1\n1200 p:1 rpush q a", "a", ""),
        // These are three clients.
        ("0 unix:/r blmove q taken LEFT RIGHT 0\n1 unix:/r subscribe c\n2 unix:/r rpush q a b", "b", "a"),
    ] {
        let mut engine = Engine::default();
        engine.watch();
        engine.run(&log(lines)).unwrap();
        for engine in [play(&engine.transcript(true).unwrap()), engine] {
            assert_eq!(["q", "taken"].map(|key| list(&engine, key)), [queue, taken], "{lines}");
        }
    }
}

#[test]
fn a_stream_entry_gets_the_id_that_the_log_acknowledges() {
    let id = format!("{}-0", START_MILLIS + 4);
    let mut engine = play(&log(&format!("0 a:1 ping\n5.004 a:1 xadd s * f v\n6 a:1 xdel s {id}")));
    assert_eq!(ask(&mut engine, "XLEN s"), Reply::Integer(0));
}

#[test]
fn a_log_may_have_more_clients_than_a_server_has_room_for() {
    let mut lines = String::from("0 w:1 blpop other 0\n");
    (0..12_000).for_each(|port| writeln!(lines, "{port} p:{port} rpush q a").unwrap());
    let mut engine = play(&log(&lines));
    assert!(clients(&engine).len() < 40 && clients(&engine)[0] == "host-w-1");
    assert_eq!(ask(&mut engine, "LLEN q"), Reply::Integer(12_000));
}

#[test]
fn a_log_gets_findings_but_none_from_connections_that_close() {
    let mut lines = String::new();
    for round in 0..100 {
        writeln!(lines, "{round} p:1 rpush jobs a\n{round} w:{round} lpop jobs\n{round} poller:1 lpop mail").unwrap();
    }
    let mut engine = Engine::default();
    engine.watch();
    engine.run(&log(&lines)).unwrap();
    for _ in ["played", "saved and opened"] {
        let report = engine.findings();
        assert!(
            report.is_from_log && matches!(report.findings[..], [Finding::Polling { empty: 100, .. }]),
            "{report:?}"
        );
        engine.run(&engine.transcript(true).unwrap()).unwrap();
    }
}
