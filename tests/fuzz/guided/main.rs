//! One of the targets under libFuzzer, which steers by coverage. `npm run fuzz` runs it.

#![no_main]

#[path = "../targets/mod.rs"]
mod targets;

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use targets::Target;

static TARGET: LazyLock<Target> = LazyLock::new(|| Target::named(&env::var("FUZZ_TARGET").expect("a target")));

fn write_seeds() {
    let corpus = PathBuf::from(env::var_os("FUZZ_CORPUS").expect("a folder"));
    for (number, seed) in TARGET.seeds.iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| {
    (TARGET.feed)(input);
});
