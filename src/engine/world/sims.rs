//! Carries out what simulated clients do, on connections and timers like anyone's.

use std::rc::Rc;

use super::{Doing, Mark, Output, Peer, State, World};
use crate::inspect::Role;
use crate::message::{self, Message};
use crate::protocol::{Error, Reply, Result, borrow};
use crate::server::{ClientId, Time, Timer};
use crate::sim::{Jobs, Move, Phase, Sim, SimId, Simulation};
use crate::transcript::{Routine, Verb};

impl World {
    /// Replaces any clients that have the name already.
    pub(super) fn start_sims(&mut self, group: &str, count: Option<u32>, routine: &Rc<Routine>) -> Result<(), Message> {
        let names = match count {
            None => vec![group.to_owned()],
            Some(count) => (1..=count).map(|number| format!("{group}-{number}")).collect(),
        };
        if self.simulation.iter().len() - self.simulation.named(group).len() + names.len() > Simulation::MAX_CLIENTS {
            return Err(message::too_many_clients(Simulation::MAX_CLIENTS));
        }
        for name in names.iter().map(String::as_str).chain([group]) {
            self.simulation.named(name).into_iter().try_for_each(|sim| self.control_sim(Verb::Remove, sim))?;
        }
        names.iter().try_for_each(|name| {
            let sim = self.simulation.add(name, group, routine.clone());
            self.start(sim)
        })
    }

    pub(super) fn control_sim(&mut self, verb: Verb, id: SimId) -> Result<(), Message> {
        let now = self.now();
        let phase = &self.sim(id).phase;
        let is_paused = *phase == Phase::Paused;
        let is_down = matches!(phase, Phase::Crashed | Phase::Finished | Phase::Stopped { .. });
        match verb {
            Verb::Pause if !is_down => {
                // A connection cannot take back a blocked command, so it goes, and another asks again later.
                if self.sim(id).phase == Phase::Waiting {
                    self.hang_up(id)
                } else {
                    self.cancel_alarm(id)
                }
                self.cancel_fate(id);
                let (sim, jobs) = self.sim_and_jobs(id);
                sim.pause(now, jobs);
                self.mark_sim(id, Doing::Spending(State::Down));
            }
            Verb::Resume if is_paused => return self.start(id),
            Verb::Pause | Verb::Resume => {}
            Verb::Crash => self.halt(id, Phase::Crashed),
            Verb::Restart => {
                self.hang_up(id);
                let (sim, jobs) = self.sim_and_jobs(id);
                sim.start_afresh(now, jobs);
                return self.start(id);
            }
            Verb::Remove => {
                self.hang_up(id);
                self.cancel_fate(id);
                self.mark_sim(id, Doing::Nothing);
                self.simulation.remove(id);
            }
        }
        Ok(())
    }

    /// Its alarm has gone off: it ends a rest, if it was in one, and takes the next step.
    pub(super) fn ring(&mut self, id: SimId) {
        let now = self.now();
        let (sim, jobs) = self.sim_and_jobs(id);
        sim.wake(now, jobs);
        if self.simulation.is_overrun(now) && self.sim(id).is_spinning(now) {
            return self.stop(id, message::spinning());
        }
        self.take_step(id);
    }

    /// Its time to crash has come, or to start again.
    pub(super) fn meet_fate(&mut self, id: SimId) {
        let verb = if self.sim(id).phase == Phase::Crashed { Verb::Restart } else { Verb::Crash };
        // A client that cannot connect has been stopped, and says why.
        _ = self.control_sim(verb, id);
    }

    /// Counts what the latest commands did to jobs, and for the findings.
    #[inline(always)]
    pub(super) fn account(&mut self) {
        if !self.server.journal.usage.is_empty() {
            self.findings.account(&mut self.server, self.beat);
        }
        if !self.server.journal.edits.is_empty() {
            self.account_for_jobs();
        }
    }

    fn account_for_jobs(&mut self) {
        self.simulation.account(&mut self.server, &|client| match self.connections.get(&client)?.sender.peer {
            Peer::Simulated(sim) => Some(sim),
            _ => None,
        });
    }

    pub(super) fn answer_sim(&mut self, id: SimId, reply: Reply) {
        let now = self.now();
        if let Reply::Error(error) = reply {
            return self.stop(id, error.into());
        }
        let (sim, jobs) = self.sim_and_jobs(id);
        jobs.catch_up(now);
        sim.receive(reply, now, jobs);
        // Other clients get their turn between any two commands.
        if sim.is_at_command() { self.set_alarm(id, now) } else { self.take_step(id) }
    }

