//! Cargo.toml turns unit tests off, so one that was written in `src` would never run.

#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::PathBuf;

#[test]
fn no_test_is_in_src() {
    let mut paths = vec![PathBuf::from("src")];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension() == Some("rs".as_ref()) {
            let has_test = fs::read_to_string(&path).unwrap().contains("#[test]");
            assert!(!has_test, "{} has a test, which must move to tests/ to be run", path.display());
        }
    }
}
