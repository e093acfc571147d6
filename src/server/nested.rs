//! Counts the commands that run inside an EXEC or a script, so that a replay can stop to look at one.

use super::Server;

#[derive(Clone, Debug, Default)]
pub struct Nested {
    /// How many have run since it was last cleared.
    pub count: u32,
    /// Whether the outermost command to run any was a script.
    pub by_script: bool,
    /// What a replay wants to see: what happens after so many, up to the end of the next.
    pub watch_after: Option<u32>,
    /// The server as that next one left it.
    pub seen: Option<Box<Server>>,
}

impl Server {
    #[inline]
    pub fn count_nested(&mut self) {
        self.nested.count += 1;
        self.recorder.mark_nested();
        match self.nested.watch_after {
            Some(after) if self.nested.count == after => self.recorder.watch(),
            Some(after) if self.nested.count == after + 1 => self.nested.seen = Some(Box::new(self.clone())),
            _ => {}
        }
    }
}
