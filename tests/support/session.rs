//! An engine that has played a transcript, and questions for it.

use listscope::{Engine, Reply};

pub fn play(transcript: &str) -> Engine {
    let mut engine = Engine::default();
    engine.run(transcript).unwrap();
    engine
}

pub fn ask(engine: &mut Engine, line: &str) -> Reply {
    let connection = engine.connect("test").unwrap();
    engine.call(connection, &line.split(' ').map(str::as_bytes).collect::<Vec<_>>()).unwrap()
}
