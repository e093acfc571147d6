//! Holds what commands say that they did against the server's state and replies, and their costs against the layout.

#![cfg(not(target_arch = "wasm32"))]

#[path = "support/dice.rs"]
mod dice;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use dice::Dice;
use listscope::Reply;
use listscope::commands::{continue_exec, execute, expire, fill, time_out};
use listscope::facts::{Awaited, Fact, Reason, Run, Turn};
use listscope::server::{Action, ClientId, Event, Notice, Server, StreamChange, Timer, Value};
use listscope::store::stream::{Stream, StreamId};
use listscope::store::{Change, Cost, Encoding, End};
use listscope::text::{Excerpt, Key};

/// A capital before `_` stands for a choice: a list's Key, a Stream's, a Value, a Number, an End, an ID or a Timeout.
const COMMANDS: &str = "RPUSH K_ V_|LPUSH K_ V_ V_|RPUSH K_ V_ V_ V_ V_|RPUSHX K_ V_|LPOP K_|RPOP K_ N_|LMPOP 2 K_ K_ E_ COUNT 2|\
    LMOVE K_ K_ E_ E_|RPOPLPUSH K_ K_|LINSERT K_ BEFORE V_ V_|LINSERT K_ AFTER V_ V_|LSET K_ N_ V_|LREM K_ N_ V_|LTRIM K_ N_ N_|\
    LLEN K_|LINDEX K_ N_|LRANGE K_ N_ N_|LPOS K_ V_ RANK N_ MAXLEN 3|SORT K_ ALPHA STORE K_|\
    BLPOP K_ K_ T_|BRPOP K_ T_|BLMOVE K_ K_ E_ E_ T_|BLMPOP T_ 1 K_ E_ COUNT 2|CLIENT UNBLOCK N_|\
    DEL K_ K_|DEL S_|RENAME K_ K_|COPY K_ K_ REPLACE|SET K_ V_ PX 30|PEXPIRE K_ N_|PEXPIRE S_ 20|PERSIST K_|\
    XADD S_ * f v|XADD S_ * f v|XADD S_ NOMKSTREAM MAXLEN 30 * f v|XLEN S_|XRANGE S_ I_ I_ COUNT N_|XDEL S_ I_|XTRIM S_ MAXLEN N_|\
    XGROUP CREATE S_ g 0 MKSTREAM|XREAD STREAMS S_ I_|XREAD BLOCK 20 STREAMS S_ $|XREADGROUP GROUP g V_ STREAMS S_ I_|\
    XREADGROUP GROUP g V_ STREAMS S_ >|XREADGROUP GROUP g V_ BLOCK 50 STREAMS S_ >|XREADGROUP GROUP g V_ BLOCK 0 STREAMS S_ >|\
    XACK S_ g I_|XPENDING S_ g|XCLAIM S_ g V_ 20 I_|XAUTOCLAIM S_ g V_ 20 0 COUNT 1|MULTI|EXEC|EXEC|EXEC|\
    EVAL redis.call('RPUSH',KEYS[1],'x');redis.call('BLPOP',KEYS[2],0) 2 K_ K_";

struct Session(Server);

impl Session {
    const CLIENTS: i64 = 8;

    fn new() -> Self {
        let mut server = Server::default();
        (1..=Self::CLIENTS).for_each(|number| drop(server.connect(number.to_string().into())));
        server.recorder.watch();
        Self(server)
    }

    fn send(&mut self, client: ClientId, line: &str) -> Option<Reply> {
        let mut reply = execute(&mut self.0, client, &line.split(' ').map(str::as_bytes).collect::<Vec<_>>());
        while self.0.nested.exec.is_some() {
            reply = continue_exec(&mut self.0);
        }
        reply
    }

    /// Runs lines, and tells the cost of the last.
    fn cost(&mut self, lines: &str) -> (u64, u64, u64) {
        for line in lines.lines() {
            self.0.recorder.take();
            self.send(1, line);
        }
        let Cost { nodes_visited, entries_scanned, bytes_moved } = self.0.recorder.take().actions[0].cost;
        (nodes_visited, entries_scanned, bytes_moved)
    }
}

