//! A list's payload from another server, which may be of a version that RESTORE refuses.

use serde::Serialize;

use super::{LIST_OF_LISTPACKS, VERSION, checksum, read};

/// Valkey 9 counts its versions from here. It writes a list as Redis does.
const VALKEY_9: u16 = 80;

#[derive(Debug, PartialEq)]
pub struct ImportedList {
    /// Signed afresh, so that RESTORE takes it.
    pub payload: Vec<u8>,
    pub origin: Origin,
}

/// The server that wrote a payload, as far as its version tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Same,
    Older,
    /// It had ziplists or linked lists, where we have listpacks.
    BeforeListpacks,
    Valkey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DumpProblem {
    /// DUMP answered nil.
    NoKey,
    /// It is cut short, was changed, or never was a DUMP.
    Damaged,
    Newer,
    NoList,
}

pub fn import_list(payload: &[u8]) -> Result<ImportedList, DumpProblem> {
    let Some((body @ [kind, ..], version)) = read::unseal(payload) else { return Err(DumpProblem::Damaged) };
    let origin = match (version, *kind) {
        (_, kind) if !read::is_list(kind) => return Err(DumpProblem::NoList),
        (VALKEY_9, _) => Origin::Valkey,
        (VERSION, _) => Origin::Same,
        (..VERSION, LIST_OF_LISTPACKS) => Origin::Older,
        (..VERSION, _) => Origin::BeforeListpacks,
        _ => return Err(DumpProblem::Newer),
    };
    let mut payload = [body, &VERSION.to_le_bytes()].concat();
    payload.extend(checksum(&payload).to_le_bytes());
    Ok(ImportedList { payload, origin })
}
