//! The beats that end every reveal: points flying to names, and ranks changing places.

use std::cmp::Reverse;

use parlour_browser::audio::Sound;
use parlour_core::engine::{Seat, Tally, best_seats, rank_by};

use super::{BoardRow, Shot, board};
use crate::rounds::{Cast, signed};
use crate::{Ui, text};

fn best_first(scores: &[i32]) -> Vec<Seat> {
    let mut seats: Vec<Seat> = Seat::all(scores.len()).collect();
    seats.sort_unstable_by_key(|seat| (Reverse(scores[seat.index()]), *seat));
    seats
}

/// Best first, each as `finish` leaves it.
fn rows(cast: &Cast, scores: &[i32], finish: impl Fn(Seat, BoardRow) -> BoardRow) -> Vec<BoardRow> {
    let ranks = rank_by(scores);
    let row = |seat: Seat| {
        let plain = BoardRow {
            person: cast.person(seat)?.clone(),
            is_own: cast.own == Some(seat),
            rank: Some(ranks[seat.index()]),
            gain: None,
            total: Some(scores[seat.index()]),
            from_place: None,
        };
        Some(finish(seat, plain))
    };
    best_first(scores).into_iter().filter_map(row).collect()
}

pub fn ranked_rows(cast: &Cast, totals: &[i32]) -> Vec<BoardRow> {
    rows(cast, totals, |_, row| row)
}

/// Each slides in from where it stood before.
pub fn moved_rows(cast: &Cast, before: &[i32], totals: &[i32]) -> Vec<BoardRow> {
    let earlier = best_first(before);
    rows(cast, totals, |seat, row| BoardRow { from_place: earlier.iter().position(|other| *other == seat), ..row })
}

pub fn points(ui: &Ui, cast: &Cast, tally: &Tally) -> Shot {
    let gain = |seat: Seat| tally.gains.get(seat.index()).copied();
    let rows = match (tally.totals_before(), &tally.totals) {
        // Old ranks beside new totals would look wrong, and the new ones are the next beat.
        (Some(before), Some(totals)) => rows(cast, &before, |seat, row| BoardRow {
            rank: None,
            gain: gain(seat),
            total: totals.get(seat.index()).copied(),
            ..row
        }),
        _ => rows(cast, &tally.gains, |seat, row| BoardRow { rank: None, gain: gain(seat), total: None, ..row }),
    };
    let caption = match cast.own.and_then(gain) {
        Some(0) => ui.t(text::SHOW_NO_POINTS),
        Some(own) => ui.with(text::SHOW_OWN_POINTS, &[&signed(own)]),
        None if tally.totals.is_none() => ui.t(text::SHOW_LAST_POINTS),
        None => ui.t(text::SHOW_POINTS),
    };
    let earners = rows.iter().filter_map(|row| Some(format!("{} {}", row.person.name, signed(row.gain?))));
    let spoken = earners.collect::<Vec<_>>().join(", ");
    Shot::new(Sound::Coins, caption, board(&rows)).saying(spoken)
}

pub fn ranks(ui: &Ui, cast: &Cast, tally: &Tally) -> Option<Shot> {
    let totals = tally.totals.as_ref()?;
    let before = tally.totals_before()?;
    let leaders = |scores: &[i32]| best_seats(rank_by(scores).into_iter().map(|rank| rank == 1));
    let caption = match leaders(totals)[..] {
        [leader] if leaders(&before) == [leader] => ui.with(text::SHOW_KEEPS_LEAD, &[cast.name(leader)]),
        [leader] => ui.with(text::SHOW_TAKES_LEAD, &[cast.name(leader)]),
        _ => ui.t(text::SHOW_LEVEL),
    };
    let rows = moved_rows(cast, &before, totals);
    let places = rows.iter().filter_map(|row| Some(format!("{}. {} {}", row.rank?, row.person.name, row.total?)));
    let spoken = places.collect::<Vec<_>>().join(", ");
    Some(Shot::new(Sound::Climb, caption, board(&rows)).saying(spoken))
}
