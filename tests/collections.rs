//! What a real server cannot tell us of hashes, sets and sorted sets: tables, chance, sharing, views, facts and limits.

#![cfg(not(target_arch = "wasm32"))]

#[path = "support/dice.rs"]
mod dice;

use std::collections::{BTreeMap, BTreeSet};

use dice::Dice;
use listscope::Reply;
use listscope::commands::execute;
use listscope::facts::{Fact, Reason};
use listscope::inspect::{member_bytes, members};
use listscope::server::{Event, MemberChange, Server, Time};
use listscope::store::End;
use listscope::store::collection::{Attribute, Collection, ConversionCause, Family, Storage, Thresholds};

struct Session(Server);

impl Session {
    fn new(seed: u64) -> Self {
        let mut server = Server::new(seed, Time::default());
        server.connect("test".into()).unwrap();
        Self(server)
    }

    fn ask(&mut self, line: &str) -> Reply {
        execute(&mut self.0, 1, &line.split(' ').map(str::as_bytes).collect::<Vec<_>>()).unwrap()
    }

    /// Every string in the reply.
    fn words(&mut self, line: &str) -> Vec<String> {
        self.ask(line).to_string().split('"').skip(1).step_by(2).map(String::from).collect()
    }

    /// Sends a command whose last arguments are `each`, with its `#` replaced by each number below `count`.
    fn fill(&mut self, start: &str, each: &str, count: usize) -> Reply {
        let rest: Vec<_> = (0..count).map(|number| each.replace('#', &number.to_string())).collect();
        self.ask(&format!("{start} {}", rest.join(" ")))
    }

    fn rows(&self, key: &str) -> Vec<(String, Option<String>)> {
        let rows = members(&self.0, key.as_bytes(), 0, usize::MAX).into_iter();
        rows.map(|row| (row.name.text, row.value.map(|value| value.text))).collect()
    }
}

#[test]
fn a_table_keeps_its_ranks_as_it_grows_and_shrinks_and_its_clones_keep_theirs() {
    let (mut dice, mut set, mut model) = (Dice::new(0), Collection::table(Family::SortedSet), BTreeMap::new());
    let ranked = |set: &Collection, from| -> Vec<_> {
        set.range(0..set.len(), from).map(|member| (member.value.score() as i64, member.name.to_vec())).collect()
    };
    let mut earlier = (set.clone(), Vec::new());
    for round in 0..16 {
        for _ in 0..2500 {
            let (name, score) = (dice.between(0..=4000).to_string().into_bytes(), dice.between(-300..=300));
            if round % 8 < 4 && !dice.one_in(4) {
                let (_, placed) = set.put(&name, Attribute::Score(score as f64), &Thresholds::default());
                assert_eq!(Some(placed.index), set.index_of(&name));
                assert_eq!(placed.old_index.is_some(), model.insert(name, score).is_some());
            } else {
                assert_eq!(set.index_of(&name), set.remove(&name));
                model.remove(&name);
            }
        }
        let mut expected: Vec<_> = model.iter().map(|(name, &score)| (score, name.clone())).collect();
        expected.sort();
        let cut = expected.len() / 8..expected.len() / 4;
        set.remove_range(cut.clone());
        expected.drain(cut).for_each(|(_, name)| _ = model.remove(&name));
        assert_eq!(ranked(&set, End::Head), expected);
        assert!(ranked(&set, End::Tail).iter().rev().eq(&expected));
        assert!(expected.iter().enumerate().all(|(rank, (_, name))| set.index_of(name) == Some(rank)));
        let Storage::Table(table) = set.storage() else { panic!("it was made as a table") };
        assert_eq!(table.count_before(&|at| at.value.score() < 7.0), expected.partition_point(|at| at.0 < 7));
        assert_eq!(table.count_below(7.0, true), expected.partition_point(|at| at.0 <= 7));
        assert_eq!(ranked(&earlier.0, End::Head), earlier.1);
        earlier = (set.clone(), expected);
    }
}

#[test]
fn a_scan_gives_every_member_that_stays_while_others_come_and_go() {
    let mut session = Session::new(0);
    session.fill("SADD s", "stays# goes#", 1000);
    let (mut cursor, mut seen) = ("0".to_string(), BTreeSet::new());
    for step in 0.. {
        let mut words = session.words(&format!("SSCAN s {cursor}"));
        cursor = words.remove(0);
        assert!(words.len() <= 11);
        seen.extend(words.into_iter().filter(|word| word.starts_with("stays")));
        if cursor == "0" {
            break;
        }
        session.fill("SREM s", &format!("goes{step}#"), 10);
        session.fill("SADD s", &format!("new{step}-#"), 8);
    }
    assert_eq!(seen.len(), 1000);
}

