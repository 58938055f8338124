//! A player's place at the table: their rack, their moves and the advice for them.

use std::rc::Rc;

use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::{Confirm, Play, emit, setter, use_screen, use_ui};

use super::advice::advice;
use super::arrangement::{Arrangement, Melds, hand_of};
use super::felt::{Felt, Offer};
use super::moves::moves;
use super::rack::RackView;
use super::scene::Scene;
use super::tiles;
use crate::rules::rack::SLOTS;
use crate::rules::{Action, View};
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub play: Play,
    pub view: Rc<View>,
    pub seat: Seat,
}

#[component]
pub fn Place(props: &Props) -> Html {
    let ui = use_ui();
    let Props { play, view, seat } = props;
    // Drawing and laying each put another button under the finger.
    use_screen((view.turn.has_drawn, view.turn.has_laid));
    let own = use_state(|| Arrangement::recall(play, view, *seat));
    let rack = own.rack.holding(hand_of(view, *seat), &own.leaving);
    let melds = use_memo((rack.clone(), view.board.okey()), |(rack, okey)| Melds::of(rack, *okey));
    let set = setter(&own);
    let act = play.sending(*seat, |action: Action| action);
    let scene = Scene { ui, view: view.clone(), seat: *seat, own: (*own).clone(), rack, melds, set, act };
    let marked = use_newcomers(play, &scene);
    let putting = scene.clone();
    let choosing = scene.own.clone();
    html! {
        <>
            <Felt play={play.clone()} view={view.clone()} offer={offer(&scene)} />
            { advice(&scene, &Cast::of_play(play)) }
            { moves(&scene) }
            <RackView
                rack={scene.rack.clone()}
                melds={scene.melds.clone()}
                okey={view.board.okey()}
                chosen={scene.chosen()}
                {marked}
                choose={scene.set.reform(move |chosen| Arrangement { chosen, hint: None, ..choosing.clone() })}
                put={Callback::from(move |put| putting.put(put))}
            />
            { doubt(&scene) }
        </>
    }
}

/// Keeps the rack as it changes, and gives the slots of the tiles that have just come to it.
#[hook]
fn use_newcomers(play: &Play, scene: &Scene) -> Vec<usize> {
    let newcomers = use_state_eq(Vec::new);
    let mark = newcomers.setter();
    let play = play.clone();
    let scene = scene.clone();
    let may_take_back = scene.is_my_turn() && scene.view.turn.has_laid;
    use_effect_with((scene.rack.clone(), may_take_back), move |(rack, may_take_back)| {
        Arrangement::remember(rack, &play, &scene.view, scene.seat);
        mark.set((0..SLOTS).filter(|slot| rack.0[*slot].is_some() && scene.own.rack.0[*slot].is_none()).collect());
        if !may_take_back && *rack != scene.own.rack && !scene.may_lay() {
            scene.set.emit(Arrangement { rack: rack.clone(), ..Arrangement::default() });
        }
    });
    (*newcomers).clone()
}

fn offer(scene: &Scene) -> Option<Offer> {
    let slot = scene.chosen().filter(|_| scene.may_lay() && scene.view.board.opening(scene.seat).is_some())?;
    let tile = scene.rack.0[slot]?;
    let scene = scene.clone();
    let add = Callback::from(move |(meld, spot)| scene.send(vec![slot], Action::Add { tile, meld, spot }));
    Some(Offer { tile, add })
}

/// Asks before a discard that would be fined.
fn doubt(scene: &Scene) -> Option<Html> {
    let slot = scene.own.doubted.filter(|_| scene.may_lay())?;
    let tile = scene.rack.0[slot]?;
    let okey = scene.view.board.okey();
    let text = if okey.is(tile) { text::DISCARD_OKEY } else { text::DISCARD_FITTING };
    let on_confirm = scene.on(move |scene| scene.send(vec![slot], Action::Discard(tile)));
    let on_close = emit(&scene.set, Arrangement { doubted: None, ..scene.own.clone() });
    Some(html! { <Confirm {text} about={tiles::name(&scene.ui, tile, okey)} {on_confirm} {on_close} /> })
}
