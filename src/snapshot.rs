//! What the state's types need, beyond serde's derives, to be written to a snapshot and read back.
//!
//! A snapshot is only ever read by the build that wrote it. It is taken between two beats, so a field that is in use
//! only within one is skipped. So is a field that only a page's copy fills.

/// Bytes in one piece. Left to itself, serde takes them one at a time.
pub mod bytes {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytes)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: From<Vec<u8>>>(deserializer: D) -> Result<T, D::Error> {
        <&[u8]>::deserialize(deserializer).map(|bytes| bytes.to_vec().into())
    }
}
