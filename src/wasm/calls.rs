//! The connections of JavaScript programs.

use wasm_bindgen::prelude::*;

use super::WasmEngine;
use super::values::Form;
use crate::engine::ConnectionId;
use crate::protocol::borrow;
use crate::protocol::cli::read_line;
use crate::server::Addresses;

#[wasm_bindgen(typescript_custom_section)]
const REPLY: &str = "export type Reply<Bulk = string> = Bulk | string | number | null | Error | Reply<Bulk>[];";

#[wasm_bindgen]
impl WasmEngine {
    pub fn connect(&mut self, name: &str) -> Result<ConnectionId, JsError> {
        Ok(self.engine.connect(name)?)
    }

    pub fn accept(&mut self, client: String, server: String) -> ConnectionId {
        self.engine.accept(Addresses { client, server })
    }

    #[wasm_bindgen(js_name = nextReadable)]
    pub fn next_readable(&mut self) -> Option<ConnectionId> {
        self.engine.next_readable()
    }

    /// In Unix milliseconds.
    #[wasm_bindgen(js_name = nextDue)]
    pub fn next_due(&self) -> Option<f64> {
        self.engine.next_due().map(|time| time.micros() as f64 / 1000.0)
    }

    /// Tells where in memory the argument buffer now is.
    #[wasm_bindgen(js_name = makeRoom)]
    pub fn make_room(&mut self, size: f64) -> Result<*mut u8, JsError> {
        Ok(self.arguments.make_room(size as usize)?)
    }

    /// Sends the command in the argument buffer. `undefined` means that the reply will come late.
    #[wasm_bindgen(unchecked_return_type = "Reply<Uint8Array> | undefined")]
    pub fn call(&mut self, connection: ConnectionId, text_size: usize, size: usize, form: Form) -> JsValue {
        let answer = self.engine.request(connection, &self.arguments.read(text_size, size));
        answer.map_or(JsValue::UNDEFINED, |answer| form.convert(&answer))
    }

    /// What redis-cli would print for a line: one text for each reply, or its ticket where it will come late.
    #[wasm_bindgen(unchecked_return_type = "(string | number)[]")]
    pub fn cli(&mut self, connection: ConnectionId, line: &str) -> Vec<JsValue> {
        let (command, times) = match read_line(line) {
            Ok(read) => read,
            Err(complaint) => return vec![complaint.into()],
        };
        let send = |_| match self.engine.request(connection, &borrow(&command)) {
            Some(answer) => Form::Printed.convert(&answer),
            None => self.last_ticket().into(),
        };
        (0..times).map(send).collect()
    }

    #[wasm_bindgen(js_name = lastTicket)]
    pub fn last_ticket(&self) -> f64 {
        self.engine.last_ticket().get() as f64
    }

    #[wasm_bindgen(js_name = nextLateTicket)]
    pub fn next_late_ticket(&self) -> Option<f64> {
        self.engine.next_late_ticket().map(|ticket| ticket.get() as f64)
    }

    #[wasm_bindgen(js_name = nextLateReply, unchecked_return_type = "Reply<Uint8Array>")]
    pub fn next_late_reply(&mut self, form: Form) -> JsValue {
        self.engine.next_late_reply().map_or(JsValue::NULL, |answer| form.convert(&answer))
    }

    #[wasm_bindgen(js_name = nextMessage, unchecked_return_type = "Reply<Uint8Array> | undefined")]
    pub fn next_message(&mut self, connection: ConnectionId, form: Form) -> JsValue {
        self.engine.next_message(connection).map_or(JsValue::UNDEFINED, |message| form.value(&message))
    }

    pub fn write(&mut self, connection: ConnectionId, bytes: &[u8]) {
        self.engine.write(connection, bytes);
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
    }
}
