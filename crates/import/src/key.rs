//! What a quiz's right-answer column means. It is settled once, by the rows, the header or the person.

use std::mem;

use parlour_core::engine::{Phrase, Text};
use parlour_core::packs::preview::Role;

use crate::heading::Heading;
use crate::inquiry::{Inquiry, excerpt};
use crate::layout::Layout;
use crate::table::Row;
use crate::{cell, text};

const LABEL_WORDS: [&str; 9] =
    ["option", "answer", "choice", "opt", "ans", "seçenek", "opción", "antwort", "alternative"];
/// A meaning that fits this many rows for each one that only its rival fits has met a slip of the pen.
const DECISIVE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// It is the right answer, and the options are the wrong ones.
    Apart,
    /// It repeats the right option.
    Text,
    /// `B` or `Option 2`.
    Label,
    FromOne,
    FromZero,
}

/// A key that points at a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Number(usize),
    Label(usize),
}

impl Mark {
    pub fn of(key: &str) -> Option<Self> {
        let key = Some(key).filter(|key| key.len() < 20)?.to_lowercase();
        let key = key.trim_matches(['(', ')', '[', ']', '.', ',', ':', ' ']);
        let named = LABEL_WORDS.iter().find_map(|word| key.strip_prefix(word));
        let mark = named.unwrap_or(key).trim_start_matches([' ', '_', '-', '#']);
        let letter = mark.parse().ok().and_then(cell::letter_place).map(Self::Label);
        match named {
            Some(_) => letter.or_else(|| Some(Self::Label(cell::whole_number(mark)?.checked_sub(1)?))),
            None => cell::whole_number(key).map(Self::Number).or(letter),
        }
    }
}

impl Meaning {
    /// Of two that give the same answers, the first is taken.
    const ALL: [Self; 5] = [Self::Text, Self::Label, Self::FromOne, Self::FromZero, Self::Apart];

    /// The value of `--key`, and its wording.
    fn names(self) -> (&'static str, Text) {
        match self {
            Self::Apart => ("apart", text::PACKS_ASK_KEY_APART),
            Self::Text => ("text", text::PACKS_ASK_KEY_TEXT),
            Self::Label => ("letter", text::PACKS_ASK_KEY_LETTER),
            Self::FromOne => ("from-1", text::PACKS_ASK_KEY_FROM_1),
            Self::FromZero => ("from-0", text::PACKS_ASK_KEY_FROM_0),
        }
    }

    fn named(answer: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|meaning| matches!(meaning.names(), (value, _) if value == answer))
    }

    /// The place of the right option. [`Self::Apart`] gives the place after the last.
    pub fn pick(self, key: &str, options: &[&str]) -> Option<usize> {
        let place = match (self, Mark::of(key)) {
            _ if key.is_empty() => return None,
            (Self::Apart, _) => return Some(options.len()),
            (Self::Text, _) => by_text(key, options),
            (Self::Label, Some(Mark::Label(place))) | (Self::FromZero, Some(Mark::Number(place))) => Some(place),
            (Self::FromOne, Some(Mark::Number(number))) => number.checked_sub(1),
            (Self::Label, None) => cell::lettered(key)
                .filter(|(place, text)| by_text(text, options) == Some(*place))
                .map(|(place, _)| place),
            _ => None,
        };
        place.filter(|place| options.get(*place).is_some_and(|option| !option.is_empty()))
    }

    /// The same, but only where this meaning is believable for the row.
    fn fits(self, key: &str, options: &[&str]) -> Option<usize> {
        let filled = || options.iter().filter(|option| !option.is_empty());
        // A lone 2 or B among words is no answer of its own.
        let sort = |text: &str| Mark::of(text).as_ref().map(mem::discriminant);
        let is_odd_mark = || sort(key).is_some() && !filled().any(|option| sort(option) == sort(key));
        let is_unlikely = self == Self::Apart
            && (filled().count() > 3 || by_text(key, options).is_some() || is_odd_mark() || names_several(key));
        self.pick(key, options).filter(|_| !is_unlikely)
    }
}

fn by_text(key: &str, options: &[&str]) -> Option<usize> {
    let loose = |text: &str| cell::plain(text).trim_end_matches('.').to_lowercase();
    let is_same_number =
        |option: &&str| cell::whole_number(key).is_some() && cell::whole_number(key) == cell::whole_number(option);
    let exact = options.iter().position(|option| *option == key).or_else(|| options.iter().position(is_same_number));
    exact.or_else(|| {
        let key = loose(key);
        let unlettered = |option: &&str| cell::lettered(option).is_some_and(|(_, text)| loose(text) == key);
        options.iter().position(|option| loose(option) == key).or_else(|| options.iter().position(unlettered))
    })
}

/// `1,3` or `A, C`.
pub fn names_several(key: &str) -> bool {
    let marks = || key.split([',', ';', '|', '&']).filter(|mark| !mark.trim().is_empty());
    let is_place = |mark: &str| matches!(Mark::of(mark), Some(Mark::Label(_) | Mark::Number(0..=9)));
    marks().count() > 1 && marks().all(is_place)
}

/// The columns of a quiz's options and its key.
pub struct Columns {
    pub options: Vec<usize>,
    dropped: Vec<usize>,
    keys: Vec<usize>,
}

