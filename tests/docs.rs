//! Keeps the manual's list of commands equal to the table. `UPDATE_DOCS=1 cargo test --test docs` rewrites it.

#![cfg(not(target_arch = "wasm32"))]

use std::{env, fs};

use listscope::commands::{Command, FAMILIES, Family};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/compatibility.md");
const START: &str = "<!-- commands: UPDATE_DOCS=1 cargo test --test docs -->\n";
const END: &str = "<!-- end of commands -->";

#[test]
fn the_manual_lists_every_command() {
    let page = fs::read_to_string(PAGE).unwrap();
    let (before, rest) = page.split_once(START).expect("the page has the start marker");
    let (listed, after) = rest.split_once(END).expect("the page has the end marker");
    let current: String = FAMILIES.iter().map(section).collect();
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PAGE, [before, START, &current, END, after].concat()).unwrap();
    } else {
        assert!(listed == current, "{PAGE} is stale. Run: UPDATE_DOCS=1 cargo test --test docs");
    }
}

fn section(family: &Family) -> String {
    let rows: String = family.commands().map(row).collect();
    format!("\n### Group `{}`\n\n| Command | Cost |\n| --- | --- |\n{rows}\n", family.name)
}

fn row(command: &Command) -> String {
    let usage = format!("{} {}", command.name, command.syntax);
    format!("| `{}` | {} |\n", usage.trim_end().replace('|', "\\|"), command.cost)
}
