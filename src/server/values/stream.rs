//! A stream as the value of a key.

use super::{Config, Kind, Type, Value, ValueView};
use crate::store::allocation::size_class;
use crate::store::stream::{Group, Stream};
use crate::store::{Cost, dump};

impl Value {
    pub fn as_stream(&self) -> Option<&Stream> {
        if let Self::Stream(stream) = self { Some(stream) } else { None }
    }
}

impl Type for Stream {
    fn kind(&self) -> Kind {
        Kind::Stream
    }

    fn encoding(&self) -> &'static str {
        "stream"
    }

    fn memory(&self, object: usize) -> usize {
        size_class(object) + self.memory_usage()
    }

    fn quick_memory(&self, object: usize) -> usize {
        size_class(object) + self.footprint()
    }

    fn dump(&self, config: &Config) -> dump::Payload {
        dump::of_stream(self, config.compress_dumps)
    }

    fn copy(&self) -> Value {
        Value::Stream(self.duplicate().into())
    }

    fn view(&self, object: usize, _: &Config) -> ValueView {
        let of_group = |(_, group): (_, &Group)| 1 + group.pending().len() + group.consumers.iter().len();
        // Only a small one can be measured closely for every frame.
        let is_small = self.nodes().len() + self.groups.iter().map(of_group).sum::<usize>() <= 500;
        ValueView::Stream {
            length: self.length(),
            held: self.held(),
            node_count: self.nodes().len(),
            group_count: self.groups.iter().len(),
            bytes: if is_small { self.memory(object) } else { self.quick_memory(object) },
        }
    }

    fn unshared_bytes(&self, newer: &Value) -> Option<usize> {
        let newer = newer.as_stream()?;
        if std::ptr::eq(self, newer) {
            return Some(0);
        }
        let twins =
            self.nodes().iter().filter_map(|old| Some((old, newer.nodes().get(newer.position_of(old.base()))?)));
        let shared = twins.filter(|(old, new)| std::ptr::eq(old.listpack(), new.listpack()));
        Some(self.footprint() - shared.map(|(old, _)| old.listpack().size()).sum::<usize>())
    }

    fn cost_of_freeing(&self) -> Cost {
        let pending = self.groups.iter().map(|(_, group)| group.pending().len()).sum();
        Cost::nodes(self.nodes().len()) + Cost::entries(pending)
    }

    fn cost_of_copying(&self) -> Cost {
        self.cost_of_freeing() + Cost::bytes(self.nodes().iter().map(|node| node.listpack().size()).sum())
    }
}
