//! Replies as RESP.

use serde::{Deserialize, Serialize};

use super::{Elements, Reply, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Protocol {
    #[default]
    Resp2 = 2,
    Resp3 = 3,
}

impl Reply {
    pub fn encode(&self, protocol: Protocol, out: &mut Vec<u8>) {
        match (self, protocol) {
            (Self::Status(text), _) => line(out, b'+', text.as_bytes()),
            (Self::Error(error), _) => line(out, b'-', error.bytes()),
            (Self::Integer(integer), _) => line(out, b':', itoa::Buffer::new().format(*integer).as_bytes()),
            (Self::Double(text), Protocol::Resp2) => bulk(out, text.as_bytes()),
            (Self::Double(text), Protocol::Resp3) => line(out, b',', text.as_bytes()),
            (&Self::Boolean(truth), Protocol::Resp2) => Self::from(truth).encode(protocol, out),
            (&Self::Boolean(truth), Protocol::Resp3) => line(out, b'#', if truth { b"t" } else { b"f" }),
            (Self::BigNumber(digits), Protocol::Resp3) => line(out, b'(', digits),
            (Self::Verbatim(format, text), Protocol::Resp3) => verbatim(out, format, text),
            (Self::Bulk(bytes) | Self::BigNumber(bytes) | Self::Verbatim(_, bytes), _) => bulk(out, bytes),
            (Self::Text(text), Protocol::Resp2) => bulk(out, text.as_bytes()),
            (Self::Text(text), Protocol::Resp3) => verbatim(out, b"txt", text.as_bytes()),
            (Self::Nil, Protocol::Resp2) => out.extend_from_slice(b"$-1\r\n"),
            (Self::NilArray, Protocol::Resp2) => out.extend_from_slice(b"*-1\r\n"),
            (Self::Nil | Self::NilArray, Protocol::Resp3) => out.extend_from_slice(b"_\r\n"),
            (Self::Set(items), Protocol::Resp3) => aggregate(out, b'~', items, protocol),
            (Self::Push(items), Protocol::Resp3) => aggregate(out, b'>', items, protocol),
            (Self::Array(items) | Self::Set(items) | Self::Push(items), _) => aggregate(out, b'*', items, protocol),
            (Self::Several(replies), _) => replies.iter().for_each(|reply| reply.encode(protocol, out)),
            (Self::Elements(elements), _) => elements.encode(protocol, out),
            (Self::Pairs(pairs), Protocol::Resp3) => {
                header(out, b'*', pairs.len());
                for (first, second) in pairs {
                    header(out, b'*', 2);
                    first.encode(protocol, out);
                    second.encode(protocol, out);
                }
            }
            (Self::Map(pairs) | Self::Pairs(pairs), _) => {
                match protocol {
                    Protocol::Resp2 => header(out, b'*', pairs.len() * 2),
                    Protocol::Resp3 => header(out, b'%', pairs.len()),
                }
                for (key, value) in pairs {
                    key.encode(protocol, out);
                    value.encode(protocol, out);
                }
            }
        }
    }
}

impl Elements {
    fn encode(&self, protocol: Protocol, out: &mut Vec<u8>) {
        match (self.shape, protocol) {
            (Shape::Array, _) | (_, Protocol::Resp2) => header(out, b'*', self.count()),
            (Shape::Set, _) => header(out, b'~', self.count()),
            (Shape::Map, _) => header(out, b'%', self.count() / 2),
            (Shape::Pairs | Shape::Scored, _) => {
                header(out, b'*', self.count() / 2);
                let mut rest = self.iter();
                while let Some((first, second)) = rest.next().zip(rest.next()) {
                    header(out, b'*', 2);
                    bulk(out, first);
                    if self.shape == Shape::Scored { line(out, b',', second) } else { bulk(out, second) }
                }
                return;
            }
        }
        out.extend_from_slice(self.resp());
    }
}

fn aggregate(out: &mut Vec<u8>, kind: u8, items: &[Reply], protocol: Protocol) {
    header(out, kind, items.len());
    items.iter().for_each(|item| item.encode(protocol, out));
}

fn verbatim(out: &mut Vec<u8>, format: &[u8; 3], text: &[u8]) {
    header(out, b'=', text.len() + 4);
    out.extend([format, &b":"[..], text, b"\r\n"].concat());
}

#[inline]
pub(super) fn bulk(out: &mut Vec<u8>, bytes: &[u8]) {
    header(out, b'$', bytes.len());
    out.extend_from_slice(bytes);
    out.extend_from_slice(b"\r\n");
}

/// Most lengths have one or two digits, which are worth writing without a call to `memcpy`.
#[inline(always)]
fn header(out: &mut Vec<u8>, kind: u8, length: usize) {
    let digit = |value: usize| b'0' + value as u8;
    match length {
        0..10 => out.extend_from_slice(&[kind, digit(length), b'\r', b'\n']),
        10..100 => out.extend_from_slice(&[kind, digit(length / 10), digit(length % 10), b'\r', b'\n']),
        _ => line(out, kind, itoa::Buffer::new().format(length).as_bytes()),
    }
}

#[inline(always)]
fn line(out: &mut Vec<u8>, kind: u8, text: &[u8]) {
    out.push(kind);
    out.extend_from_slice(text);
    out.extend_from_slice(b"\r\n");
}
