//! Hashes, sets and sorted sets: patterns for random sessions, and what else can be asked of both servers.

use listscope::{Engine, Reply};

use crate::dice::Dice;
use crate::patterns::Table;
use crate::redis::{Received, Redis, encode};

/// Low enough to be crossed often. An intset may hold no fewer than a listpack, or the order in which Redis reads a
/// hash table would decide the encoding of a union.
const THRESHOLDS: Table = &[
    (2, "CONFIG SET hash-max-listpack-entries|hash-max-ziplist-entries 0|3|8|512 hash-max-listpack-value 3|64|64"),
    (2, "CONFIG SET zset-max-listpack-entries|zset-max-ziplist-entries 0|3|8|128 zset-max-ziplist-value 3|64|64"),
    (2, "CONFIG SET set-max-listpack-entries 0|3|8 set-max-intset-entries 8|10|512 set-max-listpack-value 3|64|64"),
];

const AROUND: Table = &[
    (8, "DEL $any"),
    (2, "COPY|RENAME $any $set REPLACE?"),
    (2, "COPY|RENAME $hash|$zset $any"),
    (1, "EXPIRE $any $seconds"),
    (1, "TTL $any"),
    (1, "TYPE $any"),
    (1, "SET $any x"),
    (1, "RPUSH $any $members"),
    (2, "HELLO 2|3"),
    (3, "WATCH $any"),
    (2, "MULTI"),
    (4, "EXEC"),
];

/// A set that is left unsorted has no set order, so `sort` in lower case is never spoiled.
const SORTS: Table = &[
    (3, "sort $any BY+nosort? LIMIT+$count+$index? DESC? ALPHA STORE+sorted"),
    (2, "SORT $zset BY+nosort|BY+*->1? LIMIT+$count+$index? GET+#? GET+*->a|GET+*->|GET+*? DESC?"),
    (1, "sort $set BY+*->1? DESC?"),
];

const HASHES: Table = &[
    (14, "HSET|HSET|HMSET $hash $fields"),
    (3, "HSETNX $hash $member $member"),
    (2, "HSETEX $hash FNX|FXX? KEEPTTL? FIELDS 2 $member $member $member $member"),
    (4, "HGET|HEXISTS|HSTRLEN $hash $member"),
    (2, "HMGET $hash $members"),
    (2, "HGETEX $hash FIELDS 2 $member $member"),
    (2, "HGETDEL $hash FIELDS 2 $member $member"),
    (4, "HGETALL|HKEYS|HVALS|HLEN $hash"),
    (8, "HDEL $hash $members"),
    (3, "HINCRBY|HINCRBYFLOAT $hash $member $number"),
    (2, "HRANDFIELD $hash $index? WITHVALUES?"),
    (2, "HSCAN $hash 0 COUNT 9999 MATCH+*1*? NOVALUES?"),
];

const SETS: Table = &[
    (10, "SADD $set $members"),
    (10, "SADD $set $integers"),
    (7, "SREM $set $members"),
    (3, "SREM $set $integers"),
    (3, "SMEMBERS|SCARD $set"),
    (3, "SISMEMBER $set $member"),
    (1, "SMISMEMBER $set $members"),
    (4, "SMOVE $set $set $member"),
    (1, "SPOP $set 0|9999|-1|x"),
    (2, "SRANDMEMBER $set $index?"),
    (2, "SSCAN $set 0 COUNT 9999 MATCH+*1*?"),
    (5, "SINTER|SUNION|SDIFF $set $set? $set?"),
    (8, "SINTERSTORE|SUNIONSTORE|SDIFFSTORE $set $set $set? $set? $set?"),
    (1, "SINTERCARD 2 $set $set LIMIT+$count?"),
];

const SORTED_SETS: Table = &[
    (14, "ZADD $zset $scored"),
    (6, "ZADD $zset NX|XX? GT|LT? CH? $scored"),
    (4, "ZADD $zset NX|XX? GT|LT? INCR $score $member"),
    (3, "ZINCRBY $zset $score $member"),
    (5, "ZREM $zset $members"),
    (1, "ZCARD $zset"),
    (2, "ZSCORE $zset $member"),
    (1, "ZMSCORE $zset $members"),
    (3, "ZRANK|ZREVRANK $zset $member WITHSCORE?"),
    (2, "ZRANDMEMBER $zset $index? WITHSCORES?"),
    (2, "ZSCAN $zset 0 COUNT 9999 MATCH+*1*?"),
    (3, "ZRANGE|ZRANGE|ZREVRANGE $zset $index $index REV? WITHSCORES?"),
    (4, "ZRANGE $zset $edge $edge BYSCORE REV? LIMIT+$offset+$offset? WITHSCORES?"),
    (4, "ZRANGEBYSCORE|ZREVRANGEBYSCORE $zset $edge $edge WITHSCORES? LIMIT+$offset+$offset?"),
    (3, "ZCOUNT|ZCOUNT|ZREMRANGEBYSCORE $zset $edge $edge"),
    (1, "ZREMRANGEBYRANK $zset $index $index"),
    (1, "ZRANGESTORE $zset $zset $index $index REV?"),
    (1, "ZRANGESTORE $zset $zset $edge $edge BYSCORE REV? LIMIT+$offset+$offset?"),
    (3, "ZPOPMIN|ZPOPMAX $zset $count?"),
    (1, "ZMPOP 2 $zset $zset MIN|MAX COUNT+$count?"),
    (4, "ZUNION|ZINTER 3 $zset $zset $source WEIGHTS+$score+$score+$score? AGGREGATE+$aggregate? WITHSCORES"),
    (4, "ZUNIONSTORE|ZINTERSTORE $zset 2 $source $source WEIGHTS+$score+$score? AGGREGATE+$aggregate?"),
    (2, "ZDIFF|ZDIFFSTORE+$zset 3 $source $source $source WITHSCORES?"),
    (1, "ZDIFFSTORE $zset 2 $source $source"),
    (1, "ZINTERCARD 2 $source $source LIMIT+$count?"),
];

