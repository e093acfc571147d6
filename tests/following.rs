//! A page's copy of a served engine: it is exact, and nothing that is done to it disturbs the server.

#![cfg(not(target_arch = "wasm32"))]

#[path = "support/dice.rs"]
#[allow(dead_code)]
mod dice;

use std::time::Duration;

use dice::Dice;
use listscope::engine::{ConnectionId, Control, FeedFrom, Goal, LogLine};
use listscope::server::{Config, Time};
use listscope::{Engine, Reply};

/// Every type in its small and its large form, and all that a connection can be in the middle of. `#` is a number.
const COMMANDS: &str = "RPUSH q job-# padding-padding-padding-padding-padding-#|LPUSH r #|LPOP q|LREM q -1 job-#|\
    LINSERT q BEFORE job-# x|BLPOP r s 0.0#|BRPOP s 0|BLMOVE r q LEFT RIGHT 0.5|LPUSH s #|SET k# v PX #0|APPEND t #|\
    INCR n|HSET h f# #|SADD set # a#|SADD numbers #|SPOP set|ZADD z # m#|BZPOPMIN z 0.1|XADD x * f #|\
    XGROUP CREATE x g 0 MKSTREAM|XREADGROUP GROUP g c# BLOCK 30 STREAMS x >|XREAD BLOCK 20 STREAMS x $|XTRIM x MAXLEN 9|\
    MULTI|EXEC|EXEC|WATCH n q|NOSUCH|SELECT 1|SELECT 0|HELLO 3|SUBSCRIBE news|PSUBSCRIBE n*|RESET|PUBLISH news #|\
    CLIENT SETNAME worker|EVAL return(redis.call('RPUSH','q',ARGV[1])) 0 #|CONFIG SET list-compress-depth 1";

/// What a saved session does not bring back exactly from before its snapshot.
const UNSAVED: &str =
    "EVAL return(redis.call('RPUSH','q',math.random(99))) 0|CLIENT KILL ID #|CLIENT REPLY SKIP|SWAPDB 0 1";

const SIMULATED: &str = "@client maker x2\n sleep 1..9ms\n RPUSH jobs {n}\n@end
@client taker x2\n crash every ~40ms\n restart after 5ms\n network 1ms\n job = BLPOP jobs 0.01\n work 0..9ms\n@end";

struct Served {
    engine: Engine,
    programs: Vec<ConnectionId>,
}

impl Served {
    fn new() -> Self {
        let mut engine = Engine::new(7, Time::from_millis(1_800_000_000_000));
        engine.keep_findings();
        engine.keep_record();
        let programs = (0..5).map(|_| engine.connect("").unwrap()).collect();
        let mut served = Self { engine, programs };
        served.send(0, "CONFIG SET list-max-listpack-size 3 hash-max-listpack-entries 4 zset-max-listpack-entries 2");
        served
    }

    fn send(&mut self, program: usize, line: &str) -> Option<Reply> {
        self.engine.call(self.programs[program], &line.split(' ').map(str::as_bytes).collect::<Vec<_>>())
    }

    fn act(&mut self, dice: &mut Dice, commands: &str, times: i64) {
        for _ in 0..times {
            let program = dice.between(0..=4) as usize;
            if dice.one_in(25) || self.engine.is_closed(self.programs[program]) {
                self.engine.close(self.programs[program]);
                self.programs[program] = self.engine.connect("").unwrap();
            } else if dice.one_in(3) {
                self.engine.advance(Duration::from_micros(dice.between(0..=9000) as u64));
            }
            self.send(program, &dice.either(commands).replace('#', &dice.between(1..=20).to_string()));
        }
    }

    /// Enough for the record to drop all that it had.
    fn outrun_record(&mut self) {
        for _ in 0..2 {
            self.send(0, &format!("SET filler {}", "x".repeat(7 << 20)));
            self.send(0, "DEL filler");
            self.engine.advance(Duration::from_millis(1));
        }
    }
}

struct Page {
    engine: Engine,
    offset: u64,
}

impl Page {
    fn open(served: &Served, from: FeedFrom) -> Self {
        let mut page = Self { engine: Engine::default(), offset: 0 };
        page.engine.watch();
        page.engine.follow();
        page.read(served, from);
        page
    }

    fn read(&mut self, served: &Served, from: FeedFrom) {
        for piece in served.engine.feed(from).unwrap().chunks(997) {
            self.engine.receive(piece);
            while !self.engine.replay_feed(&mut || true).unwrap() {}
        }
        self.offset = served.engine.feed_offset();
    }

    fn catch_up(&mut self, served: &Served) {
        self.read(served, FeedFrom::Offset(self.offset));
    }

