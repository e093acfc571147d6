//! Databases, pub/sub, MONITOR and CLIENT REPLY. Here a command may get no reply or several, and any connection may get
//! bytes unasked. So after each command, every connection must have been sent the same bytes by both servers.

use listscope::engine::ConnectionId;
use listscope::protocol::quoting::split_arguments;
use listscope::server::{Client, Replies, Time};
use listscope::{Engine, Reply};

use crate::dice::Dice;
use crate::loosen::loosen;
use crate::redis::{Received, Redis, Socket, encode};
use crate::setting::setting;

/// A word in braces is chosen anew each time.
const DATABASES: &str = "SELECT {db}|SELECT {db}|MOVE {key} {db}|SWAPDB {db} {db}|COPY {key} {key} DB {db}|\
    COPY {key} {key} DB {db} REPLACE|FLUSHDB|FLUSHALL|DBSIZE|RPUSH {key} x y|RPUSH {key} z|SET {key} v|DEL {key}|\
    EXPIRE {key} 90000|PERSIST {key}|LRANGE {key} 0 -1|TYPE {key}|BLPOP {key} 0|BLMOVE {key} {key} LEFT RIGHT 0|\
    WATCH {key}|XGROUP CREATE s g $ MKSTREAM|XREADGROUP GROUP g c BLOCK 0 STREAMS s >|MOVE s {db}|MEMORY USAGE {key}|\
    EVAL \"redis.call('SELECT', ARGV[1]) return redis.call('RPUSH', 'a', 'lua')\" 0 {db}|\
    EVAL \"return redis.call('SWAPDB', 0, 1)\" 0";
const PUBSUB: &str = "SUBSCRIBE {channel}|SUBSCRIBE {channel} {channel}|PSUBSCRIBE {pattern}|SSUBSCRIBE {channel}|\
    UNSUBSCRIBE {channel} {channel}|PUNSUBSCRIBE {pattern}|SUNSUBSCRIBE {channel}|UNSUBSCRIBE|PUNSUBSCRIBE|SUNSUBSCRIBE|\
    PUBLISH {channel} m|PUBLISH {channel} \"\\xff\\r\\n\"|PUBLISH {channel} ''|SPUBLISH {channel} m|PUBSUB NUMPAT|\
    PUBSUB NUMSUB {channel} {channel}|PUBSUB SHARDNUMSUB {channel}|PUBSUB CHANNELS|PUBSUB CHANNELS {pattern}|\
    PUBSUB SHARDCHANNELS|PUBSUB channels a b|SUBSCRIBE|CLIENT KILL TYPE pubsub|\
    EVAL \"return {redis.call('PUBLISH', 'a1', 'lua'), redis.call('PING')}\" 0|EVAL \"redis.call('SUBSCRIBE', 'a1')\" 0";
const MODES: &str = "MONITOR|CLIENT REPLY ON|CLIENT REPLY ON|CLIENT REPLY OFF|CLIENT REPLY SKIP|CLIENT REPLY no|AUTH p|\
    AUTH default p|AUTH u p|AUTH a b c|HELLO 3 AUTH default p|HELLO 2 AUTH u p|READONLY|READWRITE|CONFIG GET maxmemory|\
    ECHO \"é \\\"\\\\\\a\"|KEYS none|SCRIPT EXISTS x|CLIENT GETNAME|EVAL_RO \"return redis.call('LLEN', 'a')\" 0";
const ALWAYS: &str = "MULTI|EXEC|EXEC|eXec|DISCARD|RESET|PING|PING m|HELLO 2|HELLO 3|NOSUCH|LLEN|QUIT|CLIENT INFO";

/// Their replies come in the order of a hash table, or say which connection it is.
const LOOSE: [&str; 7] =
    ["UNSUBSCRIBE", "PUNSUBSCRIBE", "SUNSUBSCRIBE", "PUBSUB CHANNELS", "PUBSUB SHARDCHANNELS", "HELLO", "CLIENT INFO"];

#[test]
fn random_connection_sessions_agree() {
    let mixes: [&[&str]; 4] = [&[DATABASES], &[PUBSUB], &[DATABASES, PUBSUB, MODES], &[DATABASES, MODES]];
    let redis = Redis::start();
    let (mut seed, mut commands) = (setting("SEED", 0), 0);
    while commands < setting("COMMANDS", 8_000) {
        let lines: Vec<_> = mixes[seed as usize % 4].iter().chain(&[ALWAYS]).flat_map(|all| all.split('|')).collect();
        let (mut dice, mut twins) = (Dice::new(seed), Twins::new(&redis));
        for _ in 0..150 {
            let (line, place) = (fill_in(dice.pick::<&str>(&lines), &mut dice), dice.between(1..=4) as usize);
            commands += u64::from(twins.play(place, &line));
        }
        (1..=4).for_each(|place| _ = twins.play(place, "RESET"));
        twins.send(0, "INFO commandstats errorstats");
        seed += 1;
    }
    println!("{commands} commands agreed, up to seed {seed}");
}

fn fill_in(line: &str, dice: &mut Dice) -> String {
    let word = |word| match word {
        "{db}" if dice.one_in(12) => dice.either("16|-1|x|99999999999"),
        "{db}" => dice.either("0|1|15"),
        "{key}" => dice.either("a|b"),
        "{channel}" => dice.either("a1|a2|b1|c"),
        // They match no channel twice, since the order of the two messages would be a hash table's.
        "{pattern}" => dice.either("a*|b?|[c-d]"),
        word => word,
    };
    line.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

struct Twins<'a> {
    redis: &'a Redis,
    engine: Engine,
    /// The first only probes.
    connections: Vec<(ConnectionId, Socket)>,
    transcript: String,
}

