//! Roles for questions: which column asks, which hold the options, and which says what is right.

use parlour_core::engine::Phrase;
use parlour_core::packs::preview::Role;

use super::{is_level_column, mean_length};
use crate::heading::Heading;
use crate::inquiry::{Inquiry, excerpt};
use crate::key::{self, Mark, Meaning};
use crate::table::{Row, Table};
use crate::{cell, text};

const USUAL_OPTIONS: usize = 4;
const MAX_OPTION_COLUMNS: usize = 6;
const SAMPLE_ROWS: usize = 200;

/// All are [`Role::Ignore`] if the table is not understood.
pub fn roles(table: &Table, named: &[Option<Role>], inquiry: &mut Inquiry) -> Vec<Role> {
    let mut roles = named.to_vec();
    let sample = Table {
        rows: table.rows.iter().filter(|row| row.filled().count() > 1).take(SAMPLE_ROWS).cloned().collect(),
        ..Table::default()
    };
    let question = find(&roles, Role::Question).or_else(|| question_column(&sample, &roles));
    let Some(question) = question else { return vec![Role::Ignore; roles.len()] };
    roles[question] = Some(Role::Question);
    take_answers_as_key(table, &mut roles);
    keep_one_key(table, &mut roles);
    name_plain_columns(&sample, &mut roles, question);
    let free: Vec<usize> = (0..roles.len()).filter(|place| roles[*place].is_none()).collect();
    let after: Vec<usize> = free.iter().copied().filter(|place| *place > question).collect();
    let mut options: Vec<usize> = (0..roles.len()).filter(|place| roles[*place] == Some(Role::Option)).collect();
    let is_named = !options.is_empty();
    if !is_named {
        options = after.iter().copied().take(USUAL_OPTIONS).collect();
    }
    if find(&roles, Role::Right).is_none() {
        let options_for = |key: usize| if is_named { options.clone() } else { options_beside(&sample, &after, key) };
        let found = key_column(&sample, &free, options_for);
        // `right;wrong;wrong;wrong` with nothing before it is the layout that the Packs page describes.
        let is_own_layout = table.headings.is_empty()
            && options.len() == USUAL_OPTIONS
            && !after.iter().skip(USUAL_OPTIONS).any(|place| is_often_a_mark(&sample, *place))
            && free.iter().all(|place| *place > question)
            && (0..question).all(|place| roles[place] == Some(Role::Ignore) && sample.mostly(place, cell::is_number));
        let right = match &found {
            Some((key, its_options)) if is_named || !could_be_option(&sample, *key, &options) => {
                options.clone_from(its_options);
                Some(*key)
            }
            _ => ask_for_right(&sample, question, &mut options, found, is_own_layout, inquiry),
        };
        if let Some(right) = right {
            roles[right] = Some(Role::Right);
            options.retain(|place| *place != right);
        }
        let source = after
            .get(USUAL_OPTIONS)
            .filter(|place| is_own_layout && roles[**place].is_none() && !options.contains(place));
        if let Some(source) = source.filter(|place| !sample.mostly(**place, cell::is_number)) {
            roles[*source] = Some(Role::Source);
        }
    }
    for place in options {
        roles[place] = Some(Role::Option);
    }
    let group = free.iter().find(|place| **place < question && roles[**place].is_none() && table.headings.is_empty());
    if let Some(group) = group {
        roles[*group] = Some(Role::Group);
    }
    roles.into_iter().map(|role| role.unwrap_or(Role::Ignore)).collect()
}

fn find(roles: &[Option<Role>], role: Role) -> Option<usize> {
    roles.iter().position(|held| *held == Some(role))
}

/// The column with the most question marks, or else one of long sentences.
fn question_column(sample: &Table, roles: &[Option<Role>]) -> Option<usize> {
    let free = || (0..roles.len()).rev().filter(|place| roles[*place].is_none());
    let marks = |place: &usize| sample.column(*place).filter(|cell| cell::is_question(cell)).count();
    let is_sentence = |cell: &str| cell.split(' ').count() > 3 || (!cell.is_ascii() && cell.len() > 20);
    let asking = free().max_by_key(marks).filter(|place| marks(place) > 0 && marks(place) * 4 >= sample.rows.len());
    let longest =
        free().filter(|place| sample.mostly(*place, is_sentence)).max_by_key(|place| mean_length(sample, *place));
    asking.or(longest
        .filter(|place| roles.len() > place + 2 || roles.iter().any(Option::is_some) || is_truth_next(sample, *place)))
}

fn is_truth_next(sample: &Table, place: usize) -> bool {
    sample.mostly(place + 1, |cell| cell::truth(cell).is_some())
}

/// Beside `options`, `answers` says which are right.
fn take_answers_as_key(table: &Table, roles: &mut [Option<Role>]) {
    let is_option = |place: &usize| roles[*place] == Some(Role::Option);
    let names_answers = |place: &usize| Heading::of(&table.headings[*place]).names_answers();
    let (answers, others): (Vec<usize>, Vec<usize>) = (0..roles.len()).filter(is_option).partition(names_answers);
    if find(roles, Role::Right).is_none() && !others.is_empty() {
        answers.into_iter().for_each(|place| roles[place] = Some(Role::Right));
    }
}

