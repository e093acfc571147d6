//! What a page's buttons do to the server. Each waits only for the beat under way, and goes before the rest of a paste.

use serde::{Deserialize, Serialize};

use super::serving::Request;
use super::{Engine, Input, Refused, Ticket};
use crate::transcript::{self, Refusal, Step, StepKind, write_command};

#[derive(Serialize, Deserialize)]
pub enum Control {
    /// Directives for simulated clients.
    Direct(String),
    /// The way out of this client's blocked command. As Ctrl-C does in redis-cli, it drops the connection.
    Interrupt(String),
    /// Takes a held command away from its client, and sends it from one that is free.
    Resend { client: String, ticket: Ticket },
    /// Builds the present again as if the list settings had always been what they now are.
    Replay,
}

impl Engine {
    /// [`Self::tick`] carries it out.
    pub fn control(&mut self, control: Control) {
        if self.timeline.is_following() {
            return self.forward(&Request::Control(control));
        }
        self.pastes.controls.push_back(control);
    }

    pub fn is_held(&self, client: &str, ticket: Ticket) -> bool {
        self.world().console(client).is_some_and(|client| self.world().held(client, ticket).is_some())
    }

    pub(super) fn carry_out(&mut self, control: Control) {
        match control {
            Control::Direct(directives) => transcript::parse(&directives).into_iter().for_each(|step| self.obey(step)),
            Control::Interrupt(client) => self.disconnect_console(&client),
            Control::Resend { client, ticket } => _ = self.resend(&client, ticket),
            Control::Replay => self.timeline.replay(&mut self.listeners),
        }
    }

    fn obey(&mut self, Step { line, kind }: Step) {
        let refusal = match kind {
            StepKind::Refused(refusal) => refusal,
            StepKind::Directive { text, directive } => match self.direct(directive, &text, None) {
                Ok(_) => return,
                Err(error) => Refusal { text, message: error, offer: None },
            },
            _ => return,
        };
        self.show_refusal(Refused { line, refusal: Box::new(refusal) });
    }

    fn resend(&mut self, name: &str, ticket: Ticket) -> Option<u32> {
        let client = self.world().console(name)?;
        let line = write_command(self.world().held(client, ticket)?);
        self.prepare_for_input();
        self.give(Input::Withdraw { client, ticket }).ok()?;
        Some(self.paste(&format!("{}> {line}", self.free_console_name()), name))
    }
}
