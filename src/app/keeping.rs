//! Changes that pages make to the library. They go straight to the disk, so that a failure is told at once.

use std::rc::Rc;

use parlour_browser::store::Store;
use parlour_core::engine::{PackChoice, PackLabel, Setting, Settings, Text};
use parlour_core::library::Ruleset;
use parlour_core::packs::Pack;
use parlour_core::records::{Write, keys};
use parlour_kit::prelude::*;

use super::{App, Message, Request};
use crate::{library, saved, text};

impl App {
    pub(super) fn keep(&self, ctx: &Context<Self>, writes: Vec<Write>, news: Text) {
        let store = self.store.clone();
        ctx.link().send_future_batch(async move { report(store.write_now(writes).await, news) });
    }

    pub(super) fn replace_pack(
        &self,
        ctx: &Context<Self>,
        old: Option<String>,
        new: Option<(Rc<Pack>, PackLabel)>,
        then: Callback<()>,
    ) {
        let store = self.store.clone();
        ctx.link().send_future_batch(async move {
            let mut writes = match &old {
                Some(old) => {
                    let label = new.as_ref().map(|(_, label)| label.clone());
                    [keys::delete_pack(old), repoint(&store, old, label).await].concat()
                }
                None => Vec::new(),
            };
            writes.extend(new.iter().flat_map(|(pack, label)| keys::put_labelled_pack(pack, label)));
            let worked = store.write_now(writes).await;
            if worked {
                then.emit(());
            }
            report(worked, if new.is_some() { text::PACKS_SAVED } else { text::LIBRARY_DELETED })
        });
    }
}

fn report(worked: bool, news: Text) -> Vec<Message> {
    vec![Message::Say(if worked { news } else { text::BACKUP_STORAGE }), Message::Request(Request::ReadProfile)]
}

/// A choice names a pack as it was, entries and all, so the settings and rulesets that chose it must follow.
async fn repoint(store: &Store, old: &str, new: Option<PackLabel>) -> Vec<Write> {
    let follow = |settings: &Settings| {
        let mut choice = PackChoice::of(settings);
        let place = choice.own.iter().position(|pack| pack.id == old)?;
        choice.own.splice(place..=place, new.clone());
        choice.usable = None;
        Some(settings.clone().with(Setting::PACKS.key, &choice.to_text()))
    };
    let mut writes = Vec::new();
    for (game, settings) in saved::game_settings(store).await {
        writes.extend(follow(&settings).map(|settings| keys::put_game_settings(game, &settings)));
    }
    for ruleset in library::all::<Ruleset>(store, keys::RULESETS).await {
        if let Some(settings) = follow(&ruleset.settings) {
            writes.extend([ruleset.delete(), Ruleset { settings, ..ruleset }.put()]);
        }
    }
    writes
}
