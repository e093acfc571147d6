//! Payloads of streams, compared and carried between the two servers.

use listscope::protocol::borrow;
use listscope::{Engine, Reply};

use crate::pair::{self, Step};
use crate::patterns::STREAMS;
use crate::redis::{Redis, encode};

fn command(line: &str, last: &[u8]) -> Vec<Vec<u8>> {
    line.split(' ').map(Vec::from).chain([last.into()]).collect()
}

/// Without a checksum, as a server with `rdbchecksum no` writes it.
fn sealed(parts: &[&[u8]]) -> Vec<u8> {
    [&parts.concat()[..], &[14, 0], &[0; 8]].concat()
}

/// The two clocks differ a little, so times of the last day are blanked, and with them the checksum.
fn without_times(payload: &[u8], now: i64) -> Vec<u8> {
    let mut body = payload[..payload.len() - 8].to_vec();
    for at in 0..body.len() - 8 {
        if i64::from_le_bytes(*payload[at..].first_chunk().unwrap()).abs_diff(now) < 86_400_000 {
            body[at..at + 8].fill(0);
        }
    }
    body
}

#[test]
fn a_stream_has_the_same_payload_and_comes_through_the_other_server_unchanged() {
    let redis = Redis::start();
    let mut carried = 0;
    for seed in 0..20 {
        let agreement = pair::compare(&redis, &crate::generate::session(seed, &[&[STREAMS]]));
        let mut engine = agreement.unwrap_or_else(|difference| panic!("{difference}")).engine;
        let keys: Vec<_> = engine.server().keyspace.iter().map(|(key, _)| key.to_vec()).collect();
        let now = engine.now().millis();
        let (client, mut socket) = (engine.connect("carrier").unwrap(), redis.connect());
        let ours = &mut |command: Vec<Vec<u8>>| engine.call(client, &borrow(&command)).unwrap();
        let real = &mut |command: Vec<Vec<u8>>| {
            socket.write(&encode(&command));
            socket.read().unwrap().reply
        };
        let servers: [&mut dyn FnMut(_) -> _; 2] = [ours, real];
        for key in keys {
            let payloads = [0, 1].map(|side| match servers[side](command("DUMP", &key)) {
                Reply::Bulk(payload) => payload,
                other => panic!("{other}"),
            });
            assert_eq!(without_times(&payloads[0], now), without_times(&payloads[1], now), "seed {seed}");
            for (from, payload) in payloads.into_iter().enumerate() {
                assert_eq!(servers[1 - from](command("RESTORE carried 0", &payload)), Reply::OK, "seed {seed}");
                assert_eq!(servers[1 - from](command("DUMP", b"carried")), Reply::Bulk(payload), "seed {seed}");
                servers[1 - from](command("DEL", b"carried"));
                carried += 1;
            }
        }
    }
    assert!(carried > 40);
}

const ID: &[u8] = b"\0\0\0\0\0\0\0\x05\0\0\0\0\0\0\0\x01";
const LISTPACK: &[u8] =
    b"\x1d\x1d\0\0\0\x0a\0\x01\x01\0\x01\x01\x01\x81f\x02\0\x01\x02\x01\0\x01\0\x01\x81v\x02\x04\x01\xff";
const TIME: &[u8] = b"\0\0\0\0\x01\0\0\0";

/// The entry 5-1, pending for the consumer `c` of the group `g`, in a type of payload.
fn one_pending_entry(kind: u8) -> Vec<u8> {
    let since = |first: u8, part: &'static [u8]| if kind >= first { part } else { b"" };
    let entries = [&[kind, 1, 16], ID, LISTPACK, &[1, 5, 1], since(19, &[5, 1, 0, 0, 1])].concat();
    let group = [b"\x01\x01g\x05\x01", since(19, &[1]), &[1], ID, TIME, &[3]].concat();
    let consumer = [b"\x01\x01c", TIME, since(21, TIME), &[1], ID].concat();
    sealed(&[&entries, &group, &consumer, since(27, &[0]), since(26, b"\x40\x64\x40\x64\0\0\0")])
}

#[test]
fn the_payloads_of_older_servers_give_the_same_stream() {
    let redis = Redis::start();
    for kind in [15, 19, 21, 26, 27] {
        let steps = [command("RESTORE s 0", &one_pending_entry(kind)), command("XADD s 6-1 f", b"w")];
        let agreement = pair::compare(&redis, &steps.map(|command| Step::Send(String::new(), command)));
        let engine = agreement.unwrap_or_else(|difference| panic!("type {kind}:\n{difference}")).engine;
        assert_eq!(engine.server().keyspace.stream(b"s").unwrap().unwrap().length(), 2);
    }
}

#[test]
fn a_stream_is_refused_rather_than_lose_what_we_lack() {
    let redis = Redis::start();
    let mut socket = redis.connect();
    let mut engine = Engine::default();
    let client = engine.connect("carrier").unwrap();
    for lacking in ["XNACK s g FAIL IDS 1 5-1", "XADD s IDMP producer job * f v", "XCFGSET s IDMP-MAXSIZE 5"] {
        for line in ["DEL s", "XADD s 5-1 f v", "XGROUP CREATE s g 0", "XREADGROUP GROUP g c STREAMS s >", lacking] {
            assert!(!socket.ask(line).is_error());
        }
        let Reply::Bulk(payload) = socket.ask("DUMP s") else { panic!("the key is missing") };
        let reply = engine.call(client, &[b"RESTORE", b"s", b"0", &payload]);
        assert!(matches!(reply, Some(Reply::Error(error)) if error.feature().is_some()), "{lacking}");
    }
}

#[test]
fn a_list_with_the_allocators_rounding_is_what_deleting_it_frees() {
    // In one script, so that no client's buffer grows or shrinks in between.
    const DELETE: &str = "local function used() return redis.call('INFO', 'memory'):match('used_memory:(%d+)') end \
        local before = used() redis.call('DEL', 'k') return before - used()";
    let redis = Redis::start();
    let mut socket = redis.connect();
    let mut freed_after = |lines: &[String]| {
        let commands = lines.iter().map(|line| encode(&line.split(' ').collect::<Vec<_>>()));
        socket.write(&commands.chain([encode(&["EVAL", DELETE, "0"])]).collect::<Vec<_>>().concat());
        let Some(Reply::Integer(freed)) = (0..=lines.len()).map(|_| socket.read().unwrap().reply).last() else {
            panic!("the script failed")
        };
        freed
    };
    // A command's first call allocates its statistics.
    freed_after(&[]);
    for (fill, depth, length) in [(-2, 0, 64), (128, 0, 20), (-1, 1, 100), (-2, 0, 4500), (-5, 2, 9000)] {
        let settings = format!("CONFIG SET list-max-listpack-size {fill} list-compress-depth {depth}");
        let push = |number: u64| format!("RPUSH k {}", &number.pow(3).to_string().repeat(length)[..length]);
        let lines: Vec<_> = [settings].into_iter().chain((1..2_000_000 / length as u64).map(push)).collect();
        let mut engine = Engine::default();
        engine.run(&lines.join("\n")).unwrap();
        let ours = listscope::inspect::allocated_bytes(engine.server(), b"k").unwrap() as f64;
        let error = ours / freed_after(&lines) as f64 - 1.0;
        assert!(error.abs() < 0.04, "{error} off at {fill} {depth} {length}");
    }
}
