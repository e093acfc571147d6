//! A damaged feed gives an error, however it is split. So does a damaged request from a page.

use std::time::Duration;

use listscope::Engine;
use listscope::engine::FeedFrom;

use super::{commands, draw, short_cases};

pub fn seeds() -> Vec<Vec<u8>> {
    let feed_of = |case: String| {
        let mut engine = Engine::default();
        engine.keep_record();
        let (client, mut feed) = (engine.connect("fuzz").unwrap(), engine.feed(FeedFrom::Oldest).unwrap());
        for line in commands(&case).take(8) {
            let offset = engine.feed_offset();
            engine.call(client, &line.arguments.iter().map(Vec::as_slice).collect::<Vec<_>>());
            engine.advance(Duration::from_millis(300));
            feed.extend(engine.feed(FeedFrom::Offset(offset)).unwrap());
        }
        [feed, engine.feed(FeedFrom::Present).unwrap()].concat()
    };
    let mut page = page();
    page.paste("RPUSH q a\nBLPOP r 1", "you");
    short_cases().take(40).map(feed_of).chain([page.take_requests()]).collect()
}

fn page() -> Engine {
    let mut engine = Engine::default();
    engine.watch();
    engine.follow();
    engine
}

pub fn feed(bytes: &[u8]) -> bool {
    _ = Engine::default().answer_page(bytes);
    let [whole, in_pieces] = [usize::MAX, 1 + bytes.len() % 23].map(|size| {
        let mut page = page();
        let result = bytes.chunks(size).try_for_each(|piece| {
            page.receive(piece);
            page.replay_feed(&mut || false).map(drop)
        });
        draw(&mut page);
        (result, page.now())
    });
    assert_eq!(whole, in_pieces);
    whole.0.is_ok()
}
