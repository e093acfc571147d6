//! Listpacks and quicklists, held to a plain deque under every setting.

#![cfg(not(target_arch = "wasm32"))]

use std::collections::VecDeque;
use std::ops::ControlFlow;

use listscope::store::dump::{self, Restored};
use listscope::store::{Change, End, Entry, List, Listpack, Settings, Trace};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
enum Operation {
    Push(End, Vec<Vec<u8>>),
    Pop(End),
    Insert(Index, End, Vec<u8>),
    Set(Index, Vec<u8>),
    RemoveRange(Index, usize),
    RemoveMatches(Index, End, usize),
    Walk(Index, End),
}

fn value() -> impl Strategy<Value = Vec<u8>> {
    let edges = [7, 12, 15, 23, 31, 63].map(|bits| 1_i128 << bits).to_vec();
    prop_oneof![
        4 => "[ab]{0,2}".prop_map(String::into_bytes),
        3 => (select(edges), select(vec![-1, 1]), -1..=1_i128).prop_map(|(edge, sign, off)| (edge * sign + off).to_string().into()),
        2 => prop::collection::vec(any::<u8>(), 0..140),
        2 => (select(vec![63, 126, 1500, 4095, 8192]), 0..3_usize).prop_map(|(length, more)| vec![b'x'; length + more]),
    ]
}

fn operation() -> impl Strategy<Value = Operation> {
    let (end, index) = (|| select(vec![End::Head, End::Tail]), any::<Index>);
    prop_oneof![
        5 => (end(), prop::collection::vec(value(), 1..6)).prop_map(|(end, values)| Operation::Push(end, values)),
        2 => end().prop_map(Operation::Pop),
        3 => (index(), end(), value()).prop_map(|(pivot, side, value)| Operation::Insert(pivot, side, value)),
        2 => (index(), value()).prop_map(|(index, value)| Operation::Set(index, value)),
        1 => (index(), 0..9_usize).prop_map(|(start, count)| Operation::RemoveRange(start, count)),
        1 => (index(), end(), 1..4_usize).prop_map(|(value, from, limit)| Operation::RemoveMatches(value, from, limit)),
        1 => (index(), end()).prop_map(|(start, towards)| Operation::Walk(start, towards)),
    ]
}

fn settings() -> impl Strategy<Value = Settings> {
    (select(vec![-2, -1, 0, 1, 2, 3, 4, 9, 128]), 0..3_usize).prop_map(|(fill, depth)| Settings { fill, depth })
}

fn apply(operation: Operation, list: &mut List, deque: &mut VecDeque<Vec<u8>>, settings: Settings, trace: &mut Trace) {
    let length = deque.len();
    match operation {
        Operation::Push(end, values) => {
            list.push(end, &values.iter().map(Vec::as_slice).collect::<Vec<_>>(), settings, trace);
            values.into_iter().for_each(|value| deque.insert(end.index(0, deque.len() + 1), value));
        }
        _ if length == 0 => {}
        Operation::Pop(end) => assert_eq!(list.pop(end, trace), deque.remove(end.index(0, length))),
        Operation::Insert(pivot, side, value) => {
            let pivot = deque[pivot.index(length)].clone();
            let first = deque.iter().position(|element| *element == pivot).unwrap();
            assert_eq!(list.insert(&pivot, side, &value, settings, trace), Some(first));
            deque.insert(first + usize::from(side == End::Tail), value);
        }
        Operation::Set(index, value) => {
            assert!(list.set(Some(index.index(length)), &value, settings, trace));
            deque[index.index(length)] = value;
        }
        Operation::RemoveRange(start, count) => {
            let range = start.index(length)..length.min(start.index(length) + count);
            list.remove_range(range.clone(), trace);
            deque.drain(range);
        }
        Operation::RemoveMatches(value, from, limit) => {
            let value = deque[value.index(length)].clone();
            let indexes = (0..length).map(|distance| from.index(distance, length));
            let mut doomed: Vec<_> = indexes.filter(|&index| deque[index] == value).take(limit).collect();
            assert_eq!(list.remove_matches(&value, from, limit, trace).0, doomed.len());
            doomed.sort_unstable();
            doomed.into_iter().rev().for_each(|index| drop(deque.remove(index)));
        }
        Operation::Walk(start, towards) => {
            let (start, mut seen) = (start.index(length), Vec::new());
            list.walk(start, towards, trace, |entry| {
                seen.push(entry.to_vec());
                ControlFlow::Continue(())
            });
            match towards {
                End::Tail => assert!(seen.iter().eq(deque.range(start..))),
                End::Head => assert!(seen.iter().eq(deque.range(..=start).rev())),
            }
        }
    }
    list.shrink(settings, trace);
}

