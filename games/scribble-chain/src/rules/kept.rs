//! What History keeps of a game: its albums, its awards, and the drawing for the evening's finale.

use data_encoding::BASE64URL_NOPAD;
use parlour_core::engine::stroke::{Point, Stroke};
use parlour_core::engine::{
    Award, Feat, Highlight, Language, Mask, Phrase, Recap, Seat, best_seats, pairs, placings_by_score, to_json,
};
use serde::{Deserialize, Serialize};

use super::ScribbleChain;
use super::chain::{Page, Work};
use crate::text;

/// A recap travels in one message and is kept for good, so drawings share this many points.
const POINTS_KEPT: usize = 60_000;
const HIGHLIGHT_POINTS: usize = 2000;
const COARSEST: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub language: Language,
    pub albums: Vec<Vec<KeptPage>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptPage {
    pub author: Seat,
    pub work: KeptWork,
    pub hearts: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeptWork {
    Line(String),
    /// Strokes between spaces, in base-64url: a byte each for colour and width, and three for each point.
    Drawing(String),
}

impl Detail {
    pub(super) fn mask(&mut self, mask: Mask) {
        for page in self.albums.iter_mut().flatten() {
            if let KeptWork::Line(line) = &mut page.work {
                mask(line);
            }
        }
    }
}

impl KeptWork {
    /// A line has none.
    pub fn strokes(&self) -> Vec<Stroke> {
        let Self::Drawing(packed) = self else { return Vec::new() };
        packed.split(' ').filter_map(unpack).filter(Stroke::is_paintable).collect()
    }
}

fn pack(stroke: &Stroke) -> String {
    let mut bytes = vec![stroke.colour, stroke.width];
    for Point(x, y, pressure) in &stroke.points {
        bytes.extend(&(u32::from(*x) << 14 | u32::from(*y) << 4 | u32::from(*pressure)).to_be_bytes()[1..]);
    }
    BASE64URL_NOPAD.encode(&bytes)
}

fn unpack(packed: &str) -> Option<Stroke> {
    let bytes = BASE64URL_NOPAD.decode(packed.as_bytes()).ok()?;
    let ([colour, width], points) = bytes.split_first_chunk()?;
    let point = |bytes: &[u8]| {
        let bits = bytes.iter().fold(0, |bits, byte| bits << 8 | u32::from(*byte));
        Point((bits >> 14) as u16, (bits >> 4 & 0x3ff) as u16, (bits & 0xf) as u8)
    };
    Some(Stroke { colour: *colour, width: *width, points: points.chunks(3).map(point).collect() })
}

/// Its points, and one for each stroke.
fn weight(strokes: &[Stroke]) -> usize {
    strokes.iter().map(|stroke| stroke.points.len() + 1).sum()
}

/// The most that one drawing may weigh. What the light ones do not need goes to the others.
fn fair_share(mut weights: Vec<usize>) -> usize {
    weights.sort_unstable();
    let mut left = POINTS_KEPT;
    for (place, weight) in weights.iter().enumerate() {
        let share = left / (weights.len() - place);
        if *weight > share {
            return share;
        }
        left -= weight;
    }
    POINTS_KEPT
}

/// Whole if it fits, and else with less detail. Only a page of countless dots loses its last ones.
fn within(strokes: &[Stroke], most_points: usize) -> Vec<Stroke> {
    let mut kept = strokes.to_vec();
    for one_in in 2..=COARSEST {
        if weight(&kept) <= most_points {
            break;
        }
        kept = strokes.to_vec();
        kept.iter_mut().for_each(|stroke| stroke.thin(one_in));
    }
    let mut spent = 0;
    kept.retain(|stroke| {
        spent += weight(std::slice::from_ref(stroke));
        spent <= most_points && !stroke.points.is_empty()
    });
    kept
}

impl ScribbleChain {
    fn pages(&self) -> impl Iterator<Item = &Page> {
        self.chains.iter().flat_map(|chain| &chain.pages)
    }

    fn detail(&self) -> Detail {
        let points_each =
            fair_share(self.pages().filter_map(Page::drawing).map(|drawing| weight(&drawing.strokes)).collect());
        let kept = |page: &Page| {
            let work = match &page.work {
                Work::Line(line) => KeptWork::Line(line.clone()),
                Work::Drawing(drawing) => KeptWork::Drawing(
                    within(&drawing.strokes, points_each).iter().map(pack).collect::<Vec<_>>().join(" "),
                ),
            };
            KeptPage { author: page.author, work, hearts: page.hearts.len() }
        };
        let albums = self.chains.iter().map(|chain| chain.pages.iter().map(kept).collect()).collect();
        Detail { language: self.language, albums }
    }

    pub(super) fn summed_up(&self) -> Recap {
        let seats = || Seat::all(self.seat_count);
        let for_drawings = |seat| self.hearts_for(seat, |page| page.drawing().is_some());
        let for_lines = |seat| self.hearts_for(seat, |page| page.line().is_some());
        let given = |seat: Seat| self.pages().filter(|page| page.hearts.contains(&seat)).count();
        let awards = [
            Award::earned(text::AWARD_ARTIST, "brush", best_seats(seats().map(for_drawings))),
            Award::earned(text::AWARD_WIT, "pencil", best_seats(seats().map(for_lines))),
            Award::earned(text::AWARD_FAN, "heart", best_seats(seats().map(given))),
        ];
        let scores: Vec<i32> = seats().map(|seat| for_drawings(seat) + for_lines(seat)).collect();
        let favourite =
            self.chains.iter().rev().max_by_key(|chain| chain.pages.iter().flat_map(|page| &page.hearts).count());
        let lines: Vec<&str> = favourite.into_iter().flat_map(|chain| &chain.pages).filter_map(Page::line).collect();
        let summary = match lines[..] {
            [first, .., last] => Phrase::new(text::SUMMARY).with(first).with(last),
            _ => Phrase::new(text::SUMMARY_SHORT).with(lines.concat()),
        };
        Recap {
            placings: placings_by_score(&scores, |seat| pairs(&[("drawn", &for_drawings(seat))])),
            awards: awards.into_iter().flatten().collect(),
            summary,
            search_words: self.pages().filter_map(Page::line).map(str::to_owned).collect(),
            filters: pairs(&[("steps", &self.steps())]),
            detail: to_json(&self.detail()),
        }
    }

    /// With every heart that it could get, it is worth as much as a drawing that took half of an auction's coins.
    pub(super) fn best_loved_drawing(&self) -> Option<Highlight> {
        let with_lines = self.chains.iter().flat_map(|chain| chain.pages.iter().zip(chain.pages.iter().skip(1)));
        let drawings = with_lines.filter(|(_, page)| page.drawing().is_some() && !page.hearts.is_empty());
        let (before, page) = drawings.max_by_key(|(_, page)| page.hearts.len())?;
        Some(Highlight {
            seat: page.author,
            merit: (500 * page.hearts.len() / (self.seat_count - 1)) as u32,
            feat: Feat::Drawing {
                subject: before.line()?.to_owned(),
                strokes: within(&page.drawing()?.strokes, HIGHLIGHT_POINTS),
            },
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn one_full_drawing_among_light_ones_is_kept_whole() {
        let with_63_of = |weight| super::fair_share([vec![weight; 63], vec![30_000]].concat());
        assert!(with_63_of(400) >= 30_000);
        assert_eq!(with_63_of(900), 60_000 - 63 * 900);
    }
}
