//! The two files that a pack can be saved as.

use std::rc::Rc;

use parlour_browser::files::File;
use parlour_browser::importer::Importer;
use parlour_core::engine::Text;
use parlour_core::packs::Pack;
use parlour_kit::prelude::*;
use parlour_kit::{button, use_loaded, use_ui, warning};

use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub pack: Rc<Pack>,
    pub importer: Importer,
}

#[component]
pub fn Exports(props: &Props) -> Html {
    let ui = use_ui();
    let pack = props.pack.clone();
    let importer = props.importer.clone();
    // It is made ahead, because a browser allows a download only straight after a tap.
    let csv = use_loaded((), move || async move { importer.csv(&pack).await });
    let offer = |key: Text, extension: &str, media_type: &str, text: Option<&String>| {
        let name = format!("{}.{extension}", props.pack.name);
        let file = text.map(|text| File::new(&name, media_type, text.as_bytes()));
        let offer = button(ui.t(key)).icon("download").disabled(file.is_none());
        offer.on(Callback::from(move |()| file.iter().for_each(File::download)))
    };
    html! {
        <div class="menu">
            { offer(text::PACKS_AS_FILE, "json", "application/json", Some(&props.pack.to_file())) }
            { offer(text::PACKS_AS_CSV, "csv", "text/csv", csv.as_ref().and_then(|csv| csv.as_ref().ok())) }
            { csv.as_ref().and_then(|csv| csv.as_ref().err()).map(|reason| warning(ui.say(reason))) }
        </div>
    }
}