#[test]
fn picks_are_even_and_depend_on_the_seed_alone() {
    for encoding in ["0", "128"] {
        let start = |seed| {
            let mut session = Session::new(seed);
            session.ask(&format!("CONFIG SET set-max-listpack-entries {encoding}"));
            session.fill("SADD s", "m#", 10);
            session
        };
        let popped = [1, 1, 2].map(|seed| start(seed).words("SPOP s 5"));
        assert!(popped[0] == popped[1] && popped[0] != popped[2]);

        for (line, picks) in [("SRANDMEMBER s", 1), ("SRANDMEMBER s 4", 4), ("SRANDMEMBER s -12", 12), ("SPOP s 3", 3)]
        {
            let (mut session, mut counts) = (start(0), BTreeMap::<_, usize>::new());
            for _ in 0..2000 {
                let words = session.words(line);
                assert_eq!(words.len(), picks);
                assert!(picks > 10 || BTreeSet::from_iter(&words).len() == picks);
                let added = session.ask(&format!("SADD s {}", words.join(" ")));
                assert_eq!(added, if line.starts_with("SPOP") { picks } else { 0 }.into());
                words.into_iter().for_each(|word| *counts.entry(word).or_default() += 1);
            }
            assert!(counts.len() == 10 && counts.values().all(|count| count.abs_diff(200 * picks) < 40 * picks));
        }
    }
}

/// Saved sessions rely on it.
#[test]
fn what_a_seed_pops_from_a_table_never_changes() {
    let mut session = Session::new(7);
    session.fill("SADD s", "m#", 200);
    assert_eq!(session.words("SPOP s 3"), ["m162", "m79", "m41"]);
}

#[test]
fn a_write_after_a_checkpoint_copies_little() {
    let mut session = Session::new(0);
    session.fill("ZADD z", "# m#", 20_000);
    let checkpoint = session.0.clone();
    session.ask("ZADD z 5 m9 6 new");
    let [older, newer] = [&checkpoint, &session.0].map(|server| server.keyspace.get(b"z").unwrap());
    assert!((1..older.footprint(b"z") / 200).contains(&older.value.unshared_bytes(&newer.value).unwrap()));
}

#[test]
fn a_stopped_script_leaves_members_and_chance_as_they_were() {
    let [mut stopped, mut twin] = [(); 2].map(|()| Session::new(0));
    for session in [&mut stopped, &mut twin] {
        session.fill("SADD s", "m#", 200);
        session.fill("ZADD z", "# m#", 128);
    }
    let script = "redis.call('SPOP','s',190);redis.call('ZADD','z',1,'x');redis.call('HSET','h',1,2);('x'):rep(1e9)";
    assert!(stopped.ask(&format!("EVAL {script} 0")).is_error());
    for line in ["SPOP s 9", "DUMP s", "DUMP z", "DBSIZE"] {
        assert_eq!(stopped.ask(line), twin.ask(line));
    }
    assert_eq!(stopped.0.keyspace.used_memory(), twin.0.keyspace.used_memory());
}

#[test]
fn events_lead_from_one_view_to_the_next_and_facts_agree_with_both() {
    const LINES: &str = "HSET h M M M M|HSETNX h M M|HDEL h M M|HGETDEL h FIELDS 1 M|HMGET h M M|HKEYS h|\
        SADD s M M|SADD s N N|SREM s M N|SPOP s N|SMISMEMBER s M N|SMEMBERS s|\
        ZADD z N M N M|ZADD z GT N M|ZREM z M|ZPOPMAX z N|ZREMRANGEBYSCORE z N N|ZRANGE z N N|ZCOUNT z N N";
    let (mut dice, mut session, mut causes) = (Dice::new(0), Session::new(0), BTreeSet::new());
    session.ask("CONFIG SET hash-max-listpack-entries 5 set-max-intset-entries 4 zset-max-listpack-value 3");
    session.0.recorder.watch();
    for _ in 0..6000 {
        let words: Vec<_> = (dice.either(LINES).split(' '))
            .map(|word| match word {
                "M" => dice.either("a|b|c|d|e|1|long"),
                "N" => dice.either("0|1|2|3|4|5"),
                word => word,
            })
            .collect();
        let (line, key) = (words.join(" "), words[1]);
        let before = session.rows(key);
        let reply = session.ask(&line);
        let (action, after) = (session.0.recorder.take().actions.remove(0), session.rows(key));

        let (mut rows, mut is_reordered) = (before.clone(), false);
        for event in &action.events {
            let (Event::Hash { change, .. } | Event::Set { change, .. } | Event::Zset { change, .. }) = event else {
                continue;
            };
            match change.clone() {
                MemberChange::Converted { conversion } => {
                    is_reordered = true;
                    causes.insert(match conversion.cause {
                        ConversionCause::TooMany { limit } => format!("{key} many {limit}"),
                        ConversionCause::TooLong { length, limit } => format!("{key} long {length} {limit}"),
                        _ => format!("{key} text"),
                    });
                }
                MemberChange::Read { index, count } => {
                    let is_named =
                        |name: &str| words[2..].contains(&name) || reply.to_string().contains(&format!("{name:?}"));
                    assert!(before[index..index + count].iter().all(|(name, _)| is_named(name)), "{line}");
                }
                _ if is_reordered => {}
                MemberChange::Added { name, value, index } => rows.insert(index, (name.text, value.map(|it| it.text))),
                MemberChange::Changed { name, value, index, old_index } => {
                    assert_eq!(rows.remove(old_index).0, name.text);
                    rows.insert(index, (name.text, value.map(|it| it.text)));
                }
                MemberChange::Removed { name, index } => assert_eq!(rows.remove(index).0, name.text),
            }
        }
        assert!(is_reordered || rows == after, "{line}");

        let present = |name: &&&str| before.iter().any(|(own, _)| own == *name);
        for fact in &action.facts {
            let holds = match *fact {
                Fact::CollectionCreated { .. } => before.is_empty() && !after.is_empty(),
                Fact::CollectionEmptied { .. } => !before.is_empty() && after.is_empty(),
                Fact::LookedUp { asked, found, .. } => words.iter().rev().take(asked).filter(present).count() == found,
                Fact::MembersRead { count, .. } => reply.to_string().matches('"').count() == 2 * count,
                Fact::RangeCounted { count, .. } => reply == count.into(),
                Fact::PoppedByScore { count, end, .. } => end == End::Tail && after == before[..before.len() - count],
                Fact::PickedAtRandom { .. } => !before.is_empty(),
                Fact::Nothing { reason: Reason::NoCollection } => before.is_empty() && after.is_empty(),
                Fact::Nothing { .. } => {
                    !before.is_empty() && BTreeSet::from_iter(&before) == BTreeSet::from_iter(&after)
                }
                _ => false,
            };
            assert!(holds, "{line}: {fact:?}");
        }

        let stored = session.0.keyspace.get(key.as_bytes()).and_then(|record| record.value.as_collection()?.bytes());
        let parts = member_bytes(&session.0, key.as_bytes(), 0, 100, 100, 0);
        let shown = parts.map(|parts| parts.into_iter().flat_map(|part| part.fields).flat_map(|field| field.bytes));
        assert_eq!(shown.map(Vec::from_iter).as_deref(), stored);
        let footprints = session.0.keyspace.iter().map(|(key, record)| record.footprint(key) as u64);
        assert_eq!(session.0.keyspace.used_memory(), footprints.sum());
    }
    assert_eq!(Vec::from_iter(causes), ["h many 5", "s many 4", "s text", "z long 4 3"]);
}

