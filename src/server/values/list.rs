//! A list as the value of a key.

use rustc_hash::FxHashSet;

use super::{Config, Kind, Type, Value, ValueView};
use crate::store::allocation::size_class;
use crate::store::{Cost, Encoding, List, Node, dump};

impl Value {
    pub fn as_list(&self) -> Option<&List> {
        if let Self::List(list) = self { Some(list) } else { None }
    }
}

impl Type for List {
    fn kind(&self) -> Kind {
        Kind::List
    }

    fn encoding(&self) -> &'static str {
        if List::encoding(self) == Encoding::Listpack { "listpack" } else { "quicklist" }
    }

    fn memory(&self, object: usize) -> usize {
        size_class(object) + self.memory_usage()
    }

    fn dump(&self, config: &Config) -> dump::Payload {
        dump::of_list(self, config.compress_dumps)
    }

    fn copy(&self) -> Value {
        Value::List(self.duplicate().into())
    }

    fn view(&self, object: usize, config: &Config) -> ValueView {
        ValueView::List {
            encoding: List::encoding(self),
            length: self.len(),
            node_count: self.node_count(),
            bytes: self.memory(object),
            limits: self.limits(config.lists),
        }
    }

    fn unshared_bytes(&self, newer: &Value) -> Option<usize> {
        let newer = newer.as_list()?;
        if std::ptr::eq(self, newer) {
            return Some(0);
        }
        let address = |node: &Node| node.compressed().map_or_else(|| node.content().bytes().as_ptr(), <[u8]>::as_ptr);
        let shared: FxHashSet<_> = newer.nodes_from(0).map(|(_, node)| address(node)).collect();
        let unshared = |node: &Node| if shared.contains(&address(node)) { 0 } else { node.stored_size() };
        Some(self.nodes_from(0).map(|(_, node)| Node::OVERHEAD + unshared(node)).sum())
    }

    /// A node is freed whole, with no look inside.
    fn cost_of_freeing(&self) -> Cost {
        Cost::nodes(self.node_count())
    }

    fn cost_of_copying(&self) -> Cost {
        Cost::nodes(self.node_count()) + Cost::bytes(self.totals().stored)
    }
}
