//! Reading a page: starts, verdicts and staged transcripts, on small pages that show authors' habits.

#![cfg(not(target_arch = "wasm32"))]

#[path = "support/dice.rs"]
#[allow(dead_code)]
mod dice;

use dice::Dice;
use listscope::Engine;
use listscope::check::Verdict::{Right, Skipped, Unknown, Wrong};
use listscope::check::{Layout, PageReader, Start, Verdict, with_output};
use listscope::commands::{Command, Keys};
use listscope::server::Time;

const PUSH: &str = "> RPUSH q a\n(integer) 1";

fn now() -> Time {
    Time::from_millis(1_800_000_000_000)
}

/// A block may start with its mark, and a `|`.
fn read(blocks: &[impl AsRef<str>]) -> PageReader {
    let mut reader = PageReader::new(0, now(), Layout::Inferred, "");
    for block in blocks.iter().map(AsRef::as_ref) {
        let (mark, text) = block.split_once('|').map_or((None, block), |(mark, text)| (Some(mark), text));
        reader.add(text, mark);
    }
    reader
}

fn verdicts(blocks: &[&str]) -> Vec<Verdict> {
    let reader = read(blocks);
    (0..blocks.len()).map(|block| reader.reading(block).expect(blocks[block]).verdict).collect()
}

fn last_start(blocks: &[&str]) -> Start {
    read(blocks).reading(blocks.len() - 1).unwrap().start
}

#[track_caller]
fn assert_each(verdict: Verdict, blocks: &[&str]) {
    for block in blocks {
        assert_eq!(verdicts(&[block]), [verdict], "{block}\n{:?}", read(&[block]).reading(0));
    }
}

#[test]
fn the_printed_replies_tell_the_start() {
    assert_eq!(last_start(&[PUSH, PUSH]), Start::Empty);
    assert_eq!(last_start(&[PUSH, PUSH, "> LLEN q\n(integer) 2"]), Start::After { blocks: 2 });
    assert_eq!(last_start(&[PUSH, PUSH, PUSH, "> LLEN q\n(integer) 2"]), Start::After { blocks: 2 });
    assert_eq!(last_start(&[PUSH, "SADD q a"]), Start::Empty);
    assert_eq!(last_start(&[PUSH, "LPOP q"]), Start::After { blocks: 1 });
    assert_eq!(last_start(&[PUSH, "> RPUSH r a b\n(integer) 3"]), Start::Empty);
}

#[test]
fn a_story_that_began_anew_goes_on_for_any_number_of_blocks() {
    let pushes = [1].into_iter().chain(1..40).map(|length| format!("> RPUSH q a\n(integer) {length}"));
    let reading = read(&pushes.collect::<Vec<_>>()).reading(39).cloned().unwrap();
    assert_eq!((reading.verdict, reading.start), (Right, Start::After { blocks: 38 }));
}

#[test]
fn an_author_can_overrule_it() {
    assert_eq!(verdicts(&[PUSH, "fresh|> LLEN q\n(integer) 1"]), [Right, Wrong]);
    assert_eq!(verdicts(&[PUSH, "continue|> LLEN q\n(integer) 0"]), [Right, Wrong]);
    assert_eq!(verdicts(&["setup\nRPUSH q a b|> LLEN q\n(integer) 2", "> LPOP q\n\"a\""]), [Right, Right]);
    assert_eq!(verdicts(&["skip|> RPUSH q a\n(integer) 9", "> LLEN q\n(integer) 9"]), [Skipped, Unknown]);
    assert_eq!(verdicts(&[&format!("frehs|{PUSH}")]), [Unknown]);
}

