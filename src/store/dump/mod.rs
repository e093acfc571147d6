//! The payload of DUMP and RESTORE:
//!
//! ```text
//! type | body | RDB version (u16 LE) | CRC-64 of all before it (u64 LE)
//! ```

mod collections;
mod import;
mod read;
mod streams;
mod write;
mod ziplist;

use std::sync::LazyLock;

use crc::{CRC_64_REDIS, Crc, Table};

pub use collections::of_collection;
pub use import::{DumpProblem, ImportedList, Origin, import_list};
pub use read::{Fault, Restored, restore};
pub use streams::of_stream;
pub use write::{Payload, of_list, of_string};

const VERSION: u16 = 14;

const STRING: u8 = 0;
const LIST_OF_LISTPACKS: u8 = 18;

const PLAIN_NODE: usize = 1;
const PACKED_NODE: usize = 2;

/// The first bytes of a string that is not stored as its length and its bytes.
const INTEGER_OF_1: u8 = 0xc0;
const INTEGER_OF_4: u8 = 0xc2;
const COMPRESSED: u8 = 0xc3;

pub(crate) fn checksum(bytes: &[u8]) -> u64 {
    // The table is worked out on first use, which keeps 32 KB of noise out of the download.
    static CRC: LazyLock<Crc<u64, Table<16>>> = LazyLock::new(|| Crc::<u64, Table<16>>::new(&CRC_64_REDIS));
    CRC.checksum(bytes)
}
