//! No script can run away, and honest work has room.

use listscope::{Engine, Reply};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// The script's reply, and the length of the list `q` after it.
fn run(script: &str) -> (Reply, Reply) {
    let mut engine = Engine::default();
    let client = engine.connect("").unwrap();
    let reply = engine.call(client, &[b"EVAL", script.as_bytes(), b"0"]).unwrap();
    (reply, engine.call(client, &[b"EVAL", b"return redis.call('LLEN', 'q')", b"0"]).unwrap())
}

#[test]
fn every_runaway_ends_in_its_error_and_leaves_the_server_usable() {
    let runaways = include_str!("support/runaways.txt").lines().filter(|line| !line.starts_with("--"));
    for (complaint, script) in runaways.map(|line| line.split_once(": ").unwrap()) {
        let (reply, length) = run(script);
        assert!(reply.is_error() && reply.to_string().contains(complaint), "{script}\n{reply}");
        assert!(matches!(length, Reply::Integer(_)), "{script}\n{length}");
    }
}

#[test]
fn a_runaway_stops_at_the_same_point_every_time() {
    let script = "while true do redis.call('RPUSH', 'q', math.random(1e6) .. tostring({}) .. os.clock()) end";
    let first = run(script);
    assert!(matches!(first, (Reply::Error(_), Reply::Integer(10_000..))), "{first:?}");
    assert_eq!(run(script), first);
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
    let scripts = [
        ("local n = 0 for i = 1, 1e6 do n = n + i % 2 end return n", 500_000),
        ("local t = {} for i = 1, 1e6 do t[#t + 1] = i end return #t", 1_000_000),
        (
            "for i = 1, 1e5 do redis.call('RPUSH', 'q', 'job-' .. i) end return #redis.call('LRANGE', 'q', 0, -1)",
            100_000,
        ),
        (
            "local t = {} for i = 1, 4e4 do t[i] = {id=i, name='job-' .. i} end return #cjson.decode(cjson.encode(t))",
            40_000,
        ),
        ("local t = {} for i = 1, 5e4 do t[i] = i * 7919 % 50021 end table.sort(t) return #t", 50_000),
        (
            "local t, n = {}, 0 for i = 1, 2e5 do t['k' .. i] = i end for _ in pairs(t) do n = n + 1 end return n",
            200_000,
        ),
        ("local t = {} for i = 1, 2e6 do local k = i % 1000 * 7 t[k] = (t[k] or 0) + 1 end return t[7]", 2000),
        ("local t = {} for i = 1, 2e5 do t[1.7e12 + i * 1000] = i end return t[1.7e12 + 5000]", 5),
        ("local t = {} for i = 1, 9e5 do local k = -(i % 300) t[k] = not t[k] or nil end return #t", 0),
        ("local n = 0 for i = 1, 1e6 do local pair = {i, 1} n = n + pair[2] end return n", 1_000_000),
        // Payloads that differ only in an id collide by the thousand.
        (
            "local seen, n, rest = {}, 0, (' '):rep(90) for i = 1, 1e4 do seen['{\"id\":' .. i .. rest] = true end \
            for _ in pairs(seen) do n = n + 1 end return n",
            10_000,
        ),
        ("local s = '' for i = 1, 1e4 do s = s .. 'abcde' end return #s", 50_000),
        ("local n = 0 for word in ('ab '):rep(1e5):gmatch('%a+') do n = n + 1 end return n", 100_000),
        (
            "local function f(n) local g = function() return n end return n > 0 and 1 + f(n - 1) or g() end return f(15000)",
            15_000,
        ),
        ("local function f(n) return n == 0 and 0 or 1 + f(n - 1) end return f(15000)", 15_000),
    ];
    for (script, expected) in scripts {
        assert_eq!(run(script).0, Reply::Integer(expected), "{script}");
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
