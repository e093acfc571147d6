//! What a page calls a program's connection. The log, the waiters and the lanes all use this one name.

use std::rc::Rc;

use super::{Peer, World};
use crate::engine::ConnectionId;
use crate::server::ClientId;
use crate::text::truncate;
use crate::transcript::DEFAULT_CLIENT;

const MAX_NAME_BYTES: usize = 40;

/// For a connection that was opened without a name.
pub fn default_name(connection: ConnectionId) -> Rc<str> {
    format!("client-{connection}").into()
}

impl World {
    /// It goes by CLIENT SETNAME, or else by the name that it was opened with, or else by its library.
    pub(super) fn name_program(&mut self, id: ClientId) {
        let (Some(client), Peer::Program(connection)) = (self.server.clients.get(id), self.peer(id)) else { return };
        // Such as `redis-py(django-redis_v5.4)`.
        let library = client.library_name.split(|&byte| byte == b'(').next().unwrap_or_default();
        let wanted = match (&client.name[..], library) {
            ([], [_, ..]) if client.label == default_name(connection) => truncate(library, MAX_NAME_BYTES),
            ([], _) => client.label.as_bytes(),
            (name, _) => truncate(name, MAX_NAME_BYTES),
        };
        let name = self.distinct_name(&String::from_utf8_lossy(wanted), id);
        self.server.clients[id].shown_name = name.clone();
        self.connection(id).sender.name = name;
    }

    /// `worker`, then `worker#2` and so on. A number is free again once its connection has gone, so connections that come
    /// and go share a few lanes.
    fn distinct_name(&self, wanted: &str, id: ClientId) -> Rc<str> {
        let number_of = |name: &str| match name.strip_prefix(wanted)? {
            "" => Some(1),
            rest => rest.strip_prefix('#')?.parse::<usize>().ok(),
        };
        let others = self.server.clients.iter().filter(|other| other.id != id).map(|other| &*other.shown_name);
        let mut is_taken = vec![false; self.server.clients.iter().len() + 2];
        for number in others.chain([DEFAULT_CLIENT]).filter_map(number_of) {
            is_taken.get_mut(number).into_iter().for_each(|is_taken| *is_taken = true);
        }
        let own = &self.server.clients[id].shown_name;
        if number_of(own).is_some_and(|number| is_taken.get(number) != Some(&true)) {
            return own.clone();
        }
        match 1 + is_taken[1..].iter().take_while(|&&is_taken| is_taken).count() {
            1 => wanted.into(),
            number => format!("{wanted}#{number}").into(),
        }
    }
}
