//! The producer's row of emoji. It changes here at once, and the whole of it goes to the host each time.

use std::mem;

use parlour_browser::input;
use parlour_core::engine::Language;
use parlour_core::engine::Text;
use parlour_kit::prelude::*;
use parlour_kit::{Drafted, Ui, button, peek_button, setter, use_draft, use_drag_surface, use_ui};

use super::picker::Picker;
use crate::rules::Film;
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// That of the films, in which emoji can also be searched for.
    #[prop_or_default]
    pub language: Language,
    pub film: Option<Film>,
    /// As the host has them.
    pub emoji: Vec<String>,
    pub most: usize,
    /// Guessers can see this screen.
    pub is_watched: bool,
    pub on_change: Callback<Vec<String>>,
}

#[derive(Clone, Default)]
struct Row {
    emoji: Vec<String>,
    /// The one that the tools act on.
    selected: usize,
}

impl Row {
    fn add(&mut self, emoji: String, most: usize) {
        if self.emoji.len() < most {
            self.selected = self.emoji.len();
            self.emoji.push(emoji);
        }
    }

    fn move_to(&mut self, place: usize) {
        if place.max(self.selected) < self.emoji.len() {
            let moved = self.emoji.remove(mem::replace(&mut self.selected, place));
            self.emoji.insert(place, moved);
        }
    }

    fn remove(&mut self) {
        if self.selected < self.emoji.len() {
            self.emoji.remove(self.selected);
        }
        self.selected = self.selected.min(self.emoji.len().saturating_sub(1));
    }
}

/// Sends the row when its emoji change, and not when another is merely selected.
#[hook]
fn use_row(emoji: &[String], send: Callback<Vec<String>>) -> Drafted<Row> {
    let sent = use_mut_ref(|| emoji.to_vec());
    let save = Callback::from(move |row: Row| {
        if sent.replace(row.emoji.clone()) != row.emoji {
            send.emit(row.emoji);
        }
    });
    use_draft(Some(Row { emoji: emoji.to_vec(), selected: emoji.len().saturating_sub(1) }), save)
}

#[component]
pub fn Studio(props: &Props) -> Html {
    let ui = use_ui();
    let Props { most, is_watched, .. } = *props;
    let draft = use_row(&props.emoji, props.on_change.clone());
    let surface = use_drag_surface();
    let peeking = use_state(|| false);
    // Made once, so that the picker is not drawn again for every guess.
    let add = use_memo((), |()| draft.on(move |row, emoji| row.add(emoji, most)));
    let title =
        props.film.as_ref().filter(|_| !is_watched || *peeking).map(|film| format!("{} {}", film.title, film.year));
    html! {
        <div class="studio">
            <div class="stack">
                if is_watched {
                    { peek_button(title.unwrap_or_else(|| ui.t(text::PEEK)), *peeking, &setter(&peeking)) }
                } else {
                    <h2 class="centre">
                        <bdi>{ title }</bdi>
                    </h2>
                }
                { frames(&ui, &draft, surface) }
                { tools(&ui, &draft, most) }
            </div>
            <Picker on_pick={(*add).clone()} {is_watched} language={props.language} />
        </div>
    }
}

fn frames(ui: &Ui, draft: &Drafted<Row>, surface: NodeRef) -> Html {
    let row = draft.value();
    let dragged = draft.clone();
    let drag = Callback::from(move |event: PointerEvent| {
        let Some(place) = input::number_under(&event, "data-place").filter(|_| event.buttons() == 1) else { return };
        let is_start = event.type_() == "pointerdown";
        dragged.edit(|row| if is_start { row.selected = place } else { row.move_to(place) });
    });
    let frame = |(place, emoji): (usize, &String)| {
        let onfocus = draft.on(move |row, _: FocusEvent| row.selected = place);
        html! {
            <button data-place={place.to_string()} aria-pressed={(place == row.selected).to_string()} {onfocus}>
                { emoji.clone() }
            </button>
        }
    };
    html! {
        <div ref={surface} class="marquee" onpointerdown={&drag} onpointermove={&drag}>
            { for row.emoji.iter().enumerate().map(frame) }
            { row.emoji.is_empty().then(|| html! { <small>{ ui.t(text::COMPOSE) }</small> }) }
        </div>
    }
}

fn tools(ui: &Ui, draft: &Drafted<Row>, most: usize) -> Html {
    let count = draft.value().emoji.len();
    let tool = |key: Text, symbol, change: fn(&mut Row)| {
        button(ui.t(key)).only_icon(symbol).disabled(count == 0).on(draft.on(move |row, ()| change(row)))
    };
    html! {
        <div class="row centre">
            { tool(text::EARLIER, "arrow-left", |row| row.move_to(row.selected.saturating_sub(1))) }
            { tool(text::LATER, "arrow-right", |row| row.move_to(row.selected + 1)) }
            { tool(text::REMOVE, "trash-2", Row::remove) }
            <small class={classes!((count == most).then_some("warn"))}>{ format!("{count} / {most}") }</small>
        </div>
    }
}
