//! Keys of one name in two databases have nothing to do with each other.

#![cfg(not(target_arch = "wasm32"))]

use listscope::Reply;
use listscope::commands::{continue_exec, execute, expire};
use listscope::server::{ClientId, DatabaseId, Notice, Server, Time, Timer};
use listscope::store::End;

/// SELECT refuses other databases, so the client is put there by hand.
fn connect(server: &mut Server, database: DatabaseId) -> ClientId {
    let client = server.connect("test".into()).unwrap();
    server.clients[client].database = database;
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
        server.clients[watcher].database = 2;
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
