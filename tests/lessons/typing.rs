//! Captions stay true, whatever the reader types between two steps.

use std::time::Duration;

use listscope::Engine;
use listscope::check::Changes;

use crate::{Reader, lesson};

#[derive(Debug, PartialEq)]
enum Touches {
    Nothing,
    OwnKeys,
    Lesson,
}

fn touches(engine: &Engine, lesson: &str) -> Touches {
    match engine.changes_to(lesson) {
        Changes { to_lesson: true, .. } => Touches::Lesson,
        Changes { apart: true, .. } => Touches::OwnKeys,
        _ => Touches::Nothing,
    }
}

/// A lesson, a step, and what is typed after it.
const CASES: [(&str, usize, &str, Touches); 22] = [
    ("listpack", 1, "RPUSH pack x", Touches::Lesson),
    ("listpack", 1, "LSET pack 0 ho", Touches::Lesson),
    ("listpack", 1, "EXPIRE pack 100", Touches::Lesson),
    ("listpack", 1, "LRANGE pack 0 -1\nNONSENSE\n# A note", Touches::Nothing),
    ("listpack", 1, "RPUSH pack x\nRPOP pack", Touches::Nothing),
    ("listpack", 1, "RPUSH hello x\nother> BLPOP mine 0", Touches::OwnKeys),
    ("listpack", 1, "MULTI", Touches::Lesson),
    ("listpack", 1, "SELECT 1", Touches::Lesson),
    ("listpack", 1, "## Afresh\nRPUSH pack hi", Touches::Lesson),
    ("two-ends", 2, "RPUSH undo early", Touches::Lesson),
    ("two-ends", 1, "other> BLPOP line 0", Touches::Lesson),
    // The same elements, in other nodes.
    ("full-nodes", 1, "LINSERT q AFTER b Y\nLREM q 1 Y", Touches::Lesson),
    ("full-nodes", 1, "CONFIG SET list-max-listpack-size 5", Touches::Lesson),
    ("latest-photos", 6, "@wait 20s", Touches::Nothing),
    ("latest-photos", 6, "@pause camera", Touches::Lesson),
    ("polling-and-blocking", 2, "LPOP jobs", Touches::Lesson),
    ("polling-and-blocking", 4, "worker> PING", Touches::Lesson),
    ("polling-and-blocking", 7, "RPUSH polled extra", Touches::Lesson),
    ("streams", 3, "XACK orders billing 1-0", Touches::Lesson),
    ("waiting-in-line", 4, "RPUSH free token3", Touches::Lesson),
    ("waiting-in-line", 6, "@crash task3", Touches::Lesson),
    ("list-pubsub-or-stream", 5, "ann> UNSUBSCRIBE", Touches::Lesson),
];

#[test]
fn a_change_that_no_reply_shows_is_noticed() {
    for (name, step, typed, expected) in CASES {
        let Reader { text, engine } = Reader::at(&lesson(name), step).types(typed);
        assert_eq!(touches(&engine, &text), expected, "{name}, step {step}: {typed}");
    }
}

#[test]
fn a_rewind_is_a_change() {
    let Reader { text, engine } = Reader::at(&lesson("two-ends"), 3).rewinds_to(1);
    assert_eq!(touches(&engine, &text), Touches::Lesson);
}

#[test]
fn what_is_typed_while_a_step_plays_is_the_readers() {
    let Reader { mut engine, .. } = Reader::at("", 0);
    engine.paste("RPUSH q a\nRPUSH q b", "you");
    engine.end_step();
    assert_eq!(touches(&engine, "RPUSH q a"), Touches::Nothing);
    engine.paste("RPUSH q c", "you");
    assert_eq!(touches(&engine, "RPUSH q a"), Touches::Lesson);
    engine.tick(Duration::ZERO, &mut || false);
    engine.set_speed(0.0);
    assert_eq!(engine.since_step().unwrap().1, "> RPUSH q c\n");
}

#[test]
fn the_race_shows_the_figures_of_its_caption() {
    let Reader { mut engine, text } = Reader::at(&lesson("polling-and-blocking"), 8);
    assert!(text.contains("10 pops, 7 of them wasted, and its jobs waited 900, 800 and 700 ms"));
    for (key, figures) in [("poller", [10, 900, 800, 700]), ("blocker", [3, 0, 0, 0])] {
        let printed: String = (1..).zip(figures).map(|(place, figure)| format!("{place}) \"{figure}\"\n")).collect();
        let report = engine.check(&format!("> HMGET {key} pops job-1 job-2 job-3\n{printed}")).unwrap();
        assert_eq!((report.compared, report.mismatches), (1, vec![]));
    }
}
