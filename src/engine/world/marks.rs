//! Notes of what each client is doing, from which the timeline's lanes are made.

use std::rc::Rc;

use serde::Serialize;

use crate::inspect::Role;

#[derive(Clone, Debug)]
pub struct Mark {
    pub name: Rc<str>,
    pub role: Role,
    pub doing: Doing,
}

#[derive(Clone, Copy, Debug)]
pub enum Doing {
    /// With its place in the command table, if it has one.
    Command(Option<u16>),
    Spending(State),
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum State {
    Waiting,
    Working,
    Sleeping,
    /// Paused, crashed or stopped.
    Down,
}