impl<'a> Twins<'a> {
    fn new(redis: &'a Redis) -> Self {
        let now = Time::from_millis(std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64);
        let mut twins = Self { redis, engine: Engine::new(0, now), connections: Vec::new(), transcript: String::new() };
        let mut probe = twins.connect(0);
        for line in ["CLIENT KILL USER default", "FLUSHALL"] {
            assert!(!probe.1.ask(line).is_error());
        }
        twins.connections.push(probe);
        for place in 1..=4 {
            let connection = twins.connect(place);
            twins.connections.push(connection);
        }
        twins.send(0, "CONFIG RESETSTAT");
        twins
    }

    fn connect(&mut self, place: usize) -> (ConnectionId, Socket) {
        (self.engine.connect(&format!("c{place}")).unwrap(), self.redis.connect())
    }

    /// Tells whether the line could be sent.
    fn play(&mut self, place: usize, line: &str) -> bool {
        if self.engine.is_closed(self.connections[place].0) {
            assert!(self.connections[place].1.read().is_none(), "{}\nRedis sent more to c{place}", self.transcript);
            self.connections[place] = self.connect(place);
            // Redis takes a turn of its loop to accept the connection, before it can read from it.
            self.send(0, "CLIENT LIST ID 999999999");
        }
        let label = format!("c{place}");
        let client = self.engine.server().clients.iter().find(|client| *client.label == label).unwrap();
        if client.blocked.is_some() || is_unfit(client, line) {
            return false;
        }
        self.send(place, line);
        // Redis has read a command without a reply by the time that it has answered two later ones.
        self.send(0, "CLIENT LIST ID 999999999");
        self.send(0, "INFO clients keyspace stats");
        true
    }

    fn send(&mut self, place: usize, line: &str) {
        let command = split_arguments(line.as_bytes()).unwrap();
        if place > 0 {
            self.transcript += &format!("c{place}> {line}\n");
        }
        self.engine.write(self.connections[place].0, &encode(&command));
        self.connections[place].1.write(&encode(&command));
        for (other, (ours, real)) in self.connections.iter_mut().enumerate() {
            let bytes = self.engine.read(*ours);
            let mut rest = bytes.as_slice();
            let ours: Vec<_> = std::iter::from_fn(|| Received::read(&mut rest)).collect();
            let real = ours.iter().map_while(|_| real.read()).collect();
            let [ours, real] = [ours, real].map(|frames| comparable(if other == place { line } else { "" }, frames));
            assert_eq!(ours, real, "ours and Redis's bytes for c{other}, after\n{}({line})", self.transcript);
        }
    }
}

fn is_unfit(client: &Client, line: &str) -> bool {
    // A loose reply could not be told from the others. CLIENT REPLY or a failed AUTH makes Redis send half an array.
    let spoils_exec = is_loose(line) || line.starts_with("CLIENT REPLY") || line == "AUTH u p";
    // Redis flushes in the background, and closes a connection only once it has written to it.
    let needs_reply = line.starts_with("FLUSH") || line == "QUIT";
    // Redis puts a monitor's own lines inside the array of its EXEC, and keeps one back if it skips twice in a row.
    let garbles_lines = line == "MULTI" || client.replies == Replies::SkipOne && line == "CLIENT REPLY SKIP";
    client.transaction.is_some() && spoils_exec
        || client.replies != Replies::On && needs_reply
        || client.is_monitor && garbles_lines
}

fn is_loose(line: &str) -> bool {
    LOOSE.iter().any(|loose| line == *loose || line.starts_with(loose) && !loose.ends_with("SUBSCRIBE"))
}

fn comparable(line: &str, frames: Vec<Received>) -> Vec<String> {
    let mut parts = Vec::new();
    for frame in frames {
        let text = String::from_utf8_lossy(&frame.raw).into_owned();
        match &frame.reply {
            Reply::Status(status) if status.contains("] \"") => parts.push(without_time_and_address(status)),
            Reply::Error(_) => parts.push(text),
            _ if line.starts_with("INFO") || line == "CLIENT INFO" => {
                parts.extend(text.split([' ', '\r', '\n']).filter_map(stable_field));
                if line.contains("commandstats") {
                    parts.push(loosen(&[b"INFO".to_vec()], frame, 0).reply.to_string());
                }
            }
            _ if line.starts_with("HELLO") => parts.push(text.split("id").next().unwrap().into()),
            _ if is_loose(line) => parts.extend(text.lines().map(String::from)),
            _ => parts.push(text),
        }
    }
    if is_loose(line) || line.starts_with("INFO") {
        parts.sort();
    }
    parts
}

fn without_time_and_address(line: &str) -> String {
    let [time, database, sender, command] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
    let time = time.replace(|character: char| character.is_ascii_digit(), "0");
    format!("{time} {database} {} {command}", if sender == "lua]" { sender } else { "client]" })
}

fn stable_field(field: &str) -> Option<String> {
    const NAMES: &str = "flags db sub psub ssub multi watch resp db0 db1 db15 blocked_clients pubsub_clients \
        watching_clients total_watched_keys total_blocking_keys total_blocking_keys_on_nokey pubsub_channels \
        pubsub_patterns pubsubshard_channels keyspace_hits keyspace_misses";
    let (name, _) = field.split_once([':', '='])?;
    NAMES.split(' ').any(|stable| stable == name).then(|| field.split(",avg_ttl").next().unwrap().into())
}
