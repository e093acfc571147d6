//! Each finding, with clients that have the fault and with clients that only look as if they had.

#![cfg(not(target_arch = "wasm32"))]

use std::collections::VecDeque;
use std::time::Duration;

use listscope::Engine;
use listscope::engine::Goal;
use listscope::findings::{Finding, QueueView};
use listscope::store::End;
use proptest::prelude::*;

const UUID: &str = "0b5f3c1e-7a42-4d19-9c63-5e8f2a7d4b10";

fn play(transcript: &str) -> Engine {
    let mut engine = Engine::default();
    engine.watch();
    run(&mut engine, transcript);
    engine
}

/// Among lines that have a prompt, a command without one would be read as a reply. Routines indent theirs.
fn run(engine: &mut Engine, transcript: &str) {
    let prompt = |line: &str| if line.starts_with(char::is_uppercase) { "> " } else { "" };
    engine.run(&transcript.lines().map(|line| [prompt(line), line, "\n"].concat()).collect::<String>()).unwrap();
}

fn findings(transcript: &str) -> Vec<Finding> {
    play(transcript).findings().findings
}

#[track_caller]
fn only(transcript: &str) -> Finding {
    let mut found = findings(transcript);
    assert_eq!(found.len(), 1, "{found:?}");
    found.remove(0)
}

#[track_caller]
fn assert_silent(cases: &[(&str, String)]) {
    for (name, transcript) in cases {
        assert_eq!(findings(transcript), [], "{name}");
    }
}

/// The lines so many times, with `#` for the round's number.
fn repeat(times: usize, lines: &str) -> String {
    (1..=times).map(|round| lines.replace('#', &round.to_string()) + "\n").collect()
}

fn queue(engine: &Engine, name: &str) -> QueueView {
    engine.findings().queues.into_iter().find(|queue| *queue.key == *name.as_bytes()).expect("it is a queue")
}

/// A worker pops `job`, and closes after the lines in `between`.
fn closing(job: &str, between: &str) -> String {
    format!("LPUSH mail '{job}'\nworker> BRPOP mail 0\n{between}\n@wait 2s\n@crash worker\n")
}

#[test]
fn a_connection_that_closes_with_the_only_copy_is_found() {
    let found = only(&(closing("job-1", "") + &closing("job-2", "")));
    let Finding::ClosedAfterTaking { latest, connections, client, element, count, held_for } = found else { panic!() };
    assert_eq!((&*latest.key, latest.beat, latest.time.millis()), (&b"mail"[..], 6, 4000));
    assert_eq!((connections, &*client, &*element.text, count, held_for), (2, "worker", "job-2", 1, 2000.0));
}

