//! A build with Lua linked in stops plain runaways, and honest work has room.
//! The shipped wasm is tested in `node/scripts.test.js`.

use listscope::{Engine, Reply};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Compiling is paid for by the byte, so blanks use the budget up in little time.
const SPEND_MOST: &str = "local blanks = (' '):rep(1e5) while os.clock() < 1.9 do loadstring(blanks) end;";

/// The script's reply, and the length of the list `q` after it.
fn run(script: &str) -> (Reply, Reply) {
    let mut engine = Engine::default();
    let client = engine.connect("").unwrap();
    let reply = engine.call(client, &[b"EVAL", script.as_bytes(), b"0"]).unwrap();
    (reply, engine.call(client, &[b"EVAL", b"return redis.call('LLEN', 'q')", b"0"]).unwrap())
}

#[test]
fn a_runaway_is_stopped_whatever_catches_errors() {
    let endless = "function() while true do end end";
    for runaway in [
        format!("({endless})()"),
        format!("while true do pcall({endless}) end"),
        format!("while true do xpcall({endless}, {endless}) end"),
        format!("while true do coroutine.resume(coroutine.create({endless})) end"),
        "while true do redis.pcall('PING') end".into(),
    ] {
        let (reply, length) = run(&format!("redis.call('RPUSH', 'q', 1) {SPEND_MOST} {runaway}"));
        assert!(reply.to_string().contains("limit of 1,000 million steps"), "{runaway}\n{reply}");
        assert_eq!(length, Reply::Integer(0));
    }
}

#[test]
fn a_script_is_unaffected_by_those_before_it() {
    let script = "local t = {} for i = 1, 1e4 do t[-i] = ('x'):rep(i % 9) end \
        return {tostring(os.clock()), gcinfo(), tostring({}), tostring(redis.call)}";
    let first = run(script);
    assert!(matches!(first.0, Reply::Array(_)), "{first:?}");
    assert_eq!(run(script), first);
    run("local t = {} setmetatable({}, t) for i = 1, 300 do t[2^52 + i * (2^32 - 1)] = _G end collectgarbage()");
    assert_eq!(run(script), first);
}

#[test]
fn honest_work_fits_the_budget() {
    let scripts = include_str!("../support/honest-scripts.txt").lines().filter(|line| !line.starts_with("--"));
    for (expected, script) in scripts.map(|line| line.split_once(": ").unwrap()) {
        assert_eq!(run(script).0, Reply::Integer(expected.parse().unwrap()), "{script}");
    }
}

#[test]
fn what_is_in_use_survives_a_collection() {
    let script = "local t = {} for i = 1, 9 do t[i] = {'v' .. 10 - i} end \
        table.sort(t, function(a, b) collectgarbage() return a[1] < b[1] end) \
        local next = coroutine.wrap(function() for _, v in ipairs(t) do collectgarbage() coroutine.yield(v[1]) end end) \
        return (('...'):gsub('.', function() collectgarbage() return next() .. redis.call('ECHO', KEYS[1] or '!') end))";
    assert_eq!(run(script).0, Reply::bulk("v1!v2!v3!"));
}