#[test]
fn what_authors_really_print_is_right() {
    assert_each(
        Right,
        &[
            "> RPUSH q a b\n2\n> LRANGE q 0 -1\n1) a\n2) b\n> LPOP none\nnull",
            "> RPUSH q a b c d\n> LRANGE q 0 -1\n1) \"a\"\n...\n4) \"d\"",
            "SET name Ada\nGET name => Ada\nRPUSH q a b\nLRANGE q 0 -1 => a,b",
            "> SET k v\n> EXISTS k\ntrue",
            "> ZADD z 1.1 a\n> ZSCORE z a\n\"1.1000000000000001\"",
            "> config get maxmemory\nmaxmemory\n0",
            "> RPUSH q abcdef\n> LPOP q\n\"abc...\"",
            "> RPUSH q a b a\n> LPOS q a COUNT 0\n[0,2]",
            "RPUSH q a b # => 2\nLPOP q // \"a\"\nLRANGE q 0 -1\n# 1) \"b\"",
            "> SADD s a b\n> SMEMBERS s\n1) \"b\"\n2) \"a\"",
            "> HSET h a 1 b 2\n> HGETALL h\n1) \"b\"\n2) \"2\"\n3) \"a\"\n4) \"1\"",
            "> ZADD z 2 a\n> ZSCORE z a\n2.0\n> OBJECT ENCODING z\n\"ziplist\"",
            "> SET s 1\n+OK\n> LPOP s\n(error) ERR Operation against a key holding the wrong kind of value",
            "> SET s 1\n-> Redirected to slot [1] located at 127.0.0.1:7002\nOK",
            "> BLPOP q 5\n(nil)\n(5.02s)\n> RPUSH q a\n(integer) 1\n> LLEN q\n(integer) 1",
            "> BLPOP q 0\n1) \"q\"\n2) \"a\"\n> RPUSH q a\n(integer) 1",
            "> BLPOP q 0\n> RPUSH q a\n(integer) 1\n# The first terminal\n1) \"q\"\n2) \"a\"",
            "> SUBSCRIBE c\n1) \"subscribe\"\n2) \"c\"\n3) (integer) 1\n1) \"message\"\n2) \"c\"\n3) \"hi\"",
            "> SET s a\nok\n> RPUSH q a b\n(integer)2\n> LRANGE q 0 -1\n1)\"a\"\n2) “b”",
            "dragonfly$> SET s a\nOK\ndragonfly$> OBJECT ENCODING s\n\"raw\"",
        ],
    );
}

#[test]
fn a_mistake_is_wrong_in_any_style() {
    assert_each(
        Wrong,
        &[
            "> RPUSH q a b\n(integer) 3",
            "> EXISTS q\n(integer) 2",
            "> SADD s a\n> SUNIONSTORE all s\n(integer) 2",
            "> RPSUH q a\n(integer) 1",
            "> HGETAL h\n1) \"a\"\n2) \"1\"",
            "> LPPO q\n\"a\"",
            "RPUSH q a => 1\nLLNE q => 1",
            "> RPUSH q a\n(integer) 0",
            "> SET k v EX 60\n> GET k\n\"w\"",
            "> RPUSH q\n(integer) 1",
            "RPUSH q a b # => 3",
            "> RPUSH q a b\n> LRANGE q 0 -1\n1) b\n2) a",
            "> RPUSH q a b c\n> LRANGE q 0 -1\n1) \"a\"\n...\n3) \"b\"",
            "> SADD s a b\n> SMEMBERS s\n1) \"b\"\n2) \"b\"",
            "> HSET h a 1 b 2\n> HGETALL h\n1) \"b\"\n2) \"1\"\n3) \"a\"\n4) \"2\"",
            "> RPUSH q a\n> LSET q 5 b\n(error) ERR no such key",
            "> SET k v EX 60\n> TTL k\n(integer) 61",
            "> PFADD h a\n(integer) 1\n> RPUSH q a\n(integer) 2",
        ],
    );
    assert_eq!(verdicts(&[PUSH, "> LLEN q\n(integer) 7"]), [Right, Wrong]);
}

#[test]
fn what_the_page_does_not_show_is_unknown() {
    assert_each(
        Unknown,
        &[
            "> LPOP q\n\"a\"",
            "> LRANGE q 0 -1\n1) \"a\"\n> RPUSH q b\n(integer) 2",
            "> HSET h a 1\n(integer) 0",
            "$ redis-cli RPUSH q a\n(integer) 1\n$ ./worker\n$ redis-cli LLEN q\n(integer) 0",
            "> SET n 1\n> OBJECT REFCOUNT n\n(integer) 2147483647",
            "> RPUSH q 1\n(integer) 1\n...\n> RPUSH q 100\n(integer) 100",
            "> INCR visits\n(integer) 42",
            "> RPUSH q b\n(integer) 2\n> LRANGE q 0 -1\n1) \"a\"\n2) \"b\"",
            "> SET k v EX 5\nOK\n> GET k\n(nil)",
            "> SADD s a b\n> SPOP s\n> SMEMBERS s\n1) \"c\"",
            "> BLPOP q 0\n1) \"q\"\n2) \"a\"",
            "> SET k v\n-MOVED 7629 127.0.0.1:7001",
            "> RPUSH q a\n> MEMORY USAGE q\n(integer) 1",
            "> SET k v\n(error) READONLY You can't write against a read only replica.",
        ],
    );
}

