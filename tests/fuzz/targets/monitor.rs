//! A log from MONITOR is a transcript, and the same must hold for it. Among that target's seeds it would be too rare.

use listscope::text::{Charset, escape};

use super::{commands, short_cases};

const OTHER_FORMS: [&str; 4] = [
    "OK\n9.000001 [0 [::1]:7] \"blpop\" \"q\" \"1\"\n9.000002 [2 unix:/r] \"evalsha\" \"f\" \"0\"\n9.000003 [0 lua] \"rpush\" \"q\" \"\\xff\"",
    "1.000001 [0 a:1] \"multi\"\r\n1.000100 [0 a:1] \"xadd\" \"s\" \"*\" \"a\" \"b\"\n1.000200 [0 a:1] \"exec\"\n2.000000 [0 b:2] \"xdel\" \"s\" \"999-0\"\n3.000000 [0 a:1] \"get",
    "$ redis-cli monitor\n+1.000001 [0 a:1] \"hello\" \"3\" \"auth\" \"(redacted)\" \"(redacted)\"\n^C1.500000 [1 a:1] \"select\" \"1\"",
    "1.000001 [0 unix:/r] \"brpop\" \"q\" \"0\"\n1.000002 [0 unix:/r] \"client\" \"setname\" \"w\"\n1.900000 [0 unix:/r] \"lpush\" \"q\" \"a\"",
];

pub fn seeds() -> Vec<Vec<u8>> {
    let log_of = |case: String| {
        let lines = commands(&case).enumerate().map(|(place, line)| {
            let words: Vec<_> = line.arguments.iter().map(|word| escape(word, Charset::Ascii)).collect();
            format!("1798894998.{:06} [0 a:{}] \"{}\"\n", place * 9000, place % 2, words.join("\" \""))
        });
        lines.collect::<String>()
    };
    let other_forms = OTHER_FORMS.into_iter().cycle().take(40).map(String::from);
    short_cases().step_by(3).map(log_of).chain(other_forms).map(Vec::from).collect()
}
