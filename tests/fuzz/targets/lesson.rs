//! Any text is cut into a lesson's parts and played step by step. Its goals are judged before and after its solution.

use listscope::Engine;
use listscope::check::GoalState;
use listscope::transcript::{Lesson, Purpose};

use super::{draw, paste};

/// Between them, they have every kind of goal.
const LESSONS: [&str; 6] = [
    include_str!("../../../www/lessons/03-listpack.txt"),
    include_str!("../../../www/lessons/05-full-nodes.txt"),
    include_str!("../../../www/lessons/09-who-wakes-first.txt"),
    include_str!("../../../www/lessons/11-streams.txt"),
    "# Challenge: 等待\n# 任务。\n# Memory: q\n# Solution:\nw> BLPOP q 0\n# Goal: Он ждёт\n# Waits: w q",
    "> RPUSH q a b\n# Challenge:\n# Solution:\nLREM q -1 b\n# Goal:\n# At most: 3 entries\n# At most: 2 nodes",
];

pub fn seeds() -> Vec<Vec<u8>> {
    let challenges = LESSONS.map(|lesson| &lesson[lesson.find("# Challenge:").unwrap()..]);
    LESSONS.into_iter().chain(challenges).map(Vec::from).collect()
}

pub fn feed(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let lesson = Lesson::read(&text);
    let parts = |purpose| lesson.parts.iter().filter(move |part| part.purpose == purpose);
    let mut engine = Engine::default();
    engine.watch();
    for part in parts(Purpose::Step).chain(parts(Purpose::Challenge)) {
        if part.title.is_some() {
            engine.start_lesson(part.title.clone(), false);
        }
        if !paste(&mut engine, &part.transcript) {
            return false;
        }
        engine.end_step();
    }
    engine.judge(&lesson);
    if !parts(Purpose::Solution).all(|part| paste(&mut engine, &part.transcript)) {
        return false;
    }
    engine.changes_to(&text);
    draw(&mut engine);
    let goals = engine.judge(&lesson);
    assert_eq!(goals.len(), parts(Purpose::Goal).count());
    goals.iter().all(|goal| *goal == GoalState::Met)
}
