//! Keys of one name in two databases have nothing to do with each other.

#![cfg(not(target_arch = "wasm32"))]

use listscope::commands::{continue_exec, execute, expire};
use listscope::server::{ClientId, DatabaseId, Notice, Server, Time, Timer};
use listscope::store::End;
use listscope::{Engine, Reply, inspect};

fn connect(server: &mut Server, database: DatabaseId) -> ClientId {
    let client = server.connect("test".into()).unwrap();
    send(server, client, &format!("SELECT {database}"));
    client
}

fn two_databases() -> (Server, ClientId, ClientId) {
    let mut server = Server::default();
    let (zero, one) = (connect(&mut server, 0), connect(&mut server, 1));
    (server, zero, one)
}

fn send(server: &mut Server, client: ClientId, line: &str) -> Option<Reply> {
    let mut reply = execute(server, client, &line.split(' ').map(str::as_bytes).collect::<Vec<_>>());
    while server.nested.exec.is_some() {
        reply = continue_exec(server);
    }
    reply
}

fn ask(server: &mut Server, client: ClientId, line: &str) -> String {
    send(server, client, line).expect("it does not block").to_string()
}

fn woken(server: &mut Server) -> Vec<ClientId> {
    let client = |notice| if let Notice::Unblocked(client, _) = notice { Some(client) } else { None };
    server.notices.drain(..).filter_map(client).collect()
}

/// Whether a transaction runs, which it does not after a change to a watched key.
fn commits(server: &mut Server, client: ClientId) -> bool {
    send(server, client, "MULTI");
    send(server, client, "PING");
    send(server, client, "EXEC") != Some(Reply::NilArray)
}

#[test]
fn values_are_separate_and_memory_is_shared() {
    let (mut server, zero, one) = two_databases();
    send(&mut server, one, "RPUSH k a");
    let (checkpoint, memory) = (server.clone(), server.keyspace.used_memory());
    send(&mut server, zero, "SET k b");
    assert_eq!([zero, one].map(|client| ask(&mut server, client, "TYPE k")), ["string", "list"]);
    assert_eq!(server.keyspace.total_keys(), 2);
    assert!(server.keyspace.used_memory() > memory);

    send(&mut server, zero, "FLUSHDB");
    assert_eq!(server.keyspace.used_memory(), memory);
    let [old, new] = [&checkpoint, &server].map(|server| &server.record_in(1, b"k").unwrap().value);
    assert_eq!(old.unshared_bytes(new), Some(0));
}

#[test]
fn a_push_wakes_only_the_waiters_of_its_database() {
    let (mut server, zero, one) = two_databases();
    let [first, second, gone] = [0, 1, 1].map(|database| connect(&mut server, database));
    for waiter in [gone, first, second] {
        assert_eq!(send(&mut server, waiter, "BLPOP k 0"), None);
    }
    server.disconnect(gone);
    send(&mut server, one, "RPUSH k a b");
    assert_eq!(woken(&mut server), [second]);
    send(&mut server, zero, "RPUSH k c");
    assert_eq!(woken(&mut server), [first]);
    assert_eq!([zero, one].map(|client| ask(&mut server, client, "LLEN k")), ["(integer) 0", "(integer) 1"]);
}

#[test]
fn a_watch_stays_in_the_database_where_it_began() {
    let (mut server, zero, one) = two_databases();
    let watchers = [0, 1].map(|database| connect(&mut server, database));
    for watcher in watchers {
        send(&mut server, watcher, "WATCH k");
        send(&mut server, watcher, "SELECT 2");
    }
    assert_eq!(server.watched_key_count(), 2);
    send(&mut server, zero, "SET other a");
    send(&mut server, one, "SET k a");
    assert_eq!(watchers.map(|watcher| commits(&mut server, watcher)), [true, false]);
    assert_eq!(server.watched_key_count(), 0);
}

fn expire_until(server: &mut Server, millis: i64) {
    while let Some(Timer::Expiry(database, key)) = server.clock.advance_towards(Time::from_millis(millis)) {
        expire(server, database, &key);
    }
}

#[test]
fn a_key_expires_in_its_own_database() {
    let (mut server, zero, one) = two_databases();
    send(&mut server, zero, "SET k a PX 200");
    send(&mut server, one, "SET k b PX 100");
    expire_until(&mut server, 150);
    assert_eq!([zero, one].map(|client| ask(&mut server, client, "GET k")), ["\"a\"", "(nil)"]);
}

#[test]
fn rolling_back_restores_every_database() {
    let (mut server, zero, one) = two_databases();
    let [watcher, waiter, newcomer] = [1, 1, 2].map(|database| connect(&mut server, database));
    send(&mut server, zero, "SET k a");
    send(&mut server, one, "SET k b PX 100");
    send(&mut server, watcher, "WATCH k");
    send(&mut server, waiter, "BLPOP queue 0");
    let memory = server.keyspace.used_memory();

    let savepoint = server.savepoint();
    for client in [zero, one, newcomer] {
        send(&mut server, client, "SET k changed");
    }
    // Not as a command, which would serve the waiter.
    server.in_database(1, |server| server.edit_or_create_list(b"queue").unwrap().push(End::Tail, &[b"a"]));
    assert!(server.waiters.has_ready());
    server.roll_back(savepoint);

    assert!(!server.waiters.has_ready());
    assert_eq!(server.keyspace.used_memory(), memory);
    assert_eq!([zero, one, newcomer].map(|client| ask(&mut server, client, "GET k")), ["\"a\"", "\"b\"", "(nil)"]);
    assert!(commits(&mut server, watcher));
    expire_until(&mut server, 150);
    assert_eq!([zero, one].map(|client| ask(&mut server, client, "GET k")), ["\"a\"", "(nil)"]);
    send(&mut server, one, "RPUSH queue a");
    assert_eq!(woken(&mut server), [waiter]);
}