    fn exchange(&mut self, served: &mut Served) {
        served.engine.answer_page(&self.engine.take_requests()).unwrap();
        self.catch_up(served);
    }

    fn tick(&mut self, millis: u64) {
        self.engine.tick(Duration::from_millis(millis), &mut || false);
    }

    fn log(&mut self) -> Vec<String> {
        let lines = self.engine.frame().lines.into_iter().filter_map(|line| match line {
            LogLine::Command { text, .. } | LogLine::Reply { text, .. } => Some(text),
            LogLine::Hint { message, .. } | LogLine::Refused { message, .. } => Some(message.to_string()),
            _ => None,
        });
        lines.collect()
    }
}

/// All that is shown, as a snapshot.
fn state(engine: &Engine) -> Vec<u8> {
    let mut copy = engine.fork();
    copy.keep_findings();
    copy.keep_record();
    copy.feed(FeedFrom::Present).unwrap()
}

/// The same by another way, which does not depend on what a snapshot holds.
fn data(engine: &Engine) -> String {
    let server = engine.server();
    let dump = |value: &listscope::server::Value| value.dump(&Config::default()).bytes;
    let keys =
        server.all_records().map(|(database, key, record)| (database, key, record.expires_at(), dump(&record.value)));
    let busy = server.clients.iter().filter(|client| !client.is_free()).map(|client| {
        let blocked = client.blocked.as_ref().map(|blocked| (&blocked.command, blocked.deadline));
        format!("{:?}", (client.database, blocked, &client.transaction, &client.subscriptions))
    });
    let mut busy: Vec<_> = busy.collect();
    busy.sort();
    format!("{:?} {:?} {busy:?} {:?}", engine.now(), keys.collect::<Vec<_>>(), server.config)
}

#[test]
fn a_snapshot_of_any_moment_and_the_later_inputs_give_the_servers_state() {
    let commands = format!("{COMMANDS}|{UNSAVED}");
    for seed in 0..30 {
        let (mut dice, mut served) = (Dice::new(seed), Served::new());
        let mut pages = vec![Page::open(&served, FeedFrom::Oldest)];
        pages[0].engine.paste(SIMULATED, "you");
        pages[0].exchange(&mut served);
        for _ in 0..6 {
            served.act(&mut dice, &commands, 60);
            pages.iter_mut().for_each(|page| page.catch_up(&served));
            pages.push(Page::open(&served, FeedFrom::Present));
            for page in &pages {
                assert!(state(&page.engine) == state(&served.engine), "seed {seed}");
                assert_eq!(data(&page.engine), data(&served.engine));
                assert_eq!(page.engine.jobs(9), served.engine.jobs(9));
            }
        }
    }
}

#[test]
fn a_paused_page_goes_on_recording_and_can_visit_every_moment() {
    let (mut dice, mut served) = (Dice::new(1), Served::new());
    let mut page = Page::open(&served, FeedFrom::Oldest);
    let mut moments = Vec::new();
    for round in 0..40 {
        served.act(&mut dice, COMMANDS, 20);
        served.engine.advance(Duration::ZERO);
        moments.push((served.engine.now(), data(&served.engine)));
        served.engine.advance(Duration::from_millis(1));
        let shown = state(&page.engine);
        page.catch_up(&served);
        page.tick(0);
        assert_eq!(state(&page.engine) == shown, page.engine.frame().timeline.rewound);

        let (time, expected) = dice.pick(&moments);
        page.engine.seek(Goal::Time(*time));
        page.tick(0);
        assert_eq!(data(&page.engine), *expected);
        match round % 4 {
            0 => page.engine.seek_present(),
            1 => {
                page.engine.set_speed(1.0);
                page.tick(60_000);
            }
            2 => page.engine.step_back(),
            _ => page.engine.step_forward(),
        }
        page.tick(0);
        assert_eq!(page.engine.frame().timeline.rewound, round % 4 > 1);
        assert!(round % 4 > 1 || state(&page.engine) == state(&served.engine));
    }
}

#[test]
fn a_pages_clock_and_timers_wait_for_the_feed() {
    let mut served = Served::new();
    served.send(0, "BLPOP q 1");
    let mut page = Page::open(&served, FeedFrom::Oldest);
    page.tick(5000);
    assert_eq!(page.engine.frame().due_in, None);
    page.engine.step_forward();
    page.tick(5000);
    assert!(state(&page.engine) == state(&served.engine));
}

