//! The connections of JavaScript programs.

use std::mem;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::Core;
use super::values::Form;
use crate::engine::{Answer, ConnectionId, LateReply};
use crate::protocol::borrow;
use crate::protocol::cli::read_line;

#[wasm_bindgen(typescript_custom_section)]
const REPLY: &str = "export type Reply<Bulk = string> = Bulk | string | number | null | Error | Reply<Bulk>[];";

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = onLateReply)]
    pub fn on_late_reply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "(connection: number, reply: Reply<Uint8Array>) => void")]
        listener: Function,
    ) {
        self.on_late_reply = Some(listener);
    }

    pub fn connect(&mut self, name: &str) -> Result<ConnectionId, JsError> {
        let connection = self.engine.connect(name);
        self.deliver_late_replies();
        Ok(connection?)
    }

    /// Tells where in memory the inbox now is.
    #[wasm_bindgen(js_name = makeRoom)]
    pub fn make_room(&mut self, size: f64) -> Result<*mut u8, JsError> {
        Ok(self.inbox.make_room(size as usize)?)
    }

    /// Sends the command in the inbox. `undefined` means that the reply will come late.
    #[wasm_bindgen(unchecked_return_type = "Reply<Uint8Array> | undefined")]
    pub fn call(&mut self, connection: ConnectionId, text_size: usize, size: usize, binary: bool) -> JsValue {
        let inbox = mem::take(&mut self.inbox);
        let form = if binary { Form::Bytes } else { Form::Text };
        let reply = self.request(connection, &inbox.read(text_size, size), form);
        self.inbox = inbox;
        self.deliver_late_replies();
        reply
    }

    /// What redis-cli would print for a line: one text for each reply, or `undefined` where it will come late.
    #[wasm_bindgen(unchecked_return_type = "(string | undefined)[]")]
    pub fn cli(&mut self, connection: ConnectionId, line: &str) -> Vec<JsValue> {
        let (command, times) = match read_line(line) {
            Ok(read) => read,
            Err(complaint) => return vec![complaint.into()],
        };
        let replies = (0..times).map(|_| self.request(connection, &borrow(&command), Form::Printed)).collect();
        self.deliver_late_replies();
        replies
    }

    pub fn write(&mut self, connection: ConnectionId, bytes: &[u8]) {
        self.engine.write(connection, bytes);
        self.deliver_late_replies();
    }

    pub fn read(&mut self, connection: ConnectionId) -> Vec<u8> {
        self.engine.read(connection)
    }

    #[wasm_bindgen(js_name = isClosed)]
    pub fn is_closed(&self, connection: ConnectionId) -> bool {
        self.engine.is_closed(connection)
    }

    pub fn close(&mut self, connection: ConnectionId) {
        self.engine.close(connection);
        self.deliver_late_replies();
        self.forms.remove(&connection);
        self.previews.remove(&connection);
    }
}

impl Core {
    fn request(&mut self, connection: ConnectionId, command: &[&[u8]], form: Form) -> JsValue {
        let Some(answer) = self.engine.request(connection, command) else {
            self.forms.entry(connection).or_default().push_back(form);
            return JsValue::UNDEFINED;
        };
        form.convert(&answer)
    }

    /// The listener only settles promises, so it never calls back in here.
    #[inline]
    pub(super) fn deliver_late_replies(&mut self) {
        while let Some(LateReply { connection, reply, protocol }) = self.engine.next_late_reply() {
            let form = self.forms.get_mut(&connection).and_then(|forms| forms.pop_front());
            if let (Some(form), Some(listener)) = (form, &self.on_late_reply) {
                let reply = form.convert(&Answer { reply, protocol, ran: Vec::new() });
                _ = listener.call2(&JsValue::NULL, &connection.into(), &reply);
            }
        }
    }
}
