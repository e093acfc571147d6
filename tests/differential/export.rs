//! Random sessions, exported and fed to a real redis-cli, must build the same data and meet no error.
//!
//! `SEED=100 SESSIONS=1000 cargo test --test differential export` makes a longer run.

use listscope::protocol::quoting::join_arguments;
use listscope::{Engine, Reply};

use crate::dice::Dice;
use crate::generate::{self, DEFAULTS};
use crate::loosen::loosen_members;
use crate::pair::{Step, content_of};
use crate::patterns::{AROUND, BLOCKING, LISTS, STREAM_WAITS, STREAMS, STRINGS};
use crate::redis::{Received, Redis, Socket, encode};
use crate::setting::setting;

/// Its clock stands long before the real server's.
const CLOCK: u64 = 1_000_000_000_000;
/// In seconds. The export shortens a lifetime that could overflow.
const AS_GOOD_AS_NEVER: i64 = 1 << 50;
/// They would act otherwise on another server, or at another time. Their keys are those of the generator, or `x…`.
const EXTRAS: &[&str] = &[
    "@wait 7",
    "@wait 2h",
    "@fill xq 3",
    "@fill a 3",
    "> SET xw 1\n@fill xw 2",
    "d> SELECT 1\nd> RPUSH xl 1\nd> EXPIRE xl 90000\nd> COPY xl xc DB 0 REPLACE",
    "> MOVE xq 1",
    "> SWAPDB 1 2",
    "> PFADD xh f v",
    "> CONFIG SET maxmemory 900kb",
    "> CONFIG SET maxmemory 0",
    "m> MULTI\nm> SELECT 1\nm> RPUSH xl 1\nm> EVAL \"return redis.call('XADD', 'xs', '*', 'in', 'exec')\" 0\nm> EXEC",
    "> XADD xs * n 1",
    "> XADD xs MAXLEN ~ 50 * n *",
    "> XGROUP CREATE xs g 0 MKSTREAM",
    "> XAUTOCLAIM xs g late 5 0",
    "> EVAL \"local id = redis.call('XADD', 'xs', '*', 'n', 2) redis.call('RPUSH', 'xids', id)\" 0",
    "> EVAL \"redis.call('XACK', 'xs', 'g', redis.call('LPOP', 'xids'))\" 0",
    "> EVAL \"redis.call('RPUSH', 'xl', math.random(1e6), redis.call('TIME')[1])\" 0",
    "> EVAL \"redis.pcall('SELECT', 1) redis.call('RPUSH', 'xl', 'kept') error('late')\" 0",
    "> EVAL \"redis.call('RPUSH', 'xl', 'undone') redis.call('PFADD', 'xh', 'f', 'v')\" 0",
    "> EVAL \"return redis.call('INCR', 'xn')\" 0\n> EVALSHA {sha} 0",
    "> SCRIPT FLUSH",
    "> SET xt 1 PX 1\n@fill xf 200\n> INCR xt\n> PERSIST xt",
    "> PEXPIREAT xl 1000036000000",
    "> SET xa 1 PXAT 1000036000000\n> EXPIRE xa 99999 GT",
    "@client popper\nrounds 3\njob = BLPOP xq 0\nRPUSH xdone {job}\n@end",
    "@client reader\nrounds 3\nid, job = XREADGROUP GROUP g {name} BLOCK 5 STREAMS xs >\nwork 3\nXACK xs g {id}\n@end",
    "@crash popper",
    "@restart popper",
    "> RPUSH xq job",
    "> SADD xp 1 2 3 a b c d\n> SPOP xp\n> SPOP xp 2",
    "> EVAL \"redis.call('RPUSH', 'xl', redis.call('SPOP', 'xp') or 'none')\" 0",
];

