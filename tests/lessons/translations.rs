//! A translation has the texts of its English lesson, in the same order and with the same code, and nothing else.

use std::path::Path;

use listscope::transcript::{Lesson, LessonPart};

use crate::lesson_files::{lessons, texts_in};

/// The first part that does not pair up with the English one.
fn first_fault(english: &str, translation: &str) -> Option<String> {
    let (english, translated) = (Lesson::read(english).parts, Lesson::read(translation).parts);
    let outline = |part: &LessonPart| {
        let mut code: Vec<_> = part.caption.split('`').skip(1).step_by(2).map(String::from).collect();
        code.sort();
        (part.purpose, part.title.is_some(), part.caption.is_empty(), code)
    };
    let has_only_text = |part: &LessonPart| {
        part.transcript.is_empty() && part.conditions.is_empty() && part.bytes_of.is_none() && part.memory_of.is_none()
    };
    (0..english.len().max(translated.len())).find_map(|at| match (english.get(at), translated.get(at)) {
        (Some(one), Some(other)) if outline(one) == outline(other) && has_only_text(other) => None,
        pair => Some(format!("text {}: {pair:#?}", at + 1)),
    })
}

#[test]
fn every_translation_pairs_up_with_its_lesson() {
    let lessons = lessons();
    let folders = Path::new("www/locales").read_dir().unwrap().map(|language| language.unwrap().path().join("lessons"));
    for folder in folders.filter(|folder| folder.exists()) {
        for (name, translation) in &texts_in(&folder) {
            let (_, english) =
                lessons.iter().find(|(lesson, _)| lesson == name).expect("an English lesson of that name");
            if let Some(fault) = first_fault(english, translation) {
                panic!("{}/{name}, {fault}", folder.display());
            }
        }
    }
}

#[test]
fn a_text_that_does_not_pair_up_is_found() {
    let english = "## T\n# `a` and `b`\n# Bytes: a\n> PING\n\n## U\n# Challenge: C\n# Goal: G\n# At most: 1 node";
    let good = "## 题\n# `b` 和 `a`\n\n## 二\n# Challenge: 挑战\n# Goal: 目标";
    assert_eq!(first_fault(english, good), None);
    for (right, wrong) in [
        ("`b`", "`c`"),
        ("`b`", "b"),
        ("## 二\n", ""),
        ("Goal:", "Hint:"),
        ("\n# Goal: 目标", ""),
        ("目标", "目标\n\n# 多余"),
        ("目标", "目标\n> PING"),
    ] {
        assert!(first_fault(english, &good.replace(right, wrong)).is_some(), "{wrong}");
    }
}
