//! Pausing, stepping, rewinding and branching, as a page drives them.

#![cfg(not(target_arch = "wasm32"))]

use std::time::Duration;

use listscope::engine::{Control, Goal, LogLine, Ticket};
use listscope::server::Time;
use listscope::store::dump;
use listscope::{Engine, Reply, export};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const BUSY: &str = "
CONFIG SET list-max-listpack-size 4 list-compress-depth 1
@client producer x2
  sleep 1..9ms
  RPUSH jobs {name}-job-{n}-padding-padding
@end
@client worker x2
  job = BLMOVE jobs working LEFT RIGHT 0.004
  work 0..12ms
  LREM working 1 {job}
@end";

struct Page(Engine);

impl Page {
    fn new(transcript: &str) -> Self {
        let mut page = Self(Engine::default());
        page.0.watch();
        page.paste(transcript);
        page
    }

    fn paste(&mut self, text: &str) {
        self.0.paste(text, "you");
        self.0.hurry();
        self.tick(0);
    }

    fn tick(&mut self, millis: u64) {
        self.0.tick(Duration::from_millis(millis), &mut || false);
    }

    /// In many short ticks, as a slow machine would.
    fn seek(&mut self, goal: Goal) {
        self.0.seek(goal);
        let mut moves = 0;
        while self.0.frame().timeline.seeking {
            self.0.tick(Duration::ZERO, &mut || {
                moves += 1;
                moves % 500 == 0
            });
        }
    }

    /// Yields after every command, until nothing is left to do. Tells the most commands that one tick ran.
    fn crawl(&mut self) -> u64 {
        let (mut most, mut calls) = (0, self.calls());
        while self.0.frame().due_in == Some(0.0) {
            self.0.tick(Duration::ZERO, &mut || true);
            most = most.max(self.calls().saturating_sub(std::mem::replace(&mut calls, self.calls())));
        }
        most
    }

    fn calls(&self) -> u64 {
        self.0.server().stats.hits + self.0.server().stats.misses
    }

    fn beat(&mut self) -> u64 {
        self.0.frame().timeline.beat
    }

    /// Everything that could differ, read without giving an input.
    fn state(&mut self) -> String {
        let frame = self.0.frame();
        let server = self.0.server();
        let keys = server.keyspace.iter().map(|(key, record)| {
            let list = record.value.as_list().map(|list| dump::of_list(list, false));
            (key, record.value.encoding(), record.expires_at(), list, record.value.as_string())
        });
        let keys: Vec<_> = keys.collect();
        format!("{keys:?} {:?} {:?} {:?} {:?}", frame.now, frame.clients, frame.sims, server.stats)
    }

