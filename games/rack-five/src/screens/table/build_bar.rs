//! The word being built: by tapping and by dragging.

use std::cell::RefCell;
use std::rc::Rc;

use parlour_browser::input;
use parlour_kit::prelude::*;
use parlour_kit::{button, use_drag_surface};

use super::rack::tile_label;
use super::selection::{Built, Selection};
use super::{Modal, Scene, SceneProps};
use crate::rules::{Tile, rank, word_value};
use crate::screens::pieces::{face, tile_class};
use crate::text;

#[derive(Clone, Copy)]
struct Press {
    tile: Tile,
    x: i32,
    y: i32,
    dragged: bool,
}

type Pressing = Rc<RefCell<Option<Press>>>;

#[component]
pub fn BuildBar(props: &SceneProps) -> Html {
    let scene = &props.scene;
    let surface = use_drag_surface();
    let press = use_mut_ref(|| None::<Press>);
    let onpointermove = on_move(scene, press.clone());
    let onpointerup = on_release(scene, press.clone());
    let cancelled = press.clone();
    let onpointercancel = Callback::from(move |_| _ = cancelled.take());

    let letters = scene.selection.letters();
    let tiles = scene.selection.build.iter().zip(letters.bytes()).enumerate();
    let tiles = tiles.map(|(place, (built, letter))| built_tile(scene, press.clone(), place, built.tile, letter));
    let class = classes!("r5-build", letters.is_empty().then_some("idle"));
    html! {
        <section {class} aria-label={scene.ui.t(text::BUILD_BAR)}>
            <div ref={surface} class="r5-built" lang="en" {onpointermove} {onpointerup} {onpointercancel}>
                { for tiles }
            </div>
            <div class="r5-readout" aria-live="polite">
                <b lang="en">{ letters.to_ascii_uppercase() }</b>
                <small>{ readout(scene, &letters) }</small>
            </div>
            { buttons(scene) }
        </section>
    }
}

fn on_move(scene: &Scene, press: Pressing) -> Callback<PointerEvent> {
    let editor = scene.editor.clone();
    Callback::from(move |event: PointerEvent| {
        let mut press = press.borrow_mut();
        // The button was let go outside the window.
        press.take_if(|_| event.pointer_type() == "mouse" && event.buttons() == 0);
        let Some(press) = press.as_mut() else { return };
        press.dragged |= input::is_drag((event.client_x() - press.x, event.client_y() - press.y));
        if let Some(to) = input::number_under(&event, "data-bi").filter(|_| press.dragged) {
            let id = press.tile.id;
            editor.edit(move |selection| selection.reorder(id, to));
        }
    })
}

fn on_release(scene: &Scene, press: Pressing) -> Callback<PointerEvent> {
    let scene = scene.clone();
    Callback::from(move |_| {
        if let Some(press) = press.take().filter(|press| !press.dragged) {
            send_back(&scene, press.tile).emit(());
        }
    })
}

fn built_tile(scene: &Scene, press: Pressing, place: usize, tile: Tile, letter: u8) -> Html {
    let back = send_back(scene, tile);
    let editor = scene.editor.clone();
    let onpointerdown = Callback::from(move |event: PointerEvent| {
        input::capture(&event);
        press.replace(Some(Press { tile, x: event.client_x(), y: event.client_y(), dragged: false }));
    });
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        let to = match event.key().as_str() {
            "ArrowLeft" if place > 0 => place - 1,
            "ArrowRight" => place + 1,
            _ => return,
        };
        editor.edit(move |selection| selection.reorder(tile.id, to));
        input::focus_first(&format!("[data-bi='{to}']"));
    });
    // Keyed by place: an element that moved would lose the pointer.
    html! {
        <button
            key={place}
            class={tile_class(letter)}
            data-bi={place.to_string()}
            aria-label={tile_label(&scene.ui, letter, text::STATUS_MOVABLE)}
            {onpointerdown}
            {onkeydown}
            onclick={move |event: MouseEvent| if event.detail() == 0 { back.emit(()) }}
        >
            { face(letter) }
        </button>
    }
}

fn readout(scene: &Scene, letters: &str) -> String {
    let Scene { ui, own, .. } = scene;
    if own.is_asking {
        ui.t(text::CHECKING)
    } else if letters.is_empty() {
        ui.t(text::BUILD_EMPTY)
    } else {
        let length = letters.len();
        ui.with(text::READOUT, &[&length.to_string(), &rank(length).to_string(), &word_value(letters).to_string()])
    }
}

fn buttons(scene: &Scene) -> Html {
    let Scene { ui, own, selection, editor, .. } = scene;
    let is_empty = selection.build.is_empty();
    let undo = editor.on(Selection::give_back_last);
    let placer = scene.clone();
    let place = Callback::from(move |()| placer.place(&placer.selection.spelling()));
    html! {
        <div class="row fields">
            { button(ui.t(text::UNDO)).icon("undo-2").class("r5-undo").disabled(is_empty).on(undo) }
            { button(ui.t(text::PLACE)).primary().disabled(is_empty || own.is_asking).on(place) }
        </div>
    }
}

/// A blank with no letter yet asks for one instead.
fn send_back(scene: &Scene, tile: Tile) -> Callback<()> {
    if scene.selection.build.contains(&Built { tile, given: None }) && !tile.letter.is_ascii_uppercase() {
        return scene.show(Some(Modal::Blank(tile.id)));
    }
    scene.choose(format!("tile-deselected {}", char::from(tile.letter)), move |selection| selection.toggle(tile))
}
