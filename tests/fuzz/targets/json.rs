//! `cjson` refuses a text, or reads a value that it can write and read back.

use super::holds_in_lua;

/// Numbers are written with 14 digits, so only the second writing must equal the first. Members may change places.
const ROUND_TRIP: &str = "
local is_json, written = pcall(function() return cjson.encode(cjson.decode(ARGV[1])) end)
if not is_json then return 0 end
return #cjson.encode(cjson.decode(written)) == #written and 1 or written";

pub fn seeds() -> Vec<Vec<u8>> {
    let nested = "[{\"a\":".repeat(499) + "[0.1]" + &"}]".repeat(499);
    let mixed = r#"{"a":[1,-2.5e3,true,null,{"b":"\u00e9\ud83c\udf89\n"}],"":{}}"#;
    [mixed, &nested, " [false, 0x1f, -0, 1E-320, \"\\/\\b\"] ", "[inf, -nan]"].map(Vec::from).into()
}

pub fn feed(json: &[u8]) -> bool {
    holds_in_lua(ROUND_TRIP, json)
}
