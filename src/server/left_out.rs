//! A saved session must build the same data in every later release, even where it holds a command that was refused
//! then and works now. So the server notes what it refuses for lacking it, and can be told to refuse that again.
//!
//! A feature is a command's name, or whatever else [`Error::left_out`] was given.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Server;
use crate::protocol::{Error, Result};

pub type Features = BTreeSet<Rc<str>>;

/// What the server is to refuse, whether it has it or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Withheld {
    pub features: Features,
    /// Also all that [`Server::require`] is asked for. It is for a session that did not record what it lacked.
    pub is_all_but_commands: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LeftOut {
    pub withheld: Option<Rc<Withheld>>,
    /// What has been refused since history last looked, if there is one.
    #[serde(skip)]
    pub refused: Option<Features>,
}

impl Server {
    /// Comes before any feature that an earlier release refused. Commands have this done for them.
    pub fn require(&mut self, feature: &str) -> Result<()> {
        if self.withholds(feature) {
            self.note_refusal(feature);
            return Err(Error::left_out(feature));
        }
        Ok(())
    }

    pub fn withholds(&self, feature: &str) -> bool {
        let withheld = self.left_out.withheld.as_ref();
        withheld.is_some_and(|withheld| withheld.is_all_but_commands || withheld.features.contains(feature))
    }

    pub fn count_error(&mut self, error: &Error) {
        self.stats.count_error(error);
        error.feature().into_iter().for_each(|feature| self.note_refusal(feature));
    }

    pub fn note_refusal(&mut self, feature: &str) {
        self.left_out.refused.iter_mut().for_each(|refused| _ = refused.insert(feature.into()));
    }
}
