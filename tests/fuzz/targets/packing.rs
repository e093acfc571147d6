//! `cmsgpack` and `struct` refuse some bytes, or read values that they can write and read back.

use super::holds_in_lua;

/// Writing cuts deep tables short with nils, and an array with those is next written as a map. From then on it is stable.
const MESSAGE_PACK: &str = "
local function again(bytes) return cmsgpack.pack(cmsgpack.unpack(bytes)) end
local is_packed, written = pcall(function() return again(again(ARGV[1])) end)
if not is_packed then return 0 end
return #again(written) <= #written and 1 or written";

/// The input is a format, a zero byte, and data. Packing meets the same format with the values that it gave.
const STRUCT: &str = "
local format, data = ARGV[1]:match('^(%Z*)%z?(.*)')
local has_size, size = pcall(struct.size, format)
local values = {pcall(struct.unpack, format, data)}
if not table.remove(values, 1) then return 0 end
local after = table.remove(values)
local is_packed, written = pcall(struct.pack, format, unpack(values))
return (not has_size or is_packed and #written == size and after == size + 1) and 1 or format";

pub fn message_pack_seeds() -> Vec<Vec<u8>> {
    let job = b"\x93\xa4mail\xcd\x01\x00\x82\xa5retry\xc3\xd0\x80\xcb\x3f\xb9\x99\x99\x99\x99\x99\x9a";
    vec![job.into(), b"\xdc\0\x02\xc0\xca\x3f\xc0\0\0\xd9\x01a".into(), [&[0x91; 30][..], b"\xff"].concat()]
}

pub fn feed_message_pack(bytes: &[u8]) -> bool {
    holds_in_lua(MESSAGE_PACK, bytes)
}

pub fn struct_seeds() -> Vec<Vec<u8>> {
    [">bHi3 <Lfd", "!4bI16xc5", "Bc0sT"].map(|format| [format.as_bytes(), &b"\0\x02abcd".repeat(9)].concat()).into()
}

pub fn feed_struct(bytes: &[u8]) -> bool {
    holds_in_lua(STRUCT, bytes)
}
