//! Plays one session on both servers.

use std::collections::{BTreeSet, VecDeque};
use std::fmt;
use std::time::{Duration, SystemTime};

use listscope::engine::ConnectionId;
use listscope::protocol::quoting::join_arguments;
use listscope::server::{Kind, Time};
use listscope::text::abridge;
use listscope::{Engine, Reply};

use crate::loosen::{loosen, loosen_members};
use crate::redis::{Received, Redis, Socket, encode};

type Command = Vec<Vec<u8>>;

#[derive(Clone, Debug)]
pub enum Step {
    /// From the named client. `{id}` stands for the id of the client `w1`, and `{dump}` for the latest DUMP.
    Send(String, Command),
    Wait(Duration),
}

pub struct Difference {
    /// How many steps it took to show.
    pub steps: usize,
    transcript: Vec<String>,
    what: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}\n\n{}", self.transcript.join("\n"), self.what)
    }
}

pub struct Agreement {
    pub commands: u64,
    pub engine: Engine,
}

pub fn compare(redis: &Redis, steps: &[Step]) -> Result<Agreement, Difference> {
    let mut pair = Pair::new(redis);
    let mut played = 0;
    let result = steps.iter().try_for_each(|step| {
        played += 1;
        pair.play(step)
    });
    match result.and_then(|()| pair.probe(&[words("INFO commandstats errorstats")])) {
        Ok(()) => Ok(Agreement { commands: pair.transcript.len() as u64, engine: pair.engine }),
        Err(what) => Err(Difference { steps: played, transcript: pair.transcript, what }),
    }
}

fn is_stream(engine: &Engine, key: &[u8]) -> bool {
    engine.server().keyspace.stream(key).is_ok_and(|stream| stream.is_some())
}

fn is_table(engine: &Engine, key: &[u8]) -> bool {
    let record = engine.server().keyspace.get(key);
    record.and_then(|record| record.value.as_collection()).is_some_and(|collection| collection.is_table())
}

/// The command that shows all that two servers must agree on in a key, which `{}` stands for.
pub fn content_of(engine: &Engine, key: &[u8], has_tables: bool) -> &'static str {
    match engine.server().keyspace.get(key).map(|record| record.value.kind()) {
        Some(Kind::Stream) => "XINFO STREAM {} FULL COUNT 0",
        Some(Kind::Hash) if is_table(engine, key) => "HGETALL {}",
        Some(Kind::Set) if has_tables => "SMEMBERS {}",
        _ => "DUMP {}",
    }
}

fn words(line: &str) -> Command {
    line.split(' ').map(Vec::from).collect()
}

struct Pair<'a> {
    redis: &'a Redis,
    engine: Engine,
    /// The first only probes.
    clients: Vec<Client>,
    keys: BTreeSet<Vec<u8>>,
    latest_dump: Vec<u8>,
    /// What `rdb_changes_since_last_save` read when the session began.
    earlier_changes: i64,
    transcript: Vec<String>,
    /// Whether any key has been a hash table or a skip list.
    has_tables: bool,
}

struct Client {
    name: String,
    ours: ConnectionId,
    real: Socket,
    /// Ours, then the real one.
    ids: [String; 2],
    unanswered: VecDeque<Command>,
}

impl<'a> Pair<'a> {
    fn new(redis: &'a Redis) -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis();
        let engine = Engine::new(0, Time::from_millis(now as i64));
        let (clients, keys, latest_dump, transcript) = Default::default();
        let mut pair =
            Self { redis, engine, clients, keys, latest_dump, transcript, earlier_changes: 0, has_tables: false };
        pair.client("probe");
        let real = &mut pair.clients[0].real;
        for line in ["CLIENT KILL USER default", "FLUSHALL", crate::generate::DEFAULTS] {
            assert!(!real.ask(line).is_error());
        }
        let report = real.ask("INFO persistence").to_string();
        let changes = report.split("since_last_save:").nth(1).unwrap().split('\\').next().unwrap();
        pair.earlier_changes = changes.parse().unwrap();
        pair.probe(&[words("CONFIG RESETSTAT")]).unwrap();
        pair
    }

    fn client(&mut self, name: &str) -> usize {
        if let Some(found) = self.clients.iter().position(|client| client.name == name) {
            return found;
        }
        let (ours, mut real) = (self.engine.connect(name).unwrap(), self.redis.connect());
        let ids = [self.engine.call(ours, &[b"CLIENT", b"ID"]).unwrap(), real.ask("CLIENT ID")];
        let ids = ids.map(|id| id.to_string().replace("(integer) ", ""));
        self.clients.push(Client { name: name.into(), ours, real, ids, unanswered: VecDeque::new() });
        self.clients.len() - 1
    }