fn random_line(dice: &mut Dice, server: &Server) -> String {
    let words = dice.either(COMMANDS).split(' ').collect::<Vec<_>>();
    let choose = |word| match word {
        "K_" => dice.either("a|a|a|b|b|c|c|t").to_string(),
        "S_" => dice.either("s|s|s|t").into(),
        "V_" => dice.either("x|y|z").into(),
        "N_" => dice.either("-2|-1|0|0|1|2|3|5").into(),
        "E_" => dice.either("LEFT|RIGHT").into(),
        "T_" => dice.either("0|0.02|0.05").into(),
        "I_" => format!("{}-{}", (server.clock.now().millis() - dice.between(0..=2) * 10).max(0), dice.between(0..=1)),
        word => String::from(word),
    };
    words.into_iter().map(choose).collect::<Vec<_>>().join(" ")
}

/// Elements by their text, where the facts tell it.
type Elements = Vec<Option<String>>;

/// The keys and the waiters. It changes only as the facts say, and each fact must fit it as it stands.
#[derive(Debug, PartialEq)]
struct Model {
    /// `None` is a value whose elements are not followed.
    keys: BTreeMap<Key, Option<Elements>>,
    expiring: BTreeSet<Key>,
    queues: BTreeMap<Key, Vec<(ClientId, Awaited)>>,
}

fn take(list: &mut Elements, end: End, Run { count, value }: &Run) {
    for _ in 0..*count {
        let taken = list.remove(end.index(0, list.len()));
        assert!(value.as_ref().is_none_or(|value| may_be(&taken, value)));
    }
}

fn may_be(element: &Option<String>, value: &Excerpt) -> bool {
    element.as_ref().is_none_or(|text| *text == value.text)
}

impl Model {
    fn of(server: &Server) -> Self {
        let elements = |value: &Value| {
            let mut elements = Vec::new();
            value.as_list()?.peek(0..usize::MAX, |entry| elements.push(String::from_utf8(entry.to_vec()).ok()));
            Some(elements)
        };
        let waiter = |&client: &ClientId| (client, server.clients[client].blocked.as_ref().unwrap().awaits);
        let records = || server.keyspace.iter();
        Self {
            keys: records().map(|(key, record)| (key.clone(), elements(&record.value))).collect(),
            expiring: records()
                .filter(|(_, record)| record.expires_at().is_some())
                .map(|(key, _)| key.clone())
                .collect(),
            queues: server
                .waiters
                .keys()
                .map(|key| (key.clone(), server.waiters.at(key).map(waiter).collect()))
                .collect(),
        }
    }

    fn line(&self, key: &Key, awaited: Awaited) -> Vec<ClientId> {
        self.queues.get(key).into_iter().flatten().filter(|waiter| waiter.1 == awaited).map(|waiter| waiter.0).collect()
    }

    /// Tells the keys at which the client stood.
    fn leave_queues(&mut self, client: ClientId) -> BTreeSet<Key> {
        let mut keys = BTreeSet::new();
        self.queues.retain(|key, queue| {
            keys.extend(queue.extract_if(.., |waiter| waiter.0 == client).map(|_| key.clone()));
            !queue.is_empty()
        });
        keys
    }

    fn edit(&mut self, key: &Key, edit: impl FnOnce(&mut Elements)) {
        self.keys.get_mut(key).expect("the key exists").as_mut().map(edit);
    }

    fn push(&mut self, key: &Key, end: End, Run { count, value }: &Run, is_new: bool) {
        assert_eq!(is_new, !self.keys.contains_key(key));
        self.keys.entry(key.clone()).or_insert(Some(Vec::new()));
        let text = value.as_ref().map(|value| value.text.clone());
        self.edit(key, |list| (0..*count).for_each(|_| list.insert(end.index(0, list.len() + 1), text.clone())));
    }

