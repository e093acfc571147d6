//! How a lesson is cut into parts.

use std::time::Duration;

use listscope::Engine;
use listscope::transcript::{Condition, Lesson, Purpose, Unit};

use crate::lesson_files::lessons;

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

#[test]
fn only_a_goal_has_conditions_and_a_bad_one_stays_in_sight() {
    let Lesson { parts } = Lesson::read("# Sent: a letter\n# Goal: G\n# At most: 2 nodes\n# At most: few nodes");
    assert_eq!((&*parts[0].caption, &*parts[1].caption), ("Sent: a letter", "G At most: few nodes"));
    assert_eq!(parts[1].conditions, [Condition::AtMost(2, Unit::Nodes)]);
}

#[test]
fn lines_of_chinese_are_joined_without_a_space() {
    for (lines, caption) in [
        ("列表有\n# 两端", "列表有两端"),
        ("两端。\n# `LPOP` 弹出\n# “头部”", "两端。`LPOP` 弹出“头部”"),
        ("命令\n# `LPOP`\n# 弹出", "命令 `LPOP` 弹出"),
        ("Два\n# конца —\n# “ends”", "Два конца — “ends”"),
        ("두\n# 끝", "두 끝"),
    ] {
        assert_eq!(Lesson::read(&format!("# {lines}")).parts[0].caption, caption);
    }
}

/// A reader takes time between steps.
#[test]
fn each_lesson_plays_step_by_step_and_ends_in_a_challenge() {
    for (name, text) in lessons() {
        let Lesson { parts } = Lesson::read(&text);
        let purposes: Vec<_> = parts.iter().map(|part| part.purpose).skip_while(|&it| it == Purpose::Step).collect();
        assert_eq!(purposes[..4], [Purpose::Challenge, Purpose::Hint, Purpose::Solution, Purpose::Goal], "{name}");
        assert!(parts[0].title.is_some(), "{name}");

        let mut engine = Engine::default();
        for part in parts.iter().filter(|part| part.purpose != Purpose::Goal) {
            if part.title.is_some() {
                engine.start_lesson(part.title.clone(), false);
            }
            assert_eq!(engine.check(&part.transcript).unwrap().mismatches, [], "{name}: {}", part.caption);
            engine.advance(Duration::from_secs(60));
        }
    }
}
