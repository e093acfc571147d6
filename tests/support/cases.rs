//! The transcripts in `tests/cases`, built in so that a browser has them too.

pub const CASES: &[(&str, &str)] = &[
    ("lists.txt", include_str!("../cases/lists.txt")),
    ("list-pitfalls.txt", include_str!("../cases/list-pitfalls.txt")),
    ("list-corners.txt", include_str!("../cases/list-corners.txt")),
    ("streams.txt", include_str!("../cases/streams.txt")),
    ("scripts.txt", include_str!("../cases/scripts.txt")),
];
