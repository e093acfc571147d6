//! A served engine's side of its pages: the feed that it gives them, and what they may ask of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Control, Engine, FeedFrom};
use crate::message::{self, Message};
use crate::transcript::{self, Directive, Step, StepKind};

/// What somebody did in a served page.
#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    Paste { text: String, client: String },
    Control(Control),
}

/// A step that would reset the server, move its clock or take features away, under the programs that use it.
pub(super) fn disturbs_programs(step: &Step) -> bool {
    use StepKind::{Session, Title, Without};
    matches!(step.kind, Session(_) | Title(_) | Without(_) | StepKind::Directive { directive: Directive::Wait(_), .. })
}

impl Engine {
    /// From now on, keeps the recent past for [`Self::feed`]. It is [`Self::advance`] that drops what is older.
    pub fn keep_record(&mut self) {
        self.timeline.keep_record();
    }

    /// The next chunk for a page's [`Self::receive`]. `None` if the page has fallen further behind than the record goes.
    pub fn feed(&self, from: FeedFrom) -> Option<Vec<u8>> {
        self.timeline.feed(from)
    }

    /// Where a chunk that is taken now ends.
    pub fn feed_offset(&self) -> u64 {
        self.timeline.feed_offset()
    }

    /// Carries out what a page's [`Self::take_requests`] gave. The page learns the outcome from the feed.
    pub fn answer_page(&mut self, mut requests: &[u8]) -> Result<(), Message> {
        while !requests.is_empty() {
            let request;
            (request, requests) = postcard::take_from_bytes(requests).map_err(|_| message::damaged_feed())?;
            match request {
                Request::Paste { text, .. } if transcript::parse(&text).iter().any(disturbs_programs) => {
                    return Err(message::disturbs_programs());
                }
                Request::Paste { text, client } => _ = self.paste(&text, &client),
                Request::Control(control) => self.control(control),
            }
            self.hurry();
            self.tick(Duration::ZERO, &mut || false);
        }
        Ok(())
    }
}
