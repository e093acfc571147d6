//! The connections and the simulated clients.

use serde::Serialize;

use crate::server::{Client, ClientId, DatabaseId, Time};
use crate::sim::{DroppedJob, Phase, Simulation};
use crate::text::{Excerpt, Key};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClientView {
    pub id: ClientId,
    pub name: String,
    pub role: Role,
    /// The keys that it is blocked on.
    pub waiting_on: Vec<Key>,
    pub deadline: Option<Time>,
    pub database: DatabaseId,
    /// What its prompt shows, such as `[1](TX)`.
    pub state: String,
    /// How many channels and patterns it listens to.
    pub subscriptions: usize,
    pub is_monitor: bool,
}

impl ClientView {
    pub fn of(client: &Client, role: Role) -> Self {
        let blocked = client.blocked.as_ref();
        Self {
            id: client.id,
            name: client.shown_name.to_string(),
            role,
            waiting_on: blocked.map(|blocked| blocked.keys.clone()).unwrap_or_default(),
            deadline: blocked.and_then(|blocked| blocked.deadline),
            database: client.database,
            state: prompt_state(client.database, client.transaction.is_some()),
            subscriptions: client.subscriptions.iter().map(|names| names.len()).sum(),
            is_monitor: client.is_monitor,
        }
    }
}

/// What redis-cli adds to its prompt.
pub fn prompt_state(database: DatabaseId, is_queuing: bool) -> String {
    let database = if database == 0 { String::new() } else { format!("[{database}]") };
    database + if is_queuing { "(TX)" } else { "" }
}

/// Who is behind a connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// A named client of the console or a transcript.
    #[default]
    Console,
    /// Code that called `connect`.
    Program,
    Simulated,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SimView {
    /// What `@pause`, `@resume`, `@crash`, `@restart` and `@remove` take.
    pub name: String,
    /// The name of its `@client` block, which the directives take too.
    pub group: String,
    /// The lines of that block.
    pub source: String,
    /// None while it has no connection.
    pub client: Option<ClientId>,
    /// Its steps, as written.
    pub steps: Vec<String>,
    /// The index of the step that it is at.
    pub step: usize,
    /// From 1.
    pub round: u64,
    pub phase: Phase,
    /// What its first assignment of this round got: the job that it holds.
    pub holding: Option<Excerpt>,
    /// What became of its job when it last went down.
    pub dropped: Option<DroppedJob>,
}

pub fn sims(simulation: &Simulation) -> Vec<SimView> {
    simulation
        .iter()
        .map(|sim| SimView {
            name: sim.name.to_string(),
            group: sim.group.to_string(),
            dropped: sim.dropped,
            source: sim.routine.source.clone(),
            client: sim.client,
            steps: sim.routine.steps.iter().map(|step| step.text.clone()).collect(),
            step: sim.step,
            round: sim.round,
            phase: sim.phase.clone(),
            holding: sim.holding().map(Excerpt::of),
        })
        .collect()
}