impl Columns {
    pub fn of(layout: &Layout) -> Self {
        let heading = |place: usize| Heading::of(layout.table.headings.get(place).map_or("", String::as_str));
        let rank = |place: &usize| {
            let heading = heading(*place);
            heading.number.or(heading.letter)
        };
        let mut options: Vec<usize> = layout.places(Role::Option).collect();
        // A key counts the options as their headings do, wherever their columns stand.
        if options.iter().all(|place| rank(place).is_some()) {
            // An ignored option keeps its place, or B would come to mean C.
            options.extend(layout.dropped_options.iter().filter(|place| rank(place).is_some()));
            options.sort_by_key(rank);
        }
        Self { options, dropped: layout.dropped_options.clone(), keys: layout.places(Role::Right).collect() }
    }

    pub fn options<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        self.options.iter().map(|place| if self.dropped.contains(place) { "" } else { row.cell(*place) }).collect()
    }

    /// JSON may list several.
    pub fn keys<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        self.keys.iter().map(|place| row.cell(*place)).filter(|key| !key.is_empty()).collect()
    }

    fn key<'a>(&self, row: &'a Row) -> &'a str {
        self.keys(row).first().copied().unwrap_or_default()
    }
}

/// A meaning, and the option that it picks in each row.
struct Reading {
    meaning: Meaning,
    picks: Vec<Option<usize>>,
}

impl Reading {
    fn hits(&self) -> usize {
        self.picks.iter().flatten().count()
    }

    /// How many rows make sense in this reading and not in the other.
    fn lead_over(&self, other: &Self) -> usize {
        self.picks.iter().zip(&other.picks).filter(|(own, other)| own.is_some() && other.is_none()).count()
    }

    fn first_difference(&self, other: &Self) -> Option<usize> {
        let pairs = || self.picks.iter().zip(&other.picks);
        let both = pairs().position(|(own, other)| own.is_some() && other.is_some() && own != other);
        both.or_else(|| pairs().position(|(own, other)| own != other))
    }

    fn rules_out(&self, other: &Self) -> bool {
        let lead = self.lead_over(other);
        lead > 0 && lead >= DECISIVE * other.lead_over(self)
    }
}

/// `None` while the person has yet to choose.
pub fn settle(layout: &Layout, columns: &Columns, inquiry: &mut Inquiry) -> Option<Meaning> {
    let heading = |place: &usize| layout.table.headings.get(*place).map_or("", String::as_str);
    let first_option = columns.options.first().map(|place| Heading::of(heading(place)));
    let was_asked =
        inquiry.preview.doubts.iter().any(|doubt| doubt.key == "answer" && doubt.chosen.as_deref() != Some("keyed"));
    if was_asked || first_option.as_ref().is_none_or(Heading::names_wrong_options) {
        return Some(Meaning::Apart);
    }
    let rows = &layout.table.rows;
    let read = |meaning: Meaning| Reading {
        meaning,
        picks: rows.iter().map(|row| meaning.fits(columns.key(row), &columns.options(row))).collect(),
    };
    let mut readings: Vec<Reading> = Meaning::ALL.into_iter().map(read).filter(|reading| reading.hits() > 0).collect();
    let key_heading = columns.keys.first().map_or("", heading).to_lowercase();
    let stated = stated_meaning(first_option.and_then(|heading| heading.number), &key_heading);
    let answered = Meaning::named(inquiry.answer("key"));
    let is_out = |reading: &Reading| {
        let is_beaten_by = |rival: &Reading| match (Some(rival.meaning) == stated, Some(reading.meaning) == stated) {
            // The rows alone never overrule the header's numbering: that is for the person.
            (_, true) if is_count(rival.meaning) => false,
            (true, _) if is_count(reading.meaning) || names_places(&key_heading) => {
                rival.meaning != reading.meaning && rival.hits() >= reading.hits()
            }
            _ => rival.rules_out(reading),
        };
        readings.iter().any(is_beaten_by)
    };
    let out: Vec<Meaning> = readings.iter().filter(|reading| is_out(reading)).map(|reading| reading.meaning).collect();
    if out.len() < readings.len() {
        readings.retain(|reading| !out.contains(&reading.meaning) || Some(reading.meaning) == answered);
    }
    let Some(first) = readings.first() else { return answered.or(Some(Meaning::Text)) };
    let Some(telling) = readings.iter().find_map(|other| first.first_difference(other)) else {
        return answered.or(Some(first.meaning));
    };
    let row = &rows[telling];
    let options = columns.options(row);
    let wording = |reading: &Reading| {
        let (value, wording) = reading.meaning.names();
        let right =
            reading.picks[telling].map_or("—", |place| options.get(place).copied().unwrap_or(columns.key(row)));
        (value.to_owned(), Phrase::new(wording).with(excerpt(&cell::plain(right))).with(excerpt(columns.key(row))))
    };
    let question = cell::plain(row.cell(layout.place(Role::Question)?));
    let chosen = inquiry.ask_about("key", &question, readings.iter().map(wording).collect(), None)?;
    Meaning::named(&chosen)
}

fn is_count(meaning: Meaning) -> bool {
    [Meaning::FromOne, Meaning::FromZero].contains(&meaning)
}

/// Options headed `Answer 1` to `Answer 4` are counted from 1, unless a programmer's "index" counts them.
fn stated_meaning(first_number: Option<usize>, key_heading: &str) -> Option<Meaning> {
    match first_number {
        Some(0) => Some(Meaning::FromZero),
        Some(1) if !key_heading.contains("ind") && !key_heading.contains("idx") => Some(Meaning::FromOne),
        _ => None,
    }
}

/// As Kahoot's and Blooket's templates do.
fn names_places(key_heading: &str) -> bool {
    ["(s)", "#", "number", "position"].iter().any(|sign| key_heading.contains(sign))
}
