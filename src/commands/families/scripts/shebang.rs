//! A first line like `#!lua flags=no-writes`, by which a script says what it will do.

use crate::protocol::{Error, Result};

#[derive(Clone, Copy, Default)]
pub struct Shebang {
    pub no_writes: bool,
    pub allow_oom: bool,
}

impl Shebang {
    pub fn of(source: &[u8]) -> Result<Option<Self>> {
        if !source.starts_with(b"#!") {
            return Ok(None);
        }
        let end = source.iter().position(|&byte| byte == b'\n').ok_or(Error::new("ERR Invalid script shebang"))?;
        let mut words = source[..end].split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        if let Some(engine) = words.next().filter(|&engine| engine != b"#!lua") {
            return Err(Error::quoting("ERR Unexpected engine in script shebang: ", engine, ""));
        }
        let mut shebang = Self::default();
        for option in words {
            let unknown = || Error::quoting("ERR Unknown lua shebang option: ", option, "");
            let flags = option.strip_prefix(b"flags=").ok_or_else(unknown)?;
            for flag in flags.split(|&byte| byte == b',').filter(|_| !flags.is_empty()) {
                match flag {
                    b"no-writes" => shebang.no_writes = true,
                    b"allow-oom" => shebang.allow_oom = true,
                    // These matter only to replicas and clusters.
                    b"allow-stale" | b"no-cluster" | b"allow-cross-slot-keys" => {}
                    _ => return Err(Error::quoting("ERR Unexpected flag in script shebang: ", flag, "")),
                }
            }
        }
        Ok(Some(shebang))
    }
}
