//! Random sessions, from patterns of commands.

use crate::dice::Dice;
use crate::pair::Step;
use crate::patterns::Table;

pub const DEFAULTS: &str = "CONFIG SET list-max-listpack-size -2 list-compress-depth 0 rdbcompression yes \
    stream-node-max-entries 100 stream-node-max-bytes 4096 hash-max-listpack-entries 512 hash-max-listpack-value 64 \
    set-max-intset-entries 512 set-max-listpack-entries 128 set-max-listpack-value 64 \
    zset-max-listpack-entries 128 zset-max-listpack-value 64";

/// Their replies are loosened, which does not reach inside EXEC's.
const NOT_IN_TRANSACTIONS: [&str; 6] = ["XPENDING", "XINFO", "TTL", "DEBUG", "HELLO", "KEYS"];
/// Bad arguments would soon meet the settings and options that we leave out.
const NEVER_SPOILED: &[&str] = &["CONFIG", "DEBUG", "SELECT", "CLIENT", "HELLO", "RESTORE", "SPOP", "zadd", "sort"];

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
    /// The time in the newest stream ID.
    millis: i64,
}

/// From one of the `mixes` of tables.
pub fn session(seed: u64, mixes: &[&[Table]]) -> Vec<Step> {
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
    let tables = *dice.pick(mixes);
    let patterns: Vec<&str> =
        tables.concat().iter().flat_map(|&(weight, pattern)| vec![pattern; weight as usize]).collect();
    let is_bulky = !(0..10).contains(&fill) || dice.one_in(4);
    let mut generator = Generator { dice, limit, is_bulky, known: vec![b"a".to_vec()], millis: 1 };

    let settings = format!(
        "CONFIG SET list-max-listpack-size {fill} list-compress-depth 0|1|1|2|3 rdbcompression no|no|yes \
         stream-node-max-entries 0|1|3|3|5|100 stream-node-max-bytes 0|300|4096|4096"
    );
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
            name if can_block(&command) || ["MULTI", "EXEC", "WATCH"].contains(&name) => {
                generator.dice.either("w1|w2|w3")
            }
            "HELLO" => "greeter",
            name if crate::loosen::UNORDERED.contains(&name) || name.contains("RAND") => {
                generator.dice.either("|greeter")
            }
            // Redis flushes in the background, so commands held behind a flush would race with other clients.
            name if NOT_IN_TRANSACTIONS.contains(&name) || name == "CLIENT" || name.starts_with("FLUSH") => "",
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
            "$next" => {
                self.millis += dice.pick(&[0, 0, 1, 1, 2, 130]);
                format!("{}{}", self.millis, dice.either("-*|-*|-*|-*|-0||-3")).into()
            }
            "$id" | "$bound" => {
                let millis = (self.millis - dice.pick(&[0, 1, 3, 6, 135]) + dice.between(-2..=0)).max(0);
                let bracket = if word == "$bound" { dice.either("||(") } else { "" };
                format!("{bracket}{millis}{}", dice.either("|-0|-0|-1")).into()
            }
            "$later" => (self.millis + dice.between(0..=2)).to_string().into(),
            "$top" => "+".into(),
            "$size" => dice.between(0..=30).to_string().into(),
            "$idle" => dice.either("0|0|5000000").into(),
            "$group" => dice.either("g|g|g|billing").into(),
            "$consumer" => dice.either("ada|adam|bo").into(),
            "$known" => dice.pick(&self.known).clone(),
            "$value" => self.value(),
            // Whether SET reuses the object of a bulky string depends on Redis's output buffers.
            "$text" => self.value().into_iter().take(300).collect(),
            "$values" => {
                let most = *dice.pick(&[1, 1, 3, 12]);
                return (0..dice.between(1..=most)).for_each(|_| command.push(self.value()));
            }
            word => match crate::collections::arguments(word, dice) {
                Some(arguments) => return command.extend(arguments),
                None => word.into(),
            },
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
        let is_timed = can_block(command)
            || command[0].ends_with(b"CLAIM")
            || command[0].starts_with(b"SET")
            || command[0] == b"GETEX"
            || command[0].ends_with(b"EXPIRE");
        let nonsense = Some(self.dice.either(NONSENSE)).filter(|word| !is_timed || *word != "1.5").unwrap_or("x");
        match self.dice.between(0..=2) {
            0 if at < command.len() && !is_timed => drop(command.remove(at)),
            1 if at < command.len() => command[at] = nonsense.into(),
            _ => command.insert(if is_timed { command.len() } else { at }, nonsense.into()),
        }
    }
}

fn can_block(command: &[Vec<u8>]) -> bool {
    command[0].starts_with(b"B") || command.iter().any(|word| word == b"BLOCK")
}
