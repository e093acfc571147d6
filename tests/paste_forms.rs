//! What people paste: each form reads as the clean transcript, or is refused with its cause.
#![cfg(not(target_arch = "wasm32"))]

use std::time::{Duration, Instant};

use listscope::protocol::quoting::{join_arguments, quote, split_arguments, unescape};
use listscope::text::{Charset, escape};
use listscope::transcript::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The commands that `text` would run, as `client> ARGUMENTS; …`, with no prompt for the default client.
fn commands(text: &str) -> String {
    let describe = |step: Step| match step.kind {
        StepKind::Command(CommandLine { client, arguments, repeat, .. }) => {
            let prompt = client.filter(|client| client != DEFAULT_CLIENT).map(|client| client + "> ");
            Some(vec![prompt.unwrap_or_default() + &join_arguments(&arguments); repeat as usize].join("; "))
        }
        StepKind::Refused(refusal) => Some(format!("refused: {}", refusal.message)),
        _ => None,
    };
    parse(text).into_iter().filter_map(describe).collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn assert_commands(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(commands(text), *expected, "{text:?}");
    }
}

#[track_caller]
fn only_step(text: &str) -> Step {
    let mut steps = parse(text);
    assert_eq!(steps.len(), 1, "{text:?} gave {steps:?}");
    steps.remove(0)
}

#[track_caller]
fn command(text: &str) -> CommandLine {
    let step = only_step(text);
    let StepKind::Command(command) = step.kind else { panic!("{text:?} gave {step:?}") };
    command
}

#[track_caller]
fn directive(text: &str) -> Directive {
    let step = only_step(text);
    let StepKind::Directive { directive, .. } = step.kind else { panic!("{text:?} gave {step:?}") };
    directive
}

#[track_caller]
fn refusal(text: &str, cause: &str) -> (usize, Option<String>) {
    let step = only_step(text);
    let StepKind::Refused(refusal) = step.kind else { panic!("{text:?} gave {step:?}") };
    assert!(refusal.message.to_string().contains(cause), "{text:?} gave {refusal:?}");
    (step.line, refusal.offer)
}

#[test]
fn prompts_name_their_client() {
    let default_prompts = [
        "> ",
        ">",
        ">> ",
        "127.0.0.1:6379> ",
        "db.example:7000> ",
        "redis 127.0.0.1:6379> ",
        "redis> ",
        "Redis> ",
        "redis-cli> ",
        "redis:6379> ",
        "valkey> ",
        "dragonfly> ",
        "10.0.0.2:6379[3]> ",
        "127.0.0.1:6379(TX)> ",
        "127.0.0.1:6379[1](TX)> ",
        "[::1]:6379> ",
        "stage:0>",
        "redis /run/redis.sock> ",
        "not connected> ",
        "$ ",
    ];
    for prompt in default_prompts {
        let command = command(&format!("{prompt}LLEN mail"));
        assert_eq!((command.client.as_deref(), &*command.text), (Some(DEFAULT_CLIENT), "LLEN mail"), "{prompt:?}");
        assert_eq!(parse(prompt), [], "{prompt:?}");
    }
    assert_eq!(command("LLEN mail").client, None);
    assert_commands(&[
        ("w-1> LLEN q\n工人> LLEN q\nB>LLEN q\nB(TX)> LLEN q", "w-1> LLEN q; 工人> LLEN q; B> LLEN q; B> LLEN q"),
        ("LPUSH q a\n(integer) 1\n> LLEN q", "LPUSH q a; LLEN q"),
    ]);
    for name in ["", "a b", "redis", "w:1", "a>", "--", &"w".repeat(65)] {
        assert!(check_client_name(name).is_err(), "{name:?}");
    }
}

