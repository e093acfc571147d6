//! Right and wrong answers to each challenge.

use listscope::check::GoalState;
use listscope::transcript::{Lesson, Purpose};

use crate::lesson_files::lessons;
use crate::{Reader, lesson};

/// A lesson, right answers other than its solution, and wrong ones. A semicolon ends a line.
const ANSWERS: [(&str, &[&str], &[&str]); 15] = [
    (
        "two-ends",
        &["RPUSH line eve;LREM line 1 cat", "rpop line;LPUSH line eve;LPOP line;rpush line eve"],
        &["RPOP line", "RPUSH line eve", "LPOP line;RPUSH line eve", "RPOP line;LPUSH line eve", "DEL line"],
    ),
    (
        "ranges-and-keys",
        &["DEL days;LPUSH days sun sat", "UNLINK days;RPUSH days sat;RPUSH days sun"],
        &["RPUSH days sat sun", "DEL days", "DEL days;LPUSH days sat sun", "SET days 'sat sun'"],
    ),
    (
        "listpack",
        &["RPUSH pack 5000", "LPUSH pack é", "RPUSH pack x;RPOP pack;RPUSH pack xy"],
        &["RPUSH pack x", "RPUSH pack abcd", "RPUSH pack 1 2", "RPUSH pack 12", "LSET pack 0 abcde"],
    ),
    (
        "quicklist",
        &["LPUSH q 1 2 3 4;LTRIM q 0 2", "@fill q 1 9000"],
        &[
            "RPUSH q c",
            "RPUSH q c d e",
            "RPUSH q c d e;RPOP q 3;RPUSH q c",
            "CONFIG SET list-max-listpack-size 1;RPUSH q c",
        ],
    ),
    (
        "full-nodes",
        &["LINSERT q BEFORE g X", "LINSERT q AFTER 5 X;linsert q after f X"],
        &[
            "LINSERT q BEFORE f X",
            "LSET q 6 X",
            "RPOP q 2;RPUSH q X g h",
            "DEL q;RPUSH q a b c d e f X g h",
            "RPOP q 2;RPUSH q g;LINSERT q AFTER f X;RPUSH q h",
        ],
    ),
    (
        "ends-are-cheap",
        &["LRANGE big -9 -1;LREM big -1 item-9999998", "MULTI;LREM big -1 item-9999998;EXEC"],
        &[
            "LREM big 0 item-9999998",
            "LREM big 1 item-9999998",
            "LREM big -2 item-9999998",
            "RPOP big 3",
            "MULTI;LREM big 0 item-9999998;EXEC",
            "EVAL \"return redis.call('LREM', 'big', 0, 'item-9999998')\" 0",
            "DEL big;RPUSH big item-9999997 item-9999999 item-10000000",
        ],
    ),
    (
        "latest-photos",
        &["LTRIM album 0 2;LPUSH album sunset", "MULTI;LPUSH album sunset;RPOP album 3;EXEC"],
        &[
            "LPUSH album sunset",
            "LPUSH album sunset;LTRIM album 0 4",
            "RPUSH album sunset;LTRIM album -4 -1",
            "LTRIM album 0 3;LPUSH album sunset",
        ],
    ),
    (
        "polling-and-blocking",
        &["mailer> BRPOP mail 60", "mailer> BLMOVE mail read LEFT LEFT 0", "mailer> BLPOP urgent mail 0"],
        &[
            "BLPOP mail 0",
            "mailer> LPOP mail",
            "mailer> BLPOP post 0",
            "mailer> BLPOP mail 1;@wait 2s",
            "mailer> XREAD BLOCK 0 STREAMS mail $",
            "mailer> PING;other> BLPOP mail 0",
        ],
    ),
    (
        "who-wakes-first",
        &["LPUSH prizes bronze silver gold", "LLEN prizes;host> RPUSH prizes gold silver bronze"],
        &[
            "RPUSH prizes gold;RPUSH prizes silver;RPUSH prizes bronze",
            "MULTI;RPUSH prizes gold;RPUSH prizes silver;RPUSH prizes bronze;EXEC",
            "LPUSH prizes gold silver bronze",
            "RPUSH prizes silver gold bronze",
            "RPUSH prizes tin lead bronze",
            "@crash ann;@crash bob;RPUSH prizes bronze",
        ],
    ),
    (
        "a-worker-crashes",
        &["LMOVE working jobs LEFT RIGHT", "reaper> BLMOVE working jobs RIGHT RIGHT 0"],
        &["RPOPLPUSH working jobs", "RPUSH jobs job-4", "DEL working", "RPOP working;RPUSH jobs job-4"],
    ),
    (
        "streams",
        &[
            "eve> xreadgroup count 1 group audit eve streams orders >;XACK orders audit 2",
            "MULTI;XREADGROUP GROUP audit eve STREAMS orders >;XACK orders audit 1-0 2-0;EXEC",
        ],
        &[
            "XDEL orders 2-0",
            "XREADGROUP GROUP audit ann STREAMS orders >;XACK orders audit 2-0",
            "XREADGROUP GROUP audit ann STREAMS orders >;XREADGROUP GROUP audit eve STREAMS orders >;XACK orders audit 2-0",
            "XREADGROUP GROUP audit Eve STREAMS orders >;XACK orders audit 2-0",
            "XREADGROUP GROUP audit eve STREAMS orders >",
            "XREADGROUP GROUP audit eve STREAMS orders >;XACK orders billing 2-0",
            "XREADGROUP GROUP audit eve NOACK STREAMS orders >",
            "XACK orders audit 2-0;XREADGROUP GROUP audit eve STREAMS orders >",
            "XREADGROUP GROUP audit eve STREAMS orders >;XACK orders audit 1-0",
            "XGROUP SETID orders audit $",
        ],
    ),
    (
        "waiting-in-line",
        &["LMOVE busy free LEFT LEFT", "MULTI;LREM busy 1 token2;RPUSH free token2;EXEC"],
        &[
            "LMOVE busy busy LEFT RIGHT",
            "RPUSH free token2",
            "RPUSH free token3",
            "LMOVE busy free RIGHT RIGHT",
            "@crash task4;LMOVE busy free LEFT RIGHT",
            "LPOP busy;RPUSH free token2 token3;RPOP busy",
        ],
    ),
    (
        "memory",
        &[
            "@fill logs 2000 64;CONFIG SET list-compress-depth 1;DEL logs;@fill logs 2000 64",
            "CONFIG SET list-compress-depth 1 list-max-listpack-size -1;@fill logs 2000 64",
        ],
        &[
            "@fill logs 2000 64",
            "@fill logs 2000",
            "@fill logs 2000 64;CONFIG SET list-compress-depth 1",
            "CONFIG SET list-compress-depth 1;@fill logs 200 64",
        ],
    ),
    (
        "delayed-jobs",
        &[
            "ZPOPMIN delayed 2;RPUSH jobs email;RPUSH jobs backup",
            "RPUSH jobs email backup;ZREMRANGEBYSCORE delayed 0 45",
        ],
        &[
            "RPUSH jobs email backup",
            "ZREM delayed email backup",
            "ZREM delayed email;RPUSH jobs email",
            "ZREM delayed email backup;RPUSH jobs backup email",
            "ZREM delayed email backup;LPUSH jobs backup email",
            "DEL delayed;RPUSH jobs email backup",
            "ZREM delayed email backup;RPUSH jobs email backup;ZADD delayed 45 report",
        ],
    ),
    (
        "list-pubsub-or-stream",
        &["LPUSH tasks resize;XADD orders * item jam", "PUBLISH orders jam;XADD orders * item jam;RPUSH tasks resize"],
        &[
            "PUBLISH tasks resize;XADD orders * item jam",
            "XADD tasks * do resize;XADD orders * item jam",
            "RPUSH tasks resize resize;XADD orders * item jam",
            "RPUSH tasks resize;PUBLISH orders jam",
            "RPUSH tasks resize;RPUSH orders jam",
        ],
    ),
];

