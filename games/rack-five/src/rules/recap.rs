use std::collections::BTreeSet;

use parlour_core::engine::{Award, Phrase, Recap, best_seats, pairs, placings_by_score, to_json};
use serde::{Deserialize, Serialize};

use super::challenge::Challenger;
use super::ruleset::TUTORIAL_CODE;
use super::tiles::word_value;
use super::{Category, Move, RackFive, Ruleset, Sheet};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub code: String,
    pub rules: Ruleset,
    /// By seat.
    pub runs: Vec<Record>,
    pub challenger: Option<Challenger>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub sheet: Sheet,
    pub moves: Vec<Move>,
    /// Lines of `TURN MILLISECONDS what detail`.
    pub log: Vec<String>,
}

pub(super) fn filter<'a>(filters: &'a [(String, String)], key: &str) -> &'a str {
    filters.iter().find(|(known, _)| known == key).map_or("", |(_, value)| value)
}

fn best_word(sheet: &Sheet) -> String {
    sheet
        .turns
        .iter()
        .filter_map(|turn| turn.money_word())
        .rev()
        .max_by_key(|word| word_value(word))
        .cloned()
        .unwrap_or_default()
}

impl RackFive {
    pub(super) fn summed_up(&self) -> Recap {
        let rules = &self.rules;
        let sheets: Vec<&Sheet> = self.players.iter().map(|player| &player.run.sheet).collect();
        let scores: Vec<i32> = sheets.iter().map(|sheet| sheet.totals(rules).score().cast_signed()).collect();
        let placings = placings_by_score(&scores, |seat| {
            let sheet = sheets[seat.index()];
            let totals = sheets[seat.index()].totals(rules);
            pairs(&[
                ("card", &totals.card),
                ("upper", &totals.bonus),
                ("bank", &totals.bank()),
                ("jumbo", &totals.jumbo_points()),
                ("hints", &totals.hints),
                ("seconds", &(sheet.played_ms / 1000)),
                ("word", &best_word(sheet)),
                ("interrupted", &u8::from(sheet.interrupted)),
            ])
        });
        let most = |count: &dyn Fn(&Sheet) -> u32| best_seats(sheets.iter().map(|sheet| count(sheet) as usize));
        let awards = [
            Award::earned(text::AWARD_MONEY_WORD, "gem", most(&|sheet| word_value(&best_word(sheet)))),
            Award::earned(text::AWARD_JUMBO, "ruler", most(&|sheet| sheet.totals(rules).jumbo_points())),
            Award::earned(text::AWARD_RACK_FIVE, "dices", most(&|sheet| sheet.scored(Category::RackFive).unwrap_or(0))),
        ];
        let length = match rules.turns {
            _ if self.code == TUTORIAL_CODE => "tutorial",
            1 => "single",
            _ if rules.is_short() => "short",
            _ => "full",
        };
        let board = match (rules.is_custom, self.is_eased) {
            (true, _) => "custom",
            (false, true) => "eased",
            (false, false) => "standard",
        };
        let mut filters = pairs(&[
            ("difficulty", &rules.difficulty),
            ("timing", &rules.timing),
            ("length", &length),
            ("rules", &board),
            ("seed", &self.code),
        ]);
        let variants =
            super::VARIANTS.into_iter().zip([!rules.multipliers.is_empty(), rules.blind, rules.carry, rules.power]);
        filters.extend(variants.filter(|(_, on)| *on).map(|(key, _)| ("variant".to_owned(), key.name().to_owned())));
        filters.extend(
            self.challenger.iter().flat_map(|rival| {
                pairs(&[("challenger", &rival.name), ("to-beat", &rival.sheet.totals(rules).score())])
            }),
        );
        let words = sheets
            .iter()
            .flat_map(|sheet| &sheet.turns)
            .flat_map(|turn| &turn.words)
            .map(|word| word.to_ascii_uppercase());
        let runs = self.players.iter().map(|player| Record {
            sheet: player.run.sheet.clone(),
            moves: player.run.moves.clone(),
            log: player.log.clone(),
        });
        let detail = Detail {
            code: self.code.clone(),
            rules: rules.clone(),
            runs: runs.collect(),
            challenger: self.challenger.clone(),
        };
        let key = if scores.len() == 1 { text::SUMMARY_SOLO } else { text::SUMMARY_BEST };
        Recap {
            placings,
            awards: awards.into_iter().flatten().collect(),
            summary: Phrase::new(key).with(scores.iter().max().unwrap_or(&0)),
            search_words: words.chain([self.code.clone()]).collect::<BTreeSet<_>>().into_iter().collect(),
            filters,
            detail: to_json(&detail),
        }
    }
}