    fn follow(&mut self, action: &Action, fact: &Fact) {
        let client = action.client.unwrap_or_default();
        match fact {
            Fact::Stored { key } => drop(self.keys.insert(key.clone(), None)),
            Fact::StreamCreated { key } => assert!(self.keys.insert(key.clone(), None).is_none()),
            Fact::Renamed { from, to } => {
                let value = self.keys.remove(from).unwrap();
                self.keys.insert(to.clone(), value);
            }
            Fact::Copied { from, to, database: None } => drop(self.keys.insert(to.clone(), self.keys[from].clone())),
            Fact::Deleted { key, others } => {
                let before = self.keys.len();
                assert!(self.keys.remove(key).is_some());
                self.keys.retain(|key, _| !action.events.contains(&Event::KeyDeleted { key: key.clone() }));
                assert_eq!(before - self.keys.len(), 1 + others);
            }
            Fact::Expired { key } => assert!(self.keys.remove(key).is_some() && self.expiring.contains(key)),
            Fact::ExpiredAtOnce { key } => drop(self.keys.remove(key)),
            Fact::Emptied { key } => assert!(self.keys.remove(key).unwrap().is_none_or(|list| list.is_empty())),
            Fact::Pushed { key, end, elements, is_new } => self.push(key, *end, elements, *is_new),
            Fact::Popped { key, end, elements } => self.edit(key, |list| take(list, *end, elements)),
            Fact::Moved { from, to, end, value, is_new } => {
                let run = Run { count: 1, value: Some(value.clone()) };
                let is_from_head =
                    |event: &Event| matches!(event, Event::List { change: Change::Removed { index: 0, .. }, .. });
                let source_end = if action.events.iter().any(is_from_head) { End::Head } else { End::Tail };
                self.edit(from, |list| take(list, source_end, &run));
                self.push(to, *end, &run, *is_new);
            }
            Fact::Inserted { key, index, value } => {
                self.edit(key, |list| list.insert(*index, Some(value.text.clone())))
            }
            Fact::Replaced { key, index, value } => self.edit(key, |list| list[*index] = Some(value.text.clone())),
            Fact::Removed { key, elements } => {
                let Fact::Searched { from, compared, matches, .. } = action.facts[0] else {
                    panic!("it searches first")
                };
                assert_eq!(matches, elements.count);
                self.edit(key, |list| {
                    let length = list.len();
                    let searched = if from == End::Head { 0..compared } else { length - compared..length };
                    if list.contains(&None) {
                        *list = vec![None; length - matches];
                    } else {
                        let value = elements.value.as_ref().unwrap();
                        assert_eq!(list.extract_if(searched, |each| may_be(each, value)).count(), matches);
                    }
                });
            }
            Fact::Trimmed { key, head, tail, kept } => self.edit(key, |list| {
                assert_eq!(list.len(), head + kept + tail);
                *list = list[*head..head + kept].to_vec();
            }),
            Fact::Blocked { awaits, places, .. } => {
                for place in places {
                    assert_eq!(place.ahead, self.line(&place.key, *awaits).len());
                    self.queues.entry(place.key.clone()).or_default().push((client, *awaits));
                }
            }
            Fact::Woken { key, turn } => {
                let line = self.line(key, Awaited::Element);
                assert!(line.iter().position(|&each| each == client).is_none_or(|place| place == 0));
                match turn {
                    Some(Turn::First) => assert!(line.len() > 1 && line[0] == client),
                    Some(Turn::Next) => assert_eq!(line[0], client),
                    None => assert!(line.len() == 1 || !line.contains(&client)),
                }
                assert!(self.leave_queues(client).contains(key));
            }
            Fact::NoneLeft { key, waiting } => {
                assert!(!self.keys.contains_key(key) && self.line(key, Awaited::Element).len() == *waiting);
            }
            Fact::TimedOut { keys } | Fact::Interrupted { keys } => {
                assert_eq!(self.leave_queues(client), keys.iter().cloned().collect());
            }
            Fact::Counted { key } | Fact::ExpirySet { key } | Fact::ExpiryCleared { key } => {
                assert!(self.keys.contains_key(key));
            }
            _ => {}
        }
    }

    /// What the facts left unsaid is taken as it is. All else must agree.
    fn assert_leads_to(self, real: &Self) {
        assert_eq!(self.queues, real.queues);
        assert!(self.keys.keys().eq(real.keys.keys()), "{:?} against {:?}", self.keys, real.keys);
        for (told, real) in self.keys.values().zip(real.keys.values()) {
            let Some(told) = told else { continue };
            let real = real.as_ref().expect("it is a list");
            assert!(
                told.len() == real.len() && told.iter().zip(real).all(|(told, real)| told.is_none() || told == real)
            );
        }
    }
}

