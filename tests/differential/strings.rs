//! Strings that are changed in part, whose spare room shows in MEMORY USAGE.

use crate::pair::{self, Step};
use crate::patterns::{AROUND, STRINGS, Table};
use crate::redis::Redis;

pub const PARTS: Table = &[
    (8, "APPEND $key $number|$text"),
    (5, "SETRANGE $key $index|$size|250|5000|536870912 $number|$text"),
    (4, "GETRANGE|SUBSTR $key $index $index"),
    (2, "STRLEN|GETDEL|TOUCH $key"),
    (2, "GETSET $key $number|$text"),
    (4, "GETEX $key EX+$seconds|EX+0|EXAT+1|PXAT+$moment|PERSIST? PERSIST|KEEPTTL|EX+$seconds?"),
    (2, "DELEX $key IFEQ+$known|IFNE+$known|IF+$known?"),
    (1, "MSETNX $key $text $key $number"),
    (1, "RANDOMKEY"),
    (2, "COPY|RENAME $key $key"),
];

#[test]
fn random_string_sessions_agree() {
    crate::play_random(&[&[PARTS], &[PARTS, STRINGS], &[PARTS, STRINGS, AROUND]]);
}

#[test]
fn a_growing_string_takes_the_same_memory_at_each_size_of_header() {
    let redis = Redis::start();
    for length in [31, 126, 252, 32_764, 65_529, 1 << 20] {
        let grow = |more: usize| format!("SETRANGE k {} x", length - 2 + more);
        let lines = (0..4).flat_map(|more| ["SET k 1".into(), grow(more), "DEL k".into(), grow(more), grow(more + 1)]);
        let steps: Vec<_> =
            lines.map(|line| Step::Send(String::new(), line.split(' ').map(Vec::from).collect())).collect();
        pair::compare(&redis, &steps).unwrap_or_else(|difference| panic!("{difference}"));
    }
}
