//! Transcripts as tests.

use listscope::Engine;
use listscope::commands::Command;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn every_case_answers_as_printed() {
    for (name, text) in cases::CASES {
        let report = Engine::default().check(text).unwrap_or_else(|refused| panic!("{name}, {refused}"));
        assert_eq!(report.mismatches, [], "{name}");
        let replies = text.lines().zip(text.lines().skip(1)).filter(|(line, next)| asks(line) && is_reply(next));
        assert_eq!(report.compared + report.passed_over, replies.count(), "{name}: no printed reply is missed");
    }
}

fn asks(line: &str) -> bool {
    line.split(' ').next().is_some_and(|word| word.ends_with(['>', '<']) && !word.starts_with('"'))
}

fn is_reply(line: &str) -> bool {
    !(asks(line) || line.is_empty() || line.starts_with(['@', '#']))
}

#[test]
fn a_wrong_or_missing_reply_is_reported_with_its_line() {
    let report = Engine::default().check("> RPUSH q a\n(integer) 2\nw> BLPOP none 0\nw<\n(nil)").unwrap();
    let found: Vec<_> = report.mismatches.iter().map(|each| (each.line, each.actual.as_deref())).collect();
    assert_eq!(found, [(2, Some("(integer) 1")), (5, None)]);
}

#[test]
fn a_session_may_end_on_a_timeout() {
    let report = Engine::default().check("redis> BLPOP q 5\n(nil)\n(5.01s)\nredis> LLEN q\n(integer) 0").unwrap();
    assert_eq!((report.compared, report.mismatches), (2, vec![]));
}

#[test]
fn playing_stops_at_a_refused_line_but_not_at_an_error_reply() {
    let mut engine = Engine::default();
    let refused = engine.run("> SET s 1\n> LPOP s\n> RPUSH q a\n@fill s 5\n> RPUSH q b").unwrap_err();
    assert_eq!(refused.line, 4);
    assert!(refused.to_string().contains("WRONGTYPE"), "{refused}");
    assert_eq!(engine.check("> LLEN q\n(integer) 1").unwrap().mismatches, []);
}

#[test]
fn every_example_in_the_help_runs_without_an_error() {
    for command in Command::all() {
        let mut engine = Engine::default();
        engine.run(command.example).unwrap_or_else(|refused| panic!("{}, {refused}", command.name));
        let needs_cluster = matches!(command.name, "READONLY" | "READWRITE");
        assert_eq!(engine.server().stats.errors.len(), usize::from(needs_cluster), "{}", command.name);
        assert!(command.example.contains(command.name), "{}", command.name);
    }
}

#[test]
fn the_checker_is_lenient_only_about_ids_from_a_clock_and_only_within_a_case() {
    let wrong_lines = |text| -> Vec<_> {
        let report = Engine::new(0, listscope::server::Time::from_millis(1_800_000_000_000)).check(text).unwrap();
        report.mismatches.iter().map(|mismatch| mismatch.line).collect()
    };
    assert_eq!(wrong_lines("> XADD s 1700000000000-0 a 1\n\"1700000000999-7\""), [2]);
    let two_cases = "## One\n> XADD s * a 1\n> XRANGE s - +\n1) 1) \"1700000000001-0\"\n   2) 1) \"a\"\n      2) \"1\"\n\
        ## Two\n> XADD t 1700000000001-0 a 1\n> XADD t 1700000000002-0 a 1\n\"1700000000002-0\"";
    assert_eq!(wrong_lines(two_cases), [0; 0]);
    assert_eq!(wrong_lines("## One\n> PFADD h a 1\n(integer) 1\n## Two\n> RPUSH q a\n(integer) 9"), [6]);
}
