//! The virtual clock and simulated clients.

use std::time::Duration;

use listscope::server::Time;
use listscope::{Engine, Reply};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::session::{ask, play};

const QUEUE: &str = "
@client producer
  sleep 20..60ms
  RPUSH jobs job-{n}
@end
@client worker x3
  job = BLMOVE jobs working LEFT RIGHT 0.05
  work 50..200ms
  LREM working 1 {job}
  RPUSH done {name}:{job}
@end";

fn list(engine: &mut Engine, key: &str) -> Vec<String> {
    let Reply::Elements(elements) = ask(engine, &format!("LRANGE {key} 0 -1")) else { panic!("{key} is no list") };
    elements.iter().map(|element| String::from_utf8(element.to_vec()).unwrap()).collect()
}

#[test]
fn one_long_advance_equals_many_short_ones() {
    let (mut long, mut short) = (play(QUEUE), play(QUEUE));
    long.advance(Duration::from_secs(21));
    (0..3000).for_each(|_| short.advance(Duration::from_millis(7)));
    assert!(list(&mut long, "done").len() > 400);
    for key in ["jobs", "working", "done"] {
        assert_eq!(list(&mut long, key), list(&mut short, key));
    }
}

#[test]
fn the_seed_decides_the_run() {
    let done = |seed| {
        let mut engine = Engine::new(seed, Time::default());
        engine.run(&format!("{QUEUE}\n@wait 5s")).unwrap();
        list(&mut engine, "done")
    };
    assert_eq!(done(1), done(1));
    assert_ne!(done(1), done(2));
}

#[test]
fn every_job_is_in_exactly_one_place() {
    let mut engine = play(&format!("{QUEUE}\n@wait 10s"));
    let done = list(&mut engine, "done").into_iter().map(|entry| entry.split_once(':').unwrap().1.to_owned());
    let all = done.chain(list(&mut engine, "working")).chain(list(&mut engine, "jobs"));
    let mut numbers: Vec<usize> = all.map(|job| job["job-".len()..].parse().unwrap()).collect();
    numbers.sort_unstable();
    assert!(numbers.len() > 200);
    assert_eq!(numbers, (1..=numbers.len()).collect::<Vec<_>>());
}

#[test]
fn a_pause_keeps_what_was_left_of_a_sleep() {
    let mut engine =
        play("@client p\nsleep 100ms\nRPUSH q {n}\n@end\n@wait 160\n@pause p\n@wait 1000\n@resume p\n@wait 39");
    assert_eq!(list(&mut engine, "q"), ["1"]);
    engine.advance(Duration::from_millis(1));
    assert_eq!(list(&mut engine, "q"), ["1", "2"]);
}

#[test]
fn a_paused_or_removed_worker_takes_nothing() {
    let mut engine = play("@client w x2\njob = BLPOP q 0\nRPUSH got {job}\n@end\n@pause w-1\n@remove w-2\n> RPUSH q a");
    engine.advance(Duration::from_secs(1));
    assert_eq!(list(&mut engine, "q"), ["a"]);
    engine.run("@resume w").unwrap();
    assert_eq!(list(&mut engine, "got"), ["a"]);
}

#[test]
fn a_crash_loses_the_job_in_hand() {
    let worker = "@client w\njob = BLPOP q 0\nwork 100ms\nRPUSH done {job}\n@end";
    let mut engine = play(&format!("> RPUSH q a b\n{worker}\n@wait 50\n@crash w\n@wait 500\n@restart w\n@wait 500"));
    assert_eq!(list(&mut engine, "done"), ["b"]);
}

#[test]
fn a_nil_ends_the_round() {
    let mut engine =
        play("@client w\nsleep 10ms\njob = LPOP q\nRPUSH got {n}:{job}\n@end\n@wait 25\n> RPUSH q a\n@wait 100");
    assert_eq!(list(&mut engine, "got"), ["3:a"]);
}

#[test]
fn a_client_that_never_sleeps_is_stopped_and_the_others_go_on() {
    let mut engine = play("@client calm\nsleep 10ms\nRPUSH q a\n@end\n@client busy\nLLEN q\n@end\n@wait 30");
    assert_eq!(list(&mut engine, "q").len(), 3);
    assert!(format!("{:?}", engine.frame().sims[1].phase).contains("without letting time pass"));
}

#[test]
fn a_title_drops_simulated_clients() {
    let mut engine = play(&format!("{QUEUE}\n@wait 1s\n## Next\n@wait 1s"));
    assert_eq!(ask(&mut engine, "DBSIZE"), Reply::Integer(0));
}

#[test]
fn fill_equals_single_pushes() {
    let mut engine = play("w> BLPOP filled 0\n@fill filled 3001 20");
    let values = list(&mut engine, "filled");
    assert_eq!((values.len(), values[0].as_str()), (3000, "v2.................."));
    values.iter().for_each(|value| drop(ask(&mut engine, &format!("RPUSH pushed {value}"))));
    assert_eq!(ask(&mut engine, "DUMP filled"), ask(&mut engine, "DUMP pushed"));
}

