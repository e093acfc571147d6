//! Any text is played, drawn and saved. What was saved opens with the same data, and can be rewound.

use std::time::Duration;

use listscope::Engine;
use listscope::engine::Goal;
use listscope::store::dump;
use listscope::transcript::{Step, StepKind, is_transcript, needs_lua, parse};

use super::{draw, paste, short_cases};

const OTHER_FORMS: [&str; 6] = [
    "@session 1 seed 2 clock 3 size 4\n@client w x2\nj = LPOP q\nwork 9..20ms\nRPUSH d {j}{n}\n@end",
    "@fill q 9\n@client w\nj = BLMOVE q p LEFT RIGHT 1\nwork 5ms\nLREM p 1 {j}\n@end\n@wait 9ms\n@crash w\n@restart w",
    "Try this:\n```redis\n127.0.0.1:6379> RPUSH q \u{201c}a b\u{201d} # two\n(integer) 1\n```\nDone.",
    "$ redis-cli -n 0 -r 2 RPUSH q 'a b' \\\n  \"c\" && redis-cli LLEN q\n(integer) 4",
    "\x1b[32mredis:6379[1]>\x1b[0m MULTI\r\nOK\r\nredis:6379(TX)> 3 LPUSH q a\r\nQUEUED",
    "r.rpush('q', 'a')\nawait client.lPush(\"q\", [\"a\", \"b\"]);\nRPUSH q a; LPOP q // => \"a\"",
];

pub fn seeds() -> Vec<Vec<u8>> {
    short_cases().chain(OTHER_FORMS.map(String::from)).map(Vec::from).collect()
}

pub fn feed(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    is_transcript(&text);
    assert_eq!(needs_lua(&text), parse(&text).iter().any(Step::needs_lua), "a script was not seen coming");
    let mut engine = Engine::default();
    engine.watch();
    let has_played = paste(&mut engine, &text);
    draw(&mut engine);

    let saved = engine.transcript(true).unwrap();
    assert!(!has_refusal(&saved), "what was saved is refused:\n{saved}");
    let mut opened = Engine::default();
    if has_played && paste(&mut opened, &saved) {
        assert_eq!(data(&opened), data(&engine), "what was saved opens otherwise:\n{saved}");
    }
    engine.cancel();
    engine.seek(Goal::Beat(text.len() as u64 % 9));
    engine.tick(Duration::ZERO, &mut || false);
    draw(&mut engine);
    !has_refusal(&text)
}

fn has_refusal(text: &str) -> bool {
    parse(text).iter().any(|step| matches!(step.kind, StepKind::Refused(_)))
}

fn data(engine: &Engine) -> impl PartialEq + std::fmt::Debug {
    let records = engine.server().keyspace.iter().map(|(key, record)| {
        let list = record.value.as_list().map(|list| dump::of_list(list, false));
        (key, record.expires_at(), record.memory_usage(key), record.value.as_string(), list)
    });
    (engine.now(), records.collect::<Vec<_>>())
}
