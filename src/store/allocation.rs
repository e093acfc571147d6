//! What a 64-bit Redis built with jemalloc allocates.

/// A string with its header and its closing zero.
pub fn string_size(length: usize) -> usize {
    let header = match length {
        0..32 => 1,
        32..253 => 3,
        253..65531 => 5,
        _ => 9,
    };
    header + length + 1
}

/// What jemalloc hands out: steps of 8 up to 64, then four steps to each doubling.
pub fn size_class(size: usize) -> usize {
    size.next_multiple_of((size.next_power_of_two() / 8).max(8))
}

/// What a string of its own counts as. The shortest header has no field for spare room, so none is counted there.
pub fn string_allocation(length: usize) -> usize {
    if (1..32).contains(&length) { string_size(length) } else { size_class(string_size(length)) }
}