fn elements(list: &List) -> Vec<Vec<u8>> {
    let mut elements = Vec::new();
    list.peek(0..usize::MAX, |entry| elements.push(entry.to_vec()));
    elements
}

/// Follows the elements' lengths by the reported changes alone, as the diagram must.
fn follow(lengths: &mut Vec<usize>, changes: Vec<Change>) {
    for change in changes {
        match change {
            Change::Inserted { index, value } => lengths.insert(index, value.length),
            Change::Replaced { index, value } => lengths[index] = value.length,
            Change::Removed { index, count, .. } => drop(lengths.drain(index..index + count)),
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_list_behaves_as_a_deque(settings in settings(), operations in prop::collection::vec(operation(), 1..80)) {
        let (mut list, mut deque, mut followed) = (List::default(), VecDeque::new(), Vec::new());
        for operation in operations {
            let (snapshot, before) = (list.clone(), elements(&list));
            let mut trace = Trace { budget: usize::MAX, ..Trace::default() };
            apply(operation, &mut list, &mut deque, settings, &mut trace);
            list.assert_sound();
            prop_assert_eq!(&deque, &elements(&list));
            prop_assert_eq!(before, elements(&snapshot), "a clone is not disturbed");
            follow(&mut followed, trace.changes);
            prop_assert!(followed.iter().copied().eq(deque.iter().map(Vec::len)));
        }
    }

    #[test]
    fn a_listpack_behaves_as_a_vector(edits in prop::collection::vec((any::<Index>(), prop::option::weighted(0.7, value())), 1..60)) {
        let (mut listpack, mut model) = (Listpack::default(), Vec::new());
        for (place, value) in edits {
            let index = place.index(model.len() + 1);
            if let Some(value) = value {
                listpack.insert(listpack.offset_of(index), Entry::of(&value));
                model.insert(index, value);
            } else if index < model.len() {
                listpack.remove(listpack.offset_of(index)..listpack.offset_of(index + 1), 1);
                model.remove(index);
            }
            let parsed = Listpack::parse(listpack.bytes().to_vec()).unwrap();
            prop_assert!(parsed.entries(End::Head).map(|(_, entry)| entry.to_vec()).eq(model.iter().cloned()));
            prop_assert!(parsed.entries(End::Tail).map(|(_, entry)| entry.to_vec()).eq(model.iter().rev().cloned()));
        }
    }

    #[test]
    fn a_damaged_payload_is_refused_or_gives_a_sound_list(
        settings in settings(),
        values in prop::collection::vec(value(), 1..12),
        compress: bool,
        damage in prop::collection::vec((any::<Index>(), any::<u8>()), 60),
    ) {
        let mut payload = dump::of_list(&List::of_elements(values.iter().map(Vec::as_slice), settings), compress).bytes.unwrap();
        let Ok(Restored::List(whole)) = dump::restore(&payload, settings, &Default::default()) else { panic!("our own payload") };
        prop_assert_eq!(elements(&whole), values);

        let body = payload.len() - 10;
        payload[body + 2..].fill(0);
        for (place, byte) in damage {
            let mut damaged = payload.clone();
            damaged[place.index(body.min(200))] = byte;
            if let Ok(Restored::List(list)) = dump::restore(&damaged, settings, &Default::default()) {
                list.assert_sound();
            }
        }
    }
}
