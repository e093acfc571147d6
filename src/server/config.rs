//! The settings that CONFIG SET can change.

use serde::{Deserialize, Serialize};

use crate::store::Settings;
use crate::store::collection::Thresholds;
use crate::store::stream::NodeLimits;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Config {
    pub lists: Settings,
    pub streams: NodeLimits,
    pub collections: Thresholds,
    /// `rdbcompression`: whether DUMP compresses.
    pub compress_dumps: bool,
    /// `maxmemory`. 0 leaves only our own ceiling.
    pub max_memory: u64,
}

impl Config {
    /// No setting lifts this: the data must fit a browser tab, with room for a reply as large as itself.
    pub const MEMORY_CEILING: u64 = 768 << 20;

    pub fn memory_limit(&self) -> u64 {
        if self.max_memory == 0 { Self::MEMORY_CEILING } else { self.max_memory.min(Self::MEMORY_CEILING) }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            lists: Settings::default(),
            streams: NodeLimits::default(),
            collections: Thresholds::default(),
            compress_dumps: true,
            max_memory: 0,
        }
    }
}
