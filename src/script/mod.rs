//! Lua scripts. The interpreter knows nothing of the server: it gets a job, calls back for each command, and gives a
//! verdict, all as bytes. So it can be linked in, or live in a WebAssembly module of its own.

mod limits;
#[cfg(feature = "lua")]
pub mod lua;
mod messages;
mod resp;

use std::cell::Cell;

pub use limits::{Limit, MAX_STEPS};
pub use messages::{Call, Job, Response, Verdict, Withheld};

use crate::protocol::{Error, Result};

const CONFIGURING_JSON: &str = "configuring cjson";
/// The parts of Lua that earlier releases refused, in the words of their errors.
pub const ONCE_LEFT_OUT: [&str; 3] = ["cmsgpack", "struct", CONFIGURING_JSON];

/// Answers an encoded [`Call`] with an encoded [`Response`].
pub type Commands<'a> = &'a mut dyn FnMut(&[u8]) -> Vec<u8>;

pub trait Interpreter {
    /// Answers an encoded [`Job`] with an encoded [`Verdict`]. An error means that the script was stopped.
    fn interpret(&self, job: &[u8], commands: Commands) -> Result<Vec<u8>>;
}

#[cfg(feature = "lua")]
const BUILT_IN: Option<&dyn Interpreter> = Some(&lua::Lua);
#[cfg(not(feature = "lua"))]
const BUILT_IN: Option<&dyn Interpreter> = None;

thread_local! {
    static INTERPRETER: Cell<Option<&'static dyn Interpreter>> = const { Cell::new(BUILT_IN) };
}

/// Makes every server on this thread run its scripts with `interpreter`.
pub fn install(interpreter: &'static dyn Interpreter) {
    INTERPRETER.set(Some(interpreter));
}

/// A browser has Lua only once it has been downloaded.
pub fn installed() -> Result<&'static dyn Interpreter> {
    INTERPRETER.get().ok_or(Error::new(if cfg!(target_arch = "wasm32") {
        "ERR Lua could not be downloaded. Check the connection, and try again"
    } else {
        "ERR this build has no Lua"
    }))
}

/// An error means that the script did not reach its end.
pub fn run(job: &Job, mut commands: impl FnMut(&Call) -> Response) -> Result<Verdict> {
    let mut answer = |call: &[u8]| Call::decode(call).map(|call| commands(&call).encode()).unwrap_or_default();
    let verdict = installed()?.interpret(&job.encode(), &mut answer)?;
    Verdict::decode(&verdict).ok_or(messages::GARBLED)
}

/// A script's name: its SHA-1, in lower-case hex.
pub fn digest(source: &[u8]) -> String {
    sha1_smol::Sha1::from(source).digest().to_string()
}
