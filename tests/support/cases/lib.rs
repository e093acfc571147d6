//! The transcripts in `tests/cases`, built in so that a browser has them too.
//!
//! This is a crate because only a build script can have Cargo notice a new file in a folder.

/// The name and the text of each file, in the order of the names.
pub const CASES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/cases.rs"));
