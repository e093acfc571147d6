//! Putting a stream together from the parts of a payload. Each part is checked, since the rest of this module trusts it.

use super::{Consumer, Group, Pending, Stream, StreamId, StreamNode};
use crate::store::{End, Listpack};
use crate::text::Key;

impl Stream {
    /// Adds a node behind the others. `last_id` follows the highest ID that they hold.
    pub(in crate::store) fn restore_node(&mut self, base: StreamId, listpack: Listpack) -> Option<()> {
        (self.nodes.is_empty() || base > self.last_id).then_some(())?;
        let node = StreamNode::parse(self.last_node_id + 1, base, self.held(), listpack)?;
        let ids: Vec<_> = node.entries(End::Head).filter(|entry| !entry.is_deleted()).map(|entry| entry.id).collect();
        (ids.is_sorted_by(|a, b| a < b) && ids.first().is_none_or(|&first| first >= base)).then_some(())?;
        if self.length == 0 {
            self.first_id = ids.first().copied().unwrap_or_default();
        }
        (self.last_id, self.last_node_id) = (ids.last().copied().unwrap_or(base), node.id());
        self.length += ids.len();
        self.stored += node.listpack().size();
        self.nodes.push(node);
        self.has_had_nodes = true;
        Some(())
    }

    /// Groups come in order of name, and so do consumers.
    pub(in crate::store) fn restore_group(&mut self, name: &[u8], group: Group) -> Option<()> {
        self.has_had_pending |= group.has_had_pending;
        self.groups.push(name, group)
    }
}

impl Group {
    /// `deliveries` gives the time and count for each ID.
    pub(in crate::store) fn restore_consumer(
        &mut self,
        name: &[u8],
        mut consumer: Consumer,
        deliveries: Vec<(StreamId, (i64, i64))>,
    ) -> Option<()> {
        let owner = Key::from(name);
        for (id, (delivered_at, deliveries)) in deliveries {
            let pending = Pending::new(id, owner.clone(), delivered_at, deliveries);
            self.pending.put(pending.clone());
            consumer.pending.put(pending);
            (consumer.has_had_pending, self.has_had_pending) = (true, true);
        }
        self.consumers.push(name, consumer)
    }
}
