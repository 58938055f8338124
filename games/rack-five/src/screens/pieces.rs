//! The small parts that several of the screens show.

use parlour_kit::Ui;
use parlour_kit::prelude::*;

use crate::rules::{BLANK, Category, Ranks, Ruleset, letter_value};
use crate::text;

pub fn category_name(ui: &Ui, category: Category) -> String {
    ui.of(text::ROW, category.name())
}

/// What a row takes.
pub fn category_hint(ui: &Ui, category: Category) -> String {
    match category.face() {
        Some(6) => ui.t(text::NEEDS_SIXES),
        Some(face) => ui.with(text::NEEDS_UPPER, &[&(face + 2).to_string()]),
        None => ui.of(text::NEEDS, category.name()),
    }
}

/// What a row pays, under these rules.
pub fn category_rule(ui: &Ui, rules: &Ruleset, category: Category) -> String {
    let pays = match (category.face(), rules.multiplier(category), category) {
        (Some(face), ..) => ui.with(text::PAYS_UPPER, &[&face.to_string()]),
        (_, Some(multiplier), _) => ui.with(text::PAYS_TILES, &[&ui.hundredths(multiplier)]),
        (.., Category::FullHouse) => ui.with(text::PAYS_FIXED, &[&category.pays([1, 1, 1, 2, 2]).to_string()]),
        (.., Category::SmallStraight | Category::LargeStraight) => {
            ui.with(text::PAYS_FIXED, &[&category.pays([1, 2, 3, 4, 5]).to_string()])
        }
        (.., Category::RackFive) => ui.t(text::PAYS_FIVE),
        _ => ui.t(text::PAYS_SUM),
    };
    format!("{}. {pays}", category_hint(ui, category))
}

pub fn option_name(ui: &Ui, setting: &str, option: &str) -> String {
    ui.of(text::SETTING, &format!("{setting}.{option}"))
}

pub fn ranks_text(ranks: Ranks) -> String {
    ranks.map(|rank| rank.to_string()).join(" · ")
}

/// What is printed on a tile. A small letter is a blank that stands for it.
pub fn face(letter: u8) -> Html {
    let shown = if letter == BLANK { String::new() } else { char::from(letter).to_ascii_uppercase().to_string() };
    html! {
        <>
            <b>{ shown }</b>
            <small>{ letter_value(letter) }</small>
        </>
    }
}

pub fn tile_class(letter: u8) -> Classes {
    classes!("r5-tile", (!letter.is_ascii_uppercase()).then_some("blank"))
}

pub fn logo() -> Html {
    let tile = |letter: u8| {
        html! {
            <span class="r5-tile" translate="no">
                <b>{ char::from(letter) }</b>
                <small>{ (letter != b'5').then(|| letter_value(letter)) }</small>
            </span>
        }
    };
    html! { <span class="r5-logo" aria-hidden="true">{ for b"RACK5".map(tile) }</span> }
}

/// A word or a rack as small tiles.
pub fn chips(letters: &str) -> Html {
    let chip = |letter: u8| {
        html! {
            <span class={tile_class(letter)}>
                { (letter != BLANK).then(|| char::from(letter).to_ascii_uppercase()) }
            </span>
        }
    };
    html! {
        <span class="r5-chips" role="img" lang="en" aria-label={letters.to_ascii_uppercase()}>
            { for letters.bytes().map(chip) }
        </span>
    }
}

pub fn words(words: &[String]) -> Html {
    html! { <span class="r5-words">{ for words.iter().map(|word| chips(word)) }</span> }
}

pub fn rank_strip(ui: &Ui) -> Html {
    let band = |rank: u8| {
        html! {
            <li>
                { rank + 2 }
                { (rank == 6).then_some("+") }
                { "→" }
                <b>{ rank }</b>
            </li>
        }
    };
    html! {
        <ul class="r5-ranks" aria-label={ui.t(text::LENGTH_RANK)}>
            <li class="r5-kicker">{ ui.t(text::LENGTH_RANK) }</li>
            { for (1..=6).map(band) }
        </ul>
    }
}

pub fn kicker(text: String) -> Html {
    html! { <span class="r5-kicker">{ text }</span> }
}

pub fn badge(text: String) -> Html {
    html! { <span class="r5-badge">{ text }</span> }
}

pub fn panel(title: String, body: Html) -> Html {
    html! {
        <section class="r5-panel">
            <h2 class="r5-kicker">{ title }</h2>
            { body }
        </section>
    }
}

/// Labels and values joined by dots.
pub fn leaders(lines: Vec<(String, String)>) -> Html {
    html! {
        <dl class="r5-leaders">
            { for lines.into_iter().map(|(label, value)| html! { <div><dt>{ label }</dt><dd>{ value }</dd></div> }) }
        </dl>
    }
}
