//! Hands being turned over, and the turn's best word.

use parlour_browser::audio::Sound;
use parlour_kit::prelude::*;
use parlour_kit::rounds::signed;
use parlour_kit::show::{Shot, Showing, at, in_turn};

use super::pieces::{self, category_name};
use crate::rules::{Moment, TurnedHand};
use crate::text;

pub fn shoot(showing: &Showing) -> Option<Shot> {
    let Showing { ui, cast, .. } = showing;
    Some(match showing.moments().pop()? {
        Moment::Hands { hands, is_last } => {
            let (sound, caption) = match &hands[..] {
                [.., best] if is_last => (Sound::Fanfare, ui.with(text::REVEAL_BEST_HAND, &[cast.name(best.seat)])),
                _ => (Sound::Flip, ui.t(text::REVEAL_HANDS)),
            };
            let told = |hand: &TurnedHand| {
                format!("{}: {}, {}", cast.name(hand.seat), hand.words.join(" "), signed(hand.points))
            };
            let turned = |(place, hand)| turned(showing, hand, in_turn(place, hands.len()));
            let picture = html! { <ul class="r5 r5-turned">{ for hands.iter().enumerate().map(turned) }</ul> };
            Shot::new(sound, caption, picture).saying(hands.iter().map(told).collect::<Vec<_>>().join("; "))
        }
        Moment::BestWord { seats, word, value } => {
            let picture = html! {
                <>
                    <div class="r5 r5-best-word">{ pieces::chips(&word) }</div>
                    <div class="paced" style={at(25)}>{ cast.stars(&seats) }</div>
                </>
            };
            let spoken = format!("{word}, {}", cast.names(ui, &seats));
            Shot::new(Sound::Win, ui.with(text::REVEAL_BEST_WORD, &[&value.to_string()]), picture).saying(spoken)
        }
    })
}

fn turned(showing: &Showing, hand: &TurnedHand, style: String) -> Html {
    html! {
        <li class="paced" {style}>
            <p>
                { showing.cast.tags(&[hand.seat]) }
                <span>{ category_name(showing.ui, hand.category) }</span>
                <b>{ signed(hand.points) }</b>
            </p>
            { pieces::words(&hand.words) }
        </li>
    }
}
