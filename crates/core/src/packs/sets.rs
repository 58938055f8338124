use std::collections::BTreeSet;

/// `collect` would sort first, and each type that is sorted adds a kilobyte to what every first visit loads.
pub fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}
