//! A script that we stop leaves no trace. One that fails by itself keeps its writes, as in Redis.

#![cfg(not(target_arch = "wasm32"))]

use std::iter;

use listscope::Reply;
use listscope::commands::{continue_exec, execute};
use listscope::server::{ClientId, Server, Time};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const STOP: &str = "return ('x'):rep(1e9)";

/// `K` stands for a key, `S` for a stream, and `N` for a small number.
const COMMANDS: &[&str] = &[
    "RPUSH K N N N N N",
    "LPOP K N",
    "LMOVE K K RIGHT LEFT",
    "LREM K 0 N",
    "LINSERT K BEFORE N x",
    "LSET K N y",
    "LTRIM K N -N",
    "LRANGE K N -N",
    "SORT K ALPHA STORE K",
    "SET K N",
    "SET K N PX N000",
    "INCR K",
    "PEXPIRE K N000",
    "PERSIST K",
    "RENAME K K",
    "COPY K K REPLACE",
    "DEL K",
    "XADD S * f N",
    "XDEL S 0-N",
    "XTRIM S MAXLEN N0",
    "XREADGROUP GROUP g cN COUNT N STREAMS S >",
    "XACK S g 0-N",
    "XAUTOCLAIM S g cN 0 0 COUNT N",
    "XGROUP DELCONSUMER S g cN",
    "XGROUP CREATE S g 0 MKSTREAM",
    "FLUSHALL",
];

struct Session {
    server: Server,
    client: ClientId,
}

impl Session {
    fn new() -> Self {
        let mut server = Server::default();
        Self { client: server.connect("".into()).unwrap(), server }
    }

    /// Lists and a stream of more than one page of nodes, timers, waiters and watchers.
    fn busy() -> Self {
        let mut session = Self::new();
        session.send("CONFIG SET list-max-listpack-size 2 list-compress-depth 1 stream-node-max-entries 1");
        for item in 0..140 {
            session.send(&format!("RPUSH a {} {}", item % 10, "z".repeat(50)));
            session.send("XADD s * f v");
        }
        for line in ["RPUSH b 1", "SET c 1 PX 3000", "PEXPIRE b 3000", "XGROUP CREATE s g 0"] {
            session.send(line);
        }
        session.send("XREADGROUP GROUP g c1 COUNT 8 STREAMS s >");
        for line in ["WATCH a d", "WATCH b s", "WATCH c", "BLPOP d e 9", "XREAD BLOCK 0 STREAMS s $"] {
            let other = session.server.connect("".into()).unwrap();
            execute(&mut session.server, other, &words(line));
        }
        session.server.journal.is_kept = true;
        session.server.recorder.watch();
        session
    }

    fn send(&mut self, line: &str) -> Reply {
        execute(&mut self.server, self.client, &words(line)).unwrap()
    }

    fn eval(&mut self, script: &str) -> Reply {
        execute(&mut self.server, self.client, &[b"EVAL", script.as_bytes(), b"0"]).unwrap()
    }

    /// Everything that a script could have changed, down to the spare bytes in a node.
    fn state(&self) -> String {
        let Server { keyspace, waiters, journal, notices, stats, clients, .. } = &self.server;
        let mut clock = self.server.clock.clone();
        let timers: Vec<_> = iter::from_fn(|| clock.advance_towards(Time::from_millis(i64::MAX))).collect();
        let others: Vec<_> = clients.iter().filter(|other| other.id != self.client).collect();
        let counts = (keyspace.used_memory(), stats.changes, stats.hits, self.server.watched_key_count());
        let records: Vec<_> = keyspace.iter().collect();
        format!("{:?}", (records, timers, waiters, others, &journal.edits, notices, counts))
    }

    /// The commands whose events the page would draw.
    fn drawn(&mut self) -> Vec<&'static str> {
        let actions = self.server.recorder.take().actions;
        actions.iter().filter(|action| !action.events.is_empty()).map(|action| action.command).collect()
    }
}

fn words(line: &str) -> Vec<&[u8]> {
    line.split(' ').map(str::as_bytes).collect()
}

fn command() -> impl Strategy<Value = String> {
    (select(COMMANDS), any::<[u8; 6]>()).prop_map(|(form, dice)| {
        let mut dice = dice.into_iter().map(usize::from);
        let mut pick = |choices: &str| char::from(choices.as_bytes()[dice.next().unwrap() % choices.len()]).to_string();
        let fill = |word: &str| match word {
            "K" => pick("aabcdes"),
            "S" => pick("sssd"),
            _ if word.contains('N') && word.matches(char::is_uppercase).count() == 1 => {
                word.replace('N', &pick("123456789"))
            }
            _ => word.into(),
        };
        form.split(' ').map(fill).collect::<Vec<_>>().join(" ")
    })
}