#[test]
fn a_command_that_we_lack_spoils_only_what_it_names() {
    let blocks = [PUSH, "> PFADD h a\n(integer) 1", "> EXISTS h\n(integer) 1", "> LLEN q\n(integer) 2"];
    assert_eq!(verdicts(&blocks), [Right, Skipped, Unknown, Wrong]);
}

#[test]
fn a_runaway_block_does_not_stop_the_rest() {
    let blocks = [PUSH, "@fill big 100000000\n> LLEN big\n(integer) 1", "> LLEN q\n(integer) 1"];
    assert_eq!(verdicts(&blocks), [Right, Skipped, Right]);
}

#[test]
fn other_code_is_no_session() {
    for text in ["npm install redis", "SELECT * FROM jobs;", "> 1 + 1\n2", "> echo $HOME\n/root", "r.rpush('q', 'a')"] {
        assert_eq!(read(&[text]).reading(0), None, "{text}");
    }
}

#[test]
fn a_reply_may_have_a_block_of_its_own() {
    assert_eq!(with_output("LLEN q\n", "Output:\n(integer) 0\n", 3).unwrap(), "LLEN q\n\n\n\n(integer) 0\n");
    for (commands, output) in [(PUSH, "OK"), ("PING\nPING", "PONG\nPONG"), ("LLEN q", PUSH), ("make test", "OK")] {
        assert_eq!(with_output(commands, output, 5), None, "{commands}");
    }
}

#[test]
fn a_second_terminal_wakes_the_first() {
    let blocks = ["> PFADD h a\n> BLPOP q 0\n1) \"q\"\n2) \"a\"", PUSH];
    assert_eq!(verdicts(&[&blocks[0][12..], PUSH]), [Right, Right]);
    let staging = read(&blocks).staging(1).unwrap();
    assert_eq!((&staging.setup[..], &staging.transcript[..]), ("terminal-1> BLPOP q 0\n", "> RPUSH q a\n"));
}

#[test]
fn a_printed_stream_id_is_the_real_one_for_whoever_types_next() {
    let staging = read(&["> XADD s * a 1\n\"1526569495631-0\"", "> XLEN s\n(integer) 1"]).staging(1).unwrap();
    let mut engine = Engine::new(0, now());
    engine.run(&(staging.setup + &staging.transcript)).unwrap();
    assert_eq!(engine.check("> XDEL s 1526569495631-0\n(integer) 1").unwrap().mismatches, []);
}

/// A command's example with its replies, as a reference page would show it.
fn example_page(command: &Command) -> Option<String> {
    let asked: String =
        command.example.lines().map(|line| format!("> {}\n(double) 0\n", line.trim_start_matches("> "))).collect();
    let replies = Engine::new(0, now()).check(&asked).ok()?.mismatches;
    let lines: Vec<_> = asked.lines().collect();
    let answered = replies.iter().map(|reply| Some(format!("{}\n{}\n", lines[reply.line - 2], reply.actual.as_ref()?)));
    answered.collect::<Option<String>>().filter(|_| replies.len() * 2 == lines.len())
}

#[test]
fn a_wrong_integer_in_a_right_block_is_found_nine_times_in_ten() {
    let (mut dice, mut planted, mut found) = (Dice::new(0), 0, 0);
    // What a command without keys counts, such as subscribers, is seldom shown by a page.
    let about_data = Command::all().iter().filter(|command| command.keys != Keys::NoKeys);
    let pages: Vec<_> = about_data.filter_map(|command| example_page(command)).collect();
    for page in &pages {
        // The blocks above use the same few keys, as a long tutorial's do.
        let above = [dice.pick(&pages), dice.pick(&pages)];
        let verdict = |block: &String| read(&[above[0], above[1], block]).reading(2).map(|reading| reading.verdict);
        for (place, label) in page.match_indices("\n(integer) ").filter(|_| verdict(page) == Some(Right)) {
            let (before, rest) = page.split_at(place + label.len());
            let (number, after) = rest.split_once('\n').unwrap();
            let wrong = number.parse::<i64>().unwrap() + dice.between(1..=9);
            planted += 1;
            found += usize::from(verdict(&format!("{before}{wrong}\n{after}")) == Some(Wrong));
        }
    }
    assert!(planted >= 100 && found * 10 >= planted * 9, "{found} of {planted}");
}
