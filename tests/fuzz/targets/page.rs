//! Any blocks are read as a page. Each session gets a verdict that agrees with its differences, and can be staged.

use listscope::check::{Layout, PageReader, Verdict};
use listscope::server::Time;

use super::short_cases;

const OTHER_FORMS: [&str; 4] = [
    "> BLPOP q 0\n1) \"q\"\n2) \"a\"\n\n> RPUSH q a\n1\n\nskip|> LLEN q\n\nr.lpop('q')",
    "RPUSH q 茶 b # => 3\nLRANGE q 0 -1\n# 1) \"a\"\n# 2) b\n\nsetup SADD s a|> SMEMBERS s\n[a, ...]",
    "> XADD s * a 1\n1526569495631-0\n\ncontinue|> XRANGE s - +\n1) 1) 1526569495631-0\n…",
    "> RPSUH q a\n(integer) 1\n\nfresh|> PFADD h <item>\n(error) ERR no\n> LPOP h\n'a' (the first)",
];

pub fn seeds() -> Vec<Vec<u8>> {
    let in_blocks = short_cases().filter(|case| !case.contains('@')).map(|case| case.replacen("\n> ", "\n\n> ", 4));
    in_blocks.take(20).chain(OTHER_FORMS.into_iter().cycle().take(20).map(String::from)).map(Vec::from).collect()
}

/// Blank lines part the blocks, and a `|` ends a block's mark.
pub fn feed(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let mut reader = PageReader::new(0, Time::default(), Layout::Inferred, "");
    let mut is_accepted = true;
    for (index, block) in text.split("\n\n").enumerate() {
        let (mark, text) = block.split_once('|').map_or((None, block), |(mark, text)| (Some(mark), text));
        reader.add(text, mark);
        let Some(reading) = reader.reading(index) else { continue };
        let mut differences = reading.differences.iter();
        assert_eq!(reading.verdict == Verdict::Wrong, differences.clone().any(|it| it.verdict == Verdict::Wrong));
        assert!(differences.all(|it| it.correction.is_none() || it.verdict == Verdict::Wrong));
        assert_eq!(reading.reason.is_none(), reading.verdict == Verdict::Right);
        assert!(reader.staging(index).is_some());
        is_accepted &= reading.verdict != Verdict::Wrong;
    }
    is_accepted
}
