//! A reveal is a list of beats, which every screen shows one at a time.
//!
//! It is no part of the log: the room plays it from the state, and sends each beat only when its time has come.

use serde::{Deserialize, Serialize};

use super::{Attachment, Seat, rank_by};

/// A longer reveal is played faster.
pub const LONGEST_REVEAL_MS: u32 = 24_000;
const POINTS_MS: u32 = 2200;
const RANKS_MS: u32 = 1900;
/// One person has nobody to share the suspense with.
const ALONE_PERCENT: u32 = 60;

/// `M` is the game's own kind of moment. Everybody is shown the same.
#[derive(Clone, Debug)]
pub struct Reveal<M> {
    pub beats: Vec<Beat<M>>,
}

#[derive(Clone, Debug)]
pub struct Beat<M> {
    pub ms: u32,
    pub cue: Cue<M>,
    /// Those that its moment names. They stay for the later beats.
    pub attachments: Vec<Attachment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cue<M> {
    Moment(M),
    /// Points fly to names.
    Points(Tally),
    /// The names of the last tally change places.
    Ranks,
}

/// By seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub gains: Vec<i32>,
    /// `None` in the last round, whose totals are kept for the podium.
    pub totals: Option<Vec<i32>>,
}

/// What one seat won or lost by something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gain {
    pub seat: Seat,
    pub points: i32,
}

impl<M> Default for Reveal<M> {
    fn default() -> Self {
        Self { beats: Vec::new() }
    }
}

impl<M> Reveal<M> {
    pub fn add(&mut self, ms: u32, moment: M) {
        self.add_naming(ms, moment, Vec::new());
    }

    pub fn add_naming(&mut self, ms: u32, moment: M, attachments: Vec<Attachment>) {
        self.beats.push(Beat { ms, cue: Cue::Moment(moment), attachments });
    }

    /// Ends it with the points, if there were any, and then the ranks, if they changed. `totals` include the gains.
    #[must_use]
    pub fn with_scores(mut self, gains: Vec<i32>, totals: Vec<i32>, is_last_round: bool) -> Self {
        let gains: Vec<i32> = (0..totals.len()).map(|seat| gains.get(seat).copied().unwrap_or(0)).collect();
        let has_points = gains.iter().any(|gain| *gain != 0);
        let ranks = rank_by(&totals);
        let tally = Tally { gains, totals: (!is_last_round).then_some(totals) };
        let ranks_change = tally.totals_before().is_some_and(|before| rank_by(&before) != ranks);
        let cued = |ms, cue| Beat { ms, cue, attachments: Vec::new() };
        self.beats.extend(has_points.then(|| cued(POINTS_MS, Cue::Points(tally))));
        self.beats.extend(ranks_change.then(|| cued(RANKS_MS, Cue::Ranks)));
        self
    }

    pub(super) fn map<N>(self, change: impl Fn(M) -> N) -> Reveal<N> {
        let changed = |Beat { ms, cue, attachments }: Beat<M>| {
            let cue = match cue {
                Cue::Moment(moment) => Cue::Moment(change(moment)),
                Cue::Points(tally) => Cue::Points(tally),
                Cue::Ranks => Cue::Ranks,
            };
            Beat { ms, cue, attachments }
        };
        Reveal { beats: self.beats.into_iter().map(changed).collect() }
    }

    /// How long each beat is played for.
    pub(super) fn lengths_ms(&self, is_alone: bool) -> Vec<u32> {
        let asked_ms: u64 = self.beats.iter().map(|beat| u64::from(beat.ms)).sum();
        let percent = if is_alone { ALONE_PERCENT } else { 100 };
        let given_ms = (asked_ms * u64::from(percent) / 100).min(LONGEST_REVEAL_MS.into());
        self.beats.iter().map(|beat| (u64::from(beat.ms) * given_ms / asked_ms.max(1)) as u32).collect()
    }
}

impl<M> Cue<M> {
    pub fn moment(&self) -> Option<&M> {
        if let Self::Moment(moment) = self { Some(moment) } else { None }
    }
}

impl Tally {
    pub fn totals_before(&self) -> Option<Vec<i32>> {
        Some(self.totals.as_ref()?.iter().zip(&self.gains).map(|(total, gain)| total.saturating_sub(*gain)).collect())
    }
}

/// Cuts `items` into at most `most` runs. The last have one item each, for as long as the rest still fit.
pub fn groups<T>(mut items: &[T], most: usize, largest: usize) -> Vec<&[T]> {
    let mut groups = Vec::new();
    while !items.is_empty() {
        let later = most.saturating_sub(groups.len() + 1);
        let size = if later == 0 { items.len() } else { items.len().saturating_sub(later).clamp(1, largest) };
        let (group, rest) = items.split_at(size);
        groups.push(group);
        items = rest;
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cues(gains: &[i32], totals: &[i32], is_last_round: bool) -> Vec<Cue<()>> {
        let reveal = Reveal::default().with_scores(gains.to_vec(), totals.to_vec(), is_last_round);
        reveal.beats.into_iter().map(|beat| beat.cue).collect()
    }

    #[test]
    fn ranks_get_a_beat_only_when_they_change_and_the_last_totals_are_kept_back() {
        assert!(matches!(cues(&[1, 5], &[4, 6], false)[..], [Cue::Points(_), Cue::Ranks]));
        assert!(matches!(cues(&[1, 1], &[4, 6], false)[..], [Cue::Points(_)]));
        assert_eq!(cues(&[1, 5], &[4, 6], true), [Cue::Points(Tally { gains: vec![1, 5], totals: None })]);
        assert_eq!(cues(&[0, 0], &[4, 6], false), []);
    }

    #[test]
    fn a_long_reveal_is_played_faster() {
        let mut reveal = Reveal::default();
        (0..16).for_each(|_| reveal.add(3000, ()));
        assert_eq!(reveal.lengths_ms(false), [1500; 16]);
    }

    #[test]
    fn a_crowd_is_grouped_and_the_best_still_come_alone() {
        let sizes = |count: usize| groups(&vec![(); count], 6, 4).iter().map(|group| group.len()).collect::<Vec<_>>();
        assert_eq!(sizes(3), [1, 1, 1]);
        assert_eq!(sizes(16), [4, 4, 4, 2, 1, 1]);
    }
}
