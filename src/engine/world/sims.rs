//! Carries out what simulated clients do, on connections and timers like anyone's.

use std::rc::Rc;

use super::{Doing, Mark, News, Output, Peer, State, World};
use crate::protocol::{Error, Reply, Result, borrow};
use crate::server::{ClientId, Time, Timer};
use crate::sim::{Move, Phase, Sim, SimId, Simulation};
use crate::transcript::{Routine, Verb};

impl World {
    /// Replaces any clients that have the name already.
    pub(super) fn start_sims(&mut self, group: &str, count: Option<u32>, routine: &Rc<Routine>) -> Result<()> {
        let names = match count {
            None => vec![group.to_owned()],
            Some(count) => (1..=count).map(|number| format!("{group}-{number}")).collect(),
        };
        if self.simulation.iter().len() - self.simulation.named(group).len() + names.len() > Simulation::MAX_CLIENTS {
            return Err(format!("There can be at most {} simulated clients.", Simulation::MAX_CLIENTS).into());
        }
        for name in names.iter().map(String::as_str).chain([group]) {
            self.simulation.named(name).into_iter().try_for_each(|sim| self.control_sim(Verb::Remove, sim))?;
        }
        names.iter().try_for_each(|name| {
            let sim = self.simulation.add(name, group, routine.clone());
            self.start(sim)
        })
    }

    pub(super) fn control_sim(&mut self, verb: Verb, id: SimId) -> Result<()> {
        let now = self.now();
        let phase = &self.sim(id).phase;
        let (is_paused, is_down) = (*phase == Phase::Paused, matches!(phase, Phase::Crashed | Phase::Stopped { .. }));
        match verb {
            Verb::Pause if !is_down => {
                // A connection cannot take back a blocked command, so it goes, and another asks again later.
                if self.sim(id).phase == Phase::Waiting {
                    self.hang_up(id)
                } else {
                    self.cancel_alarm(id)
                }
                self.sim(id).pause(now);
                self.mark_sim(id, Doing::Spending(State::Down));
            }
            Verb::Resume if is_paused => return self.start(id),
            Verb::Pause | Verb::Resume => {}
            Verb::Crash => self.halt(id, Phase::Crashed),
            Verb::Restart => {
                self.hang_up(id);
                self.sim(id).start_afresh(now);
                return self.start(id);
            }
            Verb::Remove => {
                self.hang_up(id);
                self.mark_sim(id, Doing::Nothing);
                self.simulation.remove(id);
            }
        }
        Ok(())
    }

    /// Its alarm has gone off: it ends a rest, if it was in one, and takes the next step.
    pub(super) fn ring(&mut self, id: SimId) {
        let now = self.now();
        self.sim(id).wake(now);
        if self.simulation.is_overrun(now) && self.sim(id).is_spinning(now) {
            return self
                .stop(id, "it goes round and round without letting time pass. Add a sleep or a work step".into());
        }
        self.take_step(id);
    }

    pub(super) fn answer_sim(&mut self, id: SimId, reply: Reply) {
        let now = self.now();
        if let Reply::Error(error) = reply {
            return self.stop(id, error.to_string());
        }
        self.sim(id).receive(reply, now);
        // Other clients get their turn between any two commands.
        if self.sim(id).is_at_command() { self.set_alarm(id, now) } else { self.take_step(id) }
    }

    /// The server dropped a connection. If the client did not mean that, it has crashed.
    pub(super) fn sim_was_dropped(&mut self, id: SimId, client: ClientId) {
        if self.simulation.get_mut(id).is_some_and(|sim| sim.client == Some(client)) {
            self.halt(id, Phase::Crashed);
        }
    }

    fn start(&mut self, id: SimId) -> Result<()> {
        let Sim { client, name, .. } = self.sim(id);
        if client.is_none() {
            let name = name.clone();
            let client = self.open(name, Peer::Simulated(id));
            self.sim(id).client = Some(client.inspect_err(|error: &Error| self.stop(id, error.to_string()))?);
        }
        self.sim(id).phase = Phase::Ready;
        self.set_alarm(id, self.now());
        Ok(())
    }

    fn take_step(&mut self, id: SimId) {
        let now = self.now();
        let sim = self.sim(id);
        match (sim.begin_step(now), sim.client.expect("a running client is connected")) {
            (Move::RestUntil(until), _) => {
                let state = if matches!(sim.phase, Phase::Working { .. }) { State::Working } else { State::Sleeping };
                self.mark_sim(id, Doing::Spending(state));
                self.set_alarm(id, until);
            }
            (Move::Send(command), client) => {
                self.beat += 1;
                if self.echoes_simulated {
                    self.report(client, News::Sent(command.clone()));
                }
                if let Some(answer) = self.execute(client, &borrow(&command)) {
                    self.deliver(client, answer, false);
                }
            }
        }
    }

    fn stop(&mut self, id: SimId, reason: String) {
        let name = self.sim(id).name.clone();
        self.outputs.push(Output { name, peer: Peer::Simulated(id), news: News::Stopped(reason.clone()) });
        self.halt(id, Phase::Stopped { reason });
    }

    fn halt(&mut self, id: SimId, phase: Phase) {
        self.hang_up(id);
        self.sim(id).phase = phase;
        self.mark_sim(id, Doing::Spending(State::Down));
    }

    fn mark_sim(&mut self, id: SimId, doing: Doing) {
        if let (Some(marks), Some(sim)) = (&mut self.marks, self.simulation.get_mut(id)) {
            marks.push(Mark { name: sim.name.clone(), is_simulated: true, doing });
        }
    }

    fn hang_up(&mut self, id: SimId) {
        self.cancel_alarm(id);
        if let Some(client) = self.sim(id).client.take() {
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

    fn sim(&mut self, id: SimId) -> &mut Sim {
        self.simulation.get_mut(id).expect("a removed client has no timers and no connection")
    }
}
