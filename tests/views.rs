//! The views that the diagram draws from.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/session.rs"]
mod session;

use listscope::inspect::{self, BitRole, BytePart, ByteSubject, MemoryView};
use listscope::store::EntryForm;
use listscope::{Engine, Reply};
use session::{ask, play};

fn parts(engine: &Engine, index: usize, page: usize, text_bytes: usize, skipped: usize) -> Vec<BytePart> {
    inspect::node_bytes(engine.server(), b"k", index, page, text_bytes, skipped).unwrap().parts
}

/// A bar between parts, and a space between fields.
fn hex(parts: &[BytePart]) -> String {
    let field = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    let part = |part: &BytePart| part.fields.iter().map(|each| field(&each.bytes)).collect::<Vec<_>>().join(" ");
    parts.iter().map(part).collect::<Vec<_>>().join("|")
}

#[test]
fn a_listpack_is_taken_apart_into_its_fields() {
    let engine = play("> RPUSH k 127 128 -1 4096 007 \"\" -8388609");
    assert_eq!(
        hex(&parts(&engine, 0, usize::MAX, 16, 0)),
        "20000000 0700|7f 01|c080 02|dfff 02|f1 0010 03|83 303037 04|80 01|f3 ffff7fff 05|ff"
    );
}

#[test]
fn every_form_is_named_and_its_bits_are_split_by_meaning() {
    let (medium, long) = ("x".repeat(200), "x".repeat(4096));
    let cases = [
        ("5", EntryForm::Int7, "0", "5"),
        ("1000", EntryForm::Int13, "110", "1000"),
        ("-5000", EntryForm::Int16, "11110001", "-5000"),
        ("70000", EntryForm::Int24, "11110010", "70000"),
        ("9000000", EntryForm::Int32, "11110011", "9000000"),
        ("-9223372036854775808", EntryForm::Int64, "11110100", "-9223372036854775808"),
        ("abc", EntryForm::Str6, "10", "3"),
        (&medium, EntryForm::Str12, "1110", "200"),
        (&long, EntryForm::Str32, "11110000", "4096"),
    ];
    for (value, expected, tag, reading) in cases {
        let entry = &parts(&play(&format!("> RPUSH k {value}")), 0, 1, 16, 0)[1];
        let runs: Vec<_> = entry.fields.iter().flat_map(|field| &field.runs).collect();
        assert!(matches!(entry.subject, ByteSubject::Entry { form, .. } if form == expected), "{value}");
        assert_eq!((runs[0].role, &runs[0].bits[..], &runs[1].reading[..]), (BitRole::Tag, tag, reading));
        let backlen = entry.fields.last().unwrap();
        assert_eq!(backlen.runs[0].reading, (entry.size - backlen.size).to_string());
    }
}

#[test]
fn only_one_page_of_entries_and_a_stretch_of_text_are_read() {
    let engine = play("> RPUSH k a b c 0123456789x e");
    let page = parts(&engine, 3, 2, 4, 8);
    assert_eq!(hex(&page), "20000000 0500|81 63 02|8b 383978 0c|ff");
    assert_eq!(page.iter().map(|part| part.offset).collect::<Vec<_>>(), [0, 12, 15, 31]);
    assert!(inspect::node_bytes(engine.server(), b"k", 5, 2, 4, 0).is_none());
}

