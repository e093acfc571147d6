//! An entry's ID: a time in milliseconds, and a sequence number within it.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct StreamId {
    pub millis: u64,
    pub sequence: u64,
}

impl StreamId {
    pub const MIN: Self = Self { millis: 0, sequence: 0 };
    pub const MAX: Self = Self { millis: u64::MAX, sequence: u64::MAX };

    pub fn next(self) -> Option<Self> {
        self.number().checked_add(1).map(Self::of_number)
    }

    pub fn previous(self) -> Option<Self> {
        self.number().checked_sub(1).map(Self::of_number)
    }

    /// As Redis's radix trees hold it.
    pub fn to_bytes(self) -> [u8; 16] {
        self.number().to_be_bytes()
    }

    pub fn from_bytes(bytes: [u8; 16]) -> Self {
        Self::of_number(u128::from_be_bytes(bytes))
    }

    pub fn to_text(self) -> Vec<u8> {
        let (mut millis, mut sequence) = (itoa::Buffer::new(), itoa::Buffer::new());
        let mut text = Vec::with_capacity(24);
        text.extend_from_slice(millis.format(self.millis).as_bytes());
        text.push(b'-');
        // It is too short to be worth a call to `memcpy`.
        sequence.format(self.sequence).bytes().for_each(|digit| text.push(digit));
        text
    }

    fn number(self) -> u128 {
        u128::from(self.millis) << 64 | u128::from(self.sequence)
    }

    fn of_number(number: u128) -> Self {
        Self { millis: (number >> 64) as u64, sequence: number as u64 }
    }
}

impl fmt::Display for StreamId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.to_text()))
    }
}

impl Serialize for StreamId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            (self.millis, self.sequence).serialize(serializer)
        }
    }
}