fn length_of(reply: &Reply) -> usize {
    match reply {
        Reply::Array(items) => items.len(),
        Reply::Elements(elements) => elements.count(),
        Reply::Nil | Reply::NilArray => 0,
        _ => 1,
    }
}

fn id(text: &str) -> StreamId {
    let (millis, sequence) = text.split_once('-').unwrap();
    StreamId { millis: millis.parse().unwrap(), sequence: sequence.parse().unwrap() }
}

/// A command that was sent by itself, with the server as it found it.
struct Sent<'a> {
    words: Vec<&'a str>,
    before: &'a Server,
    reply: Option<&'a Reply>,
}

impl Sent<'_> {
    fn value(&self) -> Option<&Value> {
        let key = self.words.iter().find(|word| ["a", "b", "c", "s", "t"].contains(word))?;
        self.before.keyspace.get(key.as_bytes()).map(|record| &record.value)
    }

    fn stream(&self) -> &Stream {
        self.value().and_then(Value::as_stream).expect("the stream exists")
    }

    fn live(&self) -> impl Iterator<Item = StreamId> {
        self.stream().range(StreamId::MIN..=StreamId::MAX, End::Head).map(|entry| entry.id)
    }

    /// Each with its consumer, and whether it is idle enough for our claims.
    fn pending(&self) -> Vec<(StreamId, Key, bool)> {
        let (group, now) = (self.stream().groups.get(b"g").unwrap(), self.before.clock.now().millis());
        group.pending().iter().map(|each| (each.id(), each.consumer.clone(), now - each.delivered_at >= 20)).collect()
    }

    fn bears_out(&self, fact: &Fact) -> bool {
        let list = || self.value().and_then(Value::as_list).expect("the list exists");
        let replied = || length_of(self.reply.unwrap());
        match *fact {
            Fact::Nothing { reason } => self.has(reason),
            Fact::Read { start, count, .. } => replied() == count && start + count <= list().len(),
            Fact::Reached { index, from, hopped, encoding, .. } => {
                let position = list().node_at(index).unwrap().0;
                let distance = from.index(index, list().len());
                encoding == list().encoding()
                    && from.index(hopped, list().node_count()) == position
                    && distance <= list().len() - 1 - distance
            }
            Fact::Searched { compared, matches, .. } => {
                let found = !matches!(self.reply, Some(Reply::Nil | Reply::Integer(-1)));
                compared <= list().len() && (matches > 0 || !found || self.reply == Some(&Reply::Integer(0)))
            }
            Fact::Sorted { count, .. } => count == list().len(),
            Fact::MustWait | Fact::Blocked { .. } => self.reply.is_none(),
            Fact::Unblocked { ref client } => self.reply == Some(&Reply::Integer(1)) && client == self.words[2],
            Fact::StoppedLooking { looked, next, .. } => looked == 10 && self.pending()[looked].0 == next,
            Fact::PendingDeleted { count, .. } => {
                let is_own = |(each, holder, _): &(_, Key, _)| {
                    **holder == *self.words[3].as_bytes() && *each > id(self.words[6])
                };
                let own = self.pending().into_iter().filter(is_own);
                own.filter(|(id, ..)| self.stream().get(*id).is_none()).count() == count
            }
            _ => true,
        }
    }

    fn has(&self, reason: Reason) -> bool {
        use Reason::*;
        let last = || id(self.words.last().unwrap());
        let range = || id(self.words[2])..=id(self.words[3]);
        match reason {
            NoKeyToDelete | NoList | NoListToPop | NoListToMove | NoListToPushTo | NoStream | NoStreamToAddTo => {
                self.value().is_none()
            }
            ZeroCount => self.value().is_some() && self.words.last().unwrap().parse::<i64>().unwrap() <= 0,
            NoSuchIndex => self.value().is_some() && length_of(self.reply.unwrap()) == 0,
            NoGroup => self.stream().groups.get(b"g").is_none(),
            NoSuchEntry => self.live().all(|id| id != last()),
            NoEntryInRange => self.live().all(|id| !range().contains(&id)),
            BackwardRange => range().is_empty(),
            NoNewEntry => self.value().is_none() || self.live().all(|id| id <= last()),
            NoUndeliveredEntry => self.live().all(|id| id <= self.stream().groups.get(b"g").unwrap().cursor),
            NoOwnPendingEntry => {
                self.pending().iter().all(|(id, holder, _)| *id <= last() || **holder != *self.words[3].as_bytes())
            }
            NotPending => self.pending().iter().all(|(id, ..)| *id != last()),
            NotClaimable => self.pending().iter().all(|(id, _, is_idle)| *id != last() || !is_idle),
            NoneIdle => self.pending().iter().all(|(.., is_idle)| !is_idle),
            NoCollection | NoSuchMember | AlreadyMembers | ScoresUnchanged | ConditionNotMet => {
                unreachable!("tests/collections.rs has those commands")
            }
        }
    }
}

