//! What scripts leave behind: their sources, the state of `math.random`, and cjson's settings.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::protocol::{Error, Result};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scripts {
    /// The one that ran last comes last.
    cache: Rc<Vec<Rc<Script>>>,
    pub random: i64,
    pub json_settings: Vec<u8>,
    pub is_running: bool,
    /// For a server that only checks the form of commands.
    pub are_skipped: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Script {
    pub digest: String,
    pub source: Rc<[u8]>,
    /// It came by SCRIPT LOAD, so it is never evicted.
    pub is_pinned: bool,
}

impl Default for Scripts {
    fn default() -> Self {
        /// Where POSIX starts `lrand48`.
        const UNSEEDED: i64 = 0x1234_abcd_330e;
        Self {
            cache: Rc::default(),
            random: UNSEEDED,
            json_settings: Vec::new(),
            is_running: false,
            are_skipped: false,
        }
    }
}

impl Scripts {
    /// As in Redis.
    const MAX_UNPINNED: usize = 500;
    const MAX_SCRIPTS: usize = 10_000;
    const MAX_BYTES: usize = 64 << 20;

    /// It may be in upper case too.
    pub fn with_digest(&self, digest: &[u8]) -> Option<Rc<Script>> {
        self.cache.iter().rfind(|script| script.digest.as_bytes().eq_ignore_ascii_case(digest)).cloned()
    }

    /// Comparing a few sources is quicker than working out a SHA-1.
    pub fn lately_used(&self, source: &[u8]) -> Option<Rc<Script>> {
        self.cache.iter().rev().take(8).find(|script| *script.source == *source).cloned()
    }

    pub fn sources(&self) -> impl Iterator<Item = &[u8]> {
        self.cache.iter().map(|script| &*script.source)
    }

    /// Adds a script, or notes that it was used.
    pub fn remember(&mut self, script: &Rc<Script>) -> Result<()> {
        let known = self.cache.iter().rposition(|known| Rc::ptr_eq(known, script) || known.digest == script.digest);
        let cache = Rc::make_mut(&mut self.cache);
        if let Some(place) = known {
            let script = cache.remove(place);
            cache.push(script);
            return Ok(());
        }
        let mut unpinned = (0..cache.len()).filter(|&place| !cache[place].is_pinned);
        if let Some(oldest) =
            unpinned.next().filter(|_| !script.is_pinned && 1 + unpinned.count() >= Self::MAX_UNPINNED)
        {
            cache.remove(oldest);
        }
        let bytes: usize = cache.iter().map(|script| script.source.len()).sum();
        if cache.len() >= Self::MAX_SCRIPTS || bytes + script.source.len() > Self::MAX_BYTES {
            return Err(Error::limit("ERR the script cache is at this playground's limit of 64 MB or 10,000 scripts"));
        }
        cache.push(script.clone());
        Ok(())
    }

    pub fn flush(&mut self) {
        (self.cache, self.json_settings) = Default::default();
    }
}
