//! The labs' claims, over many seeds, with the ready-made clients that the page uses.

#![cfg(not(target_arch = "wasm32"))]

use std::time::Duration;

use listscope::Engine;
use listscope::server::Time;
use listscope::sim::{JobCounts, JobSample, Phase};
use proptest::prelude::*;

const SEEDS: u64 = 25;

/// A ready-made client, with each of `changes` made to its text.
fn recipe(name: &str, changes: &[(&str, &str)]) -> String {
    let text = std::fs::read_to_string(format!("www/sims/recipes/{name}.txt")).unwrap();
    changes.iter().fold(text, |text, (old, new)| {
        assert!(text.contains(old), "{name} has no {old}");
        text.replacen(old, new, 1)
    })
}

/// Its name decides its arrivals.
fn producer(name: &str) -> String {
    recipe(name, &[("sleep ~1500ms", "rounds 600\nsleep ~100ms")]).replace("publisher", "producer")
}

fn workers(name: &str, client: &str, habits: &str) -> String {
    let (header, crew) = (format!("@client {client}"), format!("@client worker x4\nnetwork 1ms\n{habits}"));
    recipe(name, &[(&header, &crew), ("work 1..3s", "work ~200ms")])
}

const CRASHES: &str = "crash every ~10s\nrestart after 1s";

fn design(name: &str, habits: &str) -> String {
    match name {
        "polling" => workers("polling-worker", "poller", habits) + &producer("producer"),
        "blocking" => workers("blocking-worker", "worker", habits) + &producer("producer"),
        "reaped" => workers("processing-list-worker", "mover", habits) + &recipe("reaper", &[]) + &producer("producer"),
        "leased" => {
            workers("leasing-worker", "leaser", habits)
                + &recipe("lease-reaper", &[("@end", "network 1ms\n@end")])
                + &producer("producer")
        }
        _ => {
            let claimer = recipe("claimer", &[("work 1..3s", "work ~200ms")]);
            workers("stream-consumer", "consumer", habits) + &claimer + &producer("stream-producer")
        }
    }
}

fn play(seed: u64, transcript: &str) -> Engine {
    let mut engine = Engine::new(seed, Time::default());
    engine.run(transcript).unwrap();
    engine
}

fn figures(engine: &Engine) -> JobSample {
    engine.jobs(0).expect("there is a queue").whole
}

fn drained(seed: u64, name: &str, habits: &str) -> JobCounts {
    figures(&play(seed, &format!("{}@wait 10m", design(name, habits)))).counts
}

fn counts(transcript: &str) -> [u64; 5] {
    let JobCounts { waiting, in_progress, done, lost, done_twice, .. } = figures(&play(0, transcript)).counts;
    [waiting, in_progress, done, lost, done_twice]
}

#[test]
fn without_crashes_every_design_does_every_job_once() {
    for name in ["polling", "blocking", "reaped", "leased", "stream"] {
        assert_eq!(drained(1, name, ""), JobCounts { sent: 600, done: 600, ..JobCounts::default() }, "{name}");
    }
}

#[test]
fn a_plain_pop_loses_jobs_under_crashes() {
    for (seed, name) in (0..SEEDS).flat_map(|seed| [(seed, "polling"), (seed, "blocking")]) {
        let JobCounts { done, lost, done_twice, .. } = drained(seed, name, CRASHES);
        assert!(lost > 0 && done + lost == 600 && done_twice == 0, "{name}, seed {seed}");
    }
}

#[test]
fn the_reliable_designs_lose_none_but_may_repeat_some() {
    for name in ["reaped", "leased", "stream"] {
        let mut repeated = 0;
        for seed in 0..SEEDS {
            // A slow network widens the gap between the work and its receipt.
            let JobCounts { done, lost, done_twice, .. } = drained(seed, name, &format!("{CRASHES}\nnetwork 20ms"));
            assert_eq!((lost, done + done_twice), (0, 600), "{name}, seed {seed}");
            repeated += done_twice;
        }
        assert!(repeated > 0, "{name}");
    }
}

#[test]
fn every_design_gets_the_same_arrivals_and_crashes() {
    let story = |name| {
        let mut engine = play(7, &design(name, CRASHES));
        let moments = (0..600).map(|_| {
            engine.advance(Duration::from_millis(100));
            let down = engine.frame().sims.into_iter().filter(|sim| sim.phase == Phase::Crashed);
            (figures(&engine).counts.sent, down.map(|sim| sim.name).collect::<Vec<_>>())
        });
        moments.collect::<Vec<_>>()
    };
    let expected = story("blocking");
    assert!(expected.iter().any(|(_, down)| !down.is_empty()));
    for name in ["polling", "reaped", "leased", "stream"] {
        assert!(story(name) == expected, "{name}");
    }
}