    fn layout(&self, key: &str) -> Vec<usize> {
        let list = self.0.server().keyspace.get(key.as_bytes()).and_then(|record| record.value.as_list());
        list.iter().flat_map(|list| list.nodes_from(0)).map(|(_, node)| node.count()).collect()
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_moment_comes_back_the_very_same(
        script in prop::collection::vec((select(vec![
            "LINSERT jobs BEFORE x y", "LRANGE jobs 0 -1", "LTRIM jobs 2 -3", "w> BLPOP working other 0.5", "RPUSH other a",
            "SET token a PX 700", "@crash worker-1", "@restart worker", "@pause producer-1", "@resume producer",
            "@fill big 30000", "DEL big", "w> LLEN jobs",
        ]), select(vec![0, 1, 40, 900, 6000])), 4..16),
        visits in prop::collection::vec(any::<Index>(), 10),
    ) {
        let mut page = Page::new(BUSY);
        let mut moments = Vec::new();
        for (line, millis) in script {
            page.paste(line);
            page.tick(millis + 1);
            moments.push((page.0.now(), page.state()));
            page.tick(1);
        }
        let (end, present) = (page.0.now(), page.state());
        for visit in visits {
            let (time, state) = visit.get(&moments);
            page.seek(Goal::Time(*time));
            prop_assert!(page.state() == *state);
        }
        page.0.set_speed(1.0);
        page.0.tick(end - page.0.now(), &mut || false);
        prop_assert!(page.state() == present);
        prop_assert!(!page.0.frame().timeline.rewound);
    }
}

#[test]
fn stepping_back_retraces_stepping_forward() {
    let mut page = Page::new(BUSY);
    let step = |page: &mut Page, step: fn(&mut Engine)| {
        step(&mut page.0);
        page.tick(0);
        let actions = page.0.frame().activity.actions;
        assert!(!actions.is_empty(), "every step shows something");
        (actions, page.state())
    };
    page.0.frame();
    let forwards: Vec<_> = (0..60).map(|_| step(&mut page, Engine::step_forward)).collect();
    for expected in forwards.iter().rev().skip(1) {
        assert_eq!(step(&mut page, Engine::step_back), *expected);
    }
    for expected in &forwards[1..] {
        assert_eq!(step(&mut page, Engine::step_forward), *expected);
    }
    assert!(!page.0.frame().timeline.rewound);
}

#[test]
fn typing_in_the_past_starts_a_branch() {
    let mut page = Page::new("RPUSH q a\nRPUSH q b\nRPUSH q c");
    page.seek(Goal::Beat(1));
    page.paste("HELP LPOP");
    assert!(page.0.frame().timeline.rewound, "asking for help changes nothing");
    page.paste("RPUSH q x y z");
    let frame = page.0.frame();
    assert!(frame.lines.contains(&LogLine::Branched { beat: 1, undo: Some(1) }));
    assert_eq!((frame.timeline.rewound, frame.timeline.last_beat, page.layout("q")), (false, 2, vec![4]));
    page.seek(Goal::Beat(0));
    assert_eq!(page.layout("q"), []);
    page.seek(Goal::Beat(9));
    assert_eq!(page.layout("q"), [4]);
}

#[test]
fn a_program_survives_a_look_at_the_past_and_is_told_of_a_branch() {
    let mut page = Page::new("RPUSH old a");
    let worker = page.0.connect("worker").unwrap();
    assert_eq!(page.0.call(worker, &[b"BLPOP", b"q", b"0"]), None);
    page.seek(Goal::Beat(0));
    page.seek(Goal::Beat(9));
    page.paste("RPUSH q a");
    assert_eq!(page.0.next_late_reply().unwrap().reply.to_string(), "1) \"q\"\n2) \"a\"");

    assert_eq!(page.0.call(worker, &[b"BLPOP", b"q", b"0"]), None);
    page.seek(Goal::Beat(2));
    page.paste("RPUSH q b");
    assert!(page.0.next_late_reply().unwrap().reply.is_error());
    assert_eq!(page.0.call(worker, &[b"LLEN", b"q"]), Some(Reply::Integer(1)));
}

#[test]
fn a_replay_builds_lists_under_the_present_settings() {
    let mut page =
        Page::new("CONFIG SET list-max-listpack-size 4\n@fill q 10\n@wait 50\nCONFIG SET list-max-ziplist-size 3");
    assert_eq!(page.layout("q"), [4, 4, 2]);
    page.0.control(Control::Replay);
    page.tick(0);
    assert_eq!((page.layout("q"), page.0.frame().timeline.rewound), (vec![3, 3, 3, 1], false));
}

#[test]
fn speed_scales_time_and_a_pause_stops_it() {
    let mut page = Page::new("SET token a PX 1000");
    page.0.set_speed(0.1);
    page.tick(500);
    assert_eq!((page.0.now(), page.0.frame().due_in), (Time::from_millis(50), Some(9500.0)));
    page.0.set_speed(0.0);
    page.tick(5000);
    assert_eq!((page.0.now(), page.0.frame().due_in), (Time::from_millis(50), None));
}

#[test]
fn old_history_is_dropped_and_the_rest_still_rewinds() {
    let mut page = Page::new("RPUSH first a");
    for _ in 0..5 {
        page.paste("DEL big\n@fill big 400000 200");
    }
    let timeline = page.0.frame().timeline;
    assert!(timeline.dropped && timeline.first_beat > 1);
    let present = page.layout("big");
    page.seek(Goal::Beat(0));
    assert_eq!(page.beat(), timeline.first_beat);
    page.seek(Goal::Time(timeline.end));
    assert_eq!(page.layout("big"), present);
}

#[test]
fn undoing_a_reset_brings_back_the_server_and_its_history() {
    let mut page = Page::new("RPUSH q a\nRPUSH q b");
    page.paste(&"## Case\nRPUSH other a\n".repeat(40));
    let own_work = page.0.frame().undoable[0];
    page.0.undo_reset(own_work);
    assert_eq!(page.layout("q"), [2]);
    page.seek(Goal::Beat(1));
    assert_eq!(page.layout("q"), [1]);
}

#[test]
fn lanes_show_commands_waiting_and_work() {
    let page = Page::new("@client w\njob = BLPOP q 0\nwork 100ms\n@end\n@wait 50\nRPUSH q a\nLLEN q\n@wait 120");
    let view = page.0.lanes(Time::from_millis(0), Time::from_millis(1000), 100, 9);
    let [you, worker] = &view.lanes[..] else { panic!("{view:?}") };
    assert_eq!((you.commands.len(), you.commands[0].name, you.commands[0].count), (1, "LLEN", 2));
    let spans: Vec<_> = worker
        .spans
        .iter()
        .map(|span| format!("{:?} {}-{}", span.state, span.from.millis(), span.to.millis()))
        .collect();
    assert_eq!(spans, ["Waiting 0-50", "Working 50-150", "Waiting 150-170"]);
}

#[test]
fn a_recorded_transaction_is_stepped_through_command_by_command() {
    let mut page = Page::new("w> BLPOP q 0\n> MULTI\n> RPUSH q a\n> RPUSH q b c\n> EXEC\n> LLEN q");
    let mut step = |step: fn(&mut Engine)| {
        step(&mut page.0);
        page.tick(0);
        let frame = page.0.frame();
        let commands: Vec<_> = frame.activity.actions.iter().map(|action| action.command).collect();
        (frame.timeline.inside, page.layout("q"), commands)
    };
    let whole = step(Engine::step_back);
    assert_eq!((whole.0, whole.1), (None, vec![2]));
    assert_eq!(step(Engine::step_back), (Some((2, 2)), vec![3], vec!["RPUSH"]));
    assert_eq!(step(Engine::step_back), (Some((1, 2)), vec![1], vec!["RPUSH"]));
    assert_eq!(step(Engine::step_back).1, []);
    assert_eq!(step(Engine::step_forward), (Some((1, 2)), vec![1], vec!["RPUSH"]));
    assert_eq!(step(Engine::step_forward), (Some((2, 2)), vec![3], vec!["RPUSH"]));
    assert_eq!(step(Engine::step_forward), (None, vec![2], vec!["EXEC", "BLPOP"]));
    step(Engine::step_back);
    page.paste("RPUSH q d");
    assert_eq!(page.layout("q"), [3], "typing there first lets the transaction end");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_saved_session_replays_to_the_same_state(
        script in prop::collection::vec((select(vec![
            "RPUSH jobs \"a # b\" '<x>' \"\\xff\"", "w> BLPOP other 0.01", "w> LPUSH other held", "w> exit", "RPUSH other a", "# a note", "> ## no title",
            "SET token a PX 7", "@crash worker-1", "@restart worker", "@pause producer", "@resume producer", "@fill big 20000 3",
            "XADD log * n 1", "MULTI", "EXEC", "w> MULTI", "w> EXEC", "back", "forward",
        ]), select(vec![0, 0, 1, 333, 9_500])), 1..25),
    ) {
        let mut page = Page(Engine::new(7, Time::from_micros(1_800_000_000_123_456)));
        page.0.watch();
        page.paste(BUSY);
        for (line, micros) in script {
            match line {
                "back" => page.0.step_back(),
                "forward" => page.0.step_forward(),
                line => page.paste(line),
            }
            page.tick(0);
            if micros > 0 {
                page.0.set_speed(1.0);
                page.0.tick(Duration::from_micros(micros), &mut || false);
            }
        }
        page.paste("last> PING");
        let saved = page.0.transcript(true).unwrap();
        let mut opened = Page::new("");
        opened.0.set_speed(0.0);
        page.0.set_speed(0.0);
        opened.paste(&saved);
        opened.0.advance(Duration::ZERO);
        page.0.advance(Duration::ZERO);
        prop_assert!(opened.state() == page.state(), "{saved}");
    }
}

#[test]
fn what_was_only_text_is_saved_as_text() {
    for line in [
        r#""nosuch" "f(x)""#,
        r#""r.rpush" q b"#,
        r#""redis-cli" DEL q"#,
        r#""@fill" q 9"#,
        r#""-" DEL q"#,
        r#""2" DEL q"#,
        r#""LINDEX" key index"#,
        r#""EXIT""#,
        r#"set s "a | redis-cli b""#,
        "--me@host$ DEL q",
    ] {
        let typed = format!("> RPUSH q a\n> {line}\n");
        let mut page = Page::new(&typed);
        let saved = page.0.transcript(true).unwrap();
        assert_eq!(saved.split_once('\n').unwrap().1, typed);
        assert_eq!(Page::new(&saved).state(), page.state(), "{line}");
        assert_eq!(page.layout("q"), [1], "{line}");
    }
}

#[test]
fn a_call_in_the_middle_of_a_fill_is_saved_where_it_came() {
    let mut page = Page::new("");
    let program = page.0.connect("program").unwrap();
    page.0.paste("@fill q 30000", "you");
    page.0.tick(Duration::ZERO, &mut || true);
    let Some(Reply::Integer(length @ 2..30_000)) = page.0.call(program, &[b"RPUSH", b"q", b"between"]) else {
        panic!("the fill is not under way");
    };
    page.tick(0);
    let saved = page.0.transcript(true).unwrap();
    assert!(saved.ends_with(&format!("RPUSH q between\n@fill q {length}..30000\n")), "{saved}");
    let dump = |page: Page| dump::of_list(page.0.server().keyspace.get(b"q").unwrap().value.as_list().unwrap(), false);
    assert_eq!(dump(Page::new(&saved)), dump(page));
    assert!(Engine::default().run("@fill q 5..4").is_err());
}

#[test]
fn a_directive_that_failed_does_not_stop_the_saved_session() {
    let saved = Page::new("@crash nobody\nRPUSH q a").0.transcript(true).unwrap();
    let mut engine = Engine::default();
    engine.run(&saved).unwrap();
    assert!(engine.server().keyspace.contains(b"q"));
}

#[test]
fn a_session_from_a_newer_release_is_refused_whole() {
    let mut engine = Engine::default();
    let refused = engine.run("@session 3 seed 1 clock 5\n> RPUSH q a").unwrap_err();
    assert!(refused.to_string().contains("newer listscope"));
    assert_eq!(listscope::transcript::parse("@session 1 seed\n> RPUSH q a").len(), 1);
}

#[test]
fn exported_commands_need_one_connection_and_no_waiting() {
    let session = "@session 1 seed 0 clock 5000000\nw> BLPOP q 0\nidle> BLPOP none 0.01\n> SET t a PX 5\n@fill f 2\n@wait 20\n\
        > MULTI\n> RPUSH q \"a b\"\n> XADD s * n 1\nidle> CLIENT ID\n> EXEC";
    let expected =
        "SET t a\nRPUSH f item-1\nRPUSH f item-2\nDEL t\nMULTI\nRPUSH q \"a b\"\nXADD s 5020-0 n 1\nEXEC\nBLPOP q 0\n";
    assert_eq!(export::commands_for(session).as_deref(), Some(expected));
}

#[test]
fn an_export_neither_waits_nor_counts_on_idle_times() {
    let session = "> RPUSH gone a\n## Next\nr> XREAD BLOCK 0 STREAMS s $\n> XADD s 1-0 a 1\n> XGROUP CREATE s g 0\n\
        > XREADGROUP GROUP g ada STREAMS s >\n@wait 60s\n> XAUTOCLAIM s g bo 30000 0\nw> BRPOP q 0\n@fill q 2";
    let expected = "XADD s 1-0 a 1\nXGROUP CREATE s g 0\nXREADGROUP GROUP g ada STREAMS s >\nXCLAIM s g bo 0 0-0 1-0\n\
        RPUSH q item-1\nBRPOP q 0\nRPUSH q item-2\n";
    assert_eq!(export::commands_for(session).as_deref(), Some(expected));
}

#[test]
fn two_resets_in_one_instant_are_two_sessions() {
    let mut page = Page::new("## One");
    let first = page.0.transcript(true);
    page.0.reset();
    assert_ne!(page.0.transcript(true), first);
}

/// Each has 50 reads in one beat.
const LONG_BEATS: [&str; 5] = [
    "MULTI\n50 LPOS q none\nRPUSH q last\nEXEC",
    "w> BLPOP go 0\nw> 50 LPOS q none\nw> RPUSH q last\n> RPUSH go a",
    "w> BLPOP go 0\nw> MULTI\nw> 50 LPOS q none\nw> RPUSH q last\nw> EXEC\n@fill go 1",
    "w> BLPOP go 0.01\nw> 50 LPOS q none\nw> RPUSH q last\n@wait 10",
    "@client reader\nrounds 50\nLLEN q\n@end\nRPUSH q last",
];

#[test]
fn a_long_beat_goes_in_slices_and_ends_the_same() {
    for transcript in LONG_BEATS.map(|beat| format!("RPUSH q a\n{beat}\nLPOP q")) {
        let (mut whole, mut sliced) = (Page::new(&transcript), Page::new(""));
        sliced.0.paste(&transcript, "you");
        sliced.0.tick(Duration::ZERO, &mut || true);
        sliced.0.hurry();
        assert!(sliced.crawl() <= 4, "{transcript}");
        assert_eq!(sliced.state(), whole.state(), "{transcript}");
        assert_eq!(sliced.0.transcript(true), whole.0.transcript(true));

        sliced.seek(Goal::Beat(0));
        sliced.0.seek(Goal::Time(whole.0.now()));
        assert!(sliced.crawl() <= 4, "a rewind of {transcript}");
        assert_eq!(sliced.state(), whole.state(), "a rewind of {transcript}");
    }
}

/// A page in the middle of an EXEC.
fn busy_page() -> Page {
    let mut page = Page::new("w> BLPOP none 0\n> MULTI\n> 50 LPOS q none\n> RPUSH q last");
    page.0.paste("EXEC", "you");
    page.0.tick(Duration::ZERO, &mut || true);
    assert!(page.0.frame().busy);
    page
}

#[test]
fn inputs_wait_for_a_long_beat_without_hurrying_it() {
    let mut page = busy_page();
    page.0.cancel();
    page.0.control(Control::Interrupt("w".into()));
    page.0.paste("RPOPLPUSH q moved", "other");
    page.0.tick(Duration::ZERO, &mut || true);
    assert!(page.calls() < 10 && page.crawl() <= 4);
    assert_eq!((page.layout("q"), page.layout("moved"), page.0.frame().clients.len()), (vec![], vec![1], 2));
}

#[test]
fn a_long_beat_can_be_left_and_is_finished_on_return() {
    let has_reply = |page: &mut Page| {
        page.0.tick(Duration::ZERO, &mut || false);
        page.0.frame().lines.iter().any(|line| matches!(line, LogLine::Reply { text, .. } if text.contains("51) ")))
    };
    let mut page = busy_page();
    page.0.reset();
    let frame = page.0.frame();
    assert!(!frame.busy);
    page.0.undo_reset(frame.undoable[0]);
    assert!(has_reply(&mut page));

    let mut page = busy_page();
    page.seek(Goal::Beat(1));
    page.0.seek(Goal::Beat(99));
    assert!(has_reply(&mut page));
    assert_eq!(page.layout("q"), [1]);
}

#[test]
fn any_branch_can_be_undone() {
    let branches: [fn(&mut Page); 4] = [
        |page| page.paste("RPUSH other x"),
        |page| page.0.control(Control::Interrupt("w".into())),
        |page| page.0.control(Control::Direct("@remove w".into())),
        |page| page.0.control(Control::Replay),
    ];
    for branch in branches {
        let mut page = Page::new("w> BLPOP q 0\n> RPUSH q a b\n@wait 5\n> RPUSH q c");
        let (state, saved) = (page.state(), page.0.transcript(true).unwrap());
        page.seek(Goal::Beat(1));
        page.0.take_changes();
        branch(&mut page);
        page.tick(0);
        assert_eq!(page.layout("q"), []);
        assert_eq!(page.0.take_changes(), Some(vec![saved.replacen('\n', " paused\n", 1)]));

        let undo = page.0.frame().undoable[0];
        page.0.undo_reset(undo);
        page.0.set_speed(1.0);
        page.tick(0);
        assert_eq!((page.state(), page.0.transcript(true).unwrap()), (state, saved));
        page.seek(Goal::Beat(2));
        assert_eq!(page.layout("q"), [1]);
    }
}

#[test]
fn a_held_command_that_is_sent_from_elsewhere_runs_once() {
    let mut page = Page::new("BLPOP a 3\nRPUSH a x\nRPUSH b y");
    let held = page.0.frame().lines.into_iter().find_map(|line| match line {
        LogLine::Held { ticket, .. } => Ticket::new(ticket),
        _ => None,
    });
    for _ in 0..2 {
        page.0.control(Control::Resend { client: "you".into(), ticket: held.unwrap() });
        page.tick(0);
    }
    assert_eq!((page.layout("a"), page.layout("b")), (vec![], vec![1]));
    let saved = page.0.transcript(true).unwrap();
    assert_eq!(saved.split_once('\n').unwrap().1, "> BLPOP a 3\n> RPUSH b y\nother> RPUSH a x\n");
    let state = page.state();
    page.seek(Goal::Beat(0));
    page.seek(Goal::Beat(99));
    assert_eq!(page.state(), state);
}

#[test]
fn a_paused_session_opens_paused_and_shows_no_waits() {
    let mut page = Page::new("BLPOP q 5");
    page.tick(1200);
    page.0.set_speed(0.0);
    let mut opened = Page::new(&page.0.transcript(true).unwrap());
    opened.tick(9000);
    let frame = opened.0.frame();
    assert!(!frame.lines.iter().any(|line| matches!(line, LogLine::Directive { .. })));
    assert_eq!((frame.timeline.speed, frame.now), (0.0, Time::from_millis(1200)));
    opened.0.reset();
    assert_eq!(opened.0.frame().timeline.speed, 1.0);
}

#[test]
fn a_session_of_binary_values_opens_again() {
    let mut page = Page::new("");
    let program = page.0.connect("program").unwrap();
    page.0.call(program, &[b"RPUSH", b"q", &vec![0xff; 17 << 20]]);
    let saved = page.0.transcript(true).unwrap();
    assert!(saved.len() > 64 << 20);
    let mut opened = Engine::default();
    opened.run(&saved).unwrap();
    assert_eq!(opened.server().keyspace.used_memory(), page.0.server().keyspace.used_memory());
}

#[test]
fn waiters_with_large_replies_are_served_in_slices_and_in_order() {
    let waiters: String = (1..=8).map(|number| format!("r{number}> XREAD BLOCK 0 STREAMS s $\n")).collect();
    let mut page = Page::new(&waiters);
    page.0.frame();
    page.0.paste(&format!("XADD s 1-1 f {}", "x".repeat(9 << 20)), "you");
    let mut served = Vec::new();
    while page.0.frame().due_in.is_some() || served.is_empty() {
        page.0.tick(Duration::ZERO, &mut || true);
        let late = page.0.frame().lines.into_iter().filter_map(|line| match line {
            LogLine::Reply { client, late: true, .. } => Some(client),
            _ => None,
        });
        served.push(late.collect::<Vec<_>>());
    }
    assert!(served.iter().all(|slice| slice.len() <= 4), "{served:?}");
    assert_eq!(served.concat().concat(), "r1r2r3r4r5r6r7r8");
}

#[test]
fn what_is_typed_after_a_step_into_a_long_beat_stays() {
    let mut page = busy_page();
    page.0.step_back();
    page.tick(0);
    page.paste("RPUSH mine x");
    page.0.set_speed(1.0);
    page.tick(1);
    assert_eq!((page.layout("mine"), page.layout("q")), (vec![1], vec![1]));
}

#[test]
fn a_replay_that_takes_another_course_answers_no_call_twice() {
    let mut page = Page::new("RPUSH l a b c");
    page.paste(
        "EVAL \"if redis.call('OBJECT', 'ENCODING', 'l') == 'listpack' then redis.call('RPUSH', 'k', 1) end\" 0",
    );
    let program = page.0.connect("program").unwrap();
    assert!(page.0.call(program, &[b"BLPOP", b"k", b"0"]).is_some());
    page.paste("CONFIG SET list-max-listpack-size 1");
    page.0.control(Control::Replay);
    page.paste("RPUSH k y");
    assert_eq!((page.0.next_late_reply(), page.layout("k")), (None, vec![1]));
}
