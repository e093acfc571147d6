//! A payload is refused, or gives a value that can be drawn, dumped again and changed, and stays sound.

use crc::{CRC_64_REDIS, Crc};
use listscope::store::collection::{Attribute, Collection, CollectionEncoding, Family};
use listscope::store::{Entry, List, Settings, dump};
use listscope::transcript::dumped_list;
use listscope::{Engine, Reply};

use super::draw;

const CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_REDIS);
const VERSION: [u8; 2] = [14, 0];
const USES: &[&str] = &[
    "LPOS k 127 RANK -1 COUNT 0",
    "SORT k ALPHA",
    "LINSERT k BEFORE a 7",
    "LINSERT k AFTER 127 longer-than-the-one-before",
    "LSET k 1 -70000",
    "LMOVE k k RIGHT LEFT",
    "RPUSH k a b",
    "LREM k -2 a",
    "LTRIM k 1 -2",
    "RPOP k 2",
    "APPEND k 1",
    "LPOP k 99",
    "XINFO STREAM k FULL",
    "XINFO CONSUMERS k g",
    "XPENDING k g IDLE 1 - + 9",
    "XREADGROUP GROUP g ada STREAMS k 0",
    "XREADGROUP GROUP g bo STREAMS k >",
    "XAUTOCLAIM k g bo 1 0",
    "XADD k * f v",
    "XDEL k 1-1 2-0 300-0",
    "XREVRANGE k + -",
    "XTRIM k MAXLEN 1",
    "XGROUP DELCONSUMER k g bo",
    "HSET k a 1 new 2",
    "HDEL k a 127",
    "SADD k 5 -9999999999",
    "SADD k text",
    "SPOP k 2",
    "ZADD k 1.5 a -1 new",
    "ZRANGE k (0 inf BYSCORE REV",
    "ZRANGE k [a + BYLEX LIMIT 1 2",
    "ZSCAN k 0",
    "ZPOPMAX k 2",
];
/// A list of plain strings, and an empty stream with a group in each of its earlier forms.
const OLDER: [&[u8]; 5] = [
    b"\x01\x02\x01a\xc0\x7f",
    b"\x0f\0\0\x05\x01\x01\x01g\x05\x01\0\x01\x01cseen\0\0\0\0\0",
    b"\x13\0\0\x05\x01\0\0\x05\x01\x02\x01\x01g\x05\x01\x02\0\x01\x01cseen\0\0\0\0\0",
    b"\x15\0\0\x05\x01\0\0\x05\x01\x02\x01\x01g\x05\x01\x02\0\x01\x01cseen\0\0\0\0used\0\0\0\0\0",
    b"\x1a\0\0\x05\x01\0\0\x05\x01\x02\x01\x01g\x05\x01\x02\0\0\x40\x64\x40\x64\0\0\0",
];

/// Without version and checksum, which [`feed`] adds so that a mutation gets past them.
pub fn seeds() -> Vec<Vec<u8>> {
    let values = ["a", "-4097", "127", "9223372036854775807", &"x".repeat(70), &"ab".repeat(4200)].map(String::from);
    let list = |(count, fill, compress)| {
        let elements = values[..count].iter().map(|value| value.as_bytes());
        dump::of_list(&List::of_elements(elements, Settings { fill, depth: 1 }), compress).bytes.unwrap()
    };
    let lists = [(6, 1, true), (6, 3, true), (6, -5, true), (5, 2, false), (5, -2, false)].map(list);
    let strings = values.iter().map(|value| dump::of_string(value.as_bytes(), true).bytes.unwrap());
    let ziplist = b"\x10\x10\0\0\0\x0d\0\0\0\x02\0\0\x01a\x03\xf6\xff";
    // A ziplist is a list, a list's one node, a sorted set or a hash.
    let ziplists = [&b"\x0a"[..], b"\x0e\x01", b"\x0c", b"\x0d"].map(|kind| [kind, ziplist].concat());
    let older = ziplists.into_iter().chain(OLDER.map(Vec::from));
    let sealed = lists.into_iter().chain(strings).chain([stream()]).chain(collections());
    sealed.map(|payload| payload[..payload.len() - VERSION.len() - size_of::<u64>()].to_vec()).chain(older).collect()
}