/// Among unequal scores, what a skip list finds by name depends on chance. So these keep to a key of their own, and
/// `zadd` in lower case is never spoiled.
const NAMES: Table = &[
    (8, "zadd names 0 $member 0 $member"),
    (3, "ZRANGEBYLEX|ZREVRANGEBYLEX names $name $name LIMIT+$offset+$offset?"),
    (3, "ZRANGE names $name $name BYLEX REV? LIMIT+$offset+$offset?"),
    (3, "ZLEXCOUNT|ZLEXCOUNT|ZREMRANGEBYLEX names $name $name"),
    (1, "ZRANGESTORE $zset names $name $name BYLEX REV? LIMIT+$offset+$offset?"),
];

const WAITS: Table = &[
    (8, "BZPOPMIN|BZPOPMAX $zset $zset? $timeout"),
    (4, "BZMPOP $timeout 2 $zset $zset MIN|MAX COUNT+$count?"),
    (2, "BLPOP $zset $timeout"),
    (10, "DEL $zset"),
    (2, "CLIENT UNBLOCK {id} ERROR?"),
];

/// Without SORT, which converts a sorted set even when it fails and so is left out of an export.
pub const ALL: &[Table] = &[HASHES, SETS, SORTED_SETS, AROUND, THRESHOLDS];

#[test]
fn random_sessions_agree() {
    crate::play_random(&[
        &[HASHES, AROUND, THRESHOLDS],
        &[SETS, AROUND],
        &[SETS, AROUND, THRESHOLDS, THRESHOLDS],
        &[SORTED_SETS, NAMES, AROUND, THRESHOLDS, SORTS],
        &[SORTED_SETS, WAITS, AROUND, THRESHOLDS],
        &[HASHES, SETS, SORTED_SETS, AROUND, THRESHOLDS, SORTS],
    ]);
}

/// What a word of the patterns above stands for, unless it is one that all patterns have.
pub fn arguments(word: &str, dice: &mut Dice) -> Option<Vec<Vec<u8>>> {
    let mut several = |parts: &[&str]| {
        let most = *dice.pick(&[1, 2, 4, 12]);
        let words = parts.repeat(dice.between(1..=most) as usize);
        Some(words.into_iter().flat_map(|part| arguments(part, dice).unwrap()).collect())
    };
    let choices = match word {
        "$members" => return several(&["$member"]),
        "$integers" => return several(&["$integer"]),
        "$fields" => return several(&["$member", "$member"]),
        "$scored" => return several(&["$score", "$member"]),
        "$member" if dice.one_in(60) => return Some(vec![vec![b'x'; dice.between(63..=65) as usize]]),
        "$member" | "$integer" if dice.one_in(12) => "-32768|32768|-2147483649|9223372036854775807|4096|-1",
        "$score" if dice.one_in(5) => {
            let power = 10_f64.powi(dice.between(-25..=25) as i32);
            return Some(vec![(dice.between(-999_999..=999_999) as f64 / 7.0 * power).to_string().into()]);
        }
        "$member" => "a|b|c|h|s|z|aa||1|2|3|10|11|007|-0|four|é",
        "$integer" => "0|1|2|3|4|5|6|7|8|9|10|11",
        "$score" => "0|0|-0|1|1|2|3|-1|0.1|0.2|2.5|1e3|1800000000000|5e18|inf|-inf|+inf|0x10|1e308|5e-324",
        "$edge" => "-inf|-inf|+inf|+inf|(-inf|(inf|0|(0|1|(1|2|(2.5|3|1e3|1e400||(",
        "$name" => "-|-|+|+|[|(|[a|(a|[c|(h|[10|(2|[zz",
        "$offset" => "-1|0|0|1|2|3|50",
        "$aggregate" => "SUM|MIN|MAX|COUNT",
        "$hash" => "h|h|h|h2",
        "$set" => "s|s|s2|s3",
        "$zset" => "z|z|z2",
        "$source" => "z|z|z2|z2|s|none",
        "$any" => "h|h2|s|s2|s3|z|z2",
        _ => return None,
    };
    Some(vec![dice.either(choices).into()])
}