#[test]
fn shell_lines_give_their_command() {
    assert_commands(&[
        ("$ redis-cli LLEN mail\n3", "LLEN mail"),
        ("$ redis-cli -h $HOST -p 6380 --raw llen mail", "llen mail"),
        ("$ redis-cli", ""),
        ("$ redis-cli\nLPUSH q a\nLLEN q", "LPUSH q a; LLEN q"),
        ("$ redis-cli -p 7000\n127.0.0.1:7000> LLEN q", "LLEN q"),
        ("redis-cli --raw LRANGE q 0 -1\nfig\n@kim\nredis-cli LLEN q", "LRANGE q 0 -1; LLEN q"),
        ("docker exec -it redis redis-cli LLEN q", "LLEN q"),
        ("kim@box:~/app$ ./src/redis-cli -r 2 LPOP q # twice", "LPOP q; LPOP q"),
        ("root@4f2a:/data# redis-cli LLEN q", "LLEN q"),
        (r#"% redis-cli LPUSH q 'a\n' "b \"c\" \$d" e\ f 'it'\''s'"#, r#"LPUSH q "a\\n" "b \"c\" $d" "e f" "it's""#),
        ("$ redis-cli LPUSH q \\\n    a b\n(integer) 2", "LPUSH q a b"),
        ("$ redis-cli EVAL '\nreturn 1\n' 0", r#"EVAL "\nreturn 1\n" 0"#),
    ]);
}

#[test]
fn replies_are_never_input() {
    let replies = [
        "OK",
        "QUEUED",
        "\"a\"",
        "\"get\"",
        "(nil)",
        "(integer) -1",
        "(empty list or set)",
        "(error) ERR can't",
        "3",
        "list",
        " 9) \"i\"\n10) \"j\"",
        "1) 1) \"x\"\n   2) (nil)",
        "(nil)\n(5.01s)",
        "1# \"k\" => \"v\"",
        "\"a\"  # it's a",
    ];
    for reply in replies {
        for prompt in ["", "> "] {
            let printed = command(&format!("{prompt}LPOP q\n{reply}\n")).printed;
            assert_eq!(printed, Some(Printed { line: 2, text: reply.into() }));
        }
        refusal(reply, "looks like a reply");
    }
    let info = "# Clients\nconnected_clients:1\n\n# Keyspace\ndb0:keys=1";
    for prompt in ["", "> "] {
        assert_eq!(command(&format!("{prompt}INFO\n{info}")).printed.unwrap().text, info);
    }
    for (text, reply) in [("LPUSH q a (integer) 1", "(integer) 1"), ("LPUSH q a  => 1", "1")] {
        let command = command(text);
        assert_eq!((&*command.text, &*command.printed.unwrap().text), ("LPUSH q a", reply));
    }
    assert_commands(&[("> LPOP q\nget lost\na>b", "LPOP q"), (r#""LPUSH" "q" "a""#, "LPUSH q a")]);
}

#[test]
fn late_replies_name_their_client() {
    let late = |text: &str| parse(text).pop().unwrap().kind;
    let reply =
        |line, text: &str| StepKind::LateReply { client: "w".into(), printed: Printed { line, text: text.into() } };
    assert_eq!(late("  w> BLPOP q 0\n  w<\n  1) \"q\"\n  2) \"a\""), reply(3, "1) \"q\"\n2) \"a\""));
    assert_eq!(late("w> BLPOP q 1\n@wait 1s\nw< (nil)"), reply(3, "(nil)"));
}

#[test]
fn printed_replies_match_whatever_their_spelling() {
    let matches = |text: &str, actual| Printed { line: 1, text: text.into() }.matches(actual);
    for (printed, actual) in [
        ("(empty list or set)", "(empty array)"),
        ("\"é\"", r#""\xc3\xa9""#),
        (r#""\xC3\xA9""#, r#""\xc3\xa9""#),
        ("(integer) 2   # it's two", "(integer) 2"),
        ("\"a\" // first", "\"a\""),
        ("(nil)\n(5.01s)", "(nil)"),
        ("\t1)  \"a\"  \n\n\t2) \"b\"", "1) \"a\"\n2) \"b\""),
        ("1# \"k\" => \"v\"", "1) \"k\"\n2) \"v\""),
        ("fig\nred plum", "1) \"fig\"\n2) \"red plum\""),
        ("3", "(integer) 3"),
        ("# Clients\nblocked_clients:0", "# Clients\r\nblocked_clients:0\r\n"),
    ] {
        assert!(matches(printed, actual), "{printed:?}");
    }
    for (printed, actual) in [
        ("\"3\"", "(integer) 3"),
        ("\"a  b\"", "\"a b\""),
        ("\"a # b\"", "\"a # c\""),
        ("(nil)", "(empty array)"),
        ("1) \"a\"", "\"a\""),
        ("1) \"a\"", "1) \"a\"\n2) \"b\""),
        ("", "(nil)"),
    ] {
        assert!(!matches(printed, actual), "{printed:?}");
    }
}

#[test]
fn comments_are_told_from_data() {
    for line in ["# fill it", "// fill it", "-- fill it", "#don't", "### Part"] {
        assert_eq!(only_step(line).kind, StepKind::Comment(line.into()));
    }
    assert_eq!(only_step("## Part 2 ").kind, StepKind::Title("Part 2".into()));
    for (text, comment) in [
        ("LTRIM q 0 9", "# don't keep more"),
        ("BLPOP q 5", "// waits"),
        ("lpop q", "#取出"),
        ("LPOP q", "#it's gone # really"),
        ("LLEN q", "-- how many"),
        ("LSET q 0 #red", "#colour"),
        ("SORT q GET #", "# itself"),
    ] {
        let command = command(&format!("{text}   {comment}"));
        assert_eq!((&*command.text, command.comment.as_deref()), (text, Some(comment)));
    }
    for text in [
        "RPUSH tags #redis #lists",
        "RPUSH q http://a.example/#x",
        "RPUSH q #",
        "SORT q GET #",
        "SORT q GET # GET w_*",
        "LRANGE q 0 -1",
        "RPUSH q \"a # b\"",
        "XREADGROUP GROUP g c STREAMS s:1 >",
        "RPUSH q \"“a” –1 <b> [c];\"",
        "RPUSH q it’s 1990–1995 [1,2] [a,b] <b>x</b> {tag}:1 a|b f(x)",
        "RPUSH q \"a\u{a0}b\"",
    ] {
        let command = command(text);
        assert_eq!(command.arguments, split_arguments(text.as_bytes()).unwrap(), "{text:?}");
        assert_eq!((command.comment, command.hints), (None, vec![]), "{text:?}");
    }
}

#[test]
fn quotation_marks_and_brackets_in_ordinary_text_are_data() {
    let values = "他说“你好” “你好”他说 “你好”，“再见” ‘好’的 «привет» »Hallo« ‹a› 「你好」 《三体》 er:„Hallo“ “Hi”! 12” ’90s dogs’ \
                  [紧急]修复 [срочно] [urgent] [URGENT]fix [a][b] [été] 【紧急】 <重要>通知 他说<你好> Ada<ada@example.org>";
    for value in values.split(' ').chain(["[WARN] disk full", "[очень срочно] чинить", "’90s 12”"])
    {
        for text in [format!("RPUSH 书 {value}"), format!("XADD s * note {}", value.replace(' ', "_"))] {
            let command = command(&text);
            assert_eq!((command.arguments, command.hints), (split_arguments(text.as_bytes()).unwrap(), vec![]));
        }
    }
    assert_commands(&[("$ redis-cli RPUSH 书 他说“你好”", "RPUSH 书 \"他说“你好”\"")]);
}

#[test]
fn an_offer_changes_only_what_its_message_names() {
    for (text, cause, offer) in [
        ("RPUSH q “a b” 他说“你好” «c» 1990–1995", "Curly", "RPUSH q \"a b\" 他说“你好” «c» 1990–1995"),
        ("RPUSH q “she said ‘hi’ –1 a\u{200b}b”", "Curly", "RPUSH q \"she said ‘hi’ –1 a\u{200b}b\""),
        ("RPUSH q ‘it’s “so”’", "Curly", "RPUSH q 'it’s “so”'"),
        ("RPUSH q “it's”", "Curly", "RPUSH q \"it's\""),
        ("RPUSH q “a b\"", "Curly", "RPUSH q \"a b\""),
        ("$ redis-cli RPUSH q \"a b”", "Curly", "redis-cli RPUSH q \"a b\""),
        ("RPUSH q \"他说“你好”", "left open", "RPUSH q \"他说“你好”\""),
        ("LSET q –1 他说“你好” # “last”", "minus", "LSET q -1 他说“你好” # “last”"),
        ("XADD s 1–0 years 1990–1995", "minus", "XADD s 1-0 years 1990–1995"),
        ("XRANGE s 1–0 5–0", "minus", "XRANGE s 1-0 5-0"),
        ("RPUSH “q” a\u{200b}b", "invisible", "RPUSH \"q\" ab"),
    ] {
        assert_eq!(refusal(text, cause).1.as_deref(), Some(offer), "{text:?}");
    }
}

#[test]
fn spacing_and_wrapping_change_nothing() {
    for text in [
        "\u{feff}> LPUSH q a\r\n(integer) 1\r\n\r\n> LLEN q\r\n",
        "LPUSH q a\rLLEN q",
        "\x1b[1;32m> \x1b[0mLPUSH q \x1b[33m\"a\"\x1b[0m\n\x1b[K> LLEN q\0",
        "\t LPUSH\tq\ta  \n\n\n    LLEN q\u{200b}",
        ">\u{a0}LPUSH\u{a0}q\u{3000}\"a\"\u{a0}\n>\u{3000}LLEN q",
        "```redis\nLPUSH q a\nLLEN q\n```",
        "LPUSH q a\nLLEN q\n```",
        "`LPUSH q a`\n`LLEN q`",
        "Set it up:\n```\n> LPUSH q a\n```\n## Next\n> Note: LPUSH is fast\n~~~sh\nLLEN q\n~~~\n```\n1\n```",
    ] {
        assert_eq!(commands(text), "LPUSH q a; LLEN q", "{text:?}");
    }
    assert_commands(&[
        (
            "> EVAL \"local a = 1\n\n  -- it's one\n  return a\" 0\n(integer) 1",
            r#"EVAL "local a = 1\n\n  -- it's one\n  return a" 0"#,
        ),
        ("script load 'return\n1'\nLLEN q", r#"script load "return\n1"; LLEN q"#),
        ("3 LPOP q", "LPOP q; LPOP q; LPOP q"),
        ("3 items remain", "3 items remain"),
    ]);
    for text in ["RPUSH q \"a\nLLEN q", "EVAL \"local a\nreturn a\nLLEN q"] {
        assert_eq!(commands(text), "refused: A quote is left open: the closing \" is missing.; LLEN q");
    }
}

#[test]
fn doubtful_lines_are_refused_with_their_cause() {
    for (text, cause, offer) in [
        ("RPUSH q “a b”", "Curly", Some("RPUSH q \"a b\"")),
        ("w> RPUSH q ‘a’ \"“b”\"", "Curly", Some("w> RPUSH q 'a' \"“b”\"")),
        ("RPUSH q \"it’s b”", "Curly", Some("RPUSH q \"it’s b\"")),
        ("$ redis-cli RPUSH q “a b”", "Curly", Some("redis-cli RPUSH q \"a b\"")),
        ("LRANGE “q” 0 —1", "Curly", Some("LRANGE \"q\" 0 -1")),
        ("> LRANGE q 0 –1\n1) \"a\"", "minus", Some("LRANGE q 0 -1")),
        ("LTRIM q −5 ‑1", "minus", Some("LTRIM q -5 -1")),
        ("LLEN ma\u{200b}il", "invisible", Some("LLEN mail")),
        ("LPUSH q <your item>", "placeholder", None),
        ("LLEN user:<id>", "placeholder", None),
        ("LPOP key [count]", "placeholder", None),
        ("LPOP q [数量]", "placeholder", None),
        ("LPUSH q <ваш элемент>", "placeholder", None),
        ("LPUSH key value1 [value2]", "placeholder", None),
        ("LPUSH q [your item]", "placeholder", None),
        ("LINDEX q [index]", "placeholder", None),
        ("RPUSH q “a b", "Curly", None),
        ("RPUSH q “a”, “b”", "Curly", None),
        ("RPUSH q a b ...", "placeholder", None),
        ("LRANGE key start stop", "placeholder", None),
        ("$ redis-cli LLEN <key>", "placeholder", None),
        ("RPUSH q \"a", "left open", Some("RPUSH q \"a\"")),
        ("RPUSH q it's", "never closed", None),
        ("RPUSH q \"a\";", "followed by a space", Some("RPUSH q \"a\"")),
        ("r.rpush(\"q\", \"a b\")", "client library", Some("RPUSH q \"a b\"")),
        (">>> r.llen('q')\n2", "client library", Some("LLEN q")),
        ("const n = await client.lPush('q', ['a', 'b']);", "client library", Some("LPUSH q a b")),
        ("print(r.blpop('q', timeout=5))", "client library", Some("BLPOP q 5")),
        ("redis.rpush \"q\", 1", "client library", Some("RPUSH q 1")),
        ("r.rpush('q', job)", "client library", None),
        ("import redis", "client library", None),
        ("$ redis-cli LRANGE q 0 -1 | jq", "shell syntax", Some("LRANGE q 0 -1")),
        ("LRANGE q 0 -1 | jq", "shell syntax", Some("LRANGE q 0 -1")),
        ("$ redis-cli RPUSH q \"$JOB\"", "shell syntax", None),
        ("$ redis-cli RPUSH q job{1..9}", "shell syntax", None),
        ("$ redis-cli --bigkeys", "--bigkeys", None),
        ("$ npm install\nadded 3 packages", "shell command", None),
        ("echo PING | redis-cli", "shell command", None),
        ("1. LLEN q", "bullet", Some("LLEN q")),
        ("0 PING", "repeated", None),
        ("100001 PING", "repeated", None),
        ("> RPUSH q a (integer) 1 > LLEN q", "run together", None),
    ] {
        assert_eq!(refusal(text, cause).1.as_deref(), offer, "{text:?}");
    }
    refusal(&"a".repeat((256 << 20) + 1), "256 MB");
}

#[test]
fn surprising_lines_run_with_a_hint() {
    for (text, hint) in [
        ("RPUSH q a;", "semicolon was stored"),
        ("RPUSH q a, b", "comma"),
        ("RPUSH q a #add one", "were stored"),
        ("RPUSH q «Война и мир»", "ended at the space"),
        ("RPUSH q 他说“你好 世界”", "ended at the space"),
        ("BLPOP q 5000", "in seconds"),
        ("BLMPOP 5000 1 q LEFT", "in seconds"),
        ("> LLEN q\nLPUSH q a", "Line 2 has no prompt"),
    ] {
        assert!(command(text).hints.iter().any(|given| given.to_string().contains(hint)), "{text:?}");
    }
    assert_commands(&[("BRPOP q 0\nLPUSH q a", "BRPOP q 0; LPUSH q a")]);
}

#[test]
fn directives_are_read() {
    for (text, ms) in [("400", 400), ("400ms # a while", 400), ("1.5 s", 1500), ("2m", 120_000), ("1,000", 1000)] {
        assert_eq!(directive(&format!("@wait {text}")), Directive::Wait(Duration::from_millis(ms)));
    }
    assert_eq!(
        directive("@fill \"a b\" 1_000 64"),
        Directive::Fill { key: "a b".into(), numbers: 1..1001, bytes: Some(64) }
    );
    assert_eq!(directive("> @CRASH w-1"), Directive::Control { verb: Verb::Crash, name: "w-1".into() });
    for (text, cause) in [
        ("@wait", "missing"),
        ("@wait -1", "not a duration"),
        ("@wait 1,5s", "not a duration"),
        ("@wait 99999999999999999999999", "10 years"),
        ("@fill q", "KEY COUNT"),
        ("@fill q 1.000", "whole numbers"),
        ("@fill q 100000001", "at most"),
        ("@fill q 1 999999999", "64 MB"),
        ("@pause", "NAME"),
        ("@wiat 4", "not a directive"),
        ("@end", "no @client"),
    ] {
        refusal(text, cause);
    }
}

#[test]
fn client_blocks_are_read_or_refused_whole() {
    let text =
        "@client w x3\n  job = BLPOP {q:1} 0\n  # busy\n  work 1..2s\n  RPUSH {{tag}} '{\"id\":{n}}' {name}{job}\n@end";
    let Directive::Client { name, count, routine } = directive(text) else { panic!() };
    assert_eq!((&*name, count, routine.variables), ("w", Some(3), 1));
    let text = |text: &str| Piece::Text(text.into());
    let push = vec![
        vec![text("RPUSH")],
        vec![text("{tag}")],
        vec![text("{\"id\":"), Piece::Round, text("}")],
        vec![Piece::Name, Piece::Variable(0)],
    ];
    assert_eq!(
        routine.steps.into_iter().map(|step| step.task).collect::<Vec<_>>(),
        [
            Task::Command {
                assign: Some(0),
                assign_name: None,
                words: vec![vec![text("BLPOP")], vec![text("{q:1}")], vec![text("0")]]
            },
            Task::Work(listscope::transcript::Span::Between(1_000_000, 2_000_000)),
            Task::Command { assign: None, assign_name: None, words: push },
        ]
    );
    for (text, cause, line) in [
        ("@client w\nLPOP q\nRPUSH done {jbo}\n@end", "{jbo}", 3),
        ("@client w\nLPOOP q\n@end", "not a command", 2),
        ("@client w\nPING\nrounds many\n@end", "whole number", 3),
        ("@client w\ncrash 3s\n@end", "crash every", 2),
        ("@client w\nsleep soon\n@end", "not a duration", 2),
        ("@client w\nsleep 2s..1s\n@end", "backwards", 2),
        ("@client w\nn = LPOP q\n@end", "built in", 2),
        ("@client w\nLPOP q", "no @end", 1),
        ("@client w\n@end", "no steps", 1),
        ("@client w x1001\nLPOP q\n@end", "x1000", 1),
    ] {
        assert_eq!(refusal(text, cause).0, line, "{text:?}");
    }
}

#[test]
fn splitting_follows_redis_cli() {
    let split = |line: &str| split_arguments(line.as_bytes()).ok().map(|arguments| join_arguments(&arguments));
    assert_eq!(
        split(r#" a"b c" "\x41\xZ\q\n" '\'\n' d\e # "" "#).unwrap(),
        r##""ab c" "AxZq\n" "'\\n" "d\\e" "#" """##
    );
    for line in ["\"a", "'a", "\"a\"b", "\"a\\\"", "'a''b'"] {
        assert_eq!(split(line), None, "{line:?}");
    }
}

#[test]
fn repetitive_text_takes_linear_time() {
    let pieces = [
        "EVAL \\\"x\n",
        "eval \\\"x\n",
        "@client w\n",
        "> @client w\n",
        "redis-cli \\\n",
        "```\n",
        "## a\n",
        "1) \"a\"\n",
        "#a ",
        "<a ",
        "[a ",
        "f(",
        "{",
        "..",
        "“",
        "“a ",
        "-> ",
        ">",
        "(TX)",
    ];
    for piece in pieces {
        for (before, after) in [("", ">"), ("LPOP q ", ""), ("$ redis-cli ", ""), ("@client w\nRPUSH q ", "\n@end")] {
            let text = format!("{before}{}{after}", piece.repeat(100_000));
            let start = Instant::now();
            parse(&text);
            // Far above what a busy machine needs, far below what 100,000 squared would.
            assert!(start.elapsed() < Duration::from_secs(20), "{before:?} {piece:?}");
        }
    }
}

/// Bits of transcripts that mean something to the parser.
fn fragment() -> impl Strategy<Value = String> {
    let known = "\n|\n|\r| | |\u{a0}|\u{200b}|> |w> |w<|\x1b[|$ |redis-cli |-r |RPUSH q |LPOP q |EVAL |INFO|\"|'|\\|\\x|“|’|–|茶|#|\
                 # |## |//|--|```|`|@wait |@fill |@client w|@end|sleep |j = |{|}|{n}|..|1|s|(|)|(nil)|1) |=> |r.llen(|<|[|]|;";
    prop_oneof![9 => prop::sample::select(known.split('|').collect::<Vec<_>>()).prop_map(String::from), 1 => any::<char>().prop_map(String::from)]
}

fn argument() -> impl Strategy<Value = Vec<u8>> {
    let text = prop::collection::vec(fragment(), 0..3).prop_map(|fragments| fragments.concat().into_bytes());
    prop_oneof![text, prop::collection::vec(any::<u8>(), 0..6)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn quoted_arguments_read_back(values in prop::collection::vec(argument(), 2..6)) {
        let arguments = [vec![b"RPUSH".to_vec()], values].concat();
        let line = join_arguments(&arguments);
        prop_assert_eq!(&split_arguments(line.as_bytes()).unwrap(), &arguments);
        prop_assert_eq!(&command(&line).arguments, &arguments);
        prop_assert_eq!(&command(&format!("w> {line} # note")).arguments, &arguments);
    }

    #[test]
    fn escaping_is_reversible(bytes in argument()) {
        prop_assert_eq!(&unescape(&escape(&bytes, Charset::Ascii)), &bytes);
        prop_assert_eq!(&unescape(&escape(&bytes, Charset::Utf8)), &bytes);
        prop_assert_eq!(quote(&bytes).lines().count(), 1);
    }

    #[test]
    fn any_text_is_read(fragments in prop::collection::vec(fragment(), 0..40), in_block: bool) {
        let text = fragments.concat();
        let text = if in_block { format!("@client w\n{text}\n@end") } else { text };
        let printed = Printed { line: 1, text: text.clone() };
        prop_assert!(printed.matches(&text));
        printed.matches("1) \"a\"");
        for step in parse(&text) {
            match step.kind {
                StepKind::Command(command) => prop_assert!(!command.arguments.is_empty()),
                StepKind::Refused(Refusal { offer: Some(offer), .. }) => {
                    prop_assert!(!commands(&offer).starts_with("refused"), "{offer:?}");
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_command_typed_in_another_keyboard_mode_gets_the_line_that_was_meant() {
    let cases = [
        ("LRANGE q ０ －１", Some("LRANGE q 0 -1")),
        ("LSET ｑ ０ ａ", Some("LSET ｑ 0 ａ")),
        ("ＲＰＵＳＨ\u{3000}ｑ\u{3000}你好 \"ａ\"", Some("RPUSH\u{3000}q\u{3000}你好 \"ａ\"")),
        ("LMOVE a b ＬＥＦＴ RIGHT", Some("LMOVE a b LEFT RIGHT")),
        ("дкфтпу й 0 -1", Some("lrange q 0 -1")),
        ("КЗГЫР jobs привет", Some("RPUSH jobs привет")),
        ("RPUSH q １２３ привет", None),
        ("привет мир", None),
        ("LRANGE q 零 一", None),
    ];
    for (typed, meant) in cases {
        assert_eq!(keyboard_correction(typed).map(|(_, line)| line).as_deref(), meant, "{typed}");
    }
}

#[test]
fn a_script_is_seen_coming_however_its_command_is_spelled() {
    let names = ["eval", "EVAL_RO", r#""EVAL""#, r#"EV"AL""#, r#""\x45VAL""#, r#""E\VAL""#, "EV\x1b[0mAL"];
    for name in names {
        assert!(listscope::transcript::needs_lua(&format!("> PING\n> {name} 'return 1' 0")), "{name}");
    }
    assert!(listscope::transcript::needs_lua("script load 'return 1'"));
    assert!(listscope::transcript::needs_lua("$ redis-cli EV\\\nAL 'return 1' 0"));
    assert!(!listscope::transcript::needs_lua("> SET eval script"));
}
