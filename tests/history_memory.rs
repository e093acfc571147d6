//! History's limit holds for the memory that it really takes. This test is alone here, since it counts allocations.

#![cfg(not(target_arch = "wasm32"))]

#[path = "support/heap.rs"]
mod heap;

use listscope::Engine;
use listscope::engine::Goal;

#[test]
fn old_lanes_are_given_back_and_branches_share_the_rest() {
    let mut engine = Engine::default();
    engine.watch();
    for name in ["early", "late"] {
        engine.run(&format!("@client {name}\nsleep 1ms\nPING\n@end\n@wait 50m\n@pause {name}")).unwrap();
        assert!(engine.frame().timeline.dropped);
        let megabytes = heap::live_bytes() >> 20;
        assert!(megabytes <= 256, "{megabytes} MB after {name}");
    }

    let before = heap::live_bytes();
    for _ in 0..2 {
        engine.run("PING\nPING").unwrap();
        let beat = engine.frame().timeline.beat;
        engine.seek(Goal::Beat(beat - 1));
        engine.run("PING").unwrap();
    }
    assert_eq!(engine.frame().undoable.len(), 2);
    let megabytes = heap::live_bytes().saturating_sub(before) >> 20;
    assert!(megabytes <= 8, "two branches took {megabytes} MB");
}
