//! Whole payloads, for a page to format.

use serde::Serialize;

use super::streams::stream;
use crate::server::Server;
use crate::store::End;
use crate::text::{Charset, escape, truncate};

/// A longer one is left to the view of its bytes.
const MAX_PAYLOAD_BYTES: usize = 256 << 10;
const MAX_PAYLOADS: usize = 8;

/// A text that looks like a JSON object or array.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Payload {
    /// The field whose value it is.
    pub field: Option<String>,
    pub text: String,
}

/// Those of a string, or of the element, the stream entry or the member at `index`.
pub fn payloads(server: &Server, key: &[u8], index: usize) -> Vec<Payload> {
    let mut payloads = Vec::new();
    let mut add = |field: Option<&[u8]>, bytes: &[u8]| {
        let is_json = matches!(bytes.first(), Some(b'{' | b'[')) && bytes.len() <= MAX_PAYLOAD_BYTES;
        if let (true, Ok(text)) = (is_json && payloads.len() < MAX_PAYLOADS, str::from_utf8(bytes)) {
            let field = field.map(|field| escape(truncate(field, 96), Charset::Utf8));
            payloads.push(Payload { field, text: text.into() });
        }
    };
    let Some(value) = server.keyspace.get(key).map(|record| &record.value) else { return Vec::new() };
    let window = index..index.saturating_add(1);
    if let Some(string) = value.as_string() {
        add(None, string);
    } else if let Some(list) = value.as_list() {
        list.peek(window, |element| add(None, &element.to_vec()));
    } else if let Some(collection) = value.as_collection().filter(|collection| index < collection.len()) {
        for member in collection.range(window, End::Head) {
            let name = member.name.to_vec();
            add(None, &name);
            add(Some(&name), &member.value.with_text(<[u8]>::to_vec).unwrap_or_default());
        }
    } else if let Some(stream) = stream(server, key)
        && let Some(position) = stream.position_at(index)
    {
        let mut entries = stream.nodes().range(position..).flat_map(|node| node.entries(End::Head));
        if let Some(entry) = entries.nth(index - stream.first_index(position)) {
            entry.pairs().for_each(|(field, value)| add(Some(&field.to_vec()), &value.to_vec()));
        }
    }
    payloads
}
