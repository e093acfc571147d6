//! The functions that scripts call. `rilua`'s own serve wherever they answer as Redis does. Ours stand in for those
//! that word an error differently, refuse a string for a number, or copy a whole string to read a part of it.

pub mod base;
pub mod bit;
pub mod coroutines;
mod format;
pub mod json;
pub mod math;
pub mod msgpack;
mod pattern;
pub mod redis;
mod search;
pub mod strings;
pub mod structs;
pub mod tables;
