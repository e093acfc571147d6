//! Every file in www/lessons: Redis gives its printed replies, and so do we.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use listscope::commands::generate_value;
use listscope::transcript::{self, Directive, Printed, StepKind, Verb};
use listscope::{Engine, Reply};

use crate::redis::{Redis, Socket, encode};

#[path = "../support/lesson_files.rs"]
mod lesson_files;
use lesson_files::lessons;

/// What a real server cannot play. No printed reply may depend on it.
const SIMULATED: [&str; 6] = [
    "07-latest-photos: @client camera",
    "08-polling-and-blocking: @client polling-worker",
    "08-polling-and-blocking: @client blocking-worker",
    "08-polling-and-blocking: @client stopwatch-1",
    "08-polling-and-blocking: @client stopwatch-2",
    "08-polling-and-blocking: @client producer",
];

#[test]
fn redis_gives_the_printed_replies() {
    let redis = Redis::start();
    let (mut compared, mut left_out) = (0, Vec::new());
    for (name, text) in lessons() {
        let mut replay = Replay { redis: &redis, probe: redis.connect(), clients: HashMap::new(), compared: 0 };
        for step in transcript::parse(&text) {
            if let Some(directive) = replay.play(step.kind, &format!("{name}, line {}", step.line)) {
                left_out.push(format!("{name}: {directive}"));
            }
        }
        compared += replay.compared;
    }
    println!("{compared} replies agreed; {} directives were left out: {left_out:#?}", left_out.len());
    let mut expected = SIMULATED;
    expected.sort();
    left_out.sort();
    assert_eq!(left_out, expected);
}

#[test]
fn we_give_the_printed_replies() {
    for (name, text) in lessons() {
        let report = Engine::default().check(&text).unwrap_or_else(|refused| panic!("{name}, {refused}"));
        assert_eq!((report.mismatches, report.left_out, report.passed_over), (vec![], None, 0), "{name}");
    }
}

struct Replay<'a> {
    redis: &'a Redis,
    probe: Socket,
    /// Each with its id.
    clients: HashMap<String, (Socket, i64)>,
    compared: usize,
}

impl Replay<'_> {
    /// Gives back the first line of a directive that it cannot play.
    fn play(&mut self, step: StepKind, place: &str) -> Option<String> {
        match step {
            StepKind::Title(_) => {
                self.clients.clear();
                for line in ["CLIENT KILL TYPE normal", "FLUSHALL", crate::generate::DEFAULTS] {
                    assert!(!self.probe.ask(line).is_error());
                }
            }
            StepKind::Comment(_) => {}
            StepKind::Command(line) => {
                assert_eq!(line.repeat, 1, "{place}");
                let name = line.client.expect("a prompt");
                self.client(&name).0.write(&encode(&line.arguments));
                match line.printed {
                    Some(printed) => self.expect(&name, &printed, place),
                    None => self.await_block(&name, place),
                }
            }
            StepKind::LateReply { client, printed } => self.expect(&client, &printed, place),
            StepKind::Directive { text, directive } => match directive {
                Directive::Wait(duration) => std::thread::sleep(duration),
                Directive::Fill { key, numbers, bytes } => self.fill(&key, numbers.end - 1, bytes),
                Directive::Control { verb: Verb::Crash, name } if self.clients.contains_key(&name) => {
                    let (_socket, id) = self.clients.remove(&name)?;
                    assert_eq!(self.probe.ask(&format!("CLIENT KILL ID {id}")), Reply::Integer(1));
                }
                _ => return text.lines().next().map(String::from),
            },
            other => panic!("{place}: {other:?}"),
        }
        None
    }

    fn client(&mut self, name: &str) -> &mut (Socket, i64) {
        self.clients.entry(name.into()).or_insert_with(|| {
            let mut socket = self.redis.connect();
            let Reply::Integer(id) = socket.ask("CLIENT ID") else { panic!("no id") };
            (socket, id)
        })
    }

    fn expect(&mut self, name: &str, printed: &Printed, place: &str) {
        let real = self.client(name).0.read().map_or("no reply".into(), |real| real.reply.to_string());
        assert!(printed.matches(&real), "{place} prints\n{}\nbut Redis says\n{real}", printed.text);
        self.compared += 1;
    }

    /// A command without a printed reply must block, so none goes unchecked.
    fn await_block(&mut self, name: &str, place: &str) {
        let (question, start) = (format!("CLIENT LIST ID {}", self.client(name).1), Instant::now());
        while !self.probe.ask(&question).to_string().contains("flags=b") {
            assert!(start.elapsed() < self.redis.patience, "{place} neither prints a reply nor blocks");
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// A listpack grows differently when it is given many elements at once. A quicklist does not.
    fn fill(&mut self, key: &[u8], count: u64, bytes: Option<usize>) {
        const PUSHED_SINGLY: u64 = 40_000;
        let value = |number| {
            let mut value = Vec::new();
            generate_value(&mut value, number, bytes);
            value
        };
        let mut next = 1;
        while next <= count {
            let (mut pipeline, mut commands) = (Vec::new(), 0);
            while next <= count && commands < 200 {
                let last = if next < PUSHED_SINGLY { next } else { count.min(next + 999) };
                let words = [b"RPUSH".to_vec(), key.to_vec()].into_iter().chain((next..=last).map(value));
                pipeline.extend(encode(&words.collect::<Vec<_>>()));
                (next, commands) = (last + 1, commands + 1);
            }
            self.probe.write(&pipeline);
            (0..commands).for_each(|_| assert!(!self.probe.read().unwrap().reply.is_error()));
        }
    }
}
