//! Quiz files that list every option and then say which is right, where ours put the right one first.

use super::rows::Row;

/// Where the options are, and the cell that points at the right one.
#[derive(Clone, Copy)]
pub struct Keyed {
    pub first: usize,
    pub count: usize,
    pub key: usize,
    from_zero: bool,
}

impl Keyed {
    /// `taken` are the columns that hold something else, and `names` the header, if there is one.
    pub fn find(table: &[Row], names: &[String], taken: &[usize], count: usize) -> Option<Self> {
        let sample = &table[..table.len().min(50)];
        let width = sample.iter().map(|row| row.cells.len()).max()?.min(32);
        let name = |place: usize| names.get(place).map(|name| name.to_lowercase()).unwrap_or_default();
        let layout = |(first, key): (usize, usize)| {
            let from_zero = name(key).contains("index")
                || sample.iter().any(|row| row.cells.get(key).is_some_and(|cell| cell == "0"));
            Self { first, count, key, from_zero }
        };
        let places =
            (0..(width + 1).saturating_sub(count)).flat_map(|first| (0..width).rev().map(move |key| (first, key)));
        let fitting = places.map(layout).filter(|keyed| {
            let is_free = keyed.options().all(|place| place != keyed.key)
                && !keyed.options().chain([keyed.key]).any(|place| taken.contains(&place));
            let is_numbering =
                (keyed.key == 0 && name(0).len() < "answer".len()) || ["id", "number"].contains(&&*name(keyed.key));
            is_free
                && !is_numbering
                && sample.iter().filter(|row| keyed.right(row).is_some()).count() * 5 >= sample.len() * 4
        });
        // Options are headed alike: A to D, or "option 1" to "option 4".
        let stem = |place: usize| name(place).chars().take(3).filter(|_| name(place).len() > 1).collect::<String>();
        fitting.min_by_key(|keyed| keyed.options().any(|place| stem(place) != stem(keyed.first)))
    }

    fn options(self) -> std::ops::Range<usize> {
        self.first..self.first + self.count
    }

    /// The key is the right option's text, its letter or its number.
    fn right(self, row: &Row) -> Option<usize> {
        let options =
            row.cells.get(self.options()).filter(|options| options.iter().all(|option| !option.is_empty()))?;
        let key = row.cells.get(self.key)?.trim_end_matches([')', '.']).to_lowercase();
        let by_mark = || match key.as_bytes() {
            [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
            _ => key.parse::<usize>().ok()?.checked_sub(usize::from(!self.from_zero)),
        };
        let by_text = options.iter().position(|option| option.trim_end_matches([')', '.']).to_lowercase() == key);
        (if self.from_zero { by_mark().or(by_text) } else { by_text.or_else(by_mark) })
            .filter(|place| *place < self.count)
    }

    /// The options' columns, the right one first. None if the key points at nothing, so that the row is skipped.
    pub fn ordered(self, row: &Row) -> Vec<usize> {
        let right = self.right(row).map(|place| self.first + place);
        right.into_iter().chain(self.options().filter(|place| right.is_some_and(|right| right != *place))).collect()
    }
}