fn calling(commands: &[String]) -> String {
    commands.iter().map(|line| format!("redis.pcall('{}') ", line.replace(' ', "', '"))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_stopped_script_leaves_everything_as_it_was(
        earlier in prop::collection::vec(command(), 0..4),
        commands in prop::collection::vec(command(), 1..25),
    ) {
        let mut session = Session::busy();
        session.eval(&calling(&earlier));
        session.drawn();
        let before = session.state();
        let reply = session.eval(&(calling(&commands) + STOP));
        prop_assert!(reply.to_string().ends_with("nothing was changed"), "{reply}");
        prop_assert!(session.state() == before);
        prop_assert!(session.drawn().is_empty());
    }
}

#[test]
fn in_a_transaction_only_the_stopped_script_is_undone() {
    let run = |script: &str| {
        let mut session = Session::busy();
        session.send("MULTI");
        session.send("RPUSH e first");
        session.eval(script);
        session.send("RPUSH a last");
        execute(&mut session.server, session.client, &words("EXEC"));
        while continue_exec(&mut session.server).is_none() {}
        session
    };
    let mut stopped = run(&(calling(&["RPUSH d x".into(), "LPOP e".into(), "DEL c".into()]) + STOP));
    let unscripted = run("return 1");
    assert!(stopped.state() == unscripted.state());
    assert_eq!(stopped.server.nested.count, unscripted.server.nested.count);
    assert!(stopped.drawn().iter().all(|command| !["LPOP", "DEL"].contains(command)));
}

#[test]
fn every_limit_and_gap_of_ours_undoes_the_script() {
    for ending in [
        "pcall(string.rep, 'x', 1e9) return 1",
        "local t = {} t[1] = t return t",
        "pcall(string.match, ('a'):rep(300), ('a?'):rep(300)) return 1",
        "loadstring((' '):rep(6e5)) return 1",
        "loadstring('return 1' .. ('+x'):rep(600)) return 1",
        "redis.pcall('RPUSH', 'q', ('x'):rep(65 * 2^20)) return 1",
        "redis.call('GEOADD', 'places', 1, 2, 'here')",
        "return redis.acl_check_cmd('GET', 'q')",
        "cmsgpack.unpack(('\\145'):rep(2000))",
    ] {
        let mut session = Session::new();
        session.send("RPUSH q job");
        let reply = session.eval(&format!("redis.call('LPOP', 'q') {ending}"));
        assert!(reply.to_string().ends_with("; nothing was changed"), "{ending}\n{reply}");
        assert_eq!(session.send("LLEN q"), Reply::Integer(1), "{ending}");
    }
}

#[test]
fn an_error_that_redis_would_give_too_keeps_the_writes() {
    for ending in [
        "error('halfway')",
        "error(\"Script stopped at this playground's limit of patience\")",
        "redis.call('NOPE')",
        "local function f() return 1 + f() end f()",
    ] {
        let mut session = Session::new();
        assert!(session.eval(&format!("redis.call('RPUSH', 'q', 'job') {ending}")).is_error());
        assert_eq!(session.send("LLEN q"), Reply::Integer(1), "{ending}");
    }
}

#[test]
fn thousands_of_nodes_come_back_after_they_were_drained_and_compacted() {
    let mut session = Session::new();
    session.send("CONFIG SET list-max-listpack-size 1 stream-node-max-entries 1");
    session.eval("for i = 1, 5000 do redis.call('RPUSH', 'q', i) redis.call('XADD', 's', i, 'f', 'v') end");
    let before = session.state();
    let drain = "redis.call('LPOP', 'q', 4997) redis.call('XDEL', 's', 9, 4998) redis.call('XTRIM', 's', 'MAXLEN', 3) ";
    session.eval(&format!("{drain} {STOP}"));
    assert!(session.state() == before);

    let read = "local t = redis.call('LRANGE', 'q', 0, -1) \
        for _, entry in ipairs(redis.call('XRANGE', 's', '-', '+')) do t[#t + 1] = entry[1] end return table.concat(t, ' ')";
    assert_eq!(session.eval(&format!("{drain} {read}")), Reply::bulk("4998 4999 5000 4997-0 4999-0 5000-0"));
}