/// A real server and an engine, asked by hand.
struct Both {
    real: crate::redis::Socket,
    engine: Engine,
    connection: listscope::engine::ConnectionId,
    _redis: Redis,
}

impl Both {
    fn start() -> Self {
        let (redis, mut engine) = (Redis::start(), Engine::default());
        Self { real: redis.connect(), connection: engine.connect("").unwrap(), engine, _redis: redis }
    }

    /// Ours, then the real one.
    fn ask(&mut self, command: &[impl AsRef<[u8]>]) -> [Reply; 2] {
        self.engine.write(self.connection, &encode(command));
        self.real.write(&encode(command));
        [Received::read(&mut &self.engine.read(self.connection)[..]).unwrap().reply, self.real.read().unwrap().reply]
    }

    fn agree(&mut self, command: &[impl AsRef<[u8]>]) {
        let [ours, real] = self.ask(command);
        assert!(ours == real, "{}: {ours}, not {real}", listscope::protocol::quoting::join_arguments(command));
    }

    /// Adds member `number` to the hash `h`, the set `s` and the sorted set `z`.
    fn add(&mut self, number: usize, width: usize) {
        let name = format!("m{number:0width$}");
        self.agree(&["HSET", "h", &name, &name.repeat(2)]);
        self.agree(&["SADD", "s", &name]);
        self.agree(&["ZADD", "z", &(number % 7).to_string(), &name]);
    }
}

#[test]
fn scores_print_alike() {
    let (mut both, mut dice) = (Both::start(), Dice::new(0));
    for _ in 0..crate::setting("SCORES", 1000) {
        let any = f64::from_bits(dice.between(1..=0x7fef_ffff_ffff_ffff) as u64);
        let everyday = dice.between(0..=1 << 53) as f64 / 10_f64.powi(dice.between(-8..=24) as i32);
        let round = 10_f64.powi(dice.between(-307..=308) as i32);
        for score in [any, -everyday, round] {
            both.agree(&["ZADD", "z", "INCR", &format!("{score:e}"), "m"]);
            // This makes it a skip list, whose scan prints in another way.
            both.agree(&["SORT", "z", "ALPHA"]);
            both.agree(&["ZSCAN", "z", "0"]);
            both.agree(&["DEL", "z"]);
        }
    }
}

#[test]
fn the_memory_of_tables_is_within_a_tenth() {
    let mut both = Both::start();
    let compare = |both: &mut Both, len: usize| {
        // In a short skip list, a few tall nodes weigh too much.
        for key in ["h", "s", "z"].into_iter().filter(|&key| key != "z" || len > 100) {
            let [Reply::Integer(ours), Reply::Integer(real)] = both.ask(&["MEMORY", "USAGE", key]) else { panic!() };
            assert!((ours - real).abs() * 10 <= real, "{key} of {len}: {ours}, not {real}");
        }
    };
    for width in [3, 20, 70] {
        both.agree(&["FLUSHALL"]);
        for number in 0..1100 {
            both.add(number, width);
            compare(&mut both, number + 1);
        }
        for number in (10..1100).rev() {
            // Redis resizes a table a step at a time, as it is used.
            let is_compared = [600, 200, 20].contains(&number);
            for _ in 0..if is_compared { 1024 } else { 1 } {
                for (command, key) in [("HDEL", "h"), ("SREM", "s"), ("ZREM", "z")] {
                    both.agree(&[command, key, &format!("m{number:0width$}")]);
                }
            }
            if is_compared {
                compare(&mut both, number);
            }
        }
    }
}

#[test]
fn each_server_restores_the_payloads_of_the_other() {
    let mut both = Both::start();
    let sorted = |reply: Reply| crate::loosen::in_order(reply, 1);
    for number in 0..600 {
        both.add(number, 4);
        both.agree(&["SADD", "i", &(number * number).to_string()]);
        if ![0, 3, 127, 128, 511, 512, 599].contains(&number) {
            continue;
        }
        for (key, read) in [("h", "HVALS"), ("s", "SMEMBERS"), ("i", "SMEMBERS"), ("z", "DUMP")] {
            for (payload, limit) in both.ask(&["DUMP", key]).iter().flat_map(|one| ["3", "1000"].map(|it| (one, it))) {
                let Reply::Bulk(payload) = payload else { panic!() };
                let settings = ["hash-max-listpack", "set-max-listpack", "zset-max-listpack", "set-max-intset"];
                let set_limits = |both: &mut Both, limits: [&str; 4]| {
                    for (setting, limit) in settings.iter().zip(limits) {
                        both.agree(&["CONFIG", "SET", &format!("{setting}-entries"), limit]);
                    }
                };
                set_limits(&mut both, [limit; 4]);
                both.agree(&[&b"RESTORE"[..], b"copy", b"0", payload, b"REPLACE"]);
                set_limits(&mut both, ["512", "128", "128", "512"]);
                both.agree(&["OBJECT", "ENCODING", "copy"]);
                let [ours, real] = both.ask(&[read, "copy"]).map(sorted);
                assert_eq!(ours, real, "{key} of {number} within {limit}");
            }
        }
    }
}