#[test]
fn timeouts_and_expiry_fall_on_their_millisecond() {
    let mut engine = play("> SET token a PX 250");
    let worker = engine.connect("worker").unwrap();
    assert_eq!(engine.call(worker, &[b"BLPOP", b"q", b"0.2491"]), None);
    engine.advance(Duration::from_millis(249));
    assert_eq!((engine.next_late_reply(), ask(&mut engine, "PTTL token")), (None, Reply::Integer(1)));
    engine.advance(Duration::from_millis(1));
    assert_eq!(engine.next_late_reply().map(|late| late.reply), Some(Reply::NilArray));
    assert_eq!(ask(&mut engine, "EXISTS token"), Reply::Integer(0));
}

const CHANCY: &str = "
@client producer
  burst 3
  sleep ~300ms
  RPUSH jobs job-{n}
@end
@client worker x3
  network 1..3ms
  crash every ~5s
  restart after ~1s
  job = BLPOP jobs 0.2
  work ~150ms
@end";

#[test]
fn a_seed_gives_the_same_figures_on_every_platform() {
    let mut engine = Engine::new(42, Time::default());
    engine.run(&format!("{CHANCY}\n@wait 2m")).unwrap();
    let whole = engine.jobs(0).unwrap().whole;
    assert_eq!((whole.counts.sent, whole.counts.done, whole.counts.lost, whole.empty_commands), (1092, 1058, 32, 507));
    assert_eq!(
        (whole.wait_mean, whole.wait_p99, whole.utilisation),
        (Some(141.26569230769232), Some(1294.336), Some(0.4416226541718165))
    );
}

#[test]
fn the_figures_do_not_depend_on_how_time_is_cut() {
    let (mut long, mut short) = (play(CHANCY), play(CHANCY));
    long.advance(Duration::from_secs(21));
    (0..3000).for_each(|_| short.advance(Duration::from_millis(7)));
    assert_eq!(long.jobs(30).unwrap().seconds.len(), 20);
    assert_eq!(long.jobs(30), short.jobs(30));
}

#[test]
fn the_figures_rewind() {
    let mut engine = Engine::default();
    engine.watch();
    engine.run(&format!("{CHANCY}\n@wait 10s")).unwrap();
    let (then, figures) = (engine.now(), engine.jobs(30));
    engine.run("DEL jobs\n@wait 10s").unwrap();
    let later = engine.jobs(30);
    engine.seek(listscope::engine::Goal::Time(Time::from_millis(4_000)));
    engine.advance(Duration::from_secs(5));
    assert_eq!(
        engine.jobs(30).unwrap().seconds[..],
        figures.unwrap().seconds[..engine.jobs(30).unwrap().seconds.len()]
    );
    engine.advance(Duration::from_secs(10) + (then - engine.now()));
    assert_eq!(engine.jobs(30), later);
}

#[test]
fn a_client_finishes_after_its_rounds_and_sleeps_once_a_burst() {
    let mut engine = play("@client p\nrounds 5\nburst 2\nsleep 100ms\nRPUSH q {n}\n@end\n@wait 250");
    assert_eq!(list(&mut engine, "q"), ["1", "2", "3", "4"]);
    engine.run("@wait 1s\n@restart p\n@wait 1m").unwrap();
    assert_eq!(list(&mut engine, "q").last().unwrap(), "10");
}

#[test]
fn a_network_delays_the_command_and_the_reply() {
    let mut engine = play("@client p\nnetwork 10ms\nRPUSH q {n}\n@end\n@wait 49");
    assert_eq!(list(&mut engine, "q"), ["1", "2"]);
}

#[test]
fn two_variables_take_a_name_and_a_value() {
    let block = |step| format!("@client c\nrounds 1\nid, value = {step}\nRPUSH got {{id}}={{value}}\n@end\n");
    let mut engine = play("RPUSH q a\nXADD s 5-1 job b\nXGROUP CREATE s g 0");
    for step in ["BLPOP q 0", "XAUTOCLAIM s g c 0 0", "XREADGROUP GROUP g c STREAMS s >", "XAUTOCLAIM s g c 0 0"] {
        engine.run(&block(step)).unwrap();
    }
    assert_eq!(list(&mut engine, "got"), ["q=a", "5-1=b", "5-1=b"]);
}

#[test]
fn a_pop_from_a_sorted_set_assigns_the_member_and_not_its_score() {
    let mut engine = play("ZADD z 1 a 2 b 3 c 4 d 5 e 6 f");
    for step in
        ["ZSCORE z a", "ZPOPMIN z", "zpopmin z 2", "BZPOPMIN z 0", "ZMPOP 1 z MAX", "BZMPOP 0 1 z MIN", "ZPOPMIN z"]
    {
        engine.run(&format!("@client c\nrounds 1\nkey, job = {step}\nRPUSH got {{key}}={{job}}\n@end\n")).unwrap();
    }
    assert_eq!(list(&mut engine, "got"), ["=1", "=a", "=c", "z=d", "z=f", "z=e"]);
}

#[test]
fn the_logarithm_is_accurate() {
    for bits in [1, 3, 1 << 20, 0x1234_5678_9abc_def1, 1 << 63, u64::MAX] {
        assert!((listscope::sim::minus_ln(bits) + (bits as f64 / 2f64.powi(64)).ln()).abs() < 1e-6, "{bits}");
    }
}