/// A client has its answer exactly when a fact says that its wait has ended, and the answer is of that kind.
fn assert_answers_fit(actions: &[Action], server: &mut Server) {
    let is_blocked = |action: &Action| action.facts.iter().any(|fact| matches!(fact, Fact::Blocked { .. }));
    let ends_wait = |action: &&Action| match action.facts.first() {
        Some(Fact::Woken { .. }) => !is_blocked(action),
        first => matches!(first, Some(Fact::TimedOut { .. } | Fact::Interrupted { .. })),
    };
    for action in actions.iter().filter(ends_wait) {
        let Some(Notice::Unblocked(client, reply)) = server.notices.pop_front() else { panic!("no answer") };
        assert_eq!(Some(client), action.client);
        let got_entries = action.events.iter().any(|event| {
            matches!(event, Event::Stream { change: StreamChange::Read { .. } | StreamChange::Delivered { .. }, .. })
        });
        match (&action.facts[..], &reply) {
            ([_, Fact::WokenToError { code }, ..], Reply::Error(error)) => assert_eq!(code.as_bytes(), error.code()),
            ([Fact::TimedOut { .. } | Fact::Interrupted { .. }], reply) => assert_eq!(*reply, Reply::NilArray),
            ([_, Fact::Popped { key, .. }, ..], Reply::Array(items)) => assert_eq!(items[0], Reply::bulk(&key[..])),
            ([_, Fact::Moved { value, .. }, ..], reply) => assert_eq!(*reply, Reply::bulk(&value.text)),
            _ => assert!(got_entries && matches!(reply, Reply::Array(_))),
        }
    }
    assert!(server.notices.is_empty());
}

/// `before` and `after` are the stream around a command that ran by itself and woke nobody.
fn stream_change_holds(change: &StreamChange, before: &Stream, after: &Stream) -> bool {
    let holder = |stream: &Stream, id: &_| Some(stream.groups.get(b"g")?.pending().get(*id)?.consumer.clone());
    let cursor = |stream: &Stream| stream.groups.get(b"g").map(|group| group.cursor);
    let freed = before.nodes().len().saturating_sub(after.nodes().len());
    match change {
        StreamChange::Added { id, .. } => before.last_id < *id && after.last_id == *id,
        StreamChange::Deleted { id, node_dropped } => {
            before.get(*id).is_some() && after.get(*id).is_none() && *node_dropped == (freed > 0)
        }
        StreamChange::Trimmed { count, .. } => {
            before.length() + (after.entries_added - before.entries_added) as usize == after.length() + count
        }
        StreamChange::Read { first, last, count } => after.range(*first..=*last, End::Head).count() == *count,
        StreamChange::GroupCreated { cursor: at, .. } => cursor(before).is_none() && cursor(after) == Some(*at),
        StreamChange::Delivered { consumer, id, .. } => {
            cursor(before) < Some(*id) && Some(*id) <= cursor(after) && holder(after, id).as_ref() == Some(consumer)
        }
        StreamChange::Redelivered { consumer, id, .. } => {
            holder(before, id).as_ref() == Some(consumer) && cursor(before) == cursor(after)
        }
        StreamChange::Claimed { from, consumer, id, .. } => {
            holder(before, id) == *from && holder(after, id).as_ref() == Some(consumer)
        }
        StreamChange::Acknowledged { id, .. } => holder(before, id).is_some() && holder(after, id).is_none(),
        StreamChange::Forgotten { id, .. } => before.get(*id).is_none() && holder(after, id).is_none(),
        _ => true,
    }
}

