//! The sale: each drawing is drawn again and then knocked down, the cheapest first.

use parlour_core::engine::{Attachment, Feat, Highlight, Language, Reveal, Seat, groups};
use serde::{Deserialize, Serialize};

use super::{MinimalistMasterpiece, Work};

const MOST_GROUPS: usize = 5;
const LARGEST_GROUP: usize = 4;
const REPLAY_MS: u32 = 2100;
const LAST_REPLAY_MS: u32 = 3200;
const HAMMER_MS: u32 = 1900;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Lots {
        subject: String,
        language: Language,
        pictures: Vec<Attachment>,
        is_last: bool,
    },
    /// One for each of those pictures.
    Hammer(Vec<Sold>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sold {
    pub artist: Seat,
    pub value: i32,
    pub is_top: bool,
}

impl MinimalistMasterpiece {
    pub(super) fn staged(&self) -> Option<Reveal<Moment>> {
        let result = self.results.last()?;
        let works = self.works.get(self.flow.round)?;
        let mut places: Vec<usize> = (0..works.len()).collect();
        places.sort_unstable_by_key(|place| (result.sales[*place].value(), *place));

        let mut reveal = Reveal::default();
        for group in groups(&places, MOST_GROUPS, LARGEST_GROUP) {
            let is_last = group.last() == places.last();
            let pictures: Vec<Attachment> = group.iter().map(|place| works[*place].picture.clone()).collect();
            let subject = result.prompt.clone();
            let lots = Moment::Lots { subject, language: self.options.language, pictures: pictures.clone(), is_last };
            reveal.add_naming(if is_last { LAST_REPLAY_MS } else { REPLAY_MS }, lots, pictures);
            let sales = group.iter().map(|place| &result.sales[*place]);
            let sold = sales.map(|sale| Sold { artist: sale.artist, value: sale.value(), is_top: sale.is_top() });
            reveal.add(HAMMER_MS, Moment::Hammer(sold.collect()));
        }
        let gains = result.takings.iter().map(|takings| takings.total()).collect();
        Some(reveal.with_scores(gains, self.totals(), self.flow.is_last()))
    }

    /// Its merit is its share of all the coins, so that games with other purses compare.
    pub(super) fn dearest_work(&self) -> Option<Highlight> {
        let value = |work: &Work| work.bids.iter().sum::<i32>();
        let hung = self.works.iter().enumerate().flat_map(|(round, works)| works.iter().map(move |work| (round, work)));
        let (round, work) = hung.filter(|(_, work)| !work.strokes.is_empty()).max_by_key(|(_, work)| value(work))?;
        let coins = self.options.coins * self.flow.seat_count() as i32;
        Some(Highlight {
            seat: work.artist,
            merit: (1000 * value(work)).checked_div(coins)?.unsigned_abs(),
            feat: Feat::Drawing { subject: self.prompt(round)?, strokes: work.strokes.clone() },
        })
    }
}
