//! A vector whose clones share its items, in a shallow tree of pages. A clone copies the top page, and a write copies
//! the pages above its item. So a script or a checkpoint can keep an old version of any list or stream for little.

use std::mem;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

const PAGE_BITS: u32 = 6;
const PAGE_SIZE: usize = 1 << PAGE_BITS;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PagedVec<T> {
    top: Page<T>,
    len: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Page<T> {
    Items(Vec<T>),
    /// Each of the pages has room for `1 << bits` items.
    Pages {
        pages: Vec<Rc<Page<T>>>,
        bits: u32,
    },
}

impl<T> Default for PagedVec<T> {
    fn default() -> Self {
        Self { top: Page::Items(Vec::new()), len: 0 }
    }
}

impl<T: Clone> PagedVec<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, item: T) {
        let bits = self.top.bits();
        if self.len == 1 << bits {
            let full = mem::replace(&mut self.top, Page::Items(Vec::new()));
            self.top = Page::Pages { pages: vec![Rc::new(full)], bits };
        }
        self.top.push(self.len, item);
        self.len += 1;
    }
}

impl<T: Clone> Page<T> {
    /// It has room for `1 << bits` items.
    fn bits(&self) -> u32 {
        PAGE_BITS + if let Self::Pages { bits, .. } = self { *bits } else { 0 }
    }

    fn push(&mut self, index: usize, item: T) {
        match self {
            Self::Items(items) => items.push(item),
            Self::Pages { pages, bits } => {
                let place = (index >> *bits) % PAGE_SIZE;
                if place == pages.len() {
                    pages.push(Rc::new(match *bits - PAGE_BITS {
                        0 => Self::Items(Vec::new()),
                        bits => Self::Pages { pages: Vec::new(), bits },
                    }));
                }
                Rc::make_mut(&mut pages[place]).push(index, item);
            }
        }
    }
}

impl<T> PagedVec<T> {
    /// Indexing for a walk, which mostly stays within one page. It remembers the latest.
    #[inline]
    pub fn reader<'a>(&'a self) -> impl FnMut(usize) -> &'a T {
        let (mut number, mut items) = (usize::MAX, &[][..]);
        move |index| {
            if index / PAGE_SIZE != number {
                (number, items) = (index / PAGE_SIZE, self.page_of(index));
            }
            &items[index % PAGE_SIZE]
        }
    }

    #[inline(always)]
    fn page_of(&self, index: usize) -> &[T] {
        debug_assert!(index < self.len);
        let mut page = &self.top;
        loop {
            match page {
                Page::Items(items) => return items,
                Page::Pages { pages, bits } => page = &pages[(index >> bits) % PAGE_SIZE],
            }
        }
    }
}

impl<T> Index<usize> for PagedVec<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.page_of(index)[index % PAGE_SIZE]
    }
}

impl<T: Clone> IndexMut<usize> for PagedVec<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        debug_assert!(index < self.len);
        let mut page = &mut self.top;
        loop {
            match page {
                Page::Items(items) => return &mut items[index % PAGE_SIZE],
                Page::Pages { pages, bits } => page = Rc::make_mut(&mut pages[(index >> *bits) % PAGE_SIZE]),
            }
        }
    }
}
