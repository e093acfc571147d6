//! Replies as redis-cli prints them on a terminal.

use std::fmt::{self, Write};

use super::{Protocol, Reply, Shape};
use crate::text::{Charset, escape_into, truncate};

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub protocol: Protocol,
    pub charset: Charset,
    /// Past this much output, the rest is only counted.
    pub max_bytes: usize,
}

impl Style {
    pub const fn exact(protocol: Protocol) -> Self {
        Self { protocol, charset: Charset::Ascii, max_bytes: usize::MAX }
    }
}

impl Reply {
    /// Without the last line break.
    pub fn print(&self, style: Style) -> String {
        if let Self::Text(text) = self {
            return text.trim_end().to_owned();
        }
        let mut printer = Printer { style, out: String::new() };
        printer.reply(self, 0);
        printer.out
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.print(Style::exact(Protocol::Resp2)))
    }
}

struct Printer {
    style: Style,
    out: String,
}

impl Printer {
    fn reply(&mut self, reply: &Reply, indent: usize) {
        let resp3 = self.style.protocol == Protocol::Resp3;
        match reply {
            Reply::Status(text) => self.out.push_str(text),
            Reply::Error(error) => _ = write!(self.out, "(error) {error}"),
            Reply::Integer(integer) => _ = write!(self.out, "(integer) {integer}"),
            Reply::Boolean(truth) if resp3 => _ = write!(self.out, "({truth})"),
            &Reply::Boolean(truth) => self.reply(&truth.into(), indent),
            Reply::Verbatim(_, text) if resp3 => {
                self.out.push_str(&String::from_utf8_lossy(truncate(text, self.style.max_bytes)));
            }
            Reply::Bulk(bytes) | Reply::BigNumber(bytes) | Reply::Verbatim(_, bytes) => self.bulk(bytes),
            Reply::Text(text) if resp3 => self.out.push_str(text),
            Reply::Double(text) if resp3 => _ = write!(self.out, "(double) {text}"),
            Reply::Text(text) | Reply::Double(text) => self.bulk(text.as_bytes()),
            Reply::Nil | Reply::NilArray => self.out.push_str("(nil)"),
            Reply::Set(items) if resp3 => self.list(items, '~', indent),
            Reply::Array(items) | Reply::Set(items) | Reply::Push(items) => self.list(items, ')', indent),
            Reply::Several(replies) => self.lines(replies.len(), indent, &mut |this, index| {
                this.reply(&replies[index], indent);
            }),
            Reply::Elements(elements) if resp3 && elements.shape != Shape::Array => {
                self.reply(&elements.expand(), indent)
            }
            Reply::Elements(elements) => {
                let mut rest = elements.iter();
                self.items(elements.count(), ')', indent, &mut |this, _, _| this.bulk(rest.next().unwrap_or_default()));
            }
            Reply::Map(pairs) if resp3 => self.items(pairs.len(), '#', indent, &mut |this, index, indent| {
                this.pair(&pairs[index], indent);
            }),
            Reply::Pairs(pairs) if resp3 => self.items(pairs.len(), ')', indent, &mut |this, index, indent| {
                this.flattened(&pairs[index..=index], indent);
            }),
            Reply::Map(pairs) | Reply::Pairs(pairs) => self.flattened(pairs, indent),
        }
    }

    fn list(&mut self, items: &[Reply], mark: char, indent: usize) {
        self.items(items.len(), mark, indent, &mut |this, index, indent| this.reply(&items[index], indent));
    }

    fn flattened(&mut self, pairs: &[(Reply, Reply)], indent: usize) {
        self.items(pairs.len() * 2, ')', indent, &mut |this, index, indent| {
            let (first, second) = &pairs[index / 2];
            this.reply(if index % 2 == 0 { first } else { second }, indent);
        });
    }

    fn bulk(&mut self, bytes: &[u8]) {
        let shown = truncate(bytes, self.style.max_bytes);
        self.out.push('"');
        escape_into(&mut self.out, shown, self.style.charset);
        self.out.push('"');
        if shown.len() < bytes.len() {
            _ = write!(self.out, " … {} more bytes", bytes.len() - shown.len());
        }
    }

    fn items(&mut self, count: usize, mark: char, indent: usize, item: &mut dyn FnMut(&mut Self, usize, usize)) {
        if count == 0 {
            return self.out.push_str(match mark {
                '#' => "(empty hash)",
                '~' => "(empty set)",
                _ => "(empty array)",
            });
        }
        let width = count.ilog10() as usize + 1;
        self.lines(count, indent, &mut |this, index| {
            _ = write!(this.out, "{:width$}{mark} ", index + 1);
            item(this, index, indent + width + 2);
        });
    }

    fn lines(&mut self, count: usize, indent: usize, line: &mut dyn FnMut(&mut Self, usize)) {
        for index in 0..count {
            if index > 0 {
                self.new_line(indent);
                if self.out.len() > self.style.max_bytes {
                    return self.out.push_str(&format!("… {} more", count - index));
                }
            }
            line(self, index);
        }
    }

    fn pair(&mut self, (key, value): &(Reply, Reply), indent: usize) {
        self.reply(key, indent);
        self.out.push_str(" => ");
        if takes_several_lines(value) {
            self.new_line(indent);
        }
        self.reply(value, indent);
    }

    fn new_line(&mut self, indent: usize) {
        _ = write!(self.out, "\n{:indent$}", "");
    }
}

fn takes_several_lines(reply: &Reply) -> bool {
    match reply {
        Reply::Pairs(pairs) => !pairs.is_empty(),
        Reply::Array(items) | Reply::Set(items) | Reply::Push(items) => {
            items.len() > 1 || items.iter().any(takes_several_lines)
        }
        Reply::Map(pairs) => pairs.len() > 1 || pairs.iter().any(|(_, value)| takes_several_lines(value)),
        Reply::Elements(elements) => elements.count() > 1,
        _ => false,
    }
}
