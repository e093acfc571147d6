//! The commands of random sessions, each with its weight.
//!
//! `a|b` is a choice, `$name` a generated argument, and a word that ends in `?` may be left out, together with the
//! words joined to it by `+`.

pub type Table = &'static [(u32, &'static str)];

pub const LISTS: Table = &[
    (22, "LPUSH|RPUSH $key $values"),
    (2, "LPUSHX|RPUSHX $key $values"),
    (6, "LPOP|RPOP $key $count?"),
    (2, "LMPOP 2 $key $key $end COUNT+$count?"),
    (14, "LINSERT $key BEFORE|after $known $value"),
    (8, "LSET $key $index $value"),
    (4, "LREM $key -2|-1|0|1|2 $known"),
    (1, "LTRIM $key 0|1|2|5|$index -1|-2|-3|-7|$index"),
    (3, "LMOVE $key $key $end $end"),
    (1, "RPOPLPUSH $key $key"),
    (3, "LRANGE $key $index $index"),
    (3, "LINDEX $key $index"),
    (3, "LPOS $key $known RANK+-2|-1|1|2? COUNT+0|1|2? MAXLEN+$count?"),
    (1, "LLEN|TYPE|EXISTS $key"),
    (1, "COPY $key $key REPLACE?"),
    (1, "RESTORE $key 0 {dump} REPLACE"),
    (1, "SORT $key ALPHA DESC? LIMIT+$index+$index? STORE+$key?"),
    (1, "SORT $key BY nosort DESC? LIMIT+$index+$index? STORE+$key?"),
    (1, "DEBUG OBJECT $key"),
    (1, "CONFIG SET list-max-listpack-size|list-max-ziplist-size $fill"),
    (1, "CONFIG SET list-compress-depth 0|1|2|3"),
];

pub const BLOCKING: Table = &[
    (6, "BLPOP|BRPOP $key $key? $timeout"),
    (2, "BLMPOP $timeout 2 $key $key $end COUNT+$count?"),
    (4, "BLMOVE $key $key $end $end $timeout"),
    (1, "BRPOPLPUSH $key $key $timeout"),
    (8, "LPUSH|RPUSH $key $values"),
    (4, "DEL|UNLINK $key $key?"),
    (2, "RENAME|RENAMENX $key $key"),
    (1, "SET $key x"),
    (3, "MULTI"),
    (4, "EXEC|EXEC|EXEC|DISCARD|UNWATCH"),
    (2, "WATCH $key $key?"),
    (2, "CLIENT UNBLOCK {id} TIMEOUT|ERROR?"),
];

/// Never mixed with transactions, inside which Redis reuses no string's object.
pub const STRINGS: Table = &[
    (
        6,
        "SET $key|w_1|w_2|w_a $number|$text NX|XX|IFEQ+$known|IFNE+$known? GET? EX+$seconds|EXAT+1|PXAT+$moment|KEEPTTL?",
    ),
    (2, "SETNX $key $text"),
    (1, "SETEX $key $seconds $text"),
    (1, "MSET $key $text w_3 $number bulky $value"),
    (2, "GET|MGET|INCR|DECR $key"),
    (3, "INCRBY|DECRBY|INCRBYFLOAT $key $number"),
    (3, "INCRBYFLOAT w_f $number"),
];

pub const AROUND: Table = &[
    (3, "EXPIRE $key $seconds|-1|0 NX|XX?"),
    (3, "PEXPIREAT $key $moment|1 NX|XX|GT|LT? GT|LT?"),
    (3, "TTL|PERSIST $key"),
    (5, "RPUSH $key $number $number $number"),
    (5, "SORT|SORT_RO $key BY+w_*|w_*->f? GET+#|w_*|none? GET+w_*? ASC|DESC? LIMIT+$index+$index? STORE+$key?"),
    (1, "KEYS *|?|w_*|[a-b]|[^a]*|*_[12|\\a|*?*?|w*[|[]"),
    (1, "FLUSHALL|FLUSHDB ASYNC|SYNC?"),
    (1, "PING|ECHO $value?"),
    (1, "HELLO 2|3"),
    (1, "CLIENT GETNAME|SETNAME+$known|SETINFO+lib-name+$known"),
    (1, "CLIENT KILL ID {id}"),
    (1, "CONFIG GET list-compress-depth|LIST-max-listpack-size|rdbcompr*"),
    (1, "MEMORY USAGE $key SAMPLES+$index?"),
    (1, "RESTORE $key 0|$moment {dump} REPLACE? ABSTTL IDLETIME+$index?"),
    (1, "SELECT 0|16|-1"),
    (1, "RESET|QUIT|NOSUCH"),
];

