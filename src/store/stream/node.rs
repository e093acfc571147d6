//! One node of a stream: a listpack that holds a header and a run of entries. Each `|` parts two listpack items.
//!
//! ```text
//! header: live count | deleted count | field count | the first entry's field names … | 0
//! entry:  flags | ms - base | sequence - base | values …                        | items so far
//!     or: flags | ms - base | sequence - base | field count | field | value …   | items so far
//! ```

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::StreamId;
use crate::store::listpack::{Entries, Span};
use crate::store::{End, Entry, Listpack, Needle, NodeId};

const DELETED: i64 = 1;
/// The entry has the header's field names, so it stores only its values.
const SAME_FIELDS: i64 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StreamNode {
    id: NodeId,
    /// The ID of the first entry that was put in it.
    base: StreamId,
    /// The entries of all nodes are numbered without a gap, and this is the number of its first. It may wrap.
    pub(super) ordinal: usize,
    /// Shared, so that a checkpoint copies only the nodes that change after it.
    listpack: Rc<Listpack>,
}

/// An entry where it lies. A deleted one keeps its bytes until its whole node goes.
#[derive(Clone)]
pub struct StreamEntry<'a> {
    pub id: StreamId,
    /// All its items, within its node's listpack.
    pub span: Span,
    flags: i64,
    field_count: usize,
    /// Where its first field or value starts.
    content: usize,
    /// Where the header's first field name starts.
    names: usize,
    node: &'a StreamNode,
}

/// What one item of a node's listpack is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ItemRole {
    LiveCount,
    DeletedCount,
    FieldCount,
    Field,
    HeaderEnd,
    Flags,
    MillisDelta,
    SequenceDelta,
    Value,
    ItemCount,
}

#[inline(always)]
fn integer(items: &mut Entries) -> i64 {
    match items.next() {
        Some((_, Entry::Integer(integer))) => integer,
        _ => unreachable!("we wrote an integer here"),
    }
}

impl StreamNode {
    /// `pairs` are the fields and values of its first entry, which has yet to be added.
    pub(super) fn new(id: NodeId, base: StreamId, ordinal: usize, pairs: &[&[u8]]) -> Self {
        let counts = [0, 0, pairs.len() as i64 / 2].map(Entry::Integer);
        let names = pairs.iter().step_by(2).map(|name| Entry::of(name));
        let mut listpack = Listpack::default();
        listpack.push_all(&counts.into_iter().chain(names).chain([Entry::Integer(0)]).collect::<Vec<_>>());
        Self { id, base, ordinal, listpack: Rc::new(listpack) }
    }

    /// Takes a listpack from outside, if its items are laid out as a node's.
    pub(super) fn parse(id: NodeId, base: StreamId, ordinal: usize, listpack: Listpack) -> Option<Self> {
        let integer =
            |items: &mut Entries| if let Entry::Integer(integer) = items.next()?.1 { Some(integer) } else { None };
        let count =
            |items: &mut Entries| usize::try_from(integer(items)?).ok().filter(|&count| count < listpack.size());
        let pass = |items: &mut Entries, count: usize| items.nth(count.checked_sub(1)?).map(drop);

        let items = &mut listpack.entries(End::Head);
        let mut unseen = [count(items)?, count(items)?];
        let field_count = count(items).filter(|_| unseen != [0, 0])?;
        pass(items, field_count)?;
        count(items).filter(|&end| end == 0)?;
        while unseen != [0, 0] {
            let start = items.offset();
            let flags = integer(items).filter(|flags| (0..4).contains(flags) && items.offset() == start + 2)?;
            let unseen = &mut unseen[(flags & DELETED) as usize];
            *unseen = unseen.checked_sub(1)?;
            integer(items).and(integer(items))?;
            let (lead, content) = if flags & SAME_FIELDS != 0 { (3, field_count) } else { (4, 2 * count(items)?) };
            pass(items, content)?;
            count(items).filter(|&so_far| so_far == lead + content)?;
        }
        items.next().is_none().then_some(())?;
        Some(Self { id, base, ordinal, listpack: Rc::new(listpack) })
    }

    pub fn id(&self) -> NodeId {
        self.id
    }

    pub fn base(&self) -> StreamId {
        self.base
    }

    pub fn listpack(&self) -> &Listpack {
        &self.listpack
    }

    /// How many of its entries are live, and how many deleted.
    pub fn counts(&self) -> (usize, usize) {
        let mut items = self.listpack.entries(End::Head);
        (integer(&mut items) as usize, integer(&mut items) as usize)
    }

    /// How many entries it holds, deleted ones too.
    pub fn held(&self) -> usize {
        let (live, deleted) = self.counts();
        live + deleted
    }

    /// Tells each item's role in turn, with the place of its entry unless it is in the header.
    pub fn each_role(&self, tell: &mut dyn FnMut(ItemRole, Option<usize>)) {
        use ItemRole::*;
        let mut repeat = |roles: &[ItemRole], times: usize, place| {
            (0..times * roles.len()).for_each(|at| tell(roles[at % roles.len()], place));
        };
        repeat(&[LiveCount, DeletedCount, FieldCount], 1, None);
        repeat(&[Field], self.field_names().0, None);
        repeat(&[HeaderEnd], 1, None);
        for (place, entry) in self.entries(End::Head).enumerate() {
            let own_fields = usize::from(!entry.has_same_fields());
            repeat(&[Flags, MillisDelta, SequenceDelta, FieldCount][..3 + own_fields], 1, Some(place));
            repeat(&[Field, Value][1 - own_fields..], entry.field_count, Some(place));
            repeat(&[ItemCount], 1, Some(place));
        }
    }

