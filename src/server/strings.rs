//! Changing a part of a string, without copying the rest.

use super::{Event, Server, Value};

impl Server {
    /// Writes into the string that `key` holds, and tells its new length. Zeros fill any gap before `offset`.
    pub fn write_into_string(&mut self, key: &[u8], offset: usize, part: &[u8]) -> usize {
        let record = self.keyspace.get(key).expect("the key exists");
        if let Some(bytes) = record.value.as_string().filter(|_| !record.value.is_raw()) {
            self.store(key, Value::raw(bytes.into()), record.expires_at());
        } else {
            self.stats.changes += 1;
        }
        let (key, record) = self.keyspace.records.get_key_mut(key).expect("the key exists");
        self.keyspace.used_memory -= record.footprint(&key) as u64;
        let Value::String(string) = &mut record.value else { unreachable!("the key holds a string") };
        let length = string.write(offset, part);
        self.keyspace.used_memory += record.footprint(&key) as u64;
        self.touch(&key);
        self.recorder.record(|| Event::KeyCreated { key });
        length
    }
}
