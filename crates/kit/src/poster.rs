//! A picture to share: its frame, its lettering and its buttons.

use parlour_browser::files::File;
use parlour_browser::picture::Picture;

use self::lettering::{HEADLINE, ROW, TITLE};
use crate::prelude::*;
use crate::{Ui, button, text, warning};

pub const SIDE: u32 = 1080;

pub mod lettering {
    use parlour_browser::picture::Lettering;

    pub const TITLE: Lettering =
        Lettering { font: "88px Bungee", colour: "--accent-high", align: "center", max_width: 920 };
    pub const HEADLINE: Lettering = Lettering { font: "52px 'Paytone One'", colour: "--text", ..TITLE };
    pub const ROW: Lettering =
        Lettering { font: "600 44px 'Be Vietnam Pro'", align: "left", max_width: 560, ..HEADLINE };
    pub const FOOT: Lettering = Lettering { font: "600 32px 'Be Vietnam Pro'", colour: "--muted", ..TITLE };
}

pub struct Shareable {
    /// `None` until it is drawn, and then `None` inside if that failed.
    pub drawn: Option<Option<(String, File)>>,
    pub description: String,
}

impl Shareable {
    pub fn view(self, ui: &Ui) -> Html {
        let (address, file) = match self.drawn {
            Some(Some(drawn)) => drawn,
            Some(None) => return warning(ui.t(text::REFUSAL_UNKNOWN)),
            None => return Html::default(),
        };
        let shared = file.clone();
        let share = file.can_share().then(|| {
            button(ui.t(text::COMMON_SHARE)).icon("share-2").primary().on(Callback::from(move |()| shared.share()))
        });
        let save =
            button(ui.t(text::RESULTS_SAVE_PICTURE)).icon("download").on(Callback::from(move |()| file.download()));
        html! {
            <>
                <img class="result-card" src={address} alt={self.description} />
                <div class="row centre">{ share }{ save }</div>
            </>
        }
    }
}

/// An empty card of the usual width.
pub async fn frame(height: u32) -> Option<Picture> {
    let picture = Picture::new(SIDE, height, &[TITLE.font, HEADLINE.font, ROW.font]).await?;
    picture.block("--bg", [0, 0, SIDE, height, 0]);
    picture.block("--accent", [32, 32, SIDE - 64, height - 64, 48]);
    picture.block("--sheet", [38, 38, SIDE - 76, height - 76, 42]);
    Some(picture)
}
