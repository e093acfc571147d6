//! A key's value, with its expiry time.

use serde::{Deserialize, Serialize};

use super::{Config, Value, ValueView, string};
use crate::protocol::{Error, Result};
use crate::server::TimerId;
use crate::store::allocation::string_size;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub value: Value,
    /// In Unix milliseconds.
    pub(in crate::server) expiry: Option<(i64, TimerId)>,
    /// The key's object grew a field for its first expiry time. PERSIST does not take that back.
    pub(in crate::server) has_expiry_field: bool,
}

impl Record {
    pub(in crate::server) fn new(key: &[u8], mut value: Value, replaced: Option<&Self>) -> Self {
        let has_expiry_field = replaced.is_some_and(|old| old.has_expiry_field && string::moves_in(&value, &old.value));
        string::fit_beside(key, &mut value);
        Self { value, expiry: None, has_expiry_field }
    }

    pub fn expires_at(&self) -> Option<i64> {
        self.expiry.map(|(millis, _)| millis)
    }

    pub fn string(&self) -> Result<&[u8]> {
        self.value.as_string().ok_or(Error::WRONG_TYPE)
    }

    /// What MEMORY USAGE says.
    pub fn memory_usage(&self, key: &[u8]) -> usize {
        self.value.memory(self.object_size(key))
    }

    /// What it counts for in the server's used memory.
    pub fn footprint(&self, key: &[u8]) -> usize {
        self.value.quick_memory(self.object_size(key))
    }

    pub fn view(&self, key: &[u8], config: &Config) -> ValueView {
        self.value.view(self.object_size(key), config)
    }

    fn object_size(&self, key: &[u8]) -> usize {
        let expiry_field = if self.has_expiry_field || key.len() >= 128 { 8 } else { 0 };
        // The object's 16 bytes, and one that tells the size of the key's header.
        17 + expiry_field + string_size(key.len())
    }
}
