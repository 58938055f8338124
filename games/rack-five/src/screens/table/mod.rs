//! The screen of a game in play.

mod actions;
mod build_bar;
mod dialogs;
mod hud;
mod rack;
mod scorecard;
mod selection;
mod signals;
mod slots;
pub mod summary;
mod tutorial;
mod typing;

use std::rc::Rc;

use parlour_browser::audio;
use parlour_core::engine::{Seat, Viewer};
use parlour_kit::prelude::*;
use parlour_kit::{Desk, Editor, Play, PlayProps, Ui, notice, use_desk, use_editor, use_ui, use_view, warning};

use self::build_bar::BuildBar;
use self::hud::Hud;
use self::scorecard::Scorecard;
use self::selection::{Modal, Selection};
use self::slots::Slots;
use super::daily::use_daily_record;
use super::pieces::{kicker, rank_strip};
use super::{ID, Page, preferences};
use crate::rules::{Action, Move, Own, Spelling, Step, View};
use crate::text;

#[component]
pub fn Table(props: &PlayProps) -> Html {
    let play = props.play.clone();
    let view = use_view::<View>(&play);
    let Some(view) = view else { return play.unreadable() };
    match (play.frame.viewer, view.own.clone().map(Rc::new)) {
        (Viewer::Seat(seat), Some(own)) if view.alone || (view.step == Step::Play && view.waiting.contains(&seat)) => {
            html! { <Seated key={format!("{}/{}", view.turn, seat.0)} {play} view={view.clone()} {own} {seat} /> }
        }
        _ => Page::Watching(play).view(),
    }
}

#[derive(Properties, PartialEq)]
struct SeatedProps {
    play: Play,
    view: Rc<View>,
    own: Rc<Own>,
    seat: Seat,
}

/// All that a part of the table is drawn from.
#[derive(Clone, PartialEq)]
struct Scene {
    ui: Ui,
    desk: Desk,
    play: Play,
    view: Rc<View>,
    own: Rc<Own>,
    seat: Seat,
    selection: Rc<Selection>,
    editor: Editor<Selection>,
}

#[derive(Properties, PartialEq)]
pub struct SceneProps {
    scene: Scene,
}

impl Scene {
    /// For a component that reads no more of the selection than this, so that a tap on a tile does not redraw it.
    fn with_only(&self, selection: Selection) -> Self {
        Self { selection: Rc::new(selection), ..self.clone() }
    }

    fn act(&self, action: &Action) -> Callback<()> {
        self.play.act_as(self.seat, action)
    }

    fn send(&self, next: Move) -> Callback<()> {
        self.act(&Action::Move(next))
    }

    /// A change on this device alone, which a playtest may want to know of.
    fn choose(&self, what: String, change: impl FnOnce(&mut Selection) + Clone + 'static) -> Callback<()> {
        let scene = self.clone();
        Callback::from(move |()| {
            if scene.ui.preferences.get(preferences::PLAYTEST) {
                scene.desk.jot(ID, &format!("{} {what}", scene.view.turn));
            }
            if scene.ui.preferences.get(preferences::HAPTICS) {
                audio::vibrate();
            }
            scene.editor.edit(change.clone());
        })
    }

    fn show(&self, modal: Option<Modal>) -> Callback<()> {
        self.editor.on(move |selection| selection.modal = modal)
    }

    fn is_playing(&self) -> bool {
        self.view.step == Step::Play && self.view.waiting.contains(&self.seat)
    }

    fn may_touch_tiles(&self) -> bool {
        self.is_playing() && !self.own.hand.expired && !self.own.must_declare
    }

    /// The first checks are made here, so that their reasons show beside the word.
    fn place(&self, spelling: &Spelling) {
        let error = self.own.hand.spell(spelling).err();
        if error.is_none() {
            self.send(Move::Place(spelling.clone())).emit(());
        }
        self.editor.edit(move |selection| selection.error = error);
    }
}

#[component]
fn Seated(props: &SeatedProps) -> Html {
    let ui = use_ui();
    let desk = use_desk();
    let (selection, editor) = use_editor::<Selection>();
    let SeatedProps { play, view, own, seat } = props;
    let selection = Rc::new(selection.within(&own.hand));
    let scene =
        Scene { ui, desk, play: play.clone(), view: view.clone(), own: own.clone(), seat: *seat, selection, editor };
    // On a passed device the attempt is its owner's.
    let is_owner = play.frame.my_seats.first() == Some(seat);
    use_daily_record(play, view, is_owner.then_some(&own.sheet));
    let announcement = signals::use_signals(&scene);
    typing::use_typing(&scene);
    let on_tile = rack::use_tile_taps(&scene);
    let begin = if own.clock_waits { scene.act(&Action::Begin) } else { Callback::noop() };
    let unselected = scene.with_only(Selection::default());
    html! {
        <main class="r5 r5-table" tabindex="-1" onclick={begin.reform(drop)} onkeydown={begin.reform(drop)}>
            <Hud scene={unselected.clone()} />
            { view.is_tutorial.then(|| tutorial::coach(&scene)) }
            <div class="r5-main">
                <div class="r5-left">
                    { rack::rack(&scene, &on_tile) }
                    { hinted(&scene) }
                    { rank_strip(&scene.ui) }
                    { dock(&scene) }
                    <Slots scene={unselected} />
                </div>
                <div class="r5-right">
                    { actions::actions(&scene) }
                    <Scorecard scene={scene.with_only(scene.selection.for_scoring())} />
                </div>
            </div>
            <p class="unseen" role="status">{ announcement }</p>
            { dialogs::dialog(&scene) }
        </main>
    }
}

fn hinted(scene: &Scene) -> Option<Html> {
    let Scene { ui, own, .. } = scene;
    (!own.hinted.is_empty()).then(|| {
        html! {
            <p class="r5-hinted">
                { kicker(ui.t(text::HINT)) }
                <b lang="en">{ format!(" {}", own.hinted.join(" · ")) }</b>
            </p>
        }
    })
}

fn dock(scene: &Scene) -> Html {
    let Scene { ui, own, selection, .. } = scene;
    html! {
        <div class="r5-dock">
            <BuildBar scene={scene.clone()} />
            { own.hand.expired.then(|| notice("warn", "timer", ui.t(text::TURN_OVER), Html::default())) }
            { selection.error.as_ref().map(|error| warning(ui.say(error))) }
        </div>
    }
}
