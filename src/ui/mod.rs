//! Components that every screen shares, and the translations.

mod button;
mod context;
mod dialog;
mod field;
mod hooks;
mod layout;
pub mod preferences;
mod qr;
mod scanner;
mod settings_form;
mod timer;

pub use button::{button, emit, icon};
pub use context::{Texts, Ui, use_ui};
pub use dialog::{Confirm, Dialog};
pub use field::{Field, form};
pub use hooks::{use_change, use_loaded};
pub use layout::{avatar, card, notice, page_bar, person_tag, segments};
pub use qr::QrCode;
pub use scanner::Scanner;
pub use settings_form::{settings_form, stepper};
pub use timer::{Clock, Timer};
