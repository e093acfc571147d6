//! Lua's source text, patterns, formats and numerals are refused or read. The scripts are not run: a loop takes seconds.

use super::{ENGINE, holds_in_lua};

/// The input is a source or a pattern, a zero byte, and a subject. Both are short, so that no pattern meets a limit.
const STRINGS: &str = "
local text, subject = ARGV[1]:match('^(%Z*)%z?(.*)')
subject = subject:sub(1, 12)
pcall(string.format, text, subject, -1.5, 2^53, subject)
pcall(string.gsub, subject, text, subject)
tonumber(text) tonumber(text, 2 + #subject)
local is_pattern, first, last = pcall(string.find, subject, text)
if not is_pattern then return 0 end
return (not first or first <= last + 1 and last <= #subject) and 1 or text";

pub fn seeds() -> Vec<Vec<u8>> {
    let seeds = [
        "^(%a+)[^%d%]a-f]-%b()()%1?$\0ab(c)ab",
        "%f[%w]%w*%s?.\0a %0%1 b",
        "%-9.3s %+08.2e %#x %q %c %5i %G\0é\n",
        " -0x1Fp2 \0",
        "#!lua flags=no-writes,allow-oom\nlocal t = {0xA, 1e-3, [[a]], '\\65'} --[=[ ]=] return cjson.encode(t) .. #t",
        "for i = 1, 2 do local function f(...) return -i ^ 2, struct, cmsgpack end end",
    ];
    seeds.map(Vec::from).into()
}

pub fn feed(text: &[u8]) -> bool {
    ENGINE.with_borrow_mut(|engine| {
        let client = engine.connect("fuzz").unwrap();
        engine.call(client, &[b"SCRIPT", b"LOAD", text]);
        engine.call(client, &[b"SCRIPT", b"FLUSH"]);
        engine.close(client);
    });
    holds_in_lua(STRINGS, &text[..text.len().min(64)])
}
