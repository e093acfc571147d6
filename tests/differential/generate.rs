//! Random sessions, from patterns of commands.
//!
//! In a pattern, `a|b` is a choice, `$name` a generated argument, and a word that ends in `?` may be left out, together
//! with the words joined to it by `+`.

use crate::dice::Dice;
use crate::pair::Step;

pub const DEFAULTS: &str = "CONFIG SET list-max-listpack-size -2 list-compress-depth 0 rdbcompression yes";

const LISTS: &[(u32, &str)] = &[
    (22, "LPUSH|RPUSH $key $values"),
    (2, "LPUSHX|RPUSHX $key $values"),
    (6, "LPOP|RPOP $key $count?"),
    (2, "LMPOP 2 $key $key $end COUNT+$count?"),
    (14, "LINSERT $key BEFORE|after $known $value"),
    (8, "LSET $key $index $value"),
    (4, "LREM $key -2|-1|0|1|2 $known"),
    (1, "LTRIM $key 0|1|2|5|$index -1|-2|-3|-7|$index"),
    (3, "LMOVE $key $key $end $end"),
    (1, "RPOPLPUSH $key $key"),
    (3, "LRANGE $key $index $index"),
    (3, "LINDEX $key $index"),
    (3, "LPOS $key $known RANK+-2|-1|1|2? COUNT+0|1|2? MAXLEN+$count?"),
    (1, "LLEN|TYPE|EXISTS $key"),
    (1, "COPY $key $key REPLACE?"),
    (1, "RESTORE $key 0 {dump} REPLACE"),
    (1, "SORT $key ALPHA DESC? LIMIT+$index+$index? STORE+$key?"),
    (1, "SORT $key BY nosort DESC? LIMIT+$index+$index? STORE+$key?"),
    (1, "DEBUG OBJECT $key"),
    (1, "CONFIG SET list-max-listpack-size|list-max-ziplist-size $fill"),
    (1, "CONFIG SET list-compress-depth 0|1|2|3"),
];

const BLOCKING: &[(u32, &str)] = &[
    (6, "BLPOP|BRPOP $key $key? $timeout"),
    (2, "BLMPOP $timeout 2 $key $key $end COUNT+$count?"),
    (4, "BLMOVE $key $key $end $end $timeout"),
    (1, "BRPOPLPUSH $key $key $timeout"),
    (8, "LPUSH|RPUSH $key $values"),
    (4, "DEL|UNLINK $key $key?"),
    (2, "RENAME|RENAMENX $key $key"),
    (1, "SET $key x"),
    (3, "MULTI"),
    (4, "EXEC|EXEC|EXEC|DISCARD|UNWATCH"),
    (2, "WATCH $key $key?"),
    (2, "CLIENT UNBLOCK {id} TIMEOUT|ERROR?"),
];

/// Never mixed with transactions, inside which Redis reuses no string's object.
const STRINGS: &[(u32, &str)] = &[
    (
        6,
        "SET $key|w_1|w_2|w_a $number|$text NX|XX|IFEQ+$known|IFNE+$known? GET? EX+$seconds|EXAT+1|PXAT+$moment|KEEPTTL?",
    ),
    (2, "SETNX $key $text"),
    (1, "SETEX $key $seconds $text"),
    (1, "MSET $key $text w_3 $number bulky $value"),
    (2, "GET|MGET|INCR|DECR $key"),
    (3, "INCRBY|DECRBY|INCRBYFLOAT $key $number"),
    (3, "INCRBYFLOAT w_f $number"),
];

const AROUND: &[(u32, &str)] = &[
    (3, "EXPIRE $key $seconds|-1|0 NX|XX?"),
    (3, "PEXPIREAT $key $moment|1 NX|XX|GT|LT? GT|LT?"),
    (3, "TTL|PERSIST $key"),
    (5, "RPUSH $key $number $number $number"),
    (5, "SORT|SORT_RO $key BY+w_*|w_*->f? GET+#|w_*|none? GET+w_*? ASC|DESC? LIMIT+$index+$index? STORE+$key?"),
    (1, "KEYS *|?|w_*|[a-b]|[^a]*|*_[12|\\a|*?*?|w*[|[]"),
    (1, "FLUSHALL|FLUSHDB ASYNC|SYNC?"),
    (1, "PING|ECHO $value?"),
    (1, "HELLO 2|3"),
    (1, "CLIENT GETNAME|SETNAME+$known|SETINFO+lib-name+$known"),
    (1, "CLIENT KILL ID {id}"),
    (1, "CONFIG GET list-compress-depth|LIST-max-listpack-size|rdbcompr*"),
    (1, "MEMORY USAGE $key SAMPLES+$index?"),
    (1, "RESTORE $key 0|$moment {dump} REPLACE? ABSTTL IDLETIME+$index?"),
    (1, "SELECT 0|16|-1"),
    (1, "RESET|QUIT|NOSUCH"),
];

