//! A list's DUMP, as people save it from real servers.

#![cfg(not(target_arch = "wasm32"))]

use listscope::protocol::quoting::unescape;
use listscope::store::dump::{self, DumpProblem, Origin};
use listscope::transcript::dumped_list;

/// After `RPUSH l ada grace 42`, as `redis-cli --no-raw DUMP l` prints it between its quotes.
const BODY: &str = r"\x12\x01\x02\x15\x15\x00\x00\x00\x03\x00\x83ada\x04\x85grace\x06*\x01\xff";
const REDIS_8_8: &str = r"\x0e\x00U-\xc1\x7f\xd7\xe4\xc41";
const REDIS_7_0: &str = r"\n\x00'v\x19\x00\x84\xd7\xd0@";
const VALKEY_9_1: &str = r"P\x00\xe8\\\xd0\x91\x1a\x85\xb7\xb4";

#[test]
fn each_server_and_each_way_of_saving_gives_the_same_list() {
    for (footer, origin) in [(REDIS_8_8, Origin::Same), (REDIS_7_0, Origin::Older), (VALKEY_9_1, Origin::Valkey)] {
        let raw = ["", r"\n", r"\r\n"].map(|end| unescape(&format!("{BODY}{footer}{end}")));
        let quoted = ["", "\u{feff}", "$ redis-cli --no-raw DUMP \"l\"\r\n"]
            .map(|start| format!("{start}\"{BODY}{footer}\"\r\n").into_bytes());
        for saved in raw.iter().chain(&quoted) {
            let list = dumped_list(saved).unwrap();
            assert_eq!((list.payload, list.origin), (unescape(&format!("{BODY}{REDIS_8_8}")), origin));
        }
    }
}

#[test]
fn restore_still_refuses_valkeys_version() {
    let restored = dump::restore(&unescape(&format!("{BODY}{VALKEY_9_1}")), Default::default(), &Default::default());
    assert_eq!(restored.err(), Some(dump::Fault::VersionOrChecksum));
}

#[test]
fn a_checksum_may_end_with_a_newline() {
    let of = |number: u32| {
        dump::of_list(
            &listscope::store::List::of_elements([&number.to_le_bytes()[..]].into_iter(), Default::default()),
            true,
        )
    };
    let payload = (0..).filter_map(|number| of(number).bytes).find(|payload| payload.ends_with(b"\n")).unwrap();
    for end in ["", "\n"] {
        assert_eq!(dumped_list(&[&payload, end.as_bytes()].concat()).unwrap().payload, payload);
    }
}

#[test]
fn what_is_wrong_is_named() {
    let unsigned = r"\x00\x00\x00\x00\x00\x00\x00\x00";
    for (saved, problem) in [
        (r"\n".into(), DumpProblem::NoKey),
        (r"> DUMP l\n(nil)\n".into(), DumpProblem::NoKey),
        (BODY.into(), DumpProblem::Damaged),
        (BODY.replace("grace", "grice") + REDIS_8_8, DumpProblem::Damaged),
        (format!(r"{BODY}\x0f\x00{unsigned}"), DumpProblem::Newer),
        (format!(r"\x00\x01a\x0e\x00{unsigned}"), DumpProblem::NoList),
    ] {
        assert_eq!(dumped_list(&unescape(&saved)), Err(problem), "{saved}");
    }
}
