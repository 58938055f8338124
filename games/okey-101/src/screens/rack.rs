//! The two-row rack, arranged by tapping, by dragging and by the arrow keys.

use std::cell::RefCell;
use std::rc::Rc;

use parlour_browser::input;
use parlour_kit::prelude::*;
use parlour_kit::{use_drag_surface, use_ui};

use super::arrangement::Melds;
use super::tiles;
use crate::rules::rack::{ROW, Rack, SLOTS};
use crate::rules::{Okey, Tile};
use crate::text;

/// Whatever a tile can be dropped on has a number in `data-target`: a slot's own, or these.
pub const DISCARD_TARGET: usize = SLOTS;
pub const MELD_TARGETS: usize = SLOTS + 1;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rack: Rack,
    pub melds: Rc<Melds>,
    pub okey: Okey,
    pub chosen: Option<usize>,
    /// Those that a hint or a draw points at.
    pub marked: Vec<usize>,
    pub choose: Callback<Option<usize>>,
    pub put: Callback<Put>,
}

/// A tile's move from its slot.
pub struct Put {
    pub from: usize,
    pub target: usize,
    /// Whether the tile stays picked up.
    pub keeps_hold: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Point {
    x: i32,
    y: i32,
}

#[derive(Clone, Copy)]
struct Drag {
    slot: usize,
    from: Point,
    /// Set once it is more than a tap.
    moved: Option<Point>,
}

type Dragging = Rc<RefCell<Option<Drag>>>;

#[component]
pub fn RackView(props: &Props) -> Html {
    let ui = use_ui();
    let surface = use_drag_surface();
    let drag = use_mut_ref(|| None::<Drag>);
    let redraw = use_force_update();
    let tap = on_tap(props);
    let onpointerdown = on_press(drag.clone());
    let onpointermove = on_move(drag.clone(), redraw.clone());
    let release = on_release(drag.clone(), redraw, tap.clone(), props.put.clone());
    let onkeydown = on_arrow(props.chosen, props.put.clone());
    // Pointers are served above; this is Enter, Space or a screen reader.
    let onclick = Callback::from(move |event: MouseEvent| {
        if let Some(slot) = input::number_on(&event, "data-target").filter(|_| event.detail() == 0) {
            tap.emit(slot);
        }
    });
    let slot = |(slot, tile): (usize, Option<Tile>)| {
        let moved = drag.borrow().filter(|drag| drag.slot == slot && tile.is_some()).and_then(|drag| drag.moved);
        html! {
            <Slot
                {slot}
                {tile}
                okey={props.okey}
                is_chosen={props.chosen == Some(slot)}
                is_melded={props.melds.include(slot)}
                is_marked={props.marked.contains(&slot)}
                {moved}
            />
        }
    };
    html! {
        <div
            ref={surface}
            class="tile-rack"
            role="group"
            aria-label={ui.t(text::RACK)}
            {onpointerdown}
            {onpointermove}
            onpointerup={&release}
            onpointercancel={release}
            {onclick}
            {onkeydown}
        >
            { for props.rack.0.into_iter().enumerate().map(slot) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SlotProps {
    slot: usize,
    tile: Option<Tile>,
    okey: Okey,
    is_chosen: bool,
    is_melded: bool,
    is_marked: bool,
    moved: Option<Point>,
}

/// The rack listens for all its slots, so a tap or a drag redraws only those that it changes.
#[component]
fn Slot(props: &SlotProps) -> Html {
    let ui = use_ui();
    let SlotProps { slot, tile, okey, is_chosen, is_melded, is_marked, moved } = *props;
    html! {
        <button
            class={classes!(is_melded.then_some("melded"), is_marked.then_some("marked"), moved.map(|_| "dragged"))}
            data-target={slot.to_string()}
            style={moved.map(|Point { x, y }| format!("--x:{x}px;--y:{y}px"))}
            tabindex={tile.is_none().then_some("-1")}
            aria-pressed={tile.map(|_| is_chosen.to_string())}
            aria-label={tile.map_or_else(|| ui.t(text::GAP), |tile| tiles::name(&ui, tile, okey))}
        >
            { tile.map(|tile| tiles::picture(tile, okey)) }
        </button>
    }
}

/// Picks a tile up, or puts the one that is held into a gap.
fn on_tap(props: &Props) -> Callback<usize> {
    let rack = props.rack.clone();
    let chosen = props.chosen;
    let choose = props.choose.clone();
    let put = props.put.clone();
    Callback::from(move |slot: usize| {
        let is_gap = rack.tiles(&[slot]).is_empty();
        match chosen {
            Some(from) if is_gap => put.emit(Put { from, target: slot, keeps_hold: false }),
            _ => choose.emit((!is_gap && chosen != Some(slot)).then_some(slot)),
        }
    })
}

fn on_press(drag: Dragging) -> Callback<PointerEvent> {
    Callback::from(move |event: PointerEvent| {
        input::capture(&event);
        let from = Point { x: event.client_x(), y: event.client_y() };
        drag.replace(input::number_on(&event, "data-target").map(|slot| Drag { slot, from, moved: None }));
    })
}

fn on_move(drag: Dragging, redraw: UseForceUpdateHandle) -> Callback<PointerEvent> {
    Callback::from(move |event: PointerEvent| {
        let Some(before) = *drag.borrow() else { return };
        let by = Point { x: event.client_x() - before.from.x, y: event.client_y() - before.from.y };
        let moved = (before.moved.is_some() || input::is_drag((by.x, by.y))).then_some(by);
        drag.replace(Some(Drag { moved, ..before }));
        redraw.force_update();
    })
}

fn on_release(
    drag: Dragging,
    redraw: UseForceUpdateHandle,
    tap: Callback<usize>,
    put: Callback<Put>,
) -> Callback<PointerEvent> {
    Callback::from(move |event: PointerEvent| {
        match drag.take().filter(|_| event.type_() == "pointerup") {
            Some(Drag { slot, moved: None, .. }) => tap.emit(slot),
            Some(Drag { slot, .. }) => {
                if let Some(target) = input::number_under(&event, "data-target") {
                    put.emit(Put { from: slot, target, keeps_hold: false });
                }
            }
            None => {}
        }
        redraw.force_update();
    })
}

/// Moves the focus, and with it the tile that is held.
fn on_arrow(chosen: Option<usize>, put: Callback<Put>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowLeft" => SLOTS - 1,
            "ArrowRight" => 1,
            "ArrowUp" | "ArrowDown" => ROW,
            _ => return,
        };
        let Some(from) = input::number_on(&event, "data-target") else { return };
        let target = (from + step) % SLOTS;
        event.prevent_default();
        if chosen == Some(from) {
            put.emit(Put { from, target, keeps_hold: true });
        }
        input::focus_first(&format!(".tile-rack [data-target='{target}']"));
    })
}
