//! Whatever a server's programs and pages send, a page's copy stays equal to it. A damaged feed gives an error.
//!
//! The feed's own bytes would make poor input, since its checksum stops every mutation.

use std::time::Duration;

use listscope::Engine;
use listscope::engine::{Control, FeedFrom};

use super::{draw, resp};

/// Traffic for two programs, and requests of a page.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut page = page();
    page.paste("RPUSH q a\nBLPOP r 1\nLLEN q\n@client w x2\nj = BLPOP q 1\nwork 5ms\n@end", "you");
    page.control(Control::Direct("@crash w-1".into()));
    page.control(Control::Resend { client: "you".into(), ticket: 3.try_into().unwrap() });
    page.control(Control::Interrupt("you".into()));
    resp::seeds().into_iter().step_by(3).chain(vec![page.take_requests(); 9]).collect()
}

fn page() -> Engine {
    let mut engine = Engine::default();
    engine.watch();
    engine.follow();
    engine
}

pub fn feed(bytes: &[u8]) -> bool {
    let mut served = Engine::default();
    served.keep_findings();
    served.keep_record();
    let mut early = served.feed(FeedFrom::Oldest).unwrap();
    let mut late = Vec::new();
    let is_request = served.answer_page(bytes).is_ok();
    let programs = ["first", "second"].map(|name| served.connect(name).unwrap());
    let mut offset = 0;
    for program in programs {
        served.write(program, bytes);
        served.advance(Duration::from_millis(300));
        // Past the record's size, a page starts again.
        let Some(chunk) = served.feed(FeedFrom::Offset(offset)) else { return true };
        early.extend(&chunk);
        late.extend(if late.is_empty() { served.feed(FeedFrom::Present).unwrap() } else { chunk });
        offset = served.feed_offset();
    }

    for feed in [&early, &late] {
        let mut copy = replay(feed, 1 + bytes.len()).expect("the feed is sound");
        assert!(snapshot(&copy) == snapshot(&served), "the copy differs");
        draw(&mut copy);
    }
    let place = bytes.iter().map(|&byte| usize::from(byte)).sum::<usize>() % late.len();
    late[place] ^= 1 << (bytes.len() % 8);
    assert!(replay(&late, 1 + bytes.len()).is_none(), "damage went unseen");
    is_request || !served.is_closed(programs[0])
}

fn replay(feed: &[u8], piece_size: usize) -> Option<Engine> {
    let mut page = page();
    for piece in feed.chunks(piece_size) {
        page.receive(piece);
        page.replay_feed(&mut || false).ok()?;
    }
    Some(page)
}

fn snapshot(engine: &Engine) -> Vec<u8> {
    let mut copy = engine.fork();
    copy.keep_findings();
    copy.keep_record();
    copy.feed(FeedFrom::Present).unwrap()
}