    /// Every entry, deleted ones too, starting at one end.
    pub fn entries(&self, from: End) -> NodeEntries<'_> {
        let (field_count, mut items) = self.field_names();
        let names = items.offset();
        items.pass_over(field_count + 1);
        NodeEntries { node: self, field_count, names, unread: items.offset()..self.listpack.edge(End::Tail), from }
    }

    pub(super) fn add(&mut self, id: StreamId, pairs: &[&[u8]]) {
        let (field_count, names) = self.field_names();
        let is_named = |(name, (_, stored)): (&&[u8], _)| Needle::new(name).matches(stored);
        let has_same_fields = field_count == pairs.len() / 2 && pairs.iter().step_by(2).zip(names).all(is_named);
        let (live, deleted) = self.counts();

        let mut items = SmallVec::<[Entry; 12]>::new();
        items.push(Entry::Integer(if has_same_fields { SAME_FIELDS } else { 0 }));
        items.push(Entry::Integer(id.millis.wrapping_sub(self.base.millis) as i64));
        items.push(Entry::Integer(id.sequence.wrapping_sub(self.base.sequence) as i64));
        if !has_same_fields {
            items.push(Entry::Integer(pairs.len() as i64 / 2));
        }
        let skipped = usize::from(has_same_fields);
        pairs.iter().skip(skipped).step_by(1 + skipped).for_each(|item| items.push(Entry::of(item)));
        items.push(Entry::Integer(items.len() as i64));
        Rc::make_mut(&mut self.listpack).push_all(&items);
        self.set_counts(live + 1, deleted);
    }

    /// Flags live entries, given by where they start and their flags.
    pub(super) fn delete(&mut self, doomed: &[(usize, i64)]) {
        let (live, deleted) = self.counts();
        for &(start, flags) in doomed {
            // Flags take one byte and a backlen whatever they are, so nothing moves.
            Rc::make_mut(&mut self.listpack).replace(start..start + 2, Entry::Integer(flags | DELETED));
        }
        self.set_counts(live - doomed.len(), deleted + doomed.len());
    }

    pub(super) fn reserve(&mut self, size: usize) {
        Rc::make_mut(&mut self.listpack).reserve(size, End::Tail);
    }

    pub(super) fn shrink_to_fit(&mut self) {
        Rc::get_mut(&mut self.listpack).map(Listpack::shrink_to_fit);
    }

    fn set_counts(&mut self, live: usize, deleted: usize) {
        let listpack = Rc::make_mut(&mut self.listpack);
        let mut items = listpack.entries(End::Head);
        let (Some((live_span, _)), Some((deleted_span, old))) = (items.next(), items.next()) else { return };
        if old != Entry::Integer(deleted as i64) {
            listpack.replace(deleted_span, Entry::Integer(deleted as i64));
        }
        listpack.replace(live_span, Entry::Integer(live as i64));
    }

    /// How many names the header has, and the items from the first of them on.
    fn field_names(&self) -> (usize, Entries<'_>) {
        let mut items = self.listpack.entries(End::Head);
        items.pass_over(2);
        (integer(&mut items) as usize, items)
    }

    /// Where the entry starts that ends at `end`. Its last item tells how far back that is.
    fn start_of(&self, end: usize) -> usize {
        let mut items = self.listpack.entries_from(end, End::Head);
        let earlier = integer(&mut items) as usize;
        items.pass_over(earlier);
        items.offset()
    }
}

pub struct NodeEntries<'a> {
    node: &'a StreamNode,
    /// How many field names the header has, and where they start.
    field_count: usize,
    names: usize,
    unread: Span,
    from: End,
}

impl<'a> Iterator for NodeEntries<'a> {
    type Item = StreamEntry<'a>;

    fn next(&mut self) -> Option<StreamEntry<'a>> {
        let Self { node, names, from, .. } = *self;
        if self.unread.is_empty() {
            return None;
        }
        let start = if from == End::Head { self.unread.start } else { node.start_of(self.unread.end) };
        let mut items = node.listpack.entries_from(start, End::Tail);
        let flags = integer(&mut items);
        let millis = node.base.millis.wrapping_add(integer(&mut items) as u64);
        let id = StreamId { millis, sequence: node.base.sequence.wrapping_add(integer(&mut items) as u64) };
        let has_same_fields = flags & SAME_FIELDS != 0;
        let field_count = if has_same_fields { self.field_count } else { integer(&mut items) as usize };
        let content = items.offset();
        items.pass_over(1 + if has_same_fields { field_count } else { 2 * field_count });
        if from == End::Head {
            self.unread.start = items.offset()
        } else {
            self.unread.end = start
        }
        Some(StreamEntry { id, span: start..items.offset(), flags, field_count, content, names, node })
    }
}

impl<'a> StreamEntry<'a> {
    pub fn is_deleted(&self) -> bool {
        self.flags & DELETED != 0
    }

    pub fn has_same_fields(&self) -> bool {
        self.flags & SAME_FIELDS != 0
    }

    /// Its fields, each with its value.
    pub fn pairs(&self) -> impl Iterator<Item = (Entry<'a>, Entry<'a>)> + use<'a> {
        let (listpack, has_same_fields) = (self.node.listpack(), self.has_same_fields());
        let [mut own, mut shared] = [self.content, self.names].map(|offset| listpack.entries_from(offset, End::Tail));
        let next_pair = move |_| Some((if has_same_fields { &mut shared } else { &mut own }.next()?.1, own.next()?.1));
        (0..self.field_count).map_while(next_pair)
    }

    /// What [`StreamNode::delete`] needs to know.
    pub(super) fn place(&self) -> (usize, i64) {
        (self.span.start, self.flags)
    }
}
