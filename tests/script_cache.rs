//! Compiled scripts are kept, within a limit. This test is alone here, since it counts allocations.

#![cfg(not(target_arch = "wasm32"))]

#[path = "support/heap.rs"]
mod heap;

use listscope::{Engine, Reply};

/// Runs a script that takes 12 bytes a line, and gives the allocations that this took.
fn run(number: i64, lines: usize) -> usize {
    let script = format!("local sum = {number} {} return sum", "sum = sum+0\n".repeat(lines));
    let mut engine = Engine::default();
    let client = engine.connect("").unwrap();
    let before = heap::allocations();
    assert_eq!(engine.call(client, &[b"EVAL", script.as_bytes(), b"0"]), Some(Reply::Integer(number)));
    heap::allocations() - before
}

#[test]
fn many_scripts_and_long_ones_are_compiled_once_until_they_fill_the_cache() {
    let run_library = || (0..60).map(|number| run(number, if number == 0 { 10_000 } else { 500 })).collect::<Vec<_>>();
    for (compiling, repeating) in run_library().into_iter().zip(run_library()) {
        assert!(repeating < compiling / 10, "{compiling} allocations at first, and then {repeating}");
    }

    let live_bytes_after = |numbers: std::ops::Range<i64>| {
        numbers.for_each(|number| _ = run(number, 20_000));
        heap::live_bytes()
    };
    let full = live_bytes_after(100..105);
    assert!(live_bytes_after(105..110) <= full);
}