    fn play(&mut self, step: &Step) -> Result<(), String> {
        match step {
            Step::Wait(duration) => {
                self.transcript.push(format!("@wait {}", duration.as_millis()));
                std::thread::sleep(*duration);
                self.engine.advance(*duration);
            }
            Step::Send(name, command) => {
                let client = self.client(name);
                let sent = self.send(client, command);
                self.transcript.push(format!("{name}> {}", join_arguments(&sent)));
            }
        }
        self.has_tables |= self.engine.server().keyspace.iter().any(|(key, _)| is_table(&self.engine, key));
        // Redis may not have read a command that has no reply yet. Two round trips make sure, and a timeout of a
        // millisecond would run out meanwhile, so a short one is left alone until time has been let pass.
        if self.has_short_timeout() {
            return self.collect();
        }
        if self.clients.iter().any(|client| !client.unanswered.is_empty()) {
            self.collect()?;
            self.probe(&[words("PING")])?;
        }
        self.keys.extend(self.engine.server().keyspace.iter().map(|(key, _)| key.to_vec()));
        let about = |key: &Vec<u8>| {
            let content = content_of(&self.engine, key, self.has_tables);
            let with_key = |word: Vec<u8>| if word == b"{}" { key.clone() } else { word };
            ["OBJECT ENCODING {}", "MEMORY USAGE {}", content]
                .map(|line| words(line).into_iter().map(with_key).collect())
        };
        let probes = self.keys.iter().flat_map(about).chain(["DBSIZE", "INFO clients persistence stats"].map(words));
        self.probe(&probes.collect::<Vec<_>>())
    }

    fn has_short_timeout(&self) -> bool {
        self.engine.server().clock.next_due().is_some_and(|due| due - self.engine.now() < Duration::from_secs(1))
    }

    /// Gives the command as our side got it.
    fn send(&mut self, client: usize, command: &Command) -> Command {
        let target = command.iter().any(|argument| argument == b"{id}").then(|| self.client("w1"));
        let [ours, real] = [0, 1].map(|side| {
            let fill_in = |argument: &Vec<u8>| match (&argument[..], target) {
                (b"{id}", Some(target)) => self.clients[target].ids[side].clone().into_bytes(),
                (b"{dump}", _) => self.latest_dump.clone(),
                _ => argument.clone(),
            };
            command.iter().map(fill_in).collect::<Command>()
        });
        let client = &mut self.clients[client];
        self.engine.write(client.ours, &encode(&ours));
        client.real.write(&encode(&real));
        client.unanswered.push_back(ours.clone());
        ours
    }

    fn probe(&mut self, commands: &[Command]) -> Result<(), String> {
        let (probe, bytes) =
            (&mut self.clients[0], commands.iter().flat_map(|command| encode(command)).collect::<Vec<_>>());
        self.engine.write(probe.ours, &bytes);
        probe.real.write(&bytes);
        probe.unanswered.extend(commands.iter().cloned());
        self.collect()
    }

    /// Expects from Redis each reply that we gave. One that only Redis gave shows in its count of blocked clients.
    fn collect(&mut self) -> Result<(), String> {
        for client in &mut self.clients {
            let bytes = self.engine.read(client.ours);
            let mut rest = bytes.as_slice();
            while let Some(ours) = Received::read(&mut rest) {
                // A subscriber gets more than it asked for.
                let command = client.unanswered.pop_front().unwrap_or_else(|| words("SUBSCRIBE"));
                let real = client.real.read();
                if let (b"DUMP", Reply::Bulk(payload)) = (&command[0][..], &ours.reply) {
                    self.latest_dump.clone_from(payload);
                }
                let ours = loosen(&command, loosen_members(&command, ours, self.has_tables), 0);
                let real = real.map(|real| loosen_members(&command, real, self.has_tables));
                let real = real.map(|real| loosen(&command, real, self.earlier_changes));
                let measured = command.get(2).filter(|_| command[0] == b"MEMORY");
                let is_estimate = measured.is_some_and(|key| is_stream(&self.engine, key));
                let agrees = |real: &Received| match (&real.reply, &ours.reply) {
                    (Reply::Integer(real), Reply::Integer(ours)) if is_estimate => {
                        (real - ours).abs() * 100 <= real * 3
                    }
                    // It depends on how far Redis has come in resizing the table, and has a test of its own.
                    _ if measured.is_some_and(|key| is_table(&self.engine, key)) => true,
                    _ => real.raw == ours.raw,
                };
                if !real.as_ref().is_some_and(agrees) {
                    let real = real.map_or("no reply".into(), |real| real.reply.to_string());
                    let asked = abridge(join_arguments(&command), 200);
                    return Err(format!("{}> {asked}\n{}", client.name, contrast(&real, &ours.reply.to_string())));
                }
            }
        }
        self.clients.retain(|client| !self.engine.is_closed(client.ours));
        Ok(())
    }
}

/// Shows two long texts from shortly before they part.
fn contrast(real: &str, ours: &str) -> String {
    let skipped = real.chars().zip(ours.chars()).take_while(|(a, b)| a == b).count().saturating_sub(60);
    let [real, ours] = [real, ours].map(|text| abridge(text.chars().skip(skipped).collect(), 300));
    format!("From character {skipped}:\nRedis: {real}\nWe:    {ours}")
}
