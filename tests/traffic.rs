//! Untidy traffic: groups of keys, programs' names, their lines in the log, and their lanes.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeSet;
use std::time::Duration;

use listscope::Engine;
use listscope::engine::{ConnectionId, DirectiveEffect, LogLine, Traffic};
use listscope::inspect::{self, KeysView};
use listscope::server::Time;
use proptest::prelude::*;

fn watched() -> Engine {
    let mut engine = Engine::default();
    engine.watch();
    // As a page's first frame does.
    rows(&engine);
    engine
}

fn send(engine: &mut Engine, connection: ConnectionId, line: &str) {
    engine.call(connection, &line.split(' ').map(str::as_bytes).collect::<Vec<_>>());
}

/// Runs the lines for each number in place of `N`.
fn repeat(engine: &mut Engine, numbers: impl Iterator<Item = u32>, lines: &str) {
    engine.run(&numbers.map(|number| lines.replace('N', &number.to_string()) + "\n").collect::<String>()).unwrap();
}

fn names(view: KeysView) -> Vec<String> {
    let name = |row: inspect::KeyRow| match row.group {
        Some(group) => format!("{} ({} {}, {})", group.name, group.count, group.kind.name(), group.latest),
        None => row.view.id,
    };
    view.keys.into_iter().map(name).collect()
}

fn rows(engine: &Engine) -> Vec<String> {
    names(inspect::keys(engine.server(), 0, 999))
}

#[test]
fn many_keys_of_a_pattern_are_one_row_behind_the_queues() {
    let mut engine = watched();
    repeat(&mut engine, 1..=500, "HSET bull:mail:N name x");
    engine
        .run("> MSET user:1 a user:2 a\n> RPUSH bull:mail:wait 1\n> HSET bull:mail:7 tries 1\nw> BLPOP jobs 0")
        .unwrap();
    assert_eq!(rows(&engine), ["jobs", "bull:mail:wait", "bull:mail:* (500 hash, bull:mail:7)", "user:1", "user:2"]);
    assert_eq!(names(inspect::keys(engine.server(), 3, 1)), ["user:1"]);

    let group = inspect::group_of_key(engine.server(), b"bull:mail:9").unwrap().id;
    assert_eq!(names(inspect::group_members(engine.server(), &group, 8, 2)), ["bull:mail:9", "bull:mail:10"]);
    engine.run("DEL bull:mail:7 bull:mail:wait").unwrap();
    assert_eq!(inspect::key_group(engine.server(), &group).unwrap().latest, "bull:mail:500");
    assert_eq!(inspect::group_of_key(engine.server(), b"bull:mail:wait"), None);
}

#[test]
fn a_group_tells_when_it_does_not_know_its_last_written_member() {
    let mut engine = Engine::default();
    let is_guessed = |engine: &Engine| inspect::group_of_key(engine.server(), b"job:1").unwrap().is_latest_guessed;
    repeat(&mut engine, 1..=20, "SET job:N x");
    assert!(is_guessed(&engine), "nobody watched");
    for (line, expected) in [("SET job:5 y", false), ("DEL job:6", false), ("DEL job:5", true), ("SET job:21 x", false)]
    {
        engine.run(line).unwrap();
        assert_eq!(is_guessed(&engine), expected, "{line}");
    }
}

#[test]
fn queues_group_only_when_there_are_many_and_an_awaited_one_stays_in_sight() {
    let mut engine = watched();
    repeat(&mut engine, 1..=12, "XADD feed:N 1-1 f v");
    assert_eq!(rows(&engine).len(), 12);
    engine.run("> XADD feed:13 1-1 f v\n> XADD feed:2 2-1 f v\nw> XREAD BLOCK 0 STREAMS feed:5 $").unwrap();
    assert_eq!(rows(&engine), ["feed:5", "feed:* (13 stream, feed:2)"]);
    assert_eq!(inspect::group_of_key(engine.server(), b"feed:5"), None);
}

#[test]
fn keys_that_come_and_go_make_a_group_too() {
    let mut engine = watched();
    repeat(&mut engine, 1..=20, "SET user:1 a\ndel user:1\nSET lock:N a\ndel lock:N");
    engine.run("MSET lock:21 a user:1 a").unwrap();
    assert_eq!(rows(&engine), ["lock:* (1 string, lock:21)", "user:1"]);
}

