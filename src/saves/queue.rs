//! The changes that are not in `games.dat` yet. They are tried again at every write.

use std::mem::discriminant;

use super::contents::{Change, Contents};

#[derive(Default)]
pub struct Queue(Vec<Change>);

impl Queue {
    pub fn push(&mut self, change: Change) {
        self.0.retain(|earlier| !replaces(&change, earlier));
        self.0.push(change);
    }

    pub fn apply_to(&self, contents: &mut Contents) {
        self.0.iter().for_each(|change| contents.apply(change));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count_results(&self) -> usize {
        self.0.iter().filter(|change| matches!(change, Change::Result(_))).count()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn clear_results(&mut self) {
        self.0.retain(|change| !matches!(change, Change::Result(_)));
    }
}

/// Whether `earlier` no longer matters once `change` is applied.
fn replaces(change: &Change, earlier: &Change) -> bool {
    let adds_to_a_list = matches!(change, Change::Result(_) | Change::Study(_));
    !adds_to_a_list && discriminant(change) == discriminant(earlier)
}