fn assert_stream_changes_hold(action: &Action, before: &Server, after: &Server) {
    for event in &action.events {
        if let Event::Stream { key, change } = event {
            let [before, after] = [before, after].map(|server| server.keyspace.stream(key).unwrap().cloned());
            assert!(stream_change_holds(change, &before.unwrap_or_default(), &after.unwrap()), "{change:?}");
        }
    }
}

/// Nodes are linked and dropped only in a list that was or became a quicklist.
fn assert_nodes_exist(action: &Action, before: &Server) {
    for event in &action.events {
        if let Event::List { key, change: Change::NodeLinked { .. } | Change::NodeDropped { .. } } = event {
            let encoding = before.keyspace.get(key).and_then(|record| Some(record.value.as_list()?.encoding()));
            let converts = |event: &Event| matches!(event, Event::List { change: Change::Converted { .. }, .. });
            assert!(encoding == Some(Encoding::Quicklist) || action.events.iter().any(converts));
        }
    }
}

/// The name of a fact, or of its reason.
fn name_of(fact: &Fact) -> String {
    let text = if let Fact::Nothing { reason } = fact { format!("{reason:?}") } else { format!("{fact:?}") };
    text.split(' ').next().unwrap().into()
}

#[test]
fn every_stated_fact_holds() {
    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let (mut dice, mut session) = (Dice::new(seed), Session::new());
        session
            .send(1, &format!("CONFIG SET list-max-listpack-size {} stream-node-max-entries 3", dice.either("2|4|-2")));
        session.0.recorder.take();
        let mut wake_at = session.0.clock.now();
        for _ in 0..600 {
            let (before, client) = (session.0.clone(), dice.between(1..=Session::CLIENTS) as ClientId);
            let (line, mut reply) = (random_line(&mut dice, &before), None);
            let is_sent = before.clients[client].blocked.is_none() && !dice.one_in(20);
            if is_sent {
                reply = session.send(client, &line);
            } else {
                wake_at = wake_at + Duration::from_millis(10 * u64::from(dice.one_in(4)));
                match session.0.clock.advance_towards(wake_at) {
                    Some(Timer::Timeout(client)) => time_out(&mut session.0, client),
                    Some(Timer::Expiry(database, key)) => expire(&mut session.0, database, &key),
                    _ => {}
                }
            }
            let actions = session.0.recorder.take().actions;
            println!("seed {seed}, client {client}: {}", if is_sent { &line } else { "(time passes)" });

            let mut model = Model::of(&before);
            for (action, fact) in actions.iter().flat_map(|action| action.facts.iter().map(move |fact| (action, fact)))
            {
                model.follow(action, fact);
                seen.insert(name_of(fact));
            }
            model.assert_leads_to(&Model::of(&session.0));
            assert_answers_fit(&actions, &mut session.0);
            let runs_alone = is_sent && !actions.iter().any(|action| action.nested);
            if let Some(own) = actions.iter().find(|action| runs_alone && action.client == Some(client)) {
                let sent = Sent { words: line.split(' ').collect(), before: &before, reply: reply.as_ref() };
                own.facts.iter().for_each(|fact| assert!(sent.bears_out(fact), "{fact:?}"));
                assert_nodes_exist(own, &before);
                if actions.len() == 1 {
                    assert_stream_changes_hold(own, &before, &session.0);
                }
            }
        }
    }
    // All but `Flushed`, `Filled` and `ListSettingsChanged` of the 39 kinds, with `Nothing` counted once for each of its 19 reasons.
    assert_eq!(seen.len(), 35 + 19, "{seen:?}");
}