fn played(transcript: &str) -> Engine {
    let mut engine = Engine::default();
    engine.watch();
    engine.run(transcript).unwrap();
    engine
}

/// Such as `0:a 1:b`.
fn keys_of(engine: &Engine) -> String {
    let views = inspect::keys(engine.server(), 0, 99).keys.into_iter().map(|row| row.view);
    let mut names: Vec<_> = views.map(|view| format!("{}:{}", view.database, view.key.escape_ascii())).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn a_pasted_prompt_or_option_chooses_the_database_and_a_saved_session_keeps_it() {
    for (paste, keys) in [
        ("127.0.0.1:6379[1]> SET a 1\nOK\n127.0.0.1:6379> SET b 1", "0:b 1:a"),
        ("$ redis-cli -u redis://localhost:6379/2 SET a 1\n$ redis-cli -u redis://localhost SET b 1", "0:b 2:a"),
        ("$ redis-cli -n 2 SET a 1\n$ redis-cli SET b 1\n$ redis-cli -n 3 SET c 1\n> SET d 1", "0:b 0:d 2:a 3:c"),
        ("redis> SELECT 4\nredis> SET a 1\n@fill b 3\nw> BLPOP b 0", "0:b 4:a 4:b"),
        ("w[2]> SET a 1\n> SET b 1\n[5]> SET c 1\nw> SET d 1", "0:b 0:d 2:a 5:c"),
        ("redis:6379[1](TX)> SET a 1\nredis:6379[1](TX)> DISCARD\nredis:6379[1]> SET b 1", "1:b"),
    ] {
        let engine = played(paste);
        assert_eq!(keys_of(&engine), keys, "{paste}");
        assert_eq!(keys_of(&played(&engine.transcript(true).unwrap())), keys, "{paste}");
    }
}

#[test]
fn no_name_passes_for_a_key_of_another_database() {
    let engine = played("> SET \"[1]\\xc2\\xa0k\" a\n> SET \"[1] k\" a\n> SELECT 1\n> SET k a");
    for inspect::KeyRow { view, .. } in inspect::keys(engine.server(), 0, 9).keys {
        assert_eq!(inspect::read_key_id(&view.id), (view.database, view.key.to_vec()));
    }
}

#[test]
fn an_action_tells_only_of_keys_in_its_own_database() {
    let mut engine = played("> SELECT 1\n> RPUSH a x");
    engine.frame();
    engine.run("> COPY a b DB 2\n> SWAPDB 1 2").unwrap();
    let activity = engine.frame().activity;
    assert!(
        activity.incomplete && activity.actions.iter().all(|action| action.database == 1 && action.events.is_empty())
    );
    assert_eq!(keys_of(&engine), "1:b 2:a");
}

#[test]
fn a_swapped_or_moved_key_expires_where_it_is() {
    let mut engine = played("> SET a 1 PX 100\n> SET b 1 PX 100\n> MOVE b 2\n> SWAPDB 0 1\n> SET a 2\n> SET b 2");
    assert_eq!(keys_of(&engine), "0:a 0:b 1:a 2:b");
    engine.run("@wait 100").unwrap();
    assert_eq!(keys_of(&engine), "0:a 0:b");
}

#[test]
fn a_script_that_is_undone_moves_and_swaps_nothing() {
    let script =
        "redis.call('MOVE', 'a', 3) redis.call('SWAPDB', 0, 1) redis.call('SELECT', 5) redis.call('PFADD', 'h')";
    let mut engine = played(&format!("> SET a 1\n> SET b 1 PX 100\n> EVAL \"{script}\" 0\n> SET c 1"));
    assert_eq!(keys_of(&engine), "0:a 0:b 0:c");
    engine.run("@wait 100").unwrap();
    assert_eq!(keys_of(&engine), "0:a 0:c");
}

#[test]
fn jobs_are_counted_in_the_database_of_their_queue() {
    let producer = "@client producer\nrounds 3\nSELECT 1\nRPUSH jobs j{n}\n@end";
    let engine = played(&format!("{producer}\n> RPUSH jobs other\n> DEL jobs"));
    let counts = engine.jobs(1).unwrap().whole.counts;
    assert_eq!((counts.sent, counts.waiting, counts.lost), (3, 3, 0));
}

#[test]
fn an_export_selects_where_it_must_and_publishes_nothing() {
    let session = "w> SELECT 1\nw> BLPOP q 0\n> SET a 1\n> PUBLISH news m\n> SELECT 1\n> RPUSH q x\n> SET b 1 EX 9\n> RESET\n> DEL a";
    let expected = "SET a 1\nSELECT 1\nRPUSH q x\nBLPOP q 0\nSET b 1\nSELECT 0\nDEL a\nSELECT 1\nPEXPIRE b 9000\n";
    assert_eq!(listscope::export::commands_for(session).unwrap(), expected);
}

#[test]
fn a_paused_worker_goes_back_to_its_database() {
    let worker = "@client worker\nSELECT 1\njob = BLPOP jobs 0\nRPUSH done {job}\n@end";
    let engine = played(&format!("{worker}\n@pause worker\n@resume worker\n> RPUSH jobs a\n> MOVE jobs 1\n@wait 1"));
    assert_eq!(keys_of(&engine), "1:done 1:jobs");
}
