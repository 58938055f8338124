use parlour_core::library::{Statistics, Summary};
use parlour_kit::prelude::*;
use parlour_kit::{Ui, figure};

use crate::outcome::lowest_wins;
use crate::text;

/// The owner's record over the games found. Scores and awards mean something only within one game.
pub fn statistics(ui: &Ui, found: &[&Summary]) -> Option<Html> {
    let record = Statistics::of(found);
    let first = found.first()?.game;
    let rate = (100 * record.won)
        .checked_div(record.contested)
        .map(|percent| ui.with(text::HISTORY_PERCENT, &[&percent.to_string()]));
    let best = if lowest_wins(first) { record.lowest } else { record.highest };
    let one_game = found.iter().all(|summary| summary.game == first).then(|| {
        let awards = record
            .awards
            .iter()
            .filter_map(|(key, count)| Some(format!("{} ×{count}", ui.optional(&format!("{first}.award.{key}"))?)));
        html! {
            <>
                { best.map(|best| figure(ui.t(text::HISTORY_BEST), best.to_string(), None)) }
                { record.mean.map(|mean| figure(ui.t(text::HISTORY_MEAN), mean.to_string(), None)) }
                <ul class="pills">{ for awards.map(|award| html! { <li>{ award }</li> }) }</ul>
            </>
        }
    });
    Some(html! {
        <section class="figures" aria-label={ui.t(text::HISTORY_STATISTICS)}>
            { figure(ui.t(text::HISTORY_PLAYED), record.played.to_string(), None) }
            { rate.map(|rate| figure(ui.t(text::HISTORY_WON), record.won.to_string(), Some(rate))) }
            { one_game }
        </section>
    })
}
