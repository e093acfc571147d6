//! Bytes on a connection get the same replies, however they are split, and whether or not anybody else listens.

use listscope::engine::Verbosity;
use listscope::protocol::Protocol;
use listscope::{Engine, Reply};

use super::{commands, short_cases};

pub fn seeds() -> Vec<Vec<u8>> {
    let encode = |case: String| {
        let mut bytes = Vec::new();
        commands(&case)
            .for_each(|line| Reply::Elements(line.arguments.iter().collect()).encode(Protocol::Resp2, &mut bytes));
        bytes
    };
    let inline = b"HELLO 3\r\nRPUSH q \"a\\x00\" 'b c'\n\r\n*0\r\n*-1\r\nLRANGE q 0 -1\r\nQUIT\r\nPING\r\n";
    short_cases().map(encode).chain([inline.into()]).collect()
}

pub fn feed(bytes: &[u8]) -> bool {
    let [whole, in_pieces] = [usize::MAX, 1 + bytes.len() % 7].map(|size| {
        let mut engine = Engine::default();
        if size < usize::MAX {
            engine.listen(Verbosity::Commands);
        }
        let client = engine.connect("fuzz").unwrap();
        bytes.chunks(size).for_each(|piece| engine.write(client, piece));
        (engine.read(client), engine.is_closed(client))
    });
    assert_eq!(whole, in_pieces);
    !whole.1
}
