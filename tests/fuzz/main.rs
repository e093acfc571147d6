//! Seeded random mutation of real inputs, for each parser that we wrote. `npm run fuzz` makes a long, guided run.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/dice.rs"]
#[allow(dead_code)]
mod dice;
#[path = "../support/setting.rs"]
mod setting;
mod targets;

use std::panic::catch_unwind;

use dice::Dice;
use setting::setting;
use targets::Target;

const SPICES: [&[u8]; 18] = [
    b"\"",
    b"'",
    b"\\",
    b"\n",
    b"\r\n",
    b" ",
    b"#",
    b"@",
    b"{",
    b"-1",
    b"0",
    b"\xff",
    b"\0",
    b"9223372036854775807",
    b"4294967296",
    b"\xe2\x80\x9c",
    b"\xf0\x9f\x8e\x89",
    b"\\x",
];

fn mutate(dice: &mut Dice, seeds: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = dice.pick(seeds).clone();
    for _ in 0..dice.between(1..=4) {
        let start = dice.between(0..=bytes.len() as i64) as usize;
        let end = bytes.len().min(start + *dice.pick(&[0, 0, 1, 1, 2, 9]));
        let other = dice.pick(seeds);
        let replacement = match dice.between(0..=3) {
            0 => Vec::new(),
            1 => vec![dice.between(0..=255) as u8],
            2 => dice.pick(&SPICES).to_vec(),
            _ => other.iter().skip(dice.between(0..=other.len() as i64) as usize).take(24).copied().collect(),
        };
        bytes.splice(start..end, replacement);
    }
    bytes
}

/// A run in which all inputs or none were accepted has tested little.
fn fuzz(name: &str) {
    let Target { seeds, feed } = Target::named(name);
    let (mut dice, rounds) = (Dice::new(setting("SEED", 0)), setting("ROUNDS", 4_000));
    let accepted = (0..rounds).filter(|_| {
        let input = mutate(&mut dice, &seeds);
        catch_unwind(|| feed(&input)).unwrap_or_else(|_| panic!("on b\"{}\"", input.escape_ascii()))
    });
    assert!((1..rounds).contains(&(accepted.count() as u64)));
}

#[test]
fn line() {
    fuzz("line");
}

#[test]
fn transcript() {
    fuzz("transcript");
}

#[test]
fn monitor() {
    fuzz("monitor");
}

#[test]
fn lesson() {
    fuzz("lesson");
}

#[test]
fn page() {
    fuzz("page");
}

#[test]
fn resp() {
    fuzz("resp");
}

#[test]
fn dump() {
    fuzz("dump");
}

/// One that is refused would test only the refusal.
#[test]
fn every_seed_of_dump_is_a_payload() {
    let Target { seeds, feed } = Target::named("dump");
    seeds.iter().for_each(|seed| assert!(feed(seed), "{}", seed.escape_ascii()));
}

#[test]
fn feed() {
    fuzz("feed");
}

#[test]
fn lua() {
    fuzz("lua");
}

#[test]
fn json() {
    fuzz("json");
}

#[test]
fn message_pack() {
    fuzz("msgpack");
}

#[test]
fn structs() {
    fuzz("struct");
}
