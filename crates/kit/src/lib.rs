//! What screens are made of: components, text, and what games share.
#![cfg(target_family = "wasm")]

// `html!` names this crate.
extern crate self as parlour_kit;

pub mod aloud;
mod button;
mod cast;
mod context;
mod desk;
mod dialog;
mod draft;
pub mod drawing;
mod editor;
mod field;
mod hooks;
mod inputs;
mod layout;
mod paged;
mod parts;
mod play;
pub mod poster;
pub mod preferences;
pub mod prelude;
mod qr;
mod replay;
pub mod rounds;
mod scanner;
mod screens;
mod settings_form;
mod share_link;
pub mod show;
mod timer;
mod typing;
pub mod voting;

pub use button::{both, button, emit, icon, peek_button};
pub use context::{Texts, Ui, use_ui};
pub use desk::{Desk, Errand, Hub, Unfinished, use_desk, use_history};
pub use dialog::{Confirm, Covered, Dialog};
pub use draft::{DraftTurn, Drafted, use_draft, use_draft_for};
pub use editor::{Editor, use_editor};
pub use field::{Field, form};
pub use hooks::{
    setter, use_change, use_drag_surface, use_gradually, use_loaded, use_page_hidden, use_screen, use_ticks,
    use_unsaved,
};
pub use inputs::{file_button, select, slider, text_area};
pub use layout::{
    avatar, card, colour, figure, fold, notice, page_bar, person_tag, ranked, segments, setting_row, warning,
};
pub use paged::Paged;
pub use parts::{Lazy, Loading, Part, are_parts_loading, use_part};
pub use play::{Hold, Play, PlayProps, use_view};
pub use qr::QrCode;
pub use replay::Replay;
pub use scanner::Scanner;
pub use screens::{GamePart, LoadedGame, Runs, Screens};
pub use settings_form::{settings_form, shown_number, stepper};
pub use share_link::{link_to, send_link, share_link};
pub use timer::{Clock, Timer, minutes_and_seconds};
pub use typing::Typing;
#[doc(hidden)]
pub use wasm_split_helpers;

/// The keys of its interface text, and of what lies below it.
pub mod text {
    pub use parlour_core::text::*;

    parlour_macros::texts!("app/kit");
}
