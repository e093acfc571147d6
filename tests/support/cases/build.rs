//! Lists the folder of cases for `lib.rs`.

use std::path::Path;
use std::{env, fs, io};

const FOLDER: &str = "../../cases";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut cases = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        // Editors and file managers leave hidden files behind.
        if !name.starts_with('.') {
            cases.push((name, fs::read_to_string(entry.path())?));
        }
    }
    assert!(!cases.is_empty(), "{FOLDER} has no cases");
    cases.sort();
    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out_dir).join("cases.rs"), format!("&{cases:?}"))
}