#[test]
fn exports_build_the_same_data() {
    let redis = Redis::start();
    let mut keys = 0;
    let first = setting("SEED", 0);
    for seed in first..first + setting("SESSIONS", 24) {
        let (transcript, mut engine) = session(seed);
        let mut real = redis.connect();
        for line in ["FLUSHALL", DEFAULTS] {
            assert!(!real.ask(line).is_error());
        }
        let printed = redis.cli(&listscope::export::commands_for(&transcript).unwrap());
        assert_eq!(printed.lines().find(|line| line.contains("(error)")), None, "seed {seed}");

        // Each database that the sessions use takes its turn as number 0.
        for swap in ["SWAPDB 0 0", "SWAPDB 0 1", "SWAPDB 0 2"] {
            engine.run(&format!("swapper> {swap}")).unwrap();
            real.ask(swap);
            keys += engine.server().keyspace.iter().len();
            compare_keys(&mut engine, &mut real, seed);
        }
    }
    assert!(keys > 50);
}

fn compare_keys(engine: &mut Engine, real: &mut Socket, seed: u64) {
    let mut questions = vec![vec![b"DBSIZE".to_vec()]];
    for (key, _) in engine.server().keyspace.iter() {
        let content = content_of(engine, key, true);
        let with_key = |word: &str| if word == "{}" { key.to_vec() } else { word.into() };
        questions.extend([content, "TTL {}"].map(|line| line.split(' ').map(with_key).collect()));
    }
    let probe = engine.connect("probe").unwrap();
    engine.call(probe, &[b"CONFIG", b"SET", b"rdbcompression", b"no"]).unwrap();
    real.ask("CONFIG SET rdbcompression no");
    for question in questions {
        engine.write(probe, &encode(&question));
        real.write(&encode(&question));
        let ours = Received::read(&mut &engine.read(probe)[..]);
        let [ours, real] =
            [ours, real.read()].map(|received| without_times(loosen_members(&question, received.unwrap(), true).reply));
        let is_near = matches!((&ours, &real), (Reply::Integer(ours @ 0..), Reply::Integer(real @ 0..))
                if question[0] == b"TTL" && (ours.abs_diff(*real) < 60 || *ours.min(real) > AS_GOOD_AS_NEVER));
        assert!(is_near || ours == real, "seed {seed}, {}:\n{ours}\n{real}", join_arguments(&question));
    }
}

/// A transcript, and an engine that has played it.
fn session(seed: u64) -> (String, Engine) {
    let (mut dice, mut engine) = (Dice::new(seed), Engine::default());
    let mut transcript = String::new();
    let mut play = |lines: &str| {
        for part in if lines.starts_with("@client") { vec![lines] } else { lines.lines().collect() } {
            _ = engine.run(part);
            transcript += &format!("{part}\n");
        }
    };
    play(&format!("@session 2 seed {seed} clock {}", CLOCK * 1000));
    let mixes: &[&[_]] = &[
        &[LISTS, BLOCKING, AROUND],
        &[STRINGS, crate::strings::PARTS, AROUND],
        &[STREAMS],
        &[STREAMS, STREAM_WAITS],
        crate::collections::ALL,
    ];
    let sha = listscope::script::digest(b"return redis.call('INCR', 'xn')");
    for step in generate::session(seed, mixes) {
        let Step::Send(client, command) = step else { continue };
        play(&format!("{client}> {}", listscope::transcript::write_command(&command)));
        if dice.one_in(3) {
            play(&dice.pick(EXTRAS).replace("{sha}", &sha));
        }
    }
    // No key may be about to expire while it is compared.
    play("@wait 60s");
    // Nor may a waiter take from a database that is swapped in.
    play("killer> CLIENT KILL USER default");
    (transcript, engine)
}

/// A time is either that of the session, or that of the import.
fn without_times(reply: Reply) -> Reply {
    let Reply::Array(items) = reply else { return reply };
    let is_time =
        |item: &Reply| matches!(item, Reply::Integer(time) if (CLOCK as i64 / 2..CLOCK as i64 * 10).contains(time));
    Reply::Array(items.into_iter().map(|item| if is_time(&item) { Reply::Nil } else { without_times(item) }).collect())
}