#[test]
fn a_text_is_opened_whole_and_by_characters() {
    let engine = play(r#"> RPUSH k "a я中\xf0\x9f\x8e\x89\xe4\xb8\n""#);
    let text = |skipped, most| {
        let field = parts(&engine, 0, 1, most, skipped)[1].fields[1].clone();
        let runs: Vec<_> = field.runs.iter().map(|run| format!("{}{}", run.reading, run.bits.len() / 8)).collect();
        (field.skipped, field.bytes.len(), runs.concat())
    };
    assert_eq!(text(0, 20), (0, 14, "a1 1я2中3🎉4·1·1·1".into()));
    // A stretch that starts and ends inside characters takes them in.
    assert_eq!(text(5, 3), (4, 7, "中3🎉4".into()));
}

#[test]
fn a_compressed_node_shows_both_forms_and_stays_compressed() {
    let engine =
        play(&format!("> CONFIG SET list-max-listpack-size 1 list-compress-depth 1\n> RPUSH k a {} b", "x".repeat(60)));
    let bytes = inspect::node_bytes(engine.server(), b"k", 1, 1, 100, 0).unwrap();
    assert_eq!(hex(&[bytes.lzf.unwrap()]), "07450000000100bc78e03200013dff");
    assert_eq!(bytes.parts.iter().map(|part| part.size).sum::<usize>(), 69);
    assert_eq!(inspect::node_at(engine.server(), b"k", 1).unwrap().compressed_size, Some(15));
}

#[test]
fn memory_is_split_into_what_each_byte_is_for() {
    let engine = play("> RPUSH k a 1 hello 1000 70000");
    let expected = MemoryView { payload: 12, entries: 8, nodes: 7, key: 24, saved: 0 };
    assert_eq!(inspect::memory(engine.server(), b"k"), Some(expected));
}

#[test]
fn memory_stays_exact_through_every_kind_of_edit() {
    let (text, large) = ("t".repeat(70), "L".repeat(9000));
    let mut engine = play("> CONFIG SET list-max-listpack-size 4 list-compress-depth 1\n@fill k 40 30");
    for line in [
        format!("LPUSH k x {text} x y x {large} {text}"),
        format!("LINSERT k AFTER y {text}"),
        format!("LSET k 20 {large}"),
        "LSET k 20 small".into(),
        "LSET k 9 z".into(),
        "LREM k 0 x".into(),
        "RPOP k 5".into(),
        "LMOVE k k LEFT RIGHT".into(),
        "LTRIM k 3 -7".into(),
        "EXPIRE k 100".into(),
        "LTRIM k 9 9".into(),
    ] {
        ask(&mut engine, &line);
        let Reply::Elements(elements) = ask(&mut engine, "LRANGE k 0 -1") else { panic!("k is no list") };
        let MemoryView { payload, entries, nodes, key, saved } = inspect::memory(engine.server(), b"k").unwrap();
        assert_eq!(payload, elements.iter().map(|element| element.len()).sum::<usize>(), "{line}");
        assert_eq!(ask(&mut engine, "MEMORY USAGE k"), Reply::from(payload + entries + nodes + key - saved));
    }
}

#[test]
fn buckets_account_for_every_node() {
    let engine = play("> CONFIG SET list-max-listpack-size 4\n@fill k 41");
    let summary = |most| -> Vec<_> {
        inspect::buckets(engine.server(), b"k", most).iter().map(|bucket| (bucket.nodes, bucket.fullness)).collect()
    };
    assert_eq!(summary(3), [(3, 1.0), (4, 1.0), (4, 0.8125)]);
    assert_eq!(summary(100).len(), 11);
    assert_eq!(summary(0), []);
}

/// Entries 1-0 to 9-0, three to a node.
fn stream_of_nine(then: &str) -> Engine {
    let additions: String = (1..=9).map(|id| format!("XADD k {id}-0 f v{id}\n")).collect();
    play(&format!("CONFIG SET stream-node-max-entries 3\n{additions}{then}"))
}

#[test]
fn a_streams_indexes_have_no_gaps_whichever_node_goes() {
    for (command, held) in [
        ("XDEL k 2-0", "1 2x 3 4 5 6 7 8 9"),
        ("XDEL k 1-0 2-0 3-0", "4 5 6 7 8 9"),
        ("XDEL k 4-0 5-0 6-0", "1 2 3 7 8 9"),
        ("XDEL k 7-0 8-0 9-0\nXADD k 10-0 f v", "1 2 3 4 5 6 10"),
        ("XADD k 10-0 f v\nXDEL k 7-0 8-0 9-0", "1 2 3 4 5 6 10"),
        ("XTRIM k MAXLEN 5", "4x 5 6 7 8 9"),
    ] {
        let engine = stream_of_nine(command);
        let server = engine.server();
        let count = held.split(' ').count();
        let one_by_one = (0..=count).flat_map(|index| inspect::stream_entries(server, b"k", index, 1, b""));
        let mut seen = Vec::new();
        for (index, entry) in one_by_one.enumerate() {
            assert_eq!(inspect::stream_index(server, b"k", &entry.id.to_string()), Some(index), "{command}");
            assert_eq!(inspect::node_at(server, b"k", index).unwrap().first_index, index / 3 * 3, "{command}");
            seen.push(format!("{}{}", entry.id.millis, if entry.deleted { "x" } else { "" }));
        }
        assert_eq!(seen.join(" "), held, "{command}");
        assert_eq!(inspect::buckets(server, b"k", 100).len(), count.div_ceil(3));
    }
}

#[test]
fn a_group_shows_its_cursor_and_a_window_on_what_is_pending() {
    let engine =
        stream_of_nine("XGROUP CREATE k g 0\nXREADGROUP GROUP g c COUNT 5 STREAMS k >\nXACK k g 1-0\nXDEL k 2-0");
    let [group] = &inspect::groups(engine.server(), b"k", b"", b"", 2)[..] else { panic!("one group") };
    assert_eq!((group.passed, group.lag, group.pending_count), (5, Some(4.0), 4));
    let pending: Vec<_> = group.consumers[0].pending.iter().map(|each| (each.id.millis, each.pairs.len())).collect();
    assert_eq!(pending, [(2, 0), (3, 2)]);
    let entries = inspect::stream_entries(engine.server(), b"k", 0, 6, b"");
    assert_eq!(
        entries.iter().map(|entry| entry.pending[0]).collect::<Vec<_>>(),
        [false, true, true, true, true, false]
    );
}

#[test]
fn groups_come_in_pages_that_lead_round() {
    let engine = stream_of_nine(&(1..=5).map(|name| format!("XGROUP CREATE k g{name} $\n")).collect::<String>());
    let first = inspect::groups(engine.server(), b"k", b"absent", b"", 1);
    let second = inspect::groups(engine.server(), b"k", &first[3].next, b"", 1);
    assert_eq!((first.len(), second.len(), &second[0].name[..], &second[0].next[..]), (4, 1, &b"g5"[..], &b"g1"[..]));
}

#[test]
fn each_item_of_a_streams_node_has_its_role() {
    let engine = play("XADD k 5-1 f v\nXADD k 6-0 g w");
    let bytes = inspect::stream_bytes(engine.server(), b"k", 1, None, usize::MAX, 16, 0).unwrap();
    let roles: Vec<_> = bytes.roles.iter().map(|(role, _)| format!("{role:?}")).collect();
    assert_eq!(
        roles.join(" "),
        "LiveCount DeletedCount FieldCount Field HeaderEnd Flags MillisDelta SequenceDelta Value ItemCount \
         Flags MillisDelta SequenceDelta FieldCount Field Value ItemCount"
    );
    assert_eq!((bytes.count, bytes.chosen, bytes.parts.len()), (17, 10, 19));
    assert!(hex(&bytes.parts).contains("|02 01|00 01|01 01|81 66 02|00 01|02 01|00 01|00 01|81 76 02|04 01|"));
}