/// Their replies are loosened, which does not reach inside EXEC's.
const NOT_IN_TRANSACTIONS: [&str; 4] = ["TTL", "DEBUG", "HELLO", "KEYS"];
/// Bad arguments would soon meet the settings and options that we leave out.
const NEVER_SPOILED: [&str; 6] = ["CONFIG", "DEBUG", "SELECT", "CLIENT", "HELLO", "RESTORE"];

const INTEGERS: &str = "0|127|128|-1|4095|4096|-4096|-4097|32767|32768|-32768|-32769|8388607|8388608|-8388609|2147483647|\
    2147483648|-2147483649|9223372036854775807|9223372036854775808|-9223372036854775808|-0|+1|007";
const FLOATS: &str = "0.1|0.2|-2.5|1e3|1.|.5|3.0e-5|1000.1|0x1p-2|1e30|inf|-inf|nan|1e|| 1|1e400|123456789.123456789";
const NONSENSE: &str =
    "|x|-1|1.5|9223372036854775807|-9223372036854775808|99999999999999999999|LEFT|COUNT|NX|-0.0011|inf";

struct Generator {
    dice: Dice,
    /// The byte limit of a node, which values are sized against.
    limit: i64,
    is_bulky: bool,
    known: Vec<Vec<u8>>,
}

pub fn session(seed: u64) -> Vec<Step> {
    let mut dice = Dice::new(seed);
    let (limit, fill) = *dice.pick(&[
        (8192, 0),
        (8192, 1),
        (8192, 2),
        (8192, 3),
        (8192, 4),
        (8192, 4),
        (8192, 5),
        (8192, 9),
        (8192, 128),
        (8192, 40_000),
        (4096, -1),
        (4096, -1),
        (8192, -2),
        (16384, -3),
        (32768, -4),
        (65536, -5),
        (65536, -9),
    ]);
    let tables = *dice.pick::<&[&[_]]>(&[
        &[LISTS],
        &[LISTS],
        &[LISTS, BLOCKING],
        &[BLOCKING],
        &[LISTS, BLOCKING, AROUND],
        &[STRINGS, AROUND],
    ]);
    let patterns: Vec<&str> =
        tables.concat().iter().flat_map(|&(weight, pattern)| vec![pattern; weight as usize]).collect();
    let is_bulky = !(0..10).contains(&fill) || dice.one_in(4);
    let mut generator = Generator { dice, limit, is_bulky, known: vec![b"a".to_vec()] };

    let settings =
        format!("CONFIG SET list-max-listpack-size {fill} list-compress-depth 0|1|1|2|3 rdbcompression no|no|yes");
    let mut steps = vec![Step::Send(String::new(), generator.expand(&settings))];
    for _ in 0..generator.dice.between(50..=400) {
        let pattern = *generator.dice.pick(&patterns);
        let mut command = generator.expand(pattern);
        let name = String::from_utf8(command[0].clone()).unwrap();
        if generator.dice.one_in(15) && !NEVER_SPOILED.contains(&name.as_str()) {
            generator.spoil(&mut command);
        }
        // The default client never blocks and never queues, so a session cannot come to a stop.
        let client = match name.as_str() {
            name if name.starts_with('B') || ["MULTI", "EXEC", "WATCH"].contains(&name) => {
                generator.dice.either("w1|w2|w3")
            }
            "HELLO" => "greeter",
            name if NOT_IN_TRANSACTIONS.contains(&name) || name == "CLIENT" => "",
            _ => generator.dice.either("|||greeter|w1|w2"),
        };
        steps.push(Step::Send(client.into(), command));
    }
    steps
}