/// Some files give both the right option's text and its place.
fn keep_one_key(table: &Table, roles: &mut [Option<Role>]) {
    let keys: Vec<usize> = (0..roles.len()).filter(|place| roles[*place] == Some(Role::Right)).collect();
    let Some(best) = keys.iter().min_by_key(|place| table.mostly(**place, cell::is_number)) else { return };
    let stem = |place: usize| Heading::of(&table.headings[place]).stem;
    for place in keys.iter().filter(|place| stem(**place) != stem(*best)) {
        roles[*place] = Some(Role::Ignore);
    }
}

/// Columns that show what they are without a heading: empty ones, levels, links and a running number.
fn name_plain_columns(sample: &Table, roles: &mut [Option<Role>], question: usize) {
    for (place, role) in roles.iter_mut().enumerate().filter(|(_, role)| role.is_none()) {
        let numbers: Vec<usize> = sample.column(place).filter_map(cell::whole_number).collect();
        let is_counter = place < question && !numbers.is_empty() && numbers.is_sorted_by(|one, next| one < next);
        let is_aside = place < question || place > question + USUAL_OPTIONS;
        if is_level_column(sample, place) && is_aside {
            *role = Some(Role::Level);
        } else if is_counter
            || sample.column(place).next().is_none()
            || (place < question && sample.mostly(place, cell::is_link))
        {
            *role = Some(Role::Ignore);
        }
    }
}

/// Options stand together, just before or just after their key. A time limit may stand between.
fn options_beside(sample: &Table, after: &[usize], key: usize) -> Vec<usize> {
    let before: Vec<usize> = after.iter().copied().take_while(|place| *place < key).collect();
    let mut options = if before.len() > 1 {
        before
    } else {
        after.iter().copied().filter(|place| *place != key).take(USUAL_OPTIONS).collect()
    };
    let is_time =
        |place: &usize| sample.column(*place).all(|cell| cell::whole_number(cell).is_some_and(|seconds| seconds >= 5));
    if options.last().is_some_and(is_time) && (options.len() > USUAL_OPTIONS || !is_time(&options[0])) {
        options.pop();
    }
    options.truncate(MAX_OPTION_COLUMNS);
    options
}

/// The column that points at an option in most rows, and those options.
fn key_column(
    sample: &Table,
    free: &[usize],
    options_for: impl Fn(usize) -> Vec<usize>,
) -> Option<(usize, Vec<usize>)> {
    let tried = free.iter().map(|key| {
        let options = options_for(*key);
        let points = |row: &&Row| {
            let cells: Vec<&str> = options.iter().map(|place| row.cell(*place)).collect();
            let written = row.cell(*key);
            let is_truth = options.is_empty() && cell::truth(written).is_some();
            let is_small = matches!(Mark::of(written), Some(Mark::Number(0..=MAX_OPTION_COLUMNS) | Mark::Label(_)));
            is_truth || (options.len() > 1 && (is_small || Meaning::Text.pick(written, &cells).is_some()))
        };
        let hits = sample.rows.iter().filter(points).count();
        // A written-out key and the option that it repeats point at each other. The key does so in every row.
        (hits, *key, options)
    });
    let (hits, key, options) = tried.max_by_key(|(hits, ..)| *hits)?;
    (hits * 5 >= sample.rows.len() * 3 && hits > 0).then_some((key, options))
}

/// Such a column may be a key with many slips, so the first option cannot be taken for right.
fn is_often_a_mark(sample: &Table, place: usize) -> bool {
    let marks = sample.column(place).filter(|cell| cell.len() == 1 || key::names_several(cell));
    marks.count() * 5 > sample.rows.len()
}

/// A number among four numbers may be a key, or just another option.
fn could_be_option(sample: &Table, key: usize, options: &[usize]) -> bool {
    let is_marks = |place: &usize| sample.mostly(*place, |cell| Mark::of(cell).is_some());
    options.contains(&key) && options.len() > 1 && options.iter().all(is_marks)
}

/// Asks which column holds the right answer, showing each on the first question.
fn ask_for_right(
    sample: &Table,
    question: usize,
    options: &mut Vec<usize>,
    keyed: Option<(usize, Vec<usize>)>,
    is_own_layout: bool,
    inquiry: &mut Inquiry,
) -> Option<usize> {
    let row = sample.rows.first().filter(|_| options.len() > 1)?;
    let is_chosen = |place: usize| inquiry.answer(&format!("column-{}", place + 1)) == Role::Right.name();
    if (0..sample.width()).any(is_chosen) {
        return None;
    }
    let value = |place: usize| if place == options[0] { "first".to_owned() } else { (place + 1).to_string() };
    let wording = |place: usize| {
        Phrase::new(text::PACKS_ASK_RIGHT_COLUMN).with(excerpt(&cell::plain(row.cell(place)))).with(place + 1)
    };
    let is_key = |place: &usize| keyed.as_ref().is_some_and(|(key, _)| key == place);
    let mut answers: Vec<_> =
        options.iter().filter(|place| !is_key(place)).map(|place| (value(*place), wording(*place))).collect();
    answers.extend(keyed.iter().map(|(key, _)| ("keyed".to_owned(), Phrase::new(text::PACKS_ASK_KEYED).with(key + 1))));
    let guess = (is_own_layout && keyed.is_none()).then_some("first");
    let chosen = inquiry.ask_about("answer", &cell::plain(row.cell(question)), answers, guess)?;
    match keyed.filter(|_| chosen == "keyed") {
        Some((key, its_options)) => {
            *options = its_options;
            Some(key)
        }
        None => options.iter().copied().find(|place| value(*place) == chosen),
    }
}