#[test]
fn costs_are_the_work_that_the_layout_asks_for() {
    let mut session = Session::new();
    // Each of these entries takes 3 bytes. From the head, the first x has 999 behind it, the next 997, and so on.
    let pairs = format!("DEL a\nRPUSH a{}", " x y".repeat(500));
    assert_eq!(session.cost(&format!("{pairs}\nLREM a 0 x")), (1, 1000, 3 * 500 * 500));
    // From the tail, only the ys that it has passed lie behind each.
    assert_eq!(session.cost(&format!("{pairs}\nLREM a -500 x")), (1, 1000, 3 * 500 * 501 / 2));
    assert_eq!(session.cost("LSET a 0 z"), (1, 1, 0));
    assert_eq!(session.cost("LSET a 0 zz"), (1, 1, 3 * 499));
    assert_eq!(session.cost("LTRIM a 400 -1"), (1, 400, 3 * 100));

    let nodes = format!("CONFIG SET list-max-listpack-size 4\nDEL a\nRPUSH a{}", " x".repeat(400));
    assert_eq!(session.cost(&format!("{nodes}\nCOPY a b")), (100, 0, 100 * (7 + 4 * 3)));
    for frees in ["DEL a", "SET a 1", "RENAME b a", "PEXPIRE a 0", "FLUSHALL"] {
        assert_eq!(session.cost(&format!("{nodes}\n{frees}")), (100, 0, 0), "{frees}");
    }
    assert_eq!(session.cost(&format!("{nodes}\nUNLINK a")), (0, 0, 0));

    (1..=250).for_each(|millis| drop(session.send(1, &format!("XADD s {millis}-0 f v"))));
    assert_eq!(session.cost("XRANGE s - +"), (3, 250, 0));
    assert_eq!(session.cost("XRANGE s 150 + COUNT 60"), (2, 109, 0));
    assert_eq!(session.cost("XREVRANGE s + - COUNT 60"), (2, 60, 0));
    assert_eq!(session.cost("XDEL s 130"), (1, 30, 0));
    assert_eq!(session.cost("XGROUP CREATE s g 0\nXREADGROUP GROUP g c COUNT 120 STREAMS s >"), (2, 120, 0));
    assert_eq!(session.cost("XPENDING s g IDLE 1000 - + 1"), (0, 120, 0));
    assert_eq!(session.cost("XTRIM s MINID 111"), (2, 11, 0));
    assert_eq!(session.cost("DEL s"), (2, 120, 0));
}

/// The figures are those of a real server, which gives the second after DEBUG RELOAD too.
#[test]
fn a_list_keeps_its_settings_only_until_it_is_loaded_again() {
    let mut session = Session::new();
    session.send(1, "CONFIG SET list-compress-depth 1");
    fill(&mut session.0, b"packed", 1..2001, Some(64)).unwrap();
    session.send(1, "CONFIG SET list-compress-depth 0");
    assert_eq!(session.send(1, "MEMORY USAGE packed"), Some(Reply::Integer(22_311)));
    let Some(Reply::Bulk(payload)) = session.send(1, "DUMP packed") else { panic!("it has a payload") };
    execute(&mut session.0, 1, &[b"RESTORE", b"packed", b"0", &payload, b"REPLACE"]);
    assert_eq!(session.send(1, "MEMORY USAGE packed"), Some(Reply::Integer(134_879)));
}

#[test]
fn a_command_that_outruns_the_budget_keeps_its_facts_and_owns_up() {
    let mut session = Session::new();
    session.send(1, &format!("RPUSH a{}", " x".repeat(3000)));
    session.send(1, "LLEN a");
    let [Action { facts, is_cut: true, more_followed: true, .. }] = &session.0.recorder.take().actions[..] else {
        panic!("only the push is recorded")
    };
    assert!(matches!(facts[..], [Fact::Pushed { elements: Run { count: 3000, .. }, .. }]));
}

#[test]
fn an_action_tells_of_a_changed_list_setting() {
    let mut session = Session::new();
    for line in ["CONFIG SET list-compress-depth 1", "CONFIG SET maxmemory 0", "CONFIG SET list-compress-depth x"] {
        session.send(1, line);
    }
    let told: Vec<_> = session.0.recorder.take().actions.into_iter().map(|action| action.facts).collect();
    assert_eq!(told, [vec![Fact::ListSettingsChanged], vec![], vec![]]);
}
