//! Seeded random mutation of real inputs, for each parser that we wrote. None may panic.
//!
//! `ROUNDS=5000000 SEED=9 cargo test --release --test fuzz` makes a longer run.

#![cfg(not(target_arch = "wasm32"))]

#[path = "support/cases.rs"]
mod cases;
#[path = "differential/dice.rs"]
#[allow(dead_code)]
mod dice;

use std::panic::{AssertUnwindSafe, catch_unwind};

use dice::Dice;
use listscope::protocol::Protocol;
use listscope::protocol::quoting::split_arguments;
use listscope::store::dump::{self, Restored};
use listscope::store::{List, Settings};
use listscope::transcript::{self, StepKind};
use listscope::{Engine, Reply, inspect};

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

/// `feed` tells whether the input was accepted. A run in which all or none were has tested little.
fn fuzz(seeds: &[Vec<u8>], mut feed: impl FnMut(&[u8]) -> bool) {
    let setting = |name, default| std::env::var(name).map_or(default, |value| value.parse().expect("a whole number"));
    let (mut dice, rounds) = (Dice::new(setting("SEED", 0)), setting("ROUNDS", 4_000));
    let accepted = (0..rounds).filter(|_| {
        let input = mutate(&mut dice, seeds);
        catch_unwind(AssertUnwindSafe(|| feed(&input))).unwrap_or_else(|_| panic!("on b\"{}\"", input.escape_ascii()))
    });
    assert!((1..rounds).contains(&(accepted.count() as u64)));
}

/// The cases that are quick to play, one by one.
fn transcripts() -> Vec<Vec<u8>> {
    let all = cases::CASES.iter().flat_map(|(_, text)| text.split("\n## "));
    all.filter(|case| case.len() < 1500 && !case.contains("EVAL")).map(|case| format!("## {case}").into()).collect()
}

fn commands(transcript: &[u8]) -> impl Iterator<Item = transcript::CommandLine> + use<> {
    let steps = transcript::parse(str::from_utf8(transcript).unwrap()).into_iter();
    steps.filter_map(|step| if let StepKind::Command(line) = step.kind { Some(line) } else { None })
}

#[test]
fn command_lines() {
    let lines: Vec<_> = transcripts().iter().flat_map(|case| commands(case)).map(|line| line.text.into()).collect();
    let engine = Engine::default();
    fuzz(&lines, |line| {
        inspect::suggest(engine.server(), &String::from_utf8_lossy(line));
        transcript::is_transcript(&String::from_utf8_lossy(line));
        split_arguments(line).is_ok()
    });
}

#[test]
fn whole_transcripts() {
    let mut seeds = transcripts();
    seeds
        .push(b"@session 1 seed 2 clock 3 size 4\n@client w x2\nj = LPOP q\nwork 9..20ms\nRPUSH d {j}{n}\n@end".into());
    fuzz(&seeds, |text| {
        let mut engine = Engine::default();
        engine.watch();
        // A few slices only: a mutation may ask for work that rightly takes long.
        let mut slices = 0..200;
        engine.paste(&String::from_utf8_lossy(text), "you", &mut || slices.next().is_none());
        engine.hurry();
        engine.tick(std::time::Duration::ZERO, &mut || slices.next().is_none());
        inspect::keys(engine.server(), b"", 0, 9);
        engine.transcript(true);
        engine.server().stats.errors.is_empty()
    });
}

#[test]
fn resp() {
    let encode = |case: &Vec<u8>| {
        let mut bytes = Vec::new();
        commands(case)
            .for_each(|line| Reply::Elements(line.arguments.iter().collect()).encode(Protocol::Resp2, &mut bytes));
        bytes
    };
    fuzz(&transcripts().iter().map(encode).collect::<Vec<_>>(), |bytes| {
        let [whole, in_pieces] = [usize::MAX, 1 + bytes.len() % 7].map(|size| {
            let mut engine = Engine::default();
            let client = engine.connect("fuzz").unwrap();
            bytes.chunks(size).for_each(|piece| engine.write(client, piece));
            (engine.read(client), engine.is_closed(client))
        });
        assert_eq!(whole, in_pieces);
        !whole.1
    });
}

#[test]
fn dump_payloads() {
    let values = ["a", "-4097", "127", "9223372036854775807", &"x".repeat(70), &"ab".repeat(4200)].map(String::from);
    let body = |(fill, compress)| {
        let list = List::of_elements(values.iter().map(|value| value.as_bytes()), Settings { fill, depth: 1 });
        let payload = dump::of_list(&list, compress);
        payload[..payload.len() - 10].to_vec()
    };
    let mut seeds = [(1, true), (3, true), (-5, true), (2, false)].map(body).to_vec();
    seeds.push(b"\x0e\x01\x10\x10\0\0\0\x0d\0\0\0\x02\0\0\x01a\x03\xf6\xff".into());
    fuzz(&seeds, |body| {
        let restored = dump::restore(&[body, b"\x0e\0\0\0\0\0\0\0\0\0"].concat(), Settings { fill: 2, depth: 1 });
        if let Ok(Restored::List(list)) = &restored {
            list.assert_sound();
        }
        restored.is_ok()
    });
}

#[test]
fn json_in_scripts() {
    let seeds = [r#"{"a":[1,-2.5e3,true,null,{"b":"\u00e9\ud83c\udf89\n"}],"":{}}"#, "[[[[0.1]]]]"].map(Vec::from);
    let mut engine = Engine::default();
    let client = engine.connect("fuzz").unwrap();
    let script = b"return cjson.encode(cjson.decode(ARGV[1]))";
    fuzz(&seeds, |json| !engine.call(client, &[b"EVAL", script, b"0", json]).unwrap().is_error());
}
