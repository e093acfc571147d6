//! The listpack's forerunner, in which servers before Redis 7 dump their lists, small hashes and small sorted sets. It is only ever read.
//!
//! ```text
//! total size (u32 LE) | offset of the last entry (u32 LE) | entry count (u16 LE) | entry … | ff
//! entry: size of the entry before | head | data
//! ```

use crate::store::Entry;

const HEADER: usize = 10;
const LONG_SIZE: u8 = 0xfe;

/// `None` unless the header and every entry agree.
pub fn elements(ziplist: &[u8]) -> Option<Vec<Vec<u8>>> {
    let (header, entries) = ziplist.split_at_checked(HEADER)?;
    let mut rest = entries.strip_suffix(&[0xff])?;
    let (mut elements, mut previous_size) = (Vec::new(), 0);
    while !rest.is_empty() {
        let before = rest.len();
        let stated = match *rest.split_off_first()? {
            LONG_SIZE => little_endian(rest.split_off(..4)?),
            short => short.into(),
        };
        (stated == previous_size).then_some(())?;
        elements.push(entry(&mut rest)?.to_vec());
        previous_size = before - rest.len();
    }
    let [size, last, count] = [&header[..4], &header[4..8], &header[8..]].map(little_endian);
    let agrees = size == ziplist.len() && last == size - 1 - previous_size;
    (agrees && (count == elements.len() || count == 0xffff)).then_some(elements)
}

fn entry<'a>(rest: &mut &'a [u8]) -> Option<Entry<'a>> {
    let first = *rest.split_off_first()?;
    let length = match first {
        0x00..0x40 => first.into(),
        0x40..0x80 => u16::from_be_bytes([first & 0x3f, *rest.split_off_first()?]).into(),
        0x80..0xc0 => u32::from_be_bytes(*rest.split_off(..4)?.first_chunk()?) as usize,
        0xf1..=0xfd => return Some(Entry::Integer(i64::from(first - 0xf1))),
        _ => {
            let widths = [(0xfe, 1), (0xc0, 2), (0xf0, 3), (0xd0, 4), (0xe0, 8)];
            let (_, width) = widths.into_iter().find(|&(head, _)| head == first)?;
            return rest.split_off(..width).map(Entry::little_endian);
        }
    };
    rest.split_off(..length).map(Entry::String)
}

fn little_endian(bytes: &[u8]) -> usize {
    bytes.iter().rfold(0, |value, &byte| value << 8 | usize::from(byte))
}
