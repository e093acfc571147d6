//! What the page calls to feed the engine and move its time. The methods of [`crate::Engine`] say what each does.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::views::view;
use super::{WasmEngine, time};
use crate::engine::{Control, Goal, Ticket};
use crate::text::Charset;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

pub(super) fn real_millis() -> f64 {
    PERFORMANCE.with(Performance::now)
}

fn ticket(number: f64) -> Ticket {
    Ticket::new(number as u64).unwrap_or(Ticket::MAX)
}

#[wasm_bindgen]
impl WasmEngine {
    pub fn watch(&mut self) {
        self.engine.watch();
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&mut self) -> JsValue {
        view(&self.engine.frame())
    }

    pub fn tick(&mut self, millis: f64) {
        let elapsed = self.duration(millis);
        self.engine.tick_within_frame(elapsed, &real_millis);
    }

    pub fn paste(&mut self, text: &str, client: &str) -> u32 {
        let number = self.engine.paste(text, client);
        self.tick(0.0);
        number
    }

    pub fn played(&self, paste: u32) -> bool {
        self.engine.has_played(paste)
    }

    pub fn hurry(&mut self) {
        self.engine.hurry();
    }

    pub fn cancel(&mut self) {
        self.engine.cancel();
    }

    pub fn control(&mut self, directives: &str) {
        self.give(Control::Direct(directives.into()));
    }

    pub fn interrupt(&mut self, client: &str) {
        self.give(Control::Interrupt(client.into()));
    }

    pub fn resend(&mut self, client: &str, held: f64) {
        self.give(Control::Resend { client: client.into(), ticket: ticket(held) });
    }

    #[wasm_bindgen(js_name = isHeld)]
    pub fn is_held(&self, client: &str, held: f64) -> bool {
        self.engine.is_held(client, ticket(held))
    }

    pub fn reset(&mut self) {
        self.engine.reset();
    }

    #[wasm_bindgen(js_name = startLesson)]
    pub fn start_lesson(&mut self, title: Option<String>, drops_own_work: bool) {
        self.engine.start_lesson(title, drops_own_work);
    }

    #[wasm_bindgen(js_name = undoReset)]
    pub fn undo_reset(&mut self, id: u32) {
        self.engine.undo_reset(id);
        self.tick(0.0);
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: f64) {
        self.engine.set_speed(speed);
    }

    pub fn resume(&mut self) {
        self.engine.resume();
    }

    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&mut self) -> Option<Vec<String>> {
        self.engine.take_changes()
    }

    #[wasm_bindgen(js_name = seekTime)]
    pub fn seek_time(&mut self, millis: f64) {
        self.engine.seek(Goal::Time(time(millis)));
        self.tick(0.0);
    }

    #[wasm_bindgen(js_name = seekBeat)]
    pub fn seek_beat(&mut self, beat: f64) {
        self.engine.seek(Goal::Beat(beat as u64));
        self.tick(0.0);
    }

    #[wasm_bindgen(js_name = seekPresent)]
    pub fn seek_present(&mut self) {
        self.engine.seek_present();
        self.tick(0.0);
    }

    #[wasm_bindgen(js_name = stepBack)]
    pub fn step_back(&mut self) {
        self.engine.step_back();
        self.tick(0.0);
    }

    #[wasm_bindgen(js_name = stepForward)]
    pub fn step_forward(&mut self) {
        self.engine.step_forward();
        self.tick(0.0);
    }

    pub fn replay(&mut self) {
        self.give(Control::Replay);
    }

    #[wasm_bindgen(unchecked_return_type = "LanesView")]
    pub fn lanes(&self, from: f64, to: f64, columns: u32, max_lanes: usize) -> JsValue {
        view(&self.engine.lanes(time(from), time(to), columns, max_lanes))
    }

    pub fn transcript(&self, whole: bool) -> Option<String> {
        self.engine.transcript(whole)
    }

    #[wasm_bindgen(js_name = showSimulated)]
    pub fn show_simulated(&mut self, is_shown: bool) {
        self.engine.show_simulated(is_shown);
    }

    #[wasm_bindgen(js_name = showEscapes)]
    pub fn show_escapes(&mut self, is_shown: bool) {
        self.engine.set_charset(if is_shown { Charset::Ascii } else { Charset::Utf8 });
    }
}

impl WasmEngine {
    fn give(&mut self, control: Control) {
        self.engine.control(control);
        self.tick(0.0);
    }
}