#[test]
fn only_right_answers_solve_a_challenge() {
    let mut misjudged = Vec::new();
    for (file, text) in lessons() {
        let (_, right, wrong) = ANSWERS.iter().find(|(name, ..)| file[3..] == **name).expect("answers for each lesson");
        let Lesson { parts } = Lesson::read(&text);
        let solution = &parts.iter().find(|part| part.purpose == Purpose::Solution).unwrap().transcript;
        let mut reader = Reader::at_challenge(&text);
        assert!(!reader.has_solved(), "{file} is solved from the start");
        reader.engine.run(solution).unwrap();
        assert!(reader.has_solved(), "{file} is not solved by its solution");
        for answer in right.iter().chain(*wrong) {
            if Reader::at_challenge(&text).types(&answer.replace(';', "\n")).has_solved() == wrong.contains(answer) {
                misjudged.push(format!("{file}: {answer}"));
            }
        }
    }
    assert_eq!(misjudged, [""; 0]);
}

#[test]
fn an_open_goal_shows_values_and_no_command() {
    let found = |values: &[&str]| GoalState::Found {
        values: values.iter().map(|it| it.to_string()).collect(),
        has_more: false,
    };
    let reader = Reader::at_challenge(&lesson("two-ends"));
    assert_eq!(reader.goals(), [GoalState::Open, found(&["dan", "bob", "cat"])]);
    assert_eq!(reader.types("DEL line").goals(), [GoalState::Met, found(&[])]);
    assert_eq!(Reader::at_challenge(&lesson("ranges-and-keys")).goals(), [found(&["string"]), GoalState::Open]);
}

const THRIFT: &str = "# Challenge: C\n> RPUSH q a b c d\n# Goal: G\n# At most: 1 entry\n# Goal: H\n# Sent: ann> LREM q";

#[test]
fn a_goal_sees_cost_and_sender() {
    let goals = |typed| Reader::at_challenge(THRIFT).types(typed).goals();
    assert_eq!(goals("LRANGE q 0 -1"), [GoalState::Open, GoalState::Open]);
    assert_eq!(goals("LREM q 1 d"), [GoalState::Exceeded { spent: 4 }, GoalState::Open]);
    assert_eq!(goals("ann> LREM q -1 d"), [GoalState::Met, GoalState::Met]);
}

#[test]
fn what_was_rewound_does_not_count() {
    let mut reader = Reader::at_challenge(THRIFT).types("LREM q 1 d").rewinds_to(1);
    reader.engine.run("ann> LREM q -1 d").unwrap();
    assert!(reader.has_solved());
}

#[test]
fn judging_leaves_no_trace() {
    let mut reader = Reader::at_challenge(&lesson("who-wakes-first")).types("RPUSH prizes gold");
    reader.engine.frame();
    let before = (reader.engine.frame(), reader.engine.transcript(true));
    assert!(!reader.has_solved());
    assert_eq!((reader.engine.frame(), reader.engine.transcript(true)), before);
}
