//! Saving a pack so that no other is overwritten unasked.

use std::iter;
use std::rc::Rc;

use parlour_core::engine::{MAX_PACK_NAME_CHARS, PackLabel, Seed};
use parlour_core::packs::Pack;
use parlour_kit::prelude::*;
use parlour_kit::{Dialog, Ui, button};

use crate::services::Request;
use crate::text;

/// A pack that is ready to be stored.
#[derive(Clone, PartialEq)]
pub struct Labelled {
    pub pack: Rc<Pack>,
    pub label: PackLabel,
}

impl Labelled {
    /// The held pack that this one may be meant to replace: it has these entries, this identity or this name.
    pub fn rival<'a>(&self, held: &'a [PackLabel]) -> Option<&'a PackLabel> {
        let is_namesake = |pack: &&PackLabel| pack.kind == self.label.kind && pack.name == self.label.name;
        self.label.find_in(held).or_else(|| held.iter().find(is_namesake))
    }

    /// With an identity and a name that no held pack has.
    pub fn apart_from(mut self, held: &[PackLabel]) -> Self {
        let mut seed = Seed([0; 16]).derive(&self.label.id);
        while held.iter().any(|pack| pack.identity() == self.label.identity()) {
            seed = seed.derive("again");
            self = self.with_identity(&seed.to_hex());
        }
        let stem: String = self.label.name.chars().take(MAX_PACK_NAME_CHARS - " (99)".len()).collect();
        let mut names = iter::once(self.label.name.clone()).chain((2..).map(|number| format!("{stem} ({number})")));
        let is_free = |name: &String| held.iter().all(|pack| pack.kind != self.label.kind || pack.name != *name);
        self.label.name = names.find(is_free).unwrap_or_default();
        Rc::make_mut(&mut self.pack).name.clone_from(&self.label.name);
        self
    }

    pub fn with_identity(mut self, identity: &str) -> Self {
        self.label = self.label.with_identity(identity);
        self.label.identity().clone_into(&mut Rc::make_mut(&mut self.pack).identity);
        self
    }

    /// `then` hears once it is stored, in place of `old` if there is one.
    pub fn request(self, old: Option<&PackLabel>, then: &Callback<()>) -> Request {
        let old = old.map(|old| old.id.clone());
        Request::ReplacePack { old, new: Some((self.pack, self.label)), then: then.clone() }
    }
}

/// `on_answer` hears whether to replace the rival.
pub fn question(
    ui: &Ui,
    new: &PackLabel,
    rival: &PackLabel,
    on_answer: &Callback<bool>,
    on_close: Callback<()>,
) -> Html {
    let is_same = new.fingerprint() == rival.fingerprint();
    html! {
        <Dialog title={ui.with(text::PACKS_CLASH_TITLE, &[&rival.name])} {on_close}>
            <p>{ ui.t(if is_same { text::PACKS_CLASH_SAME } else { text::PACKS_CLASH_OTHER }) }</p>
            <div class="row end">
                { button(ui.t(text::PACKS_REPLACE)).on(on_answer.reform(|()| true)) }
                { button(ui.t(text::PACKS_KEEP_BOTH)).primary().on(on_answer.reform(|()| false)) }
            </div>
        </Dialog>
    }
}