/// Idle times are 0 or hours, so that real time does not matter.
pub const STREAMS: Table = &[
    (24, "XADD $key $next f|f|f|g|7 $value h+$text?"),
    (3, "XADD $key NOMKSTREAM? MAXLEN|MINID ~|=? $size LIMIT+$count? $next|$id f $value"),
    (5, "XDEL $key $id $id?"),
    (1, "XTRIM $key MAXLEN ~|=? $size LIMIT+$count?"),
    (1, "XTRIM $key MINID ~|=? $id LIMIT+$count?"),
    (2, "XRANGE $key -|$bound $bound|$top COUNT+$count?"),
    (2, "XREVRANGE $key $bound|$top -|$bound COUNT+$count?"),
    (1, "XLEN|TYPE $key"),
    (1, "XSETID $key $id|$later ENTRIESADDED+$size? MAXDELETEDID+$id?"),
    (2, "XREAD COUNT+$count? STREAMS $key $id|$|0|$top"),
    (1, "XREAD COUNT+$count? STREAMS $key $key $id|$top $id|$"),
    (4, "XGROUP CREATE $key $group 0|0|$|$id MKSTREAM? ENTRIESREAD+$size?"),
    (1, "XGROUP SETID $key $group 0|$|$id ENTRIESREAD+$size?"),
    (1, "XGROUP CREATECONSUMER|DELCONSUMER $key $group $consumer"),
    (1, "XGROUP DESTROY $key $group|none|none"),
    (12, "XREADGROUP GROUP $group $consumer COUNT+$count? STREAMS $key >"),
    (2, "XREADGROUP GROUP $group $consumer COUNT+$count? NOACK? STREAMS $key $key >|0|$id >|0"),
    (4, "XACK $key $group $id $id? $id?"),
    (1, "XPENDING $key $group"),
    (2, "XPENDING $key $group IDLE+$idle? -|$bound $bound|$top $size $consumer?"),
    (5, "XCLAIM $key $group $consumer $idle $id $id? IDLE+10000000? RETRYCOUNT+$index? FORCE? JUSTID? LASTID+$id?"),
    (3, "XAUTOCLAIM $key $group $consumer $idle 0|$bound COUNT+$count? JUSTID?"),
    (1, "XINFO STREAM $key FULL+COUNT+$index?"),
    (1, "XINFO GROUPS $key"),
    (1, "XINFO CONSUMERS $key $group"),
    (1, "COPY $key $key REPLACE?"),
    (1, "HELLO 2|3"),
];

pub const STREAM_WAITS: Table = &[
    (5, "XREAD BLOCK 0|1000000 COUNT+$count? STREAMS $key $|$later|$top"),
    (3, "XREAD BLOCK 0 STREAMS $key $key $ $|$later"),
    (8, "XREADGROUP GROUP $group $consumer BLOCK 0|1000000 COUNT+$count? NOACK? STREAMS $key >"),
    (3, "XREADGROUP GROUP $group $consumer BLOCK 0 STREAMS $key $key > >"),
    (2, "BLPOP $key 0"),
    (2, "DEL $key"),
    (1, "RENAME $key $key"),
    (1, "SET|RPUSH $key x"),
    (1, "FLUSHALL"),
    (2, "MULTI"),
    (3, "EXEC"),
    (2, "WATCH $key"),
    (3, "CLIENT UNBLOCK {id} TIMEOUT|ERROR?"),
];
