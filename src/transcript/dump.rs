//! Finds the payload in what people save or paste of a DUMP.

use std::borrow::Cow;

use crate::protocol::quoting::read_quoted;
use crate::store::dump::{DumpProblem, ImportedList, import_list};

/// `saved` is the output of redis-cli, raw or quoted, or the bytes from a client library.
pub fn dumped_list(saved: &[u8]) -> Result<ImportedList, DumpProblem> {
    let text = saved.strip_prefix("\u{feff}".as_bytes()).unwrap_or(saved);
    let lines = || text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    // redis-cli ends raw output with a newline, but a checksum can end with one too.
    let raw = [Some(saved), saved.strip_suffix(b"\n"), saved.strip_suffix(b"\r\n")].into_iter().flatten();
    let payloads = raw.map(Cow::Borrowed).chain(lines().filter_map(unquote).map(Cow::Owned));
    let intact = payloads.map(|payload| import_list(&payload)).find(|list| !matches!(list, Err(DumpProblem::Damaged)));
    let is_nil = || text.trim_ascii().is_empty() || lines().any(|line| line == b"(nil)");
    intact.unwrap_or_else(|| Err(if is_nil() { DumpProblem::NoKey } else { DumpProblem::Damaged }))
}

fn unquote(line: &[u8]) -> Option<Vec<u8>> {
    let mut value = Vec::new();
    (line.starts_with(b"\"") && read_quoted(line, &mut value)? == line.len()).then_some(value)
}
