//! A typed line is completed, split and run. Its arguments, written out again, read back the same.

use listscope::commands::Command;
use listscope::protocol::quoting::split_arguments;
use listscope::text::{key_pattern, label};
use listscope::transcript::{is_transcript, write_command};
use listscope::{Engine, inspect};

use super::{commands, draw, paste, short_cases};

/// Under the keys that the cases use most.
const DATA: &str = "CONFIG SET list-max-listpack-size 2
RPUSH q a 1 b -5000 c
RPUSH k a b
XADD s 1-1 f v
XGROUP CREATE s g 0
XREADGROUP GROUP g c STREAMS s >";

/// What the diagram reads to label a job and to group keys.
const PAYLOADS: [&str; 2] = [
    r#"LPUSH q '{"class":"Mail","args":[7,{"to":"\u00e9"}],"jid":"b4a577edbccf1d805744efa9"}'"#,
    "MSET job:1 a job:2027-01-04 b job:123e4567-e89b-12d3-a456-426614174000 https://example.com/some/long/path",
];

pub fn seeds() -> Vec<Vec<u8>> {
    let mut usages = Command::all().iter().map(|command| format!("{} q 1 2", command.name)).collect::<Vec<_>>();
    usages.extend(short_cases().flat_map(|case| commands(&case)).map(|line| line.text));
    usages.extend(PAYLOADS.map(String::from));
    usages.into_iter().map(Vec::from).collect()
}

pub fn feed(line: &[u8]) -> bool {
    let text = String::from_utf8_lossy(line);
    let mut engine = Engine::default();
    engine.watch();
    engine.run(DATA).unwrap();
    inspect::suggest(engine.server(), &text);
    is_transcript(&text);
    paste(&mut engine, &text);
    draw(&mut engine);

    let Some(arguments) = split_arguments(line).ok().filter(|arguments| !arguments.is_empty()) else { return false };
    arguments.iter().for_each(|word| _ = (label(word), key_pattern(word)));
    let written = write_command(&arguments);
    assert_eq!(split_arguments(written.as_bytes()).as_ref(), Ok(&arguments), "redis-cli misreads {written}");
    let read: Vec<_> = commands(&format!("> {written}")).map(|line| line.arguments).collect();
    assert_eq!(read, [arguments], "a transcript misreads {written}");
    true
}
