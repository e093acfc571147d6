//! History's limit holds for the memory that it really takes. This test is alone here, since it counts allocations.

#![cfg(not(target_arch = "wasm32"))]

#[path = "support/heap.rs"]
mod heap;

use listscope::Engine;

#[test]
fn a_client_that_was_busy_long_ago_gives_its_lane_back() {
    let mut engine = Engine::default();
    engine.watch();
    for name in ["early", "late"] {
        engine.run(&format!("@client {name}\nsleep 1ms\nPING\n@end\n@wait 50m\n@pause {name}")).unwrap();
        assert!(engine.frame().timeline.dropped);
        let megabytes = heap::live_bytes() >> 20;
        assert!(megabytes <= 256, "{megabytes} MB after {name}");
    }
}
