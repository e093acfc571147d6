//! LZF compression. Libraries decompress it alike but choose other matches than Redis does, and the choice shows in
//! MEMORY USAGE and DUMP. So only the compressor is ours.

const MAX_LITERALS: usize = 32;
const MAX_DISTANCE: usize = 8192;
const MAX_MATCH: usize = 264;

pub struct Compressed {
    pub bytes: Vec<u8>,
    /// The output's size before the last unmatched bytes, counting a control byte for them. DUMP decides by this.
    pub size_before_tail: usize,
}

pub fn compress(input: &[u8]) -> Compressed {
    let slot = |at: usize| {
        let three = u32::from_be_bytes([0, input[at], input[at + 1], input[at + 2]]);
        usize::from((three >> 8).wrapping_sub(three * 5) as u16)
    };
    // Zero means "none", so the first byte is never the source of a match.
    let mut last_seen = vec![0_u32; 1 << 16];
    let mut out = Vec::with_capacity(input.len() / 2);
    let (mut at, mut literals_from) = (0, 0);
    while at + 2 < input.len() {
        let source = std::mem::replace(&mut last_seen[slot(at)], at as u32) as usize;
        if source == 0 || at - source > MAX_DISTANCE || input[source..source + 3] != input[at..at + 3] {
            at += 1;
            continue;
        }
        let longest = match MAX_MATCH.min(input.len() - at - 2) {
            17 | 18 => 19,
            longest => longest,
        };
        let len = 3 + (3..longest).take_while(|&offset| input[source + offset] == input[at + offset]).count();
        write_literals(&mut out, &input[literals_from..at]);
        write_match(&mut out, at - source, len);
        at += len;
        literals_from = at;
        if at + 2 < input.len() {
            for recent in [at - 2, at - 1] {
                last_seen[slot(recent)] = recent as u32;
            }
        }
    }
    let pending = at - literals_from;
    let size_before_tail = out.len() + pending + pending / MAX_LITERALS + 1;
    write_literals(&mut out, &input[literals_from..]);
    Compressed { bytes: out, size_before_tail }
}

fn write_literals(out: &mut Vec<u8>, literals: &[u8]) {
    for run in literals.chunks(MAX_LITERALS) {
        out.push(run.len() as u8 - 1);
        out.extend_from_slice(run);
    }
}

fn write_match(out: &mut Vec<u8>, distance: usize, len: usize) {
    let [high, low] = (distance as u16 - 1).to_be_bytes();
    match len - 2 {
        short @ ..7 => out.extend([(short as u8) << 5 | high, low]),
        long => out.extend([7 << 5 | high, (long - 7) as u8, low]),
    }
}

/// `None` unless `compressed` unpacks to exactly `size` bytes.
pub fn decompress(compressed: &[u8], size: usize) -> Option<Vec<u8>> {
    lzf::decompress(compressed, size).ok().filter(|bytes| bytes.len() == size)
}