fn collections() -> Vec<Vec<u8>> {
    let members = [("127", 0.5), ("a", f64::INFINITY), ("-4097", -3.0)];
    let filled = |mut collection: Collection| {
        for (name, score) in members {
            let value = match collection.family() {
                Family::Hash => Attribute::Text(Entry::of(name.as_bytes())),
                Family::Set if name == "a" && collection.encoding() == CollectionEncoding::Intset => continue,
                Family::Set => Attribute::None,
                Family::SortedSet => Attribute::Score(score),
            };
            collection.put(name.as_bytes(), value, &Default::default());
        }
        dump::of_collection(&collection, false).bytes.unwrap()
    };
    let families = [Family::Hash, Family::Set, Family::SortedSet];
    let empty = families.into_iter().flat_map(|family| [Collection::listpack(family), Collection::table(family)]);
    empty.chain([Collection::intset()]).map(filled).collect()
}

fn stream() -> Vec<u8> {
    let mut engine = Engine::default();
    let client = engine.connect("seed").unwrap();
    let lines = "CONFIG SET stream-node-max-entries 3 rdbcompression no;XADD k 1-1 f v;XADD k 2-0 a 1 b 2;XADD k 2-1 f w;\
        XADD k 300-0 f v;XDEL k 2-0;XGROUP CREATE k g 0;XREADGROUP GROUP g ada COUNT 2 STREAMS k >;DUMP k";
    let replies =
        lines.split(';').map(|line| engine.call(client, &line.split(' ').map(str::as_bytes).collect::<Vec<_>>()));
    let Some(Reply::Bulk(payload)) = replies.collect::<Vec<_>>().remove(8) else { panic!("there is no stream") };
    payload
}

pub fn feed(body: &[u8]) -> bool {
    let mut payload = [body, &VERSION].concat();
    payload.extend(CRC.checksum(&payload).to_le_bytes());
    _ = dumped_list(body);
    if let Ok(list) = dumped_list(&[&payload[..], b"\n"].concat()) {
        assert_eq!(list.payload, payload);
    }
    let mut engine = Engine::default();
    let client = engine.connect("fuzz").unwrap();
    let call = |engine: &mut Engine, line: &str, last: Option<&[u8]>| {
        let reply = engine.call(client, &line.split(' ').map(str::as_bytes).chain(last).collect::<Vec<_>>());
        engine.server().keyspace.iter().filter_map(|(_, record)| record.value.as_list()).for_each(List::assert_sound);
        reply.unwrap()
    };
    let settings = ["2 list-compress-depth 1", "-2", "-1 list-compress-depth 2"][body.len() % 3];
    call(&mut engine, &format!("CONFIG SET list-max-listpack-size {settings}"), None);
    if call(&mut engine, "RESTORE k 0", Some(&payload)).is_error() {
        assert_eq!(call(&mut engine, "DBSIZE", None), Reply::Integer(0));
        return false;
    }
    draw(&mut engine);

    let Reply::Bulk(dumped) = call(&mut engine, "DUMP k", None) else { panic!("nothing was restored") };
    assert_eq!(call(&mut engine, "RESTORE again 0", Some(&dumped)), Reply::status("OK"));
    for read in ["LRANGE {} 0 -1", "GET {}", "XRANGE {} - +", "HLEN {}", "SCARD {}", "ZRANGE {} 0 -1"] {
        let [first, again] = ["k", "again"].map(|key| call(&mut engine, &read.replace("{}", key), None));
        assert_eq!(first, again);
    }
    USES.iter().for_each(|line| _ = call(&mut engine, line, None));
    true
}