#[test]
fn a_job_that_outlasts_its_lease_does_not_go_round_for_ever() {
    let workers = [("@client leaser", "@client worker x4"), ("PX 5000", "PX 1000"), ("1..3s", "~2s")];
    let producer = recipe("producer", &[("sleep ~1500ms", "rounds 300\nsleep ~1s")]);
    let clients = recipe("leasing-worker", &workers) + &recipe("lease-reaper", &[("500ms", "125ms")]) + &producer;
    for seed in 0..SEEDS {
        let engine = play(seed, &format!("{clients}@wait 7m"));
        let JobCounts { done, done_twice, .. } = figures(&engine).counts;
        assert_eq!(done + done_twice, 300, "seed {seed}");
        assert_eq!(engine.server().keyspace.iter().count(), 0, "seed {seed}");
    }
}

#[test]
fn a_job_that_was_never_taken_counts_with_its_wait_so_far() {
    let list = "@client w\njob = BLPOP jobs 0\nwork 1h\n@end\n3 RPUSH jobs a";
    let stream = recipe("stream-consumer", &[("1..3s", "1h")]) + "3 XADD events * job a";
    for start in [list, &stream] {
        let engine = play(0, &format!("{start}\n@wait 9s"));
        assert_eq!(figures(&engine).wait_mean, Some(0.0));
        assert_eq!(engine.final_figures().unwrap().wait_mean, Some(6000.0));
    }
}

#[test]
fn the_limiter_never_exceeds_two() {
    for seed in 0..SEEDS {
        let mut engine = play(seed, &recipe("limited-task", &[]));
        let working = (0..3000).map(|_| {
            engine.advance(Duration::from_millis(20));
            engine.frame().sims.iter().filter(|sim| matches!(sim.phase, Phase::Working { .. })).count()
        });
        assert_eq!(working.max(), Some(2), "seed {seed}");
    }
}

/// Erlang's C formula, in units of the mean work time.
fn mean_wait(workers: i32, load: f64) -> f64 {
    let blocking = (1..=workers).fold(1.0, |blocking, count| load * blocking / (f64::from(count) + load * blocking));
    let spare = f64::from(workers) - load;
    f64::from(workers) * blocking / (spare + load * blocking) / spare
}

#[test]
fn the_mean_wait_agrees_with_the_mmc_formula() {
    for (count, work) in [(1, 60), (3, 210), (8, 600)] {
        let crew = format!("@client worker x{count}");
        let workers = recipe("blocking-worker", &[("@client worker", &crew), ("1..3s", &format!("~{work}ms"))]);
        let producer = recipe("producer", &[("~1500ms", "~100ms")]);
        let whole = figures(&play(count as u64, &format!("{workers}{producer}@wait 16h")));
        let load = f64::from(work) / 100.0;
        let (wait, expected) = (whole.wait_mean.unwrap(), f64::from(work) * mean_wait(count, load));
        assert!((wait / expected - 1.0).abs() < 0.05, "{count} workers: {wait} ms, not {expected}");
        assert!((whole.utilisation.unwrap() * f64::from(count) / load - 1.0).abs() < 0.01);
    }
}

#[test]
fn typed_commands_are_seen() {
    let start = "> RPUSH jobs a b c d e f\n@client w\njob = BLPOP jobs 0\nwork 1s\n@end\n@wait 1500";
    for (typed, expected) in [
        ("PING", [4, 1, 1, 0, 0]),
        ("RPUSH jobs g", [5, 1, 1, 0, 0]),
        ("RPOP jobs", [3, 1, 2, 0, 0]),
        ("LPOP jobs 3", [1, 1, 4, 0, 0]),
        ("LREM jobs 1 d", [3, 1, 2, 0, 0]),
        ("LTRIM jobs 1 2", [2, 1, 1, 2, 0]),
        ("LMOVE jobs parked LEFT RIGHT", [4, 1, 1, 0, 0]),
        ("LMOVE jobs parked LEFT RIGHT\n> DEL parked", [3, 1, 1, 1, 0]),
        ("DEL jobs", [0, 1, 1, 4, 0]),
        ("PEXPIRE jobs 1\n@wait 1", [0, 1, 1, 4, 0]),
        ("FLUSHALL\n@crash w", [0, 0, 1, 5, 0]),
    ] {
        assert_eq!(counts(&format!("{start}\n> {typed}")), expected, "{typed}");
    }
}

