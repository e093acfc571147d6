//! `cjson` refuses a text, or reads a value that it can write and read back.

use std::cell::RefCell;

use listscope::{Engine, Reply};

/// Numbers are written with 14 digits, so only the second writing must equal the first. Members may change places.
const ROUND_TRIP: &[u8] = b"
local is_json, written = pcall(function() return cjson.encode(cjson.decode(ARGV[1])) end)
if not is_json then return 0 end
return #cjson.encode(cjson.decode(written)) == #written and 1 or written";

thread_local! {
    /// Setting Lua up takes far longer than a round.
    static ENGINE: RefCell<Engine> = RefCell::default();
}

pub fn seeds() -> Vec<Vec<u8>> {
    let nested = "[{\"a\":".repeat(499) + "[0.1]" + &"}]".repeat(499);
    let mixed = r#"{"a":[1,-2.5e3,true,null,{"b":"\u00e9\ud83c\udf89\n"}],"":{}}"#;
    [mixed, &nested, " [false, 0x1f, -0, 1E-320, \"\\/\\b\"] ", "[inf, -nan]"].map(Vec::from).into()
}

pub fn feed(json: &[u8]) -> bool {
    let reply = ENGINE.with_borrow_mut(|engine| {
        let client = engine.connect("fuzz").unwrap();
        let reply = engine.call(client, &[b"EVAL", ROUND_TRIP, b"0", json]).unwrap();
        engine.close(client);
        reply
    });
    assert!(matches!(reply, Reply::Integer(_)), "{reply}");
    reply == Reply::Integer(1)
}
