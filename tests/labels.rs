//! The patterns of keys, and the labels of payloads.
#![cfg(not(target_arch = "wasm32"))]

use listscope::text::{key_pattern, label};
use listscope::{Engine, inspect};
use proptest::prelude::*;

#[test]
fn a_pattern_has_a_star_for_each_id() {
    for (name, pattern) in [
        ("job:17", "job:*"),
        ("bull:mail:17", "bull:mail:*"),
        ("bull:mail:17:lock", "bull:mail:*:lock"),
        ("celery-task-meta-805005e5-208e-4ee7-bc19-3c607691114d", "celery-task-meta-*"),
        ("rq:job:abcdefab-cdef-4abc-abcd-abcdefabcdef", "rq:job:*"),
        ("arq:result:bc5e26d6e09e4f56602f685bbc5e26d6", "arq:result:*"),
        ("event:01ARZ3NDEKTSV4RRFFQ69G5FAV:seen", "event:*:seen"),
        ("sess:x8Kq2mZpL0aVb7:user", "sess:*:user"),
        ("stat:processed:2027-01-04", "stat:processed:*"),
        ("api:v2:user:5:cart:6", "api:v2:user:*:cart:*"),
        ("item42", "item*"),
        ("user:alice", "user:*"),
        ("задача:7", "задача:*"),
        ("12345", "*"),
        ("celery", "celery"),
        ("", ""),
    ] {
        assert_eq!(String::from_utf8_lossy(&key_pattern(name.as_bytes())), pattern, "{name}");
    }
}

#[test]
fn the_jobs_of_real_libraries_are_told_apart_within_a_cell() {
    let mut engine = Engine::default();
    engine.run(include_str!("support/payloads.txt")).unwrap();
    for (key, cells) in [
        ("queue:default", ["{…2f685b, 8, la", "{…b5cb4c, 8, la", "{…a07b32, 7, la"]),
        ("resque:queue:images", ["{…7, large}", "{…8, large}", "{…9, large}"]),
        ("bull:data", ["{…7, welcome}", "{…8, welcome}", "{…9, welcome}"]),
        ("celery", ["{…805005, [8, '", "{…a8309f, [8, '", "{…cf7c49, [7, '"]),
        ("rq:queue:images", ["f8614531-3b6e-4", "e72b13cc-1c23-4", "4ca746c4-042c-4"]),
        ("huey.redis.images", ["…50e90647-e259-", "…925bbcd5-ac2b-", "…31261004-af39-"]),
        ("dramatiq:messages", ["{…d7b678, 7, la", "{…1155d3, 8, la", "{…5670f9, 8, la"]),
    ] {
        let entries = inspect::entries(engine.server(), key.as_bytes(), 0, 9).into_iter();
        let shown: Vec<String> = entries.map(|job| job.label.unwrap_or(job.text).chars().take(15).collect()).collect();
        assert_eq!(shown, cells, "{key}");
    }
}

#[test]
fn a_label_is_only_for_a_value_whose_start_says_little() {
    for (value, expected) in [
        (r#"{"id":7}"#, Some(r#"{"id":7}"#)),
        (r#"{"task": "resize", "id": 4711, "size": 3}"#, Some("{…id: 4711}")),
        (r#"{"class":"Mail","args":[{"id":9}]}"#, Some("{…id: 9}")),
        (r#"{"type":"greet","name":"Zo\"ë"}"#, Some(r#"{…name: Zo\"ë}"#)),
        (r#"{"class":"Cleanup","args":[]}"#, Some("{…Cleanup}")),
        (r#"["resize", "/var/uploads/photos/17.png"]"#, Some("[…17.png, resize]")),
        ("/var/uploads/photos/17.png", Some("…17.png")),
        ("order:17:with-a-long-ending", None),
        ("a sentence that ends in 17", None),
        ("[INFO] a line of a log", None),
        ("short", None),
        ("", None),
    ] {
        assert_eq!(label(value.as_bytes()).as_deref(), expected, "{value}");
    }
}

proptest! {
    #[test]
    fn any_value_has_a_short_label_without_controls(inside in r#"([\[\]{}:,\\" \n]|"id"|args|[0-9a-f-]{1,40}|\PC){0,40}"#) {
        for value in [format!("{{{inside}}}"), inside] {
            let label = label(value.as_bytes()).unwrap_or_default();
            prop_assert!(label.len() < 70 && !label.contains(char::is_control));
            prop_assert!(key_pattern(value.as_bytes()).len() <= value.len() + 1);
        }
    }
}