#[test]
fn too_much_work_is_refused_at_once() {
    let mut session = Session::new(0);
    session.fill("SADD s", "m#", 5000);
    session.fill("HSET h", "f# v", 512);
    for (start, each, count) in [
        ("SRANDMEMBER s", "-9000000000000000000", 1),
        ("SUNIONSTORE h", "s", 801),
        ("ZINTERCARD 801", "s", 801),
        ("HDEL h", "f1", 250_000),
    ] {
        assert!(session.fill(start, each, count).to_string().ends_with("4,000,000 lookups"), "{start}");
    }
    assert_eq!(session.ask("HLEN h"), Reply::Integer(512));

    session.ask("CONFIG SET set-max-listpack-entries 1000000");
    session.fill("SADD long", "m#", Thresholds::MOST_MEMBERS as usize + 1);
    assert_eq!(session.words("OBJECT ENCODING long"), ["hashtable"]);
}

#[test]
fn a_payload_of_too_many_members_is_refused_by_its_count() {
    let count = 2_000_001_u32;
    let payload = [&[2, 0x80], &count.to_be_bytes()[..], &vec![0; count as usize], &[14, 0], &[0; 8]].concat();
    let reply = execute(&mut Session::new(0).0, 1, &[b"RESTORE", b"s", b"0", &payload]).unwrap();
    assert!(reply.to_string().ends_with("2,000,000 members"), "{reply}");
}

/// A script's budget is charged by this effort.
#[test]
fn work_counts_even_where_the_reply_is_short_and_memory_stays_level() {
    let mut session = Session::new(0);
    session.ask(&format!("ZADD long 1 {}", "x".repeat(1 << 20)));
    session.fill("SADD s", "m#", 2000);
    session.ask("CONFIG SET set-max-listpack-entries 5000");
    for (line, least) in
        [("ZRANGESTORE d long 0 0", 2000), ("SSCAN s 0 COUNT 2000 MATCH x", 2000), ("SUNIONSTORE d s", 100_000)]
    {
        session.0.recorder.take_effort();
        assert!(!session.ask(line).is_error());
        assert!(session.0.recorder.take_effort() > least, "{line}");
    }
}

#[test]
fn a_table_that_spop_makes_a_listpack_reports_its_conversion() {
    let mut session = Session::new(0);
    session.fill("SADD s", "m#", 6);
    session.ask("CONFIG SET set-max-listpack-entries 6");
    session.ask("SADD s seventh");
    session.0.recorder.watch();
    session.ask("SPOP s 6");
    let action = session.0.recorder.take().actions.remove(0);
    let Some(Event::Set { change: MemberChange::Converted { conversion }, .. }) = action.events.last() else {
        panic!("{:?}", action.events)
    };
    assert_eq!(conversion.cause, ConversionCause::Popped);
    assert_eq!(session.words("OBJECT ENCODING s"), ["listpack"]);
}
