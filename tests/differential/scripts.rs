//! Scripts: Lua's language and libraries, the conversions and errors, and random sessions of queue patterns.

use crate::dice::Dice;
use crate::pair::{self, Step};
use crate::redis::Redis;

fn send(client: &str, words: &[&str]) -> Step {
    Step::Send(client.into(), words.iter().map(|&word| word.into()).collect())
}

/// Reports every script that differs, by leaving each out in turn.
#[test]
fn every_script_in_the_table_agrees() {
    let redis = Redis::start();
    let scripts = include_str!("scripts.txt").lines().filter(|line| !line.is_empty() && !line.starts_with("--"));
    let mut steps: Vec<_> = scripts.map(|script| send("", &["EVAL", script, "2", "q", "s", "a", "7"])).collect();
    let mut differences = Vec::new();
    while let Err(difference) = pair::compare(&redis, &steps) {
        differences.push(difference.to_string().rsplit("\n\n").next().unwrap().to_owned());
        if difference.steps == steps.len() {
            break;
        }
        steps.remove(difference.steps - 1);
    }
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
}

const PATTERNS: &[&str] = &[
    "return redis.call('RPUSH', KEYS[1], ARGV[1], ARGV[2])",
    "redis.call('LPUSH', KEYS[1], ARGV[1]) return redis.call('LTRIM', KEYS[1], 0, ARGV[2])",
    "redis.call('RPUSH', KEYS[1], ARGV[1]) return redis.call('DEL', KEYS[1])",
    "redis.call('RPUSH', KEYS[1], ARGV[1]) return redis.call('RPUSH', KEYS[2], ARGV[2])",
    "redis.call('RPUSH', KEYS[1], ARGV[1]) error('halfway')",
    "if redis.call('LREM', KEYS[1], 1, ARGV[1]) == 1 then return redis.call('RPUSH', KEYS[2], ARGV[1]) end return 0",
    "if not redis.call('LPOS', KEYS[1], ARGV[1]) then return redis.call('RPUSH', KEYS[1], ARGV[1]) end",
    "local moved = {} for i = 1, ARGV[2] do moved[i] = redis.call('LMOVE', KEYS[1], KEYS[2], 'LEFT', 'RIGHT') end return moved",
    "return redis.call('BLPOP', KEYS[1], KEYS[2], 0)",
    "return redis.pcall('RENAME', KEYS[1], KEYS[2])",
    "return redis.call('SET', KEYS[1], ARGV[1], 'NX')",
    "return cjson.encode(redis.call('LRANGE', KEYS[1], 0, -1))",
    "#!lua flags=no-writes\nreturn {redis.call('LLEN', KEYS[1]), redis.pcall('LPOP', KEYS[1])}",
];

fn session(seed: u64) -> Vec<Step> {
    let mut dice = Dice::new(seed);
    let mut steps = vec![send("", &["SCRIPT", "FLUSH"])];
    for _ in 0..100 {
        let mut pick = |choices: &[&'static str]| *dice.pick(choices);
        let (script, keys) = (pick(PATTERNS), [pick(&["a", "b", "c"]), pick(&["a", "b", "c"])]);
        let (digest, waiter) = (listscope::script::digest(script.as_bytes()), pick(&["w1", "w2", "w3"]));
        let rest = ["2", keys[0], keys[1], pick(&["x", "y", "12"]), pick(&["1", "3"])];
        steps.push(
            match pick(&["EVAL", "EVAL", "EVAL", "EVAL_RO", "EVALSHA", "EVALSHA_RO", "BLPOP", "MULTI", "EXEC", "DEL"]) {
                name @ ("EVAL" | "EVAL_RO") => send("", &[&[name, script][..], &rest].concat()),
                name @ ("EVALSHA" | "EVALSHA_RO") => send("", &[&[name, &digest][..], &rest].concat()),
                "BLPOP" => send(waiter, &["BLPOP", keys[0], keys[1], "0"]),
                "DEL" => send("", &["DEL", keys[0]]),
                name => send("", &[name]),
            },
        );
    }
    steps
}

#[test]
fn random_sessions_of_scripts_agree() {
    let redis = Redis::start();
    for seed in 0..30 {
        pair::compare(&redis, &session(seed)).unwrap_or_else(|difference| panic!("seed {seed}:\n{difference}"));
    }
}

#[test]
fn the_types_of_resp3_cross_in_every_pair_of_protocols() {
    const SCRIPTS: [&str; 10] = [
        "return {redis.call('ZSCORE', 'z', 'a'), redis.call('ZRANGE', 'z', 0, -1, 'WITHSCORES'), redis.call('ZSCORE', 'z', 'x')}",
        "return {redis.call('HGETALL', 'h'), redis.call('SMEMBERS', 's'), redis.call('SMEMBERS', 'none')}",
        "return cjson.encode({redis.call('ZSCORE', 'z', 'a'), redis.call('HGETALL', 'h'), redis.call('SMEMBERS', 's')})",
        "return tostring(redis.call('ZSCORE', 'z', 'top').double)",
        "return redis.call('ZPOPMIN', 'none')",
        "return {{double = 0.1}, {double = 3}, {double = -1/0}, {double = 0/0}, {double = 1e300}, {double = -tonumber('0')}}",
        "return {true, false, {big_number = '123'}}",
        "return {{verbatim_string = {format = 'md', string = 'a'}}, {verbatim_string = {format = 'html', string = ''}}}",
        "return {{set = {a = true}}, {set = {}}, {map = {[1] = {double = 2.5}}}}",
        "return redis.call('ZADD', 'z', -tonumber('0'), -tonumber('0'), 1e-7, 1e21)",
    ];
    let mut steps = vec![
        send("", &["ZADD", "z", "1.5", "a", "inf", "top"]),
        send("", &["HSET", "h", "f", "v"]),
        send("", &["SADD", "s", "m"]),
    ];
    for (outside, inside) in [("2", 2), ("2", 3), ("3", 2), ("3", 3)] {
        steps.push(send("", &["HELLO", outside]));
        steps.extend(SCRIPTS.map(|script| send("", &["EVAL", &format!("redis.setresp({inside}) {script}"), "0"])));
    }
    pair::compare(&Redis::start(), &steps).unwrap_or_else(|difference| panic!("{difference}"));
}
