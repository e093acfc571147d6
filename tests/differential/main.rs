//! The engine beside a real Redis 8.8.0. After every command they must agree on the replies, and on each key's
//! OBJECT ENCODING, MEMORY USAGE and DUMP. For a stream, XINFO STREAM FULL takes DUMP's place, and memory may be 3% off.
//!
//! `SEED=1000 COMMANDS=1000000 cargo test --release --test differential random` makes a longer run on other seeds.

#![cfg(not(target_arch = "wasm32"))]

mod collections;
mod connections;
#[path = "../support/dice.rs"]
mod dice;
mod dumps;
mod export;
mod generate;
mod lessons;
mod loosen;
mod pair;
mod patterns;
mod redis;
mod rows;
mod scripts;
#[path = "../support/setting.rs"]
mod setting;
mod strings;

use listscope::transcript::{self, Directive, StepKind};
use pair::{Difference, Step};
use patterns::{AROUND, BLOCKING, LISTS, STREAM_WAITS, STREAMS, STRINGS, Table};
use redis::Redis;
use setting::setting;

#[test]
fn random_list_sessions_agree() {
    play_random(&[&[LISTS], &[LISTS], &[LISTS, BLOCKING], &[BLOCKING], &[LISTS, BLOCKING, AROUND], &[STRINGS, AROUND]]);
}

#[test]
fn random_stream_sessions_agree() {
    play_random(&[&[STREAMS], &[STREAMS, STREAM_WAITS]]);
}

fn play_random(mixes: &[&[Table]]) {
    let mut redis = Redis::start();
    let (mut seed, mut commands) = (setting("SEED", 0), 0);
    while commands < setting("COMMANDS", 25_000) {
        let steps = generate::session(seed, mixes);
        match pair::compare(&redis, &steps) {
            Ok(agreement) => commands += agreement.commands,
            Err(difference) => {
                panic!("seed {seed}, after {commands} commands:\n{}", shrink(&mut redis, steps, difference))
            }
        }
        seed += 1;
    }
    println!("{commands} commands agreed, up to seed {seed}");
}

/// So what a case prints is what Redis says, given that it is also what we say.
#[test]
fn the_cases_agree() {
    let redis = Redis::start();
    for (name, text) in cases::CASES {
        let mut sessions = vec![Vec::new()];
        for step in transcript::parse(text) {
            let session = sessions.last_mut().unwrap();
            match step.kind {
                StepKind::Title(_) => sessions.push(Vec::new()),
                StepKind::Command(line) => session.push(Step::Send(line.client.unwrap_or_default(), line.arguments)),
                StepKind::Directive { directive: Directive::Wait(duration), .. } => session.push(Step::Wait(duration)),
                StepKind::Comment(_) | StepKind::LateReply { .. } => {}
                other => panic!("{name}, line {}: a real server cannot play {other:?}", step.line),
            }
        }
        for session in sessions {
            pair::compare(&redis, &session).unwrap_or_else(|difference| panic!("{name}:\n{difference}"));
        }
    }
}

/// Drops ever shorter runs of steps for as long as some difference remains.
fn shrink(redis: &mut Redis, mut steps: Vec<Step>, mut difference: Difference) -> Difference {
    redis.patience = std::time::Duration::from_millis(200);
    steps.truncate(difference.steps);
    let mut run = steps.len().div_ceil(2);
    loop {
        let before = steps.len();
        for start in (0..steps.len()).step_by(run).rev() {
            let mut fewer = steps.clone();
            fewer.drain(start.min(steps.len())..steps.len().min(start + run));
            if let Err(found) = pair::compare(redis, &fewer) {
                (steps, difference) = (fewer, found);
            }
        }
        if run == 1 && steps.len() == before {
            return difference;
        }
        run = run.div_ceil(2);
    }
}