impl Generator {
    fn expand(&mut self, pattern: &str) -> Vec<Vec<u8>> {
        let mut command = Vec::new();
        for word in pattern.split(' ') {
            let is_optional = word.ends_with('?') && !pattern.starts_with("KEYS");
            if is_optional && self.dice.one_in(2) {
                continue;
            }
            let word = if is_optional { &word[..word.len() - 1] } else { word };
            // In `COUNT+1|2` the choice is of the operand, and in `NX|IFEQ+x` of the whole.
            let is_operand_choice = word
                .find('+')
                .is_some_and(|plus| !word[plus..].contains(char::is_uppercase) && !word[..plus].contains('|'));
            for part in if is_operand_choice { word } else { self.dice.either(word) }.split('+') {
                let choice = self.dice.either(part);
                self.push_argument(choice, &mut command);
            }
        }
        command
    }

    fn push_argument(&mut self, word: &str, command: &mut Vec<Vec<u8>>) {
        let dice = &mut self.dice;
        command.push(match word {
            "$key" => dice.either("a|a|a|b|b|a-key-that-is-longer-than-thirty-two-bytes").into(),
            "$end" => dice.either("LEFT|RIGHT|left").into(),
            "$fill" => dice.either("-2|-1|0|1|2|3|4|5|8|128").into(),
            "$timeout" => dice.either("0|0|0.0|-0.0001|1000|2.5e3|0x1p10").into(),
            "$count" => dice.between(0..=6).to_string().into(),
            "$index" => dice.between(-25..=25).to_string().into(),
            "$seconds" => (dice.between(10..=900) * 1000).to_string().into(),
            "$moment" => (dice.between(5000..=5005) * 1_000_000_000).to_string().into(),
            "$number" => {
                let choices = *dice.pick(&["1|2|3|a|10|-7", "1|2|3|10|-7", "1|2|3", INTEGERS, FLOATS]);
                dice.either(choices).into()
            }
            "$known" => dice.pick(&self.known).clone(),
            "$value" => self.value(),
            // Whether SET reuses the object of a bulky string depends on Redis's output buffers.
            "$text" => self.value().into_iter().take(300).collect(),
            "$values" => {
                let most = *dice.pick(&[1, 1, 3, 12]);
                return (0..dice.between(1..=most)).for_each(|_| command.push(self.value()));
            }
            word => word.into(),
        });
    }

    fn value(&mut self) -> Vec<u8> {
        let dice = &mut self.dice;
        let length = match dice.between(0..=if self.is_bulky { 39 } else { 21 }) {
            0..=3 => return dice.pick(&self.known).clone(),
            4..=6 => return dice.either(INTEGERS).into(),
            7..=12 => dice.between(0..=8),
            13..=18 => dice.between(20..=70),
            19..=20 => dice.between(124..=129),
            21 => self.limit + dice.between(-20..=3),
            22 => dice.pick(&[4096, 16379]) + dice.between(-2..=2),
            _ => dice.between(1..=self.limit / 2),
        };
        // From wholly compressible to not at all.
        let variety = *dice.pick(&[0, 0, 1, 3, 150]);
        let period: Vec<u8> =
            (0..*dice.pick(&[1, 7, 300, 9000]).min(&length)).map(|_| b'a' + dice.between(0..=variety) as u8).collect();
        let mut value: Vec<u8> = period.into_iter().cycle().take(length as usize).collect();
        value.iter_mut().take(1).for_each(|first| *first = b'a' + dice.between(0..=25) as u8);
        self.known.push(value.clone());
        value
    }

    fn spoil(&mut self, command: &mut Vec<Vec<u8>>) {
        let at = self.dice.between(1..=command.len() as i64) as usize;
        // A short timeout or lifetime would race with real time.
        let is_timed =
            command[0].starts_with(b"B") || command[0].starts_with(b"SET") || command[0].ends_with(b"EXPIRE");
        let nonsense = Some(self.dice.either(NONSENSE)).filter(|word| !is_timed || *word != "1.5").unwrap_or("x");
        match self.dice.between(0..=2) {
            0 if at < command.len() && !is_timed => drop(command.remove(at)),
            1 if at < command.len() => command[at] = nonsense.into(),
            _ => command.insert(if is_timed { command.len() } else { at }, nonsense.into()),
        }
    }
}