    /// The server dropped a connection. If the client did not mean that, it has crashed.
    pub(super) fn sim_was_dropped(&mut self, id: SimId, client: ClientId) {
        if self.simulation.get_mut(id).is_some_and(|sim| sim.client == Some(client)) {
            self.halt(id, Phase::Crashed);
        }
    }

    fn start(&mut self, id: SimId) -> Result<(), Message> {
        let Sim { client, name, .. } = self.sim(id);
        if client.is_none() {
            let name = name.clone();
            let client = self.open(name, Peer::Simulated(id));
            let client = client.inspect_err(|error: &Error| self.stop(id, error.clone().into()))?;
            self.server.clients[client].database = self.sim(id).database;
            self.sim(id).client = Some(client);
        }
        self.sim(id).phase = Phase::Ready;
        self.set_alarm(id, self.now());
        self.set_fate(id);
        Ok(())
    }

    fn take_step(&mut self, id: SimId) {
        let now = self.now();
        let (sim, jobs) = self.sim_and_jobs(id);
        match (sim.begin_step(now, jobs), sim.client.expect("a running client is connected")) {
            (Move::RestUntil(until), _) => {
                let doing = match sim.phase {
                    Phase::Working { .. } => Doing::Spending(State::Working),
                    Phase::Sleeping { .. } => Doing::Spending(State::Sleeping),
                    _ => Doing::Nothing,
                };
                self.mark_sim(id, doing);
                self.set_alarm(id, until);
            }
            (Move::Finish, _) => self.halt(id, Phase::Finished),
            (Move::Send, client) => {
                let command = self.simulation.prepare_command(id, &mut self.server);
                self.begin_beat();
                _ = self.send(client, None, &borrow(&command));
                self.simulation.spare_command = command;
            }
        }
    }

    fn stop(&mut self, id: SimId, reason: Message) {
        let name = self.sim(id).name.clone();
        self.outputs.push(Output::Stopped { name, reason: reason.clone() });
        self.halt(id, Phase::Stopped { reason });
    }

    fn halt(&mut self, id: SimId, phase: Phase) {
        self.hang_up(id);
        let (now, has_crashed) = (self.now(), phase == Phase::Crashed);
        let (sim, jobs) = self.sim_and_jobs(id);
        jobs.catch_up(now);
        sim.halt(phase, jobs);
        if has_crashed {
            self.set_fate(id)
        } else {
            self.cancel_fate(id)
        }
        self.mark_sim(id, Doing::Spending(State::Down));
    }

    fn mark_sim(&mut self, id: SimId, doing: Doing) {
        if let (Some(marks), Some(sim)) = (&mut self.marks, self.simulation.get_mut(id)) {
            marks.push(Mark { name: sim.name.clone(), role: Role::Simulated, doing });
        }
    }

    fn hang_up(&mut self, id: SimId) {
        self.cancel_alarm(id);
        if let Some(client) = self.sim(id).client.take() {
            self.sim(id).database = self.server.clients.get(client).map_or(0, |client| client.database);
            if !self.simulation.has_unfinished_job(id) {
                self.findings.settle(client);
            }
            self.server.disconnect(client);
        }
    }

    fn set_alarm(&mut self, id: SimId, due: Time) {
        self.sim(id).alarm = Some(self.server.clock.set(due, Timer::Alarm(id)));
    }

    fn cancel_alarm(&mut self, id: SimId) {
        let alarm = self.sim(id).alarm.take();
        self.server.clock.cancel(alarm);
    }

    fn set_fate(&mut self, id: SimId) {
        self.cancel_fate(id);
        let delay = self.sim(id).draw_fate();
        self.sim(id).fate = delay.map(|delay| self.server.clock.set(self.now() + delay, Timer::Fate(id)));
    }

    fn cancel_fate(&mut self, id: SimId) {
        let fate = self.sim(id).fate.take();
        self.server.clock.cancel(fate);
    }

    #[inline(always)]
    fn sim(&mut self, id: SimId) -> &mut Sim {
        self.sim_and_jobs(id).0
    }

    #[inline(always)]
    fn sim_and_jobs(&mut self, id: SimId) -> (&mut Sim, &mut Jobs) {
        self.simulation.with_jobs(id).expect("a removed client has no timers and no connection")
    }
}
