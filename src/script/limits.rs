//! Where a script is stopped, although Redis would let it run on.

/// A step is one round of a loop in compiled code, or other work that takes about as long: some two nanoseconds.
pub const MAX_STEPS: i32 = 1_000_000_000;

#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Steps,
    /// What is left after a collection of garbage.
    LiveMemory,
    /// All that the Lua module has allocated at one moment.
    Heap,
    Source,
    Expression,
    PatternDepth,
    ReplyDepth,
    /// Of JSON and MessagePack.
    DataDepth,
    /// A command that the script called has met one of the server's limits.
    Command,
}

impl Limit {
    pub const LIVE_BYTES: usize = 128 << 20;
    pub const HEAP_BYTES: usize = 384 << 20;
    pub const SOURCE_BYTES: usize = 512 << 10;
    pub const OPERATIONS_IN_A_ROW: usize = 500;
    pub const PATTERN_DEPTH: usize = 200;
    pub const REPLY_DEPTH: usize = 500;
    pub const DATA_DEPTH: usize = 1000;

    /// It allocates nothing, since the allocator uses it too.
    pub fn complaint(self) -> &'static str {
        macro_rules! of {
            ($limit:literal) => {
                concat!("Script stopped at this playground's limit of ", $limit)
            };
        }
        match self {
            Self::Steps => of!("1,000 million steps, which take about 2 seconds"),
            Self::LiveMemory => of!("128 MB of memory"),
            Self::Heap => of!("384 MB of memory, garbage included"),
            Self::Source => of!("512 KB of source"),
            Self::Expression => of!("500 operations in a row"),
            Self::PatternDepth => of!("200 levels in a pattern"),
            Self::ReplyDepth => of!("500 levels in a reply"),
            Self::DataDepth => of!("1,000 levels in JSON or MessagePack"),
            Self::Command => of!("size for a command, a reply or the data"),
        }
    }
}
