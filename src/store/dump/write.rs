//! Values into payloads.

use super::{COMPRESSED, INTEGER_OF_1, LIST_OF_LISTPACKS, PACKED_NODE, PLAIN_NODE, STRING, VERSION, checksum};
use crate::store::{List, lzf};
use crate::text::parse_integer;

/// No reply could carry a longer payload, so none is kept.
const MAX_KEPT: usize = 256 << 20;

#[derive(Debug, PartialEq)]
pub struct Payload {
    /// `None` if they are too many.
    pub bytes: Option<Vec<u8>>,
    /// Of the value alone, without its type, the version and the checksum.
    pub body_size: usize,
}

/// `compress` is the `rdbcompression` setting.
pub fn of_string(value: &[u8], compress: bool) -> Payload {
    let mut writer = Writer::new(STRING, compress);
    writer.string(value);
    writer.seal()
}

/// Both encodings are written alike: a listpack-encoded list is one packed node.
pub fn of_list(list: &List, compress: bool) -> Payload {
    let mut writer = Writer::new(LIST_OF_LISTPACKS, compress);
    writer.length(list.node_count());
    for (_, node) in list.nodes_from(0) {
        writer.length(if node.is_plain() { PLAIN_NODE } else { PACKED_NODE });
        match node.compressed() {
            Some(compressed) => writer.compressed(compressed, node.size()),
            None => writer.string(node.content().bytes()),
        }
    }
    writer.seal()
}

pub(super) struct Writer {
    pub(super) out: Vec<u8>,
    /// How many bytes have been dropped from before `out`, since there were too many.
    dropped: usize,
    compress: bool,
}

impl Writer {
    pub(super) fn new(kind: u8, compress: bool) -> Self {
        Self { out: vec![kind], dropped: 0, compress }
    }

    pub(super) fn length(&mut self, length: usize) {
        self.number(length as u64);
    }

    pub(super) fn number(&mut self, number: u64) {
        match number {
            0..0x40 => self.out.push(number as u8),
            0x40..0x4000 => self.out.extend((0x4000 | number as u16).to_be_bytes()),
            _ => {
                let (first, unused) = if u32::try_from(number).is_ok() { (0x80, 4) } else { (0x81, 0) };
                self.out.push(first);
                self.out.extend(&number.to_be_bytes()[unused..]);
            }
        }
    }

    pub(super) fn string(&mut self, value: &[u8]) {
        if let Some(integer) = parse_integer(value).and_then(|integer| i32::try_from(integer).ok()) {
            let doublings = u8::from(i8::try_from(integer).is_err()) + u8::from(i16::try_from(integer).is_err());
            self.out.push(INTEGER_OF_1 + doublings);
            return self.out.extend_from_slice(&integer.to_le_bytes()[..1 << doublings]);
        }
        let compressed = (self.compress && value.len() > 20).then(|| lzf::compress(value));
        match compressed.filter(|compressed| compressed.size_before_tail + 7 <= value.len()) {
            Some(compressed) => self.compressed(&compressed.bytes, value.len()),
            None => {
                self.length(value.len());
                self.bytes(value);
            }
        }
    }

    fn compressed(&mut self, compressed: &[u8], size: usize) {
        self.out.push(COMPRESSED);
        self.length(compressed.len());
        self.length(size);
        self.bytes(compressed);
    }

    fn bytes(&mut self, bytes: &[u8]) {
        if self.dropped + self.out.len() + bytes.len() > MAX_KEPT {
            self.dropped += self.out.len() + bytes.len();
            self.out.clear();
        } else {
            self.out.extend_from_slice(bytes);
        }
    }

    pub(super) fn seal(mut self) -> Payload {
        let body_size = self.dropped + self.out.len() - 1;
        self.out.extend(VERSION.to_le_bytes());
        self.out.extend(checksum(&self.out).to_le_bytes());
        Payload { bytes: (self.dropped == 0).then_some(self.out), body_size }
    }
}