#[test]
fn a_job_that_is_put_back_too_early_is_done_twice() {
    let worker = "@client w x2\njob = BLMOVE jobs working LEFT RIGHT 0\nwork 1s\nLREM working 1 {job}\n@end";
    assert_eq!(counts(&format!("{worker}\n> RPUSH jobs a\n> LMOVE working jobs LEFT LEFT\n@wait 2s")), [0, 0, 0, 0, 1]);
}

#[test]
fn a_stream_entry_is_one_job_for_each_group() {
    let start = recipe("stream-consumer", &[("1..3s", "1s")]) + "XGROUP CREATE events audit 0\n3 XADD events * job a\n";
    assert_eq!(counts(&format!("{start}@wait 1500")), [4, 1, 1, 0, 0]);
    assert_eq!(counts(&format!("{start}@crash consumer\nXGROUP DESTROY events audit")), [3, 0, 0, 3, 0]);
    assert_eq!(counts(&format!("{start}@crash consumer\nXGROUP DELCONSUMER events workers consumer")), [5, 0, 0, 1, 0]);
}

#[test]
fn a_job_keeps_its_identity_through_a_transaction_or_a_script() {
    let stranded = recipe("processing-list-worker", &[]) + "RPUSH jobs a\n@wait 1\n@crash mover\n@restart mover\n";
    for rescue in [
        "MULTI\nLREM working 1 a\nRPUSH jobs a\nEXEC",
        "EVAL \"return redis.call('RPUSH', 'jobs', redis.call('LPOP', 'working'))\" 0",
    ] {
        let transcript = format!("{stranded}{rescue}\n@wait 5s");
        assert_eq!(counts(&transcript), [0, 0, 1, 0, 0], "{rescue}");
    }
}

#[test]
fn a_feed_has_no_jobs() {
    assert_eq!(play(0, &(recipe("feed-writer", &[]) + "@wait 1m")).jobs(0), None);
}

const MEDDLING: &[&str] = &[
    "RPUSH jobs x y",
    "LPUSH jobs x",
    "RPOP jobs",
    "LPOP jobs 2",
    "DEL jobs",
    "DEL working",
    "LTRIM jobs 1 -2",
    "LREM jobs 0 x",
    "LREM working -1 x",
    "LINSERT jobs AFTER x z",
    "LINSERT working BEFORE x z",
    "LSET jobs 1 x",
    "LMOVE working jobs RIGHT LEFT",
    "LMOVE jobs jobs LEFT RIGHT",
    "RENAME working jobs",
    "COPY jobs working REPLACE",
    "PEXPIRE jobs 50",
    "@fill jobs 700",
    "XADD events * job x",
    "XTRIM events MAXLEN 1",
    "XGROUP SETID events workers 0",
    "XGROUP SETID events workers $",
    "XGROUP DELCONSUMER events workers worker-1",
    "XREADGROUP GROUP workers me STREAMS events >",
    "DEL events",
    "FLUSHALL",
    "@crash worker-1",
    "@crash worker",
    "@restart worker",
    "@pause worker-2",
    "@resume worker",
    "@wait 90",
    "@wait 700",
    "@wait 6s",
];

proptest! {
    #[test]
    fn the_counts_add_up_whatever_is_typed(
        seed: u64,
        name in prop::sample::select(&["blocking", "reaped", "leased", "stream"][..]),
        lines in prop::collection::vec(prop::sample::select(MEDDLING), 0..40),
    ) {
        let mut engine = play(seed, &(design(name, CRASHES) + "@wait 2s"));
        for line in lines {
            engine.run(line).unwrap();
            let JobCounts { sent, waiting, in_progress, done, lost, done_twice } = figures(&engine).counts;
            prop_assert_eq!(sent, waiting + in_progress + done + lost + done_twice);
        }
        // With no client and no key left, no job can be waiting or in progress.
        let names = engine.frame().sims.into_iter().map(|sim| format!("@remove {}\n", sim.name));
        engine.run(&(names.collect::<String>() + "FLUSHALL")).unwrap();
        let JobCounts { waiting, in_progress, .. } = figures(&engine).counts;
        prop_assert_eq!((waiting, in_progress), (0, 0));
    }
}
