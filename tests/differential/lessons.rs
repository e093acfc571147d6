//! Every file in www/lessons: Redis gives its printed replies, so do we, and its challenge can be solved.

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};

use listscope::commands::generate_value;
use listscope::transcript::{self, Directive, Lesson, Printed, Purpose, StepKind, Verb};
use listscope::{Engine, Reply};

use crate::redis::{Redis, Socket, encode};

/// What a real server cannot play. No printed reply may depend on it.
const SIMULATED: [&str; 4] = [
    "07-latest-photos: @client camera",
    "08-polling-and-blocking: @client poller",
    "08-polling-and-blocking: @client blocker",
    "08-polling-and-blocking: @client producer",
];

fn lessons() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("www/lessons");
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| (path.file_stem().unwrap().display().to_string(), std::fs::read_to_string(path).unwrap());
    let mut lessons: Vec<_> =
        paths.filter(|path| path.extension() == Some("txt".as_ref())).map(|it| read(&it)).collect();
    lessons.sort();
    assert!(lessons.len() >= 13);
    lessons
}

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

/// A reader takes time between steps.
#[test]
fn each_challenge_is_open_until_its_solution() {
    for (name, text) in lessons() {
        let Lesson { parts } = Lesson::read(&text);
        let purposes: Vec<_> = parts.iter().map(|part| part.purpose).skip_while(|&it| it == Purpose::Step).collect();
        assert_eq!(purposes[..4], [Purpose::Challenge, Purpose::Hint, Purpose::Solution, Purpose::Goal], "{name}");
        assert!(parts[0].title.is_some(), "{name}");

        let goals = || parts.iter().filter(|part| part.purpose == Purpose::Goal);
        assert!(goals().all(|goal| goal.prints_replies), "{name}");
        let is_solved =
            |engine: &Engine| goals().all(|goal| engine.fork().check(&goal.transcript).unwrap().mismatches.is_empty());
        let mut engine = Engine::default();
        for part in parts.iter().filter(|part| part.purpose != Purpose::Goal) {
            assert!(part.purpose != Purpose::Solution || !is_solved(&engine), "{name} is solved from the start");
            if part.title.is_some() {
                engine.start_lesson(part.title.clone(), false);
            }
            let mismatches = engine.check(&part.transcript).unwrap().mismatches;
            assert_eq!(mismatches, [], "{name}: {}", part.caption);
            engine.advance(Duration::from_secs(60));
        }
        assert!(is_solved(&engine), "{name} is not solved by its solution");
    }
}

/// Near misses at the challenge of `14-delayed-jobs`.
const WRONG_SCHEDULES: [&str; 7] = [
    "RPUSH jobs email backup",
    "ZREM delayed email backup",
    "ZREM delayed email\nRPUSH jobs email",
    "ZREM delayed email backup\nRPUSH jobs backup email",
    "ZREM delayed email backup\nLPUSH jobs backup email",
    "DEL delayed\nRPUSH jobs email backup",
    "ZREM delayed email backup\nRPUSH jobs email backup\nZADD delayed 45 report",
];

/// Whether an answer meets every goal of a lesson's challenge.
fn solves(lesson: &str, answer: &str) -> bool {
    let Lesson { parts } = Lesson::read(lesson);
    let with = |purpose| parts.iter().filter(move |part| part.purpose == purpose);
    let mut engine = Engine::default();
    with(Purpose::Challenge).for_each(|scene| engine.run(&scene.transcript).unwrap());
    engine.run(answer).unwrap();
    with(Purpose::Goal).all(|goal| engine.fork().check(&goal.transcript).unwrap().mismatches.is_empty())
}

#[test]
fn only_the_due_jobs_in_order_solve_the_lesson_on_delays() {
    let lesson = include_str!("../../www/lessons/14-delayed-jobs.txt");
    assert!(solves(lesson, "ZPOPMIN delayed 2\nRPUSH jobs email\nRPUSH jobs backup"));
    assert_eq!(WRONG_SCHEDULES.into_iter().find(|answer| solves(lesson, answer)), None);
}

#[test]
fn only_a_list_and_a_stream_solve_the_lesson_on_messages() {
    let lesson = include_str!("../../www/lessons/15-list-pubsub-or-stream.txt");
    let tasks = ["LPUSH tasks resize", "PUBLISH tasks resize", "XADD tasks * do resize", "RPUSH tasks resize resize"];
    let orders = ["XADD orders * item jam", "PUBLISH orders jam", "RPUSH orders jam", "RPUSH orders jam jam"];
    for (task, order) in tasks.into_iter().flat_map(|task| orders.map(|order| (task, order))) {
        let answer = format!("{task}\n{order}");
        assert_eq!(solves(lesson, &answer), (task, order) == (tasks[0], orders[0]), "{answer}");
    }
}

#[test]
fn a_trial_leaves_no_trace() {
    let mut engine = Engine::default();
    engine.watch();
    engine.run("RPUSH q a\nw> BLPOP mail 0").unwrap();
    engine.frame();
    let before = (engine.frame(), engine.transcript(true));
    let report = engine.fork().check("> RPUSH mail x\n(integer) 1\n> LPOP q\n\"b\"\n@wait 1s").unwrap();
    assert_eq!((report.compared, report.mismatches[0].actual.as_deref()), (2, Some("\"a\"")));
    assert_eq!((engine.frame(), engine.transcript(true)), before);
    assert_eq!(engine.check("> LLEN q\n(integer) 1").unwrap().mismatches, []);
}

#[test]
fn comments_cut_a_transcript_into_parts() {
    let text =
        "## T\n> PING\nPONG\n> DEL q\n# One\n# two.\n\n# Three.\n# Bytes: q\n> RPUSH q a\n> LPOP q\n# Hint: Four.";
    let Lesson { parts } = Lesson::read(text);
    let found: Vec<_> = parts.iter().map(|part| (part.purpose, &*part.caption, &*part.transcript)).collect();
    let expected = [
        (Purpose::Step, "", "> PING\nPONG\n"),
        (Purpose::Step, "", "> DEL q\n"),
        (Purpose::Step, "One two.", ""),
        (Purpose::Step, "Three.", "> RPUSH q a\n> LPOP q\n"),
        (Purpose::Hint, "Four.", ""),
    ];
    assert_eq!(
        (parts[0].title.as_deref(), &found[..], parts[3].bytes_of.as_deref()),
        (Some("T"), &expected[..], Some("q"))
    );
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
