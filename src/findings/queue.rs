//! All that is counted for one list or stream.

use serde::{Deserialize, Serialize};

use super::arrivals::Arrivals;
use super::flow::Flow;
use super::growth::Growth;
use super::polling::Polling;
use super::scans::Scans;
use super::{Finding, Moment, QueueView, Sighting, Waits};
use crate::server::{ClientId, DatabaseId, KeyUse, Record, Server, Value};
use crate::store::End;
use crate::store::stream::Stream;
use crate::text::Key;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Queue {
    pub scans: Scans,
    pub polling: Polling,
    /// It has been trimmed, even if it was too short to lose anything by that.
    pub is_capped: bool,
    pub has_had_lifetime: bool,
    pub last_pusher: Option<ClientId>,
    growth: Growth,
    flow: Flow,
    arrivals: Arrivals,
    waits: Waits,
    /// A stream's entry was given an ID that is not the time, so IDs cannot tell waits.
    has_own_ids: bool,
    /// One read can deliver many entries, but they share their beat.
    latest_delivery: u64,
}

impl Queue {
    pub fn follow(&mut self, client: Option<ClientId>, what: &KeyUse, now: Moment) {
        match *what {
            KeyUse::Added { length, index, count } => {
                self.arrivals.expect(length);
                self.arrivals.insert(index, count, now.time);
                self.last_pusher = client;
                self.grow(count, now);
            }
            KeyUse::Popped { length, end, count, .. } => self.pop(length, end, count, now),
            KeyUse::Moved { length, end } => self.pop(length, end, 1, now),
            KeyUse::Searched { length, count, compared, removed } => {
                self.scans.search(length, count, compared, removed, now);
                // Only where a search stopped is known. The elements before that stand in for its other matches.
                self.discard(length, if count < 0 { length - compared } else { compared - removed }, removed, now);
            }
            KeyUse::Trimmed { length, head, tail } => {
                self.is_capped = true;
                self.discard(length, 0, head, now);
                self.discard(length - head, length - head - tail, tail, now);
            }
            KeyUse::ReadWhole { length } => self.scans.read_whole(length, now),
            KeyUse::EntryAdded(id) => {
                self.has_own_ids |= id.millis != now.time.millis() as u64;
                self.grow(1, now);
            }
            KeyUse::EntryDelivered(id) => {
                if !self.has_own_ids && self.flow.totals[0] > 0 {
                    self.waits.add((now.time.millis() as u64).saturating_sub(id.millis) * 1000, 1);
                }
                self.polling.found += u64::from(self.latest_delivery != now.beat);
                self.latest_delivery = now.beat;
                self.flow.leave(1, now);
            }
            KeyUse::EntryDeleted => self.growth.shrink(),
            KeyUse::EntriesTrimmed => self.is_capped = true,
            KeyUse::FoundNothing { is_stream, in_script } => self.polling.find_nothing(is_stream, in_script, now),
            KeyUse::Waited => self.polling.waits += 1,
            KeyUse::Created | KeyUse::Deleted | KeyUse::GivenLifetime | KeyUse::PoppedByScore => {}
        }
    }

    /// Its key has gone, with all that it held.
    pub fn vanish(&mut self, now: Moment) {
        let length = self.arrivals.length();
        self.discard(length, 0, length, now);
        self.growth.shrink();
    }

    pub fn growth_finding<'a>(
        &self,
        at: &dyn Fn(Moment) -> Sighting,
        record: impl FnOnce() -> Option<&'a Record>,
    ) -> Option<Finding> {
        let duration = self.growth.duration().filter(|_| !self.is_capped)?;
        let (length, is_stream) = match &record().filter(|record| record.expires_at().is_none())?.value {
            Value::List(list) => (list.len(), false),
            Value::Stream(stream) => (stream.length(), true),
            _ => return None,
        };
        Some(Finding::OnlyGrows {
            latest: at(self.growth.latest),
            is_stream,
            added: self.growth.added,
            duration,
            length,
        })
    }

    pub fn view(&self, database: DatabaseId, key: &Key, server: &Server) -> Option<QueueView> {
        let [added, removed] = Some(self.flow.totals).filter(|&totals| totals != [0, 0])?;
        let depth = match server.record_in(database, key).map(|record| &record.value) {
            Some(Value::List(list)) => Some(list.len() as u64),
            Some(Value::Stream(stream)) if stream.groups.iter().len() == 0 => return None,
            Some(Value::Stream(stream)) => longest_lag(stream),
            _ => Some(0),
        };
        let [rate_in, rate_out] = self.flow.recent_rates(server.clock.now());
        let [mean_rate_in, mean_rate_out] = self.flow.mean_rates();
        Some(QueueView {
            database,
            key: key.clone(),
            added,
            removed,
            rate_in,
            rate_out,
            mean_rate_in,
            mean_rate_out,
            depth,
            wait_mean: self.waits.mean(),
            wait_p99: self.waits.p99(),
        })
    }

    fn grow(&mut self, count: usize, now: Moment) {
        self.flow.enter(count, now);
        self.growth.grow(count, now);
    }

    fn shrink(&mut self, count: usize, now: Moment) {
        self.flow.leave(count, now);
        self.growth.shrink();
        self.scans.forget(count);
    }

    fn pop(&mut self, length: usize, end: End, count: usize, now: Moment) {
        self.arrivals.expect(length);
        self.arrivals.remove(if end == End::Head { 0 } else { length - count }, count, &mut |run| {
            if let Some(arrived) = run.micros {
                self.waits.add(now.time.micros().saturating_sub(arrived as u64), run.count as u64);
            }
        });
        self.polling.found += 1;
        self.shrink(count, now);
    }

    /// These left without being taken, so they had no wait.
    fn discard(&mut self, length: usize, index: usize, count: usize, now: Moment) {
        if count > 0 {
            self.arrivals.expect(length);
            self.arrivals.remove(index, count, &mut |_| {});
            self.shrink(count, now);
        }
    }
}

fn longest_lag(stream: &Stream) -> Option<u64> {
    stream.groups.iter().try_fold(0, |longest, (_, group)| Some(longest.max(stream.lag(group)?.max(0) as u64)))
}