#[test]
fn a_search_finds_any_key_and_the_very_name_first() {
    let mut engine = watched();
    repeat(&mut engine, (1..=120).rev(), "SET job:N a");
    let find = |text: &str, from| names(inspect::find_keys(engine.server(), text.as_bytes(), from, 2));
    assert_eq!(find("job:11", 0), ["job:11", "job:119"]);
    assert_eq!(find("job:11", 10), ["job:110"]);
    assert_eq!(find("j*:77", 0), ["job:77"]);
    assert_eq!(find("mail", 0), [""; 0]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn every_key_is_in_exactly_one_row(steps in prop::collection::vec((0..40_usize, 0..30, 0..30), 0..300)) {
        let mut engine = watched();
        let connection = engine.connect("").unwrap();
        for (step, one, other) in steps {
            let rare = ["FLUSHDB", "SWAPDB 0 1", "SELECT 1", "SELECT 0", "MOVE k:A 1"];
            let common = ["SET k:A a", "SADD k:A a", "RPUSH q:A a", "DEL k:A", "RENAME k:A q:B", "LPOP q:A", "SUNIONSTORE k:A k:B"];
            let line = rare.get(step).unwrap_or(&common[step % common.len()]);
            let line = line.replace(":A", &format!(":{one}")).replace(":B", &format!(":{other}"));
            send(&mut engine, connection, &line);
            inspect::keys(engine.server(), 0, 0);
        }
        let server = engine.server();
        let mut listed = Vec::new();
        for row in inspect::keys(server, 0, 999).keys {
            let Some(group) = row.group else { listed.push(row.view.id); continue };
            let members = names(inspect::group_members(server, &group.id, 0, 999));
            prop_assert!(members.len() == group.count && members.contains(&group.latest));
            listed.extend(members);
        }
        let id = |(database, key, _): (_, &listscope::text::Key, _)| inspect::key_id(database, str::from_utf8(key).unwrap());
        listed.sort();
        prop_assert_eq!(listed, Vec::from_iter(BTreeSet::from_iter(server.all_records().map(id))));
    }
}

fn program(engine: &mut Engine, name: &str, greeting: &[&str]) -> ConnectionId {
    let connection = engine.connect(name).unwrap();
    greeting.iter().for_each(|line| send(engine, connection, line));
    connection
}

#[test]
fn a_program_goes_by_its_own_name_or_else_its_library_and_no_two_are_alike() {
    let mut engine = watched();
    let (library, name) = ("CLIENT SETINFO LIB-NAME redis-py(rq_v3)", "CLIENT SETNAME worker");
    let first = program(&mut engine, "", &[name, library]);
    program(&mut engine, "", &[library, "HELLO 3 SETNAME worker"]);
    program(&mut engine, "", &[library]);
    program(&mut engine, "", &[library]);
    program(&mut engine, "web", &[library]);
    program(&mut engine, "", &["CLIENT SETNAME you"]);
    program(&mut engine, "", &[]);
    engine.run("CLIENT SETNAME typist").unwrap();
    engine.close(first);
    program(&mut engine, "worker", &[]);
    let names: Vec<_> = engine.frame().clients.into_iter().map(|client| client.name).collect();
    assert_eq!(names, ["worker#2", "redis-py", "redis-py#2", "web", "you#2", "client-7", "you", "worker"]);
}

fn traffic(engine: &mut Engine) -> Vec<Traffic> {
    let traffic = |line| if let LogLine::Traffic { traffic } = line { Some(*traffic) } else { None };
    engine.frame().lines.into_iter().filter_map(traffic).collect()
}

#[test]
fn repeats_share_a_row_until_the_answer_changes_or_a_person_types() {
    let mut engine = watched();
    let [one, other] = ["a", "b"].map(|name| program(&mut engine, name, &[]));
    for now in 1_800_000_000..1_800_000_003_u64 {
        send(&mut engine, one, "LPOP retries");
        send(&mut engine, other, "LPOP retries");
        send(&mut engine, other, &format!("ZRANGEBYSCORE delayed 0 {now}.5"));
    }
    let rows = |engine: &mut Engine| traffic(engine).iter().map(|line| line.row).collect::<Vec<_>>();
    assert_eq!(rows(&mut engine), [1, 2, 3, 1, 2, 3, 1, 2, 3]);
    for line in ["RPUSH retries x", "LPOP retries", "LPOP retries", "LPOP retries"] {
        send(&mut engine, one, line);
    }
    engine.run("PING").unwrap();
    send(&mut engine, one, "LPOP retries");
    assert_eq!(rows(&mut engine), [4, 5, 6, 6, 7]);
}

#[test]
fn transactions_share_a_row_only_if_they_ran_the_same() {
    let mut engine = watched();
    let worker = program(&mut engine, "w", &[]);
    let rows = ["DEL a", "DEL b", "DEL a"].map(|queued| {
        ["MULTI", queued, "exec"].iter().for_each(|line| send(&mut engine, worker, line));
        traffic(&mut engine).last().unwrap().row
    });
    assert!(rows[0] != rows[1] && rows[0] == rows[2], "{rows:?}");
}

#[test]
fn a_script_is_one_line_with_its_first_calls() {
    let mut engine = watched();
    let script = "for(i)=1,ARGV[1]do(redis.call)('LPUSH','q',i)end".replace("(i)", "\ti");
    let sha = sha1_smol::Sha1::from(&script).digest().to_string();
    program(
        &mut engine,
        "w",
        &[&format!("SCRIPT LOAD {script}"), &format!("EVALSHA {sha} 0 2"), &format!("EVALSHA {sha} 0 900")],
    );
    let [_, short, long] = &traffic(&mut engine)[..] else { panic!("one line each") };
    assert_eq!(short.command.as_ref().unwrap().brief, format!("EVALSHA {}…", &sha[..6]));
    let calls: Vec<_> = short.calls.iter().map(|call| format!("{} → {}", call.command, call.reply)).collect();
    assert_eq!((calls, short.has_more_calls), (vec!["LPUSH q 1 → 1".into(), "LPUSH q 2 → 2".into()], false));
    assert_eq!((long.calls.len(), long.has_more_calls), (50, true));
}

#[test]
fn connections_that_come_and_go_leave_the_lanes_to_those_that_stay() {
    let mut engine = watched();
    for _ in 0..1000 {
        let connection = program(&mut engine, "", &["PING"]);
        engine.close(connection);
        engine.advance(Duration::from_millis(5));
    }
    program(&mut engine, "", &["HELLO 3", "CLIENT SETNAME worker", "BLPOP jobs 0"]);
    let view = engine.lanes(Time::default(), engine.now(), 100, 12);
    assert_eq!((view.total, view.lanes.iter().map(|lane| &lane.name[..]).collect()), (1001, vec!["worker"]));
    assert_eq!(view.programs.unwrap().commands.iter().map(|dot| dot.count).sum::<u32>(), 1001);
}

#[test]
fn a_flood_is_one_mark_in_its_lane_and_a_pause_ends_it() {
    let mut engine = watched();
    let (web, worker) = (program(&mut engine, "web", &[]), program(&mut engine, "worker", &[]));
    for pause in [100, 0] {
        for _ in 0..200 {
            send(&mut engine, worker, "BLPOP jobs 0");
            engine.advance(Duration::from_millis(1));
            send(&mut engine, web, "RPUSH jobs a");
        }
        engine.advance(Duration::from_millis(pause));
    }
    let view = engine.lanes(Time::default(), engine.now(), 50, 12);
    let worker = view.lanes.iter().find(|lane| lane.name == "worker").unwrap();
    let runs = Vec::from_iter(worker.commands.iter().map(|run| (run.from.millis(), run.time.millis(), run.count)));
    assert_eq!(runs, [(9, 199, 200), (309, 499, 200)]);
    assert!(worker.spans.len() <= 2, "{:?}", worker.spans);
}

#[test]
fn the_log_tells_what_was_queued_and_what_a_directive_did() {
    let mut engine = watched();
    program(&mut engine, "web", &["multi", "SET a 1", "MULTI", "EXEC", "ECHO QUEUED"]);
    engine.run("@client w x2\nsleep 1s\nPING\n@end\n@pause w\n@crash w").unwrap();
    let (mut queued, mut effects) = (Vec::new(), Vec::new());
    for line in engine.frame().lines {
        match line {
            LogLine::Traffic { traffic } => queued.push(traffic.is_queued),
            LogLine::Directive { effect, .. } => effects.push(effect),
            _ => {}
        }
    }
    assert_eq!(queued, [true, true, false, false, false]);
    let started = DirectiveEffect::Started { client: "w".into(), count: 2 };
    assert_eq!(effects, [Some(started), None, Some(DirectiveEffect::Crashed { client: "w".into() })]);
}

#[test]
fn a_reopened_log_does_not_show_esc_as_a_command() {
    let mut engine = watched();
    engine.run("> BLPOP q 0").unwrap();
    engine.control(listscope::engine::Control::Interrupt("you".into()));
    engine.tick(Duration::ZERO, &mut || false);
    engine.run("> PING\n> EXIT").unwrap();
    let mut reopened = watched();
    reopened.run(&engine.transcript(true).unwrap()).unwrap();
    let text = |line| if let LogLine::Command { text, .. } = line { Some(text) } else { None };
    assert_eq!(Vec::from_iter(reopened.frame().lines.into_iter().filter_map(text)), ["BLPOP q 0", "PING", "EXIT"]);
}
