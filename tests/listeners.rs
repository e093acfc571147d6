//! Subscribers and monitors, where a real server is no measure: limits, undone scripts, history and pastes.

#![cfg(not(target_arch = "wasm32"))]

use listscope::engine::{ConnectionId, Goal, LogLine};
use listscope::{Engine, Reply, inspect};

fn messages(engine: &mut Engine) -> Vec<String> {
    let pushed =
        |line| if let LogLine::Pushed { client, text, .. } = line { Some(format!("{client}< {text}")) } else { None };
    engine.frame().lines.into_iter().filter_map(pushed).collect()
}

fn watched(transcript: &str) -> Engine {
    let mut engine = Engine::default();
    engine.watch();
    engine.run(transcript).unwrap();
    engine
}

#[test]
fn one_that_never_reads_is_dropped_and_one_that_reads_is_not() {
    for (command, uses_calls) in [("SUBSCRIBE news", true), ("SUBSCRIBE news", false), ("MONITOR", false)] {
        let mut engine = Engine::default();
        let [idle, reader, publisher] = ["idle", "reader", "publisher"].map(|name| engine.connect(name).unwrap());
        engine.write(reader, format!("{command}\r\n").as_bytes());
        if uses_calls {
            engine.call(idle, &command.split(' ').map(str::as_bytes).collect::<Vec<_>>());
        } else {
            engine.write(idle, format!("{command}\r\n").as_bytes());
        }
        for megabytes in 1..=33 {
            engine.call(publisher, &[b"PUBLISH", b"news", &vec![b'x'; 1 << 20]]);
            assert!(engine.read(reader).len() > 1 << 20);
            assert_eq!(engine.is_closed(idle), megabytes >= 32, "{command}");
        }
        assert_eq!(engine.server().clients.iter().len(), 2);
        assert!(engine.read(idle).is_empty() && engine.next_message(idle).is_some_and(|reply| reply.is_error()));
    }
}

#[test]
fn many_that_never_read_take_bounded_memory_together() {
    let mut engine = Engine::default();
    let publisher = engine.connect("publisher").unwrap();
    let idle = [(); 100].map(|()| engine.connect("").unwrap());
    idle.iter().for_each(|&client| engine.write(client, b"SUBSCRIBE news\r\n"));
    let mut publish =
        |megabytes: usize| engine.call(publisher, &[b"PUBLISH", b"news", &vec![b'x'; megabytes << 20]]).unwrap();
    assert!(publish(6).to_string().ends_with("limit of 512 MB"));
    assert_eq!([publish(3), publish(3)], [Reply::Integer(100), Reply::Integer(100)]);
    assert!((1..50).contains(&idle.iter().filter(|&&client| engine.is_closed(client)).count()));
    assert!(idle.iter().map(|&client| engine.read(client).len()).sum::<usize>() <= 512 << 20);
}

#[test]
fn the_slowest_reader_goes_when_all_have_left_too_much_unread() {
    let mut engine = Engine::default();
    let [slowest, slow, slower, subscriber] = [(); 4].map(|()| engine.connect("").unwrap());
    engine.call(subscriber, &[b"SET", b"large", &vec![b'x'; 10 << 20]]);
    engine.write(subscriber, b"SUBSCRIBE news\r\n");
    for (client, replies) in [(slowest, 20), (slow, 14), (slower, 17)] {
        engine.write(client, "GET large\r\n".repeat(replies).as_bytes());
    }
    let publisher = engine.connect("").unwrap();
    engine.call(publisher, &[b"PUBLISH", b"news", &vec![b'x'; 5 << 20]]);
    assert_eq!([slowest, slow, slower, subscriber].map(|client| engine.is_closed(client)), [true, false, false, false]);
}

/// A hundred clients that have sent `command`, and one that has run a transaction with more than they can be told of.
fn flooded(command: &[u8]) -> (Engine, [ConnectionId; 100], String) {
    let mut engine = Engine::default();
    let listeners = [(); 100].map(|()| engine.connect("").unwrap());
    listeners.iter().for_each(|&client| engine.write(client, command));
    let sender = engine.connect("").unwrap();
    engine.write(sender, format!("MULTI\r\n{}INCR done\r\nEXEC\r\n", "PUBLISH a m\r\n".repeat(10_001)).as_bytes());
    let replies = String::from_utf8(engine.read(sender)).unwrap();
    (engine, listeners, replies)
}

