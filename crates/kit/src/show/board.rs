//! Names with their scores, large enough for a room.

use parlour_core::room::{COLOURS, Person};

use super::{at, in_turn};
use crate::prelude::*;
use crate::rounds::signed;
use crate::{icon, person_tag};

const MOST_ROWS: usize = 8;
/// The share of the beat after which a gain has landed on its total.
const LANDED_PERCENT: usize = 55;

#[derive(Clone, PartialEq)]
pub struct BoardRow {
    pub person: Person,
    pub is_own: bool,
    pub rank: Option<u8>,
    /// It flies in, and the total then changes.
    pub gain: Option<i32>,
    pub total: Option<i32>,
    /// The row slides here from this place, from 0.
    pub from_place: Option<usize>,
}

pub fn board(rows: &[BoardRow]) -> Html {
    let columns = rows.len().div_ceil(MOST_ROWS).max(1);
    let height = rows.len().div_ceil(columns).max(1);
    let measure = |row: &BoardRow| i64::from(row.total.or(row.gain).unwrap_or(0).max(0));
    let longest = rows.iter().map(measure).max().unwrap_or(0).max(1);
    let line = |(place, row): (usize, &BoardRow)| {
        let from = row.from_place.unwrap_or(place);
        let offset =
            |part: fn(usize, usize) -> usize| part(from, height).cast_signed() - part(place, height).cast_signed();
        let style = format!(
            "--share:{}%;--moved:{};--down:{};--across:{};{}",
            100 * measure(row) / longest,
            offset(|place, _| place),
            offset(|place, height| place % height),
            offset(|place, height| place / height),
            in_turn(rows.len() - 1 - place, 2 * rows.len()),
        );
        let is_leader = row.rank == Some(1) && rows.iter().any(|other| other.rank != Some(1));
        let class = classes!(
            format!("colour-{}", row.person.colour % COLOURS),
            row.is_own.then_some("own"),
            (from > place).then_some("risen"),
            is_leader.then_some("leader"),
        );
        html! {
            <li {class} {style}>
                <b class="rank">
                    { if is_leader { icon("crown") } else { row.rank.map(Html::from).unwrap_or_default() } }
                </b>
                { person_tag(&row.person) }
                { (from > place).then(|| icon("arrow-up")) }
                { gain(row) }
                { total(row) }
            </li>
        }
    };
    html! { <ol class="scoreboard" style={format!("--rows:{height}")}>{ for rows.iter().enumerate().map(line) }</ol> }
}

fn gain(row: &BoardRow) -> Option<Html> {
    let gain = row.gain.filter(|gain| *gain != 0 || row.total.is_none())?;
    Some(html! { <b class={classes!("gain", "paced", (gain < 0).then_some("loss"))}>{ signed(gain) }</b> })
}

fn total(row: &BoardRow) -> Option<Html> {
    let total = row.total?;
    Some(match row.gain.filter(|gain| *gain != 0) {
        Some(gain) => html! {
            <output style={at(LANDED_PERCENT)}>
                <span class="passing" aria-hidden="true">{ total.saturating_sub(gain) }</span>
                <span class="paced">{ total }</span>
            </output>
        },
        None => html! { <output>{ total }</output> },
    })
}