#[test]
fn a_loss_is_found_however_the_job_was_popped_and_whatever_else_went_on() {
    let job = format!(r#"{{"id": "{UUID}"}}"#);
    for transcript in [
        "worker> BLPOP mail 0\nRPUSH mail a\n@crash worker".into(),
        "RPUSH mail a b c\nworker> LMPOP 1 mail LEFT COUNT 2\n@crash worker".into(),
        "RPUSH mail a\nworker> MULTI\nworker> LPOP mail\nworker> EXEC\n@crash worker".into(),
        "RPUSH mail a\nworker> EVAL \"return redis.call('LPOP', KEYS[1])\" 1 mail\n@crash worker".into(),
        "SELECT 3\nRPUSH mail a\nworker> SELECT 3\nworker> LPOP mail\n@crash worker".into(),
        closing("17", "SET job:170 x\nRPUSH other 117"),
        closing(&job, &format!("worker> GET config\nworker> PING\nworker> HDEL revoked {UUID}")),
        format!("LPUSH mail 1,{UUID} 2,{UUID}\nworker> BRPOP mail 0\n@crash worker"),
    ] {
        assert!(matches!(findings(&transcript)[..], [Finding::ClosedAfterTaking { .. }]), "{transcript}");
    }
}

#[test]
fn a_worker_that_shows_it_has_finished_loses_nothing() {
    let job = format!(r#"{{"id": "{UUID}"}}"#);
    assert_silent(&[
        ("it wrote a result", closing("a", "worker> INCR done")),
        ("it published one", closing("a", "worker> PUBLISH done ok")),
        ("it said goodbye", closing("a", "worker> QUIT\nworker> PING")),
        ("it went back to waiting", closing("a", "worker> BRPOP mail 0")),
        ("its next wait timed out", closing("a", "worker> BRPOP mail 1")),
        ("it found the queue empty", closing("a", "worker> RPOP mail")),
        ("it gave the token back", closing("token", "worker> LPUSH mail token\nother> RPOP mail")),
        ("another of its connections acknowledged", closing(&job, &format!("HSET unacked {UUID} x\nDEL unacked"))),
    ]);
}

#[test]
fn a_program_may_sign_off_on_another_connection_of_its_pool() {
    let taken = "SADD processes p\nLPUSH mail a b\none> BRPOP mail 0\ntwo> BRPOP mail 0\n@wait 2s\n";
    let signed_off = format!("{taken}pool> SREM processes p\n");
    assert_silent(&[
        ("it closes first", format!("{signed_off}@crash pool\n@crash one\n@wait 5ms\n@crash two")),
        ("it closes last", format!("{signed_off}@crash one\n@crash two\n@wait 5ms\n@crash pool")),
        ("an earlier write closes between", {
            "old> SET k v\nLPUSH mail a\none> BRPOP mail 0\npool> DEL k\n@crash pool\n@crash old\n@crash one".into()
        }),
    ]);
    for (name, transcript) in [
        ("another program stays", format!("{signed_off}@crash one\n@crash two")),
        ("another program left before", format!("{signed_off}@crash pool\n@wait 200ms\n@crash one\n@crash two")),
        ("another program leaves later", format!("{signed_off}@crash one\n@crash two\n@wait 200ms\n@crash pool")),
        ("an old heartbeat", format!("{signed_off}@wait 2s\n@crash one\n@crash two\n@crash pool")),
        ("a worker that went on", format!("{signed_off}pool> BRPOP mail 0\n@crash one\n@crash two\n@crash pool")),
        ("a write before the pops", {
            "pool> LPUSH mail a b\none> BRPOP mail 0\ntwo> BRPOP mail 0\n@crash one\n@crash two\n@crash pool".into()
        }),
    ] {
        assert!(matches!(findings(&transcript)[..], [Finding::ClosedAfterTaking { connections: 2, .. }]), "{name}");
    }
}

#[test]
fn a_job_that_some_key_still_holds_is_not_lost() {
    let job = format!(r#"{{"id": "{UUID}"}}"#);
    let parked = |job: &str, copy: &str| format!("{copy}\n{}", closing(job, ""));
    assert_silent(&[
        ("moved", "LPUSH mail a\nworker> BLMOVE mail working RIGHT LEFT 0\n@crash worker".into()),
        ("a hash's value", parked("job-1", "HSET running w1 job-1")),
        ("a hash's field", parked("job-1", "HSET running job-1 w1")),
        ("a set", parked("17", "SADD running 17")),
        ("a sorted set", parked("job-1", "ZADD running 5 job-1")),
        ("a stream", parked("job-1", "XADD log * job job-1")),
        ("a string in another database", parked("job-1", "SELECT 1\nSET current job-1\nSELECT 0")),
        ("a key of its own", parked("17", "HSET job:17 task resize")),
        ("wrapped in JSON", parked(r#"{"n": 7}"#, r#"HSET unacked t '["{\"n\": 7}", "mail"]'"#)),
        ("by its ID", parked(&job, &format!("ZADD running 5 {UUID}"))),
        ("another copy", "LPUSH mail token token\nworker> BRPOP mail 0\n@crash worker".into()),
    ]);
}

#[test]
fn a_pop_that_took_no_job_loses_none() {
    let undone = "EVAL \"redis.call('LPOP', KEYS[1]); while true do end\" 1 mail";
    assert_silent(&[
        ("a producer keeps its list short", "LPUSH feed a b\nRPOP feed\n@crash you".into()),
        ("a signal with a lifetime", "LPUSH done 1\nEXPIRE done 9\nworker> BLPOP done 0\n@crash worker".into()),
        ("a reply", format!("worker> BLPOP reply:{UUID} 0\nLPUSH reply:{UUID} pong\n@crash worker")),
        ("a producer's result", "LPUSH jobs a\nworker> RPOP jobs\nworker> LPUSH out b\nBLPOP out 0\n@crash you".into()),
        ("an undone script", format!("LPUSH mail a\nworker> {undone}\nDEL mail\n@crash worker")),
    ]);
}

#[test]
fn a_simulated_worker_loses_a_job_only_while_it_works() {
    let worker = "LPUSH mail a\n@client worker\njob = BRPOP mail 0\nwork 2s\nsleep 2s\nrounds 1\n@end\n";
    assert!(matches!(only(&format!("{worker}@wait 1s\n@crash worker")), Finding::ClosedAfterTaking { .. }));
    assert_silent(&[("asleep", format!("{worker}@wait 3s\n@crash worker")), ("finished", format!("{worker}@wait 9s"))]);
}

#[test]
fn too_much_data_is_not_searched_and_gives_no_finding() {
    let report = play(&format!("@fill big 40000 1000\n{}", closing("a", ""))).findings();
    assert_eq!((report.findings, report.unsearched), (vec![], 1));
}

#[test]
fn findings_go_back_with_the_timeline_and_are_kept_after_a_reset() {
    let mut engine = play(&closing("a", ""));
    for (beat, count) in [(2, 0), (3, 1)] {
        engine.seek(Goal::Beat(beat));
        engine.advance(Duration::ZERO);
        assert_eq!(engine.frame().findings, count);
    }
    engine.reset();
    assert_eq!(engine.frame().findings, 0);
    run(&mut engine, &closing("a", ""));
    assert_eq!(engine.frame().findings, 1);
}

#[test]
fn nothing_is_counted_until_it_is_asked_for() {
    let mut engine = Engine::default();
    run(&mut engine, &closing("a", ""));
    assert_eq!((engine.findings().findings.len(), engine.findings().queues.len()), (0, 0));
    engine.keep_findings();
    run(&mut engine, &closing("a", ""));
    assert_eq!(engine.findings().findings.len(), 1);
}

#[test]
fn lrem_that_scans_more_than_it_needs_is_found() {
    let filled = repeat(50, "LPUSH active job-#");
    let found = only(&(filled.clone() + &repeat(10, "LREM active 0 job-#")));
    assert!(matches!(found, Finding::RemoveScansAll { calls: 10, found_one: 10, compared: 455, .. }), "{found:?}");
    let found = only(&(filled.clone() + &repeat(10, "LREM active 1 job-#")));
    assert!(matches!(
        found,
        Finding::RemoveFromFarEnd { calls: 10, from: End::Head, compared: 455, from_other_end: 10, .. }
    ));
    let found = only(&(repeat(50, "RPUSH active job-#") + &repeat(10, "LREM active -1 job-#")));
    assert!(matches!(found, Finding::RemoveFromFarEnd { from: End::Tail, .. }));

    assert_silent(&[
        ("from the near end", filled.clone() + &repeat(50, "LREM active -1 job-#")),
        ("a handful", filled.clone() + &repeat(9, "LREM active 0 job-#")),
        ("there were duplicates", filled.clone() + "LPUSH active job-3\n" + &repeat(20, "LREM active 0 job-#")),
        ("mostly absent", filled.clone() + &repeat(120, "LREM active 0 job-#")),
        ("in the middle", filled + &repeat(10, "LREM active 1 job-2#")),
        ("a short list", "LPUSH active a b\n".to_owned() + &repeat(50, "RPUSH active #\nLREM active 1 #")),
    ]);
}

#[test]
fn reading_a_long_list_whole_again_and_again_is_found() {
    let reads = |read: &str| "@fill log 200\n".to_owned() + &repeat(10, &format!("RPUSH log #\n{read}"));
    let found = only(&reads("LRANGE log 0 -1"));
    assert!(matches!(found, Finding::RereadsAll { calls: 10, read: 2055, repeated: 1845, .. }), "{found:?}");
    assert_silent(&[
        ("only the end", reads("LRANGE log -10 -1")),
        ("a capped list", reads("LTRIM log -150 -1\nLRANGE log 0 -1")),
        ("a new batch each time", repeat(20, "@fill log 200\nLRANGE log 0 -1\nDEL log")),
        ("a short list", "@fill log 99\n".to_owned() + &repeat(50, "LRANGE log 0 -1")),
    ]);
}

#[test]
fn polling_is_found() {
    let found = only(&("RPUSH jobs a\n".to_owned() + &repeat(42, "worker> LPOP jobs")));
    assert!(matches!(found, Finding::Polling { pops: 42, empty: 41, is_stream: false, in_script: false, .. }));
    let found = only(&repeat(20, "EVAL \"return redis.call('LPOP', KEYS[1])\" 1 jobs"));
    assert!(matches!(found, Finding::Polling { in_script: true, .. }));
    let found = only(&("XGROUP CREATE s g $ MKSTREAM\n".to_owned() + &repeat(20, "XREADGROUP GROUP g c STREAMS s >")));
    assert!(matches!(found, Finding::Polling { is_stream: true, .. }));
    let found = only("@client poller\njob = LMOVE jobs working LEFT LEFT\nbackoff 100ms\n@end\n@wait 5s");
    assert!(matches!(found, Finding::Polling { latest, .. } if *latest.key == *b"jobs"));

    assert_silent(&[
        ("a handful", repeat(19, "LPOP jobs")),
        ("waits that time out", repeat(40, "BLPOP jobs 1\n@wait 2s")),
        ("draining", repeat(40, "RPUSH jobs a\nLPOP jobs\nLPOP jobs")),
        ("a heartbeat's look for signals", repeat(40, "MULTI\nHSET process beat #\nRPOP signals\nEXEC\n@wait 5s")),
        ("a look before each wait", repeat(40, "LPOP jobs\nBLPOP jobs 1\n@wait 2s")),
        ("waiting at a marker", repeat(40, "RPOPLPUSH q:wait q:active\nother> BZPOPMIN q:marker 1\n@wait 2s")),
    ]);
}

#[test]
fn what_only_grows_is_found() {
    let slowly = |lines: &str| repeat(40, &format!("{lines}\n@wait 500ms"));
    let found = only(&slowly("LPUSH log a b"));
    assert!(matches!(found, Finding::OnlyGrows { is_stream: false, added: 80, duration: 19_500.0, length: 80, .. }));
    let acknowledged = slowly("XADD s #-0 f v\nXREADGROUP GROUP g c STREAMS s >\nXACK s g #-0");
    let found = only(&format!("XGROUP CREATE s g $ MKSTREAM\n{acknowledged}"));
    assert!(matches!(found, Finding::OnlyGrows { is_stream: true, added: 40, .. }));
    let found = only(&slowly("HSET job:# task resize"));
    assert!(matches!(&found, Finding::PatternOnlyGrows { latest, pattern, added: 40, .. }
        if **pattern == *b"job:*" && *latest.key == *b"job:40"));
    let found = only(&format!("LPUSH jobs a\nRPOP jobs\n{}", slowly("LPUSH jobs a")));
    assert!(matches!(found, Finding::OnlyGrows { added: 40, .. }), "its workers have gone");

    assert_silent(&[
        ("filled in one go", repeat(500, "LPUSH jobs #\nSET job:# x") + "@fill big 100000\n@wait 60s"),
        ("its workers have started", slowly("LPUSH jobs a") + "RPOP jobs"),
        ("emptied in batches", repeat(3, &format!("DEL jobs\n{}", slowly("LPUSH jobs a")))),
        ("a cap that it has yet to reach", slowly("LPUSH feed a\nLTRIM feed 0 999\nXADD s MAXLEN ~ 999 * f v")),
        ("lifetimes", slowly("LPUSH log a\nEXPIRE log 999\nSET job:# x EX 999")),
        ("keys that are deleted", slowly("SET job:# x\nDEL job:#")),
        ("keys that are overwritten", slowly("SET job:1 #")),
        ("flushed", slowly("LPUSH log a\nSET job:# x") + "FLUSHALL"),
        ("typed", repeat(12, "RPUSH q a b c d e\nSET user:# x\n@wait 5s")),
    ]);
}

#[test]
fn a_queue_has_its_rates_depth_and_waits() {
    let mut engine = play(&repeat(100, "LPUSH jobs a b\n@wait 100ms\nworker> RPOP jobs"));
    let QueueView { added, removed, mean_rate_in, mean_rate_out, rate_out, depth, wait_mean, wait_p99, .. } =
        queue(&engine, "jobs");
    assert_eq!((added, removed, mean_rate_in, mean_rate_out, depth), (200, 100, 20.0, 10.0, Some(100)));
    assert!((rate_out - 10.0).abs() < 0.2, "{rate_out}");
    // The nth pop takes what was pushed in round n/2.
    assert_eq!(wait_mean, Some(2600.0));
    assert!((wait_p99.unwrap() / 5000.0 - 1.0).abs() < 0.016);
    engine.advance(Duration::from_secs(11));
    assert_eq!((queue(&engine, "jobs").rate_out, queue(&engine, "jobs").mean_rate_out), (0.0, 10.0));
}

#[test]
fn a_stream_is_a_queue_once_it_has_a_group() {
    let mut engine = play("@wait 1s\nXADD s * f v\nXADD s * f v\nXADD own 1-1 f v\n@wait 300ms");
    assert_eq!(engine.findings().queues, []);
    run(&mut engine, "XGROUP CREATE s g 0\nXGROUP CREATE own g 0\nXREADGROUP GROUP g c COUNT 1 STREAMS s own > >");
    let QueueView { added, removed, depth, wait_mean, .. } = queue(&engine, "s");
    assert_eq!((added, removed, depth, wait_mean), (2, 1, Some(1), Some(300.0)));
    assert_eq!(queue(&engine, "own").wait_mean, None);
}

#[test]
fn elements_that_came_unseen_have_no_wait() {
    let engine = play("RPUSH old a b\nRENAME old jobs\n@wait 5s\nRPUSH jobs c\n@wait 1s\nLPOP jobs 3");
    assert_eq!(queue(&engine, "jobs").wait_mean, Some(1000.0));
}

#[test]
fn a_long_queues_waits_stay_close() {
    let engine = play(
        "@client producer\n  RPUSH jobs a\nsleep 1ms\nrounds 50000\n@end\n@wait 60s\n\
         @client worker\njob = LPOP jobs\nsleep 1ms\nrounds 50000\n@end\n@wait 60s",
    );
    let QueueView { wait_mean, wait_p99, depth, .. } = queue(&engine, "jobs");
    assert_eq!(depth, Some(0));
    assert!((wait_mean.unwrap() - 60_000.0).abs() < 1.0, "{wait_mean:?}");
    assert!((wait_p99.unwrap() / 60_000.0 - 1.0).abs() < 0.02, "{wait_p99:?}");
}

#[test]
fn a_flood_of_keys_leaves_a_busy_queues_counts_alone() {
    let engine = play(&(repeat(30, "LPOP jobs") + &repeat(5000, "RPUSH inbox:# a")));
    let report = engine.findings();
    assert!(matches!(report.findings[..], [Finding::Polling { empty: 30, .. }]));
    assert!(report.queues.len() <= 1000);
}

#[test]
fn a_job_that_a_person_or_a_program_pops_is_not_lost() {
    let producer = "@client producer\n  RPUSH jobs job-{n}\nrounds 6\n@end\n@wait 1s\n";
    let popped =
        "LPOP jobs\nLPOP jobs 2\nLMOVE jobs working LEFT LEFT\nLREM working 1 job-4\nLMOVE jobs trash LEFT LEFT";
    let counts = play(&format!("{producer}{popped}\nDEL trash")).jobs(0).unwrap().whole.counts;
    assert_eq!((counts.done, counts.waiting, counts.lost), (4, 1, 1));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, failure_persistence: None, ..ProptestConfig::default() })]

    /// Each element is the time of its push, so a pop's reply tells its wait.
    #[test]
    fn the_mean_wait_is_that_of_the_elements_popped(steps in prop::collection::vec((0..8, 1..4_usize, 0..9_usize), 1..200)) {
        let mut engine = play("");
        let client = engine.connect("c").unwrap();
        let (mut list, mut waits, mut added) = (VecDeque::<i64>::new(), Vec::new(), 0);
        for (step, count, place) in steps {
            engine.advance(Duration::from_millis(7));
            let (now, length) = (engine.now().millis(), list.len());
            let pivot = list.get(place).copied().unwrap_or(-1);
            let first = list.iter().position(|&element| element == pivot);
            let line = match step {
                0 | 1 => format!("RPUSH q{}", format!(" {now}").repeat(count)),
                2 => format!("LPUSH q{}", format!(" {now}").repeat(count)),
                3 => format!("LINSERT q AFTER {pivot} {now}"),
                4 => format!("LPOP q {count}"),
                5 => format!("RPOP q {count}"),
                6 => format!("LREM q 1 {pivot}"),
                _ => format!("LTRIM q 1 -{count}"),
            };
            match step {
                0 | 1 => list.extend(vec![now; count]),
                2 => (0..count).for_each(|_| list.push_front(now)),
                3 => first.into_iter().for_each(|index| list.insert(index + 1, now)),
                4 => waits.extend(list.drain(..count.min(length)).map(|pushed| now - pushed)),
                5 => waits.extend(list.drain(length.saturating_sub(count)..).map(|pushed| now - pushed)),
                6 => first.into_iter().for_each(|index| _ = list.remove(index)),
                _ => list = list.into_iter().take((length + 1).saturating_sub(count)).skip(1).collect(),
            }
            added += list.len().saturating_sub(length);
            engine.call(client, &line.split(' ').map(str::as_bytes).collect::<Vec<_>>());
        }
        prop_assume!(added > 0);
        let view = queue(&engine, "q");
        let mean = (!waits.is_empty()).then(|| (waits.iter().sum::<i64>() * 1000) as f64 / waits.len() as f64 / 1000.0);
        prop_assert_eq!((view.added, view.removed, view.wait_mean), (added as u64, (added - list.len()) as u64, mean));
    }
}
