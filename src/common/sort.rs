//! A stable sort that is compiled once.
//!
//! The standard sorts are compiled anew for each type and closure, which would add a tenth to the
//! first build. Here only a list of indices is sorted, and the items are then swapped into place.

use std::cmp::Ordering;

pub fn ascending<T: Ord>(items: &mut [T]) {
    by(items, T::cmp);
}

pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |one, other| key(one).cmp(&key(other)));
}

pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for (one, other) in swaps(items.len(), &|one, other| compare(&items[one], &items[other])) {
        items.swap(one, other);
    }
}

/// The swaps that sort `count` items, which `compare` knows by their indices.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&one, &other| compare(one, other));
    let mut swaps = Vec::new();
    // Each cycle of the permutation is walked once. A place that is settled becomes its own source.
    for start in 0..count {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swaps.push((place, source));
            place = source;
        }
        sources[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use crate::common::Seed;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let random = &mut Seed(1).random();
        for count in 0..200 {
            let mut ours = Vec::from_iter((0..count).map(|tag| (random.random_range(0..9), tag)));
            let mut standard = ours.clone();
            super::by_key(&mut ours, |&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