#[test]
fn a_page_that_falls_behind_starts_again_but_keeps_a_paused_view() {
    let mut served = Served::new();
    served.send(0, "RPUSH q old");
    let [mut paused, mut running] = [(); 2].map(|()| Page::open(&served, FeedFrom::Oldest));
    paused.engine.set_speed(0.0);
    let shown = state(&paused.engine);
    served.outrun_record();
    assert!(served.engine.feed(FeedFrom::Offset(running.offset)).is_none());
    assert!(served.engine.feed(FeedFrom::Oldest).unwrap().len() < 8 << 20);

    [&mut paused, &mut running].into_iter().for_each(|page| page.read(&served, FeedFrom::Present));
    served.send(0, "RPUSH q new");
    [&mut paused, &mut running].into_iter().for_each(|page| page.catch_up(&served));
    assert!(running.log().iter().any(|line| line.contains("fell behind")));
    assert!(state(&running.engine) == state(&served.engine) && state(&paused.engine) == shown);
    paused.engine.resume();
    assert!(state(&paused.engine) == state(&served.engine));
}

#[test]
fn a_burst_of_a_queue_librarys_long_scripts_leaves_no_page_behind() {
    let mut served = Served::new();
    let mut page = Page::open(&served, FeedFrom::Oldest);
    let script = format!("{}--{}", "redis.call('HINCRBY','job','tries',1);".repeat(10), "x".repeat(5000));
    let Some(Reply::Bulk(sha)) = served.send(0, &format!("SCRIPT LOAD {script}")) else { panic!() };
    for _ in 0..5000 {
        served.send(0, &format!("EVALSHA {} 0", String::from_utf8_lossy(&sha)));
        served.engine.advance(Duration::from_micros(50));
    }
    assert_eq!(served.send(0, "HINCRBY job tries 0"), Some(Reply::Integer(50_000)));
    assert!(served.engine.feed(FeedFrom::Offset(page.offset)).is_some());
    page.catch_up(&served);
    assert!(state(&page.engine) == state(&served.engine));
}

#[test]
fn what_is_typed_reaches_the_programs_and_shows_its_reply() {
    let mut served = Served::new();
    served.send(0, "BLPOP q 0");
    let mut page = Page::open(&served, FeedFrom::Present);
    page.engine.paste("rpush q a b\nBLPOP empty 0", "you");
    page.exchange(&mut served);
    assert_eq!(served.engine.next_late_reply().unwrap().reply.to_string(), "1) \"q\"\n2) \"a\"");
    assert_eq!(page.log()[..2], ["rpush q a b", "(integer) 2"]);
    page.engine.control(Control::Interrupt("you".into()));
    page.exchange(&mut served);
    assert!(served.engine.server().clients.iter().all(|client| client.is_free()));
}

#[test]
fn nothing_else_in_a_page_changes_the_server_or_the_copy() {
    let mut served = Served::new();
    served.send(0, "RPUSH q a b c d e");
    served.send(0, "BLPOP other 9");
    let (mut page, before) = (Page::open(&served, FeedFrom::Oldest), state(&served.engine));
    page.log();
    for text in ["DEL q\n## A lesson", "@session 2 seed 1 clock 5\nDEL q", "@wait 10s"] {
        page.engine.paste(text, "you");
        assert!(page.log()[0].starts_with("Nothing was sent"), "{text}");
    }
    page.engine.control(Control::Direct("@wait 10s".into()));
    page.engine.control(Control::Replay);
    page.engine.reset();
    page.engine.start_lesson(None, true);
    assert!(page.engine.connect("program").is_err());
    page.engine.step_back();
    page.engine.paste("DEL q", "you");
    page.engine.resume();
    page.engine.end_feed();
    page.engine.paste("DEL q", "you");
    page.exchange(&mut served);
    page.tick(100);
    assert!(state(&served.engine) == before && state(&page.engine) == before);
    assert!(served.engine.answer_page(b"\x09").is_err());
}

#[test]
fn a_saved_copy_opens_whole_wherever_its_record_began() {
    for seed in 0..60 {
        let (mut dice, mut served) = (Dice::new(seed), Served::new());
        served.act(&mut dice, COMMANDS, 150);
        let mut page = Page::open(&served, if seed % 6 == 0 { FeedFrom::Oldest } else { FeedFrom::Present });
        for _ in 0..2 {
            served.engine.advance(Duration::ZERO);
            page.catch_up(&served);
            let (mut opened, transcript) = (Engine::default(), page.engine.transcript(true).unwrap());
            opened.watch();
            opened.run(&transcript).unwrap();
            assert_eq!(data(&opened), data(&served.engine), "seed {seed}: {transcript}");
            // Saved again by the hosted page, it is still the same.
            let mut again = Engine::default();
            again.run(&opened.transcript(true).unwrap()).unwrap();
            assert_eq!(data(&again), data(&served.engine), "seed {seed}");
            served.act(&mut dice, COMMANDS, 60);
        }
    }
}