#[test]
fn a_transaction_that_floods_the_monitors_runs_whole_and_drops_them() {
    let (engine, monitors, replies) = flooded(b"MONITOR\r\n");
    assert!(replies.ends_with(":0\r\n:1\r\n"));
    assert!(monitors.iter().all(|&monitor| engine.is_closed(monitor)));
}

#[test]
fn a_transaction_cannot_publish_without_bound() {
    let (engine, subscribers, replies) = flooded(b"SUBSCRIBE a\r\n");
    assert!(replies.contains(":100\r\n-ERR the waiting") && replies.ends_with("limit of 1,000,000\r\n:1\r\n"));
    assert!(!subscribers.iter().any(|&subscriber| engine.is_closed(subscriber)));
}

#[test]
fn there_are_at_most_a_hundred_monitors() {
    let mut engine = Engine::default();
    let clients = [(); 101].map(|()| engine.connect("").unwrap());
    let refusals = clients.map(|client| engine.call(client, &[b"MONITOR"]).unwrap().is_error());
    assert_eq!(refusals.iter().position(|&is_refused| is_refused), Some(100));
}

#[test]
fn subscriptions_take_bounded_memory() {
    let mut engine = Engine::default();
    let client = engine.connect("").unwrap();
    let mut subscribe = |letter| engine.call(client, &[b"SUBSCRIBE", &vec![letter; 60 << 20]]).unwrap().is_error();
    assert_eq!(b"abcde".map(&mut subscribe), [false, false, false, false, true]);
}

#[test]
fn a_script_that_is_undone_has_published_nothing() {
    let mut engine = watched("r> SUBSCRIBE a\n> EVAL \"redis.call('PUBLISH', 'a', 1) redis.call('PFADD', 'h')\" 0");
    assert_eq!(messages(&mut engine), [""; 0]);
}

#[test]
fn subscriptions_are_rewound_and_saved() {
    let mut engine = watched("r> SUBSCRIBE a\nr> PSUBSCRIBE *\nr> UNSUBSCRIBE");
    let names = |engine: &Engine| -> Vec<_> {
        inspect::channels(engine.server(), 9).channels.iter().map(|view| view.name.to_vec()).collect()
    };
    assert_eq!(names(&watched(&engine.transcript(true).unwrap())), [b"*"]);
    engine.seek(Goal::Beat(1));
    engine.run("> PUBLISH a m").unwrap();
    assert_eq!(names(&engine), [b"a"]);
    assert_eq!(messages(&mut engine), ["r< 1) \"message\"\n2) \"a\"\n3) \"m\""]);
}

#[test]
fn what_redis_cli_prints_to_a_subscriber_is_read() {
    let paste = "127.0.0.1:6379> SUBSCRIBE a\n1) \"subscribe\"\n2) \"a\"\n3) (integer) 1\n\
        Reading messages... (press Ctrl-C to quit or any key to type command)\n\
        127.0.0.1:6379(subscribed mode)> PING\n1) \"pong\"\n2) \"\"\n\
        old> SUBSCRIBE b c\nReading messages... (press Ctrl-C to quit)\n\
        1) \"subscribe\"\n2) \"b\"\n3) (integer) 1\n1) \"subscribe\"\n2) \"c\"\n3) (integer) 2";
    let report = Engine::default().check(paste).unwrap();
    assert_eq!((report.compared, report.mismatches), (3, vec![]));
}

#[test]
fn a_client_that_kills_itself_is_answered_in_its_protocol() {
    let mut engine = Engine::default();
    let client = engine.connect("").unwrap();
    assert!(matches!(engine.call(client, &[b"HELLO", b"3"]), Some(Reply::Map(_))));
    engine.write(client, b"MULTI\r\nGET none\r\nCLIENT KILL ID 1 SKIPME no\r\nEXEC\r\n");
    assert!(engine.read(client).ends_with(b"*2\r\n_\r\n:1\r\n") && engine.is_closed(client));
}
