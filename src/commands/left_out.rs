//! Commands that we lack. A real one must not be called unknown: a learner would doubt their tutorial.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::protocol::Error;

/// From COMMAND LIST on Redis 8.8.0. The table is searched first, so a name that gains a row may stay here.
const COMMANDS: &str = "\
    ACL APPEND ARCOUNT ARDEL ARDELRANGE ARGET ARGETRANGE ARGREP ARINFO ARINSERT ARLASTITEMS ARLEN ARMGET ARMSET \
    ARNEXT AROP ARRING ARSCAN ARSEEK ARSET ASKING AUTH BGREWRITEAOF BGSAVE BITCOUNT BITFIELD BITFIELD_RO BITOP \
    BITPOS BZMPOP BZPOPMAX BZPOPMIN CLUSTER DELEX DIGEST FAILOVER FCALL FCALL_RO \
    FUNCTION GEOADD GEODIST GEOHASH GEOPOS GEORADIUS GEORADIUSBYMEMBER GEORADIUSBYMEMBER_RO GEORADIUS_RO GEOSEARCH \
    GEOSEARCHSTORE GETBIT GETDEL GETEX GETRANGE GETSET HDEL HEXISTS HEXPIRE HEXPIREAT HEXPIRETIME HGET HGETALL \
    HGETDEL HGETEX HINCRBY HINCRBYFLOAT HKEYS HLEN HMGET HMSET HOTKEYS HPERSIST HPEXPIRE HPEXPIREAT HPEXPIRETIME \
    HPTTL HRANDFIELD HSCAN HSET HSETEX HSETNX HSTRLEN HTTL HVALS INCREX LASTSAVE LATENCY LCS LOLWUT MIGRATE MODULE \
    MONITOR MOVE MSETEX MSETNX PFADD PFCOUNT PFDEBUG PFMERGE PFSELFTEST PSUBSCRIBE PSYNC PUBLISH PUBSUB PUNSUBSCRIBE \
    RANDOMKEY READONLY READWRITE REPLCONF REPLICAOF RESTORE-ASKING ROLE SADD SAVE SCARD SDIFF SDIFFSTORE \
    SETBIT SETRANGE SHUTDOWN SINTER SINTERCARD SINTERSTORE SISMEMBER SLAVEOF SLOWLOG SMEMBERS SMISMEMBER SMOVE SPOP \
    SPUBLISH SRANDMEMBER SREM SSCAN SSUBSCRIBE STRLEN SUBSCRIBE SUBSTR SUNION SUNIONSTORE SUNSUBSCRIBE SWAPDB SYNC \
    TOUCH TRIMSLOTS UNSUBSCRIBE VADD VCARD VDIM VEMB VGETATTR VINFO VISMEMBER VLINKS VRANDMEMBER VRANGE VREM \
    VSETATTR VSIM WAIT WAITAOF XACKDEL XCFGSET XDELEX XIDMPRECORD \
    XNACK ZADD ZCARD ZCOUNT ZDIFF ZDIFFSTORE ZINCRBY ZINTER \
    ZINTERCARD ZINTERSTORE ZLEXCOUNT ZMPOP ZMSCORE ZPOPMAX ZPOPMIN ZRANDMEMBER ZRANGE ZRANGEBYLEX ZRANGEBYSCORE \
    ZRANGESTORE ZRANK ZREM ZREMRANGEBYLEX ZREMRANGEBYRANK ZREMRANGEBYSCORE ZREVRANGE ZREVRANGEBYLEX ZREVRANGEBYSCORE \
    ZREVRANK ZSCAN ZSCORE ZUNION ZUNIONSTORE";
const SUBCOMMANDS: &str = "\
    CLIENT|CACHING CLIENT|GETREDIR CLIENT|HELP CLIENT|NO-EVICT CLIENT|NO-TOUCH CLIENT|PAUSE CLIENT|REPLY \
    CLIENT|TRACKING CLIENT|TRACKINGINFO CLIENT|UNPAUSE COMMAND|GETKEYS COMMAND|GETKEYSANDFLAGS COMMAND|HELP \
    COMMAND|INFO COMMAND|LIST CONFIG|HELP CONFIG|REWRITE MEMORY|DOCTOR MEMORY|HELP MEMORY|MALLOC-STATS MEMORY|PURGE \
    MEMORY|STATS OBJECT|FREQ OBJECT|HELP OBJECT|IDLETIME OBJECT|REFCOUNT SCRIPT|DEBUG SCRIPT|HELP \
    FUNCTION|DELETE FUNCTION|DUMP FUNCTION|KILL FUNCTION|LIST FUNCTION|LOAD FUNCTION|RESTORE FUNCTION|STATS \
    XGROUP|HELP XINFO|HELP";
/// The modules that Redis 8 ships with name their commands like `JSON.SET`.
const MODULES: [&str; 8] = ["BF.", "CF.", "CMS.", "FT.", "JSON.", "TDIGEST.", "TOPK.", "TS."];

/// How much of a client's input Redis quotes in an error.
const QUOTED_BYTES: usize = 128;

/// Written as in the lists above, and without those of modules.
pub fn left_out_names() -> impl Iterator<Item = &'static str> {
    COMMANDS.split(' ').chain(SUBCOMMANDS.split(' '))
}

/// Takes a command's name, or a subcommand's two words.
pub(super) fn is_real(words: &[&[u8]]) -> bool {
    // A transcript's reader asks this of every line.
    static NAMES: LazyLock<FxHashSet<Vec<u8>>> = LazyLock::new(|| left_out_names().map(Vec::from).collect());
    let name = words.join(&b'|').to_ascii_uppercase();
    let is_plain = name.len() < 32 && name.iter().all(|&byte| byte.is_ascii_uppercase() || byte == b'.');
    NAMES.contains(&name) || is_plain && MODULES.iter().any(|prefix| name.starts_with(prefix.as_bytes()))
}

#[cold]
pub(super) fn unknown_command(arguments: &[&[u8]]) -> Error {
    let name = quoted(arguments[0], QUOTED_BYTES);
    if is_real(&arguments[..1]) {
        return Error::left_out(&String::from_utf8_lossy(name).to_ascii_uppercase());
    }
    let mut listed = Vec::new();
    for argument in &arguments[1..] {
        let Some(room @ 1..) = QUOTED_BYTES.checked_sub(listed.len()) else { break };
        listed.extend([b"'", quoted(argument, room), b"' "].concat());
    }
    let lead: &[u8] = if listed.is_empty() { b"'" } else { b"', with args beginning with: " };
    [b"ERR unknown command '", name, lead, &listed].concat().into()
}

pub(super) fn unknown_subcommand(parent: &str, name: &[u8]) -> Error {
    if is_real(&[parent.as_bytes(), name]) {
        return Error::left_out(&format!("{parent} {}", String::from_utf8_lossy(name).to_ascii_uppercase()));
    }
    Error::quoting("ERR unknown subcommand '", quoted(name, QUOTED_BYTES), &format!("'. Try {parent} HELP."))
}

/// Redis quotes with C's `printf`, which stops at a zero byte.
fn quoted(bytes: &[u8], limit: usize) -> &[u8] {
    &bytes[..bytes.iter().take(limit).take_while(|&&byte| byte != 0).count()]
}
