//! Sorts the solver's short lists. Each use of the standard sort would add a kilobyte to the download.

/// A stable insertion sort.
pub fn sort_by_key<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for at in 1..items.len() {
        let own = key(&items[at]);
        let place = items[..at].partition_point(|other| key(other) <= own);
        (place..at).rev().for_each(|from| items.swap(from, from + 1));
    }
}
