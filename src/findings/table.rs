//! Counts by database and name. Programs invent names without end, so a full table forgets its less used half.

use std::rc::Rc;

use indexmap::{Equivalent, IndexMap};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::server::DatabaseId;
use crate::text::Key;

const MAX_ROWS: usize = 1000;

/// Clones share each row's counts until one of them changes them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Table<T> {
    rows: IndexMap<(DatabaseId, Key), Row<T>, FxBuildHasher>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Row<T> {
    uses: u64,
    counts: Rc<T>,
}

impl<T: Clone + Default> Table<T> {
    /// In order of first use.
    pub fn iter(&self) -> impl Iterator<Item = (DatabaseId, &Key, &T)> {
        self.rows.iter().map(|((database, name), row)| (*database, name, &*row.counts))
    }

    pub fn has(&self, database: DatabaseId, name: &[u8]) -> bool {
        self.rows.contains_key(&Name(database, name))
    }

    pub fn get_mut(&mut self, database: DatabaseId, name: &[u8]) -> Option<&mut T> {
        self.rows.get_mut(&Name(database, name)).map(|row| Rc::make_mut(&mut row.counts))
    }

    /// Counts a use of the row, which is made if need be.
    pub fn open(&mut self, database: DatabaseId, name: &[u8]) -> &mut T {
        let place = self.rows.get_index_of(&Name(database, name)).unwrap_or_else(|| self.add(database, name));
        let row = &mut self.rows[place];
        row.uses += 1;
        Rc::make_mut(&mut row.counts)
    }

    pub fn each_in(&mut self, database: DatabaseId, change: &mut dyn FnMut(&mut T)) {
        for (_, row) in self.rows.iter_mut().filter(|((own, _), _)| *own == database) {
            change(Rc::make_mut(&mut row.counts));
        }
    }

    fn add(&mut self, database: DatabaseId, name: &[u8]) -> usize {
        if self.rows.len() == MAX_ROWS {
            let mut uses: Vec<_> = self.rows.values().map(|row| row.uses).collect();
            let (_, &mut median, _) = uses.select_nth_unstable(MAX_ROWS / 2);
            self.rows.retain(|_, row| row.uses > median);
        }
        self.rows.insert_full((database, name.into()), Row::default()).0
    }
}

/// Finds a row without copying its name.
#[derive(Hash)]
struct Name<'a>(DatabaseId, &'a [u8]);

impl Equivalent<(DatabaseId, Key)> for Name<'_> {
    fn equivalent(&self, (database, name): &(DatabaseId, Key)) -> bool {
        self.0 == *database && *self.1 == **name
    }
}
