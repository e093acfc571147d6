//! Views of the server, for drawing. Each reads only the window that it is asked for, and changes nothing.

mod bytes;
mod channels;
mod clients;
mod collections;
mod errors;
mod help;
mod keys;
mod keyspace;
mod lists;
mod payloads;
mod streams;
mod suggest;
mod syntax;

pub use bytes::{BitRole, BytePart, ByteSubject, ByteWindow, FieldRole, listpack_parts};
pub use channels::{ChannelView, channels};
pub use clients::{ClientView, Role, SimView, prompt_state, sims};
pub use collections::{member_bytes, member_index, members};
pub use errors::ErrorView;
pub use help::{Help, closest_command, help};
pub use keys::{KeyView, key, key_id, read_key_id};
pub use keyspace::{KeyGroupView, KeyRow, KeysView, find_keys, group_members, group_of_key, key_group, keys};
pub use lists::{MemoryView, NodeView, allocated_bytes, buckets, entries, memory, node_at, node_bytes, nodes};
pub use payloads::{Payload, payloads};
pub use streams::{groups, stream_bytes, stream_entries, stream_index};
pub use suggest::{Suggestions, suggest};
