//! Where JavaScript writes a command. That is several times faster than handing over its arguments one by one.
//!
//! First comes the text: each string argument as UTF-8, with one byte after it. Then each argument has a 32-bit
//! number: twice its length in UTF-16 units, or, with its bytes following, twice their count plus one.

use crate::protocol::{Arguments, COMMAND_TOO_LARGE, MAX_COMMAND_BYTES, Result};

#[derive(Default)]
pub struct ArgumentBuffer(Vec<u8>);

impl ArgumentBuffer {
    /// Tells where the room is.
    pub fn make_room(&mut self, size: usize) -> Result<*mut u8> {
        // JavaScript asks for three bytes a unit, since it cannot know.
        if size > 4 * MAX_COMMAND_BYTES {
            return Err(COMMAND_TOO_LARGE);
        }
        self.0 = vec![0; size];
        Ok(self.0.as_mut_ptr())
    }

    #[inline(always)]
    pub fn read(&self, text_size: usize, size: usize) -> Arguments<'_> {
        let mut arguments = Arguments::new();
        let (mut text, mut rest) = self.0[..size].split_at(text_size);
        let is_ascii = text.is_ascii();
        while let Some((&number, after)) = rest.split_first_chunk() {
            let number = u32::from_le_bytes(number) as usize;
            let argument;
            if number % 2 == 1 {
                (argument, rest) = after.split_at(number / 2);
            } else {
                let length = if is_ascii { number / 2 } else { utf8_length(text, number / 2) };
                (argument, text, rest) = (&text[..length], &text[length + 1..], after);
            }
            arguments.push(argument);
        }
        arguments
    }
}

/// How many bytes the first `units` UTF-16 units of `text` take.
fn utf8_length(text: &[u8], units: usize) -> usize {
    let (mut bytes, mut left) = (0, units);
    while left > 0 {
        let width = text[bytes].leading_ones().max(1) as usize;
        (bytes, left) = (bytes + width, left - if width == 4 { 2 } else { 1 });
    }
    bytes
}
