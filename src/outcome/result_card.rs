//! A game's result as an image.

use parlour_browser::files::File;
use parlour_browser::picture::Lettering;
use parlour_core::room::Finished;
use parlour_kit::poster::lettering::{FOOT, HEADLINE, ROW, TITLE};
use parlour_kit::poster::{SIDE, Shareable, frame};
use parlour_kit::prelude::*;
use parlour_kit::{Ui, use_loaded, use_ui};

use crate::text;

const ROWS: usize = 6;
const ROW_HEIGHT: u32 = 92;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub finished: Finished,
}

#[component]
pub fn ResultCard(props: &Props) -> Html {
    let ui = use_ui();
    let words = ui.clone();
    let finished = props.finished.clone();
    let drawn = use_loaded(finished.id.clone(), move || async move { draw(&words, &finished).await });
    Shareable { drawn: (*drawn).clone(), description: ui.say(&props.finished.recap.summary) }.view(&ui)
}

async fn draw(ui: &Ui, finished: &Finished) -> Option<(String, File)> {
    let picture = frame(SIDE).await?;
    let placings = &finished.recap.placings[..finished.recap.placings.len().min(ROWS)];
    let top = 150 + (ROWS - placings.len()) as u32 * ROW_HEIGHT / 2;
    picture.write(&ui.of_game(finished.game, "name"), (SIDE / 2, top), TITLE);
    picture.write(&ui.say(&finished.recap.summary), (SIDE / 2, top + 110), HEADLINE);
    for (row, placing) in (0..).zip(placings) {
        let y = top + 240 + row * ROW_HEIGHT;
        let first = placing.rank == 1;
        picture.block(if first { "--accent-soft" } else { "--panel" }, [100, y - 40, SIDE - 200, 80, 20]);
        let lettering = Lettering { colour: if first { "--accent-high" } else { "--text" }, ..ROW };
        picture.write(&placing.rank.to_string(), (132, y), lettering);
        picture.write(&finished.players.get(placing.seat.index())?.person.name, (210, y), lettering);
        picture.write(&placing.score.to_string(), (SIDE - 132, y), Lettering { align: "right", ..lettering });
    }
    let seed = finished.origin.is_short().then(|| ui.with(text::SEED_NAMED, &[&finished.origin.code]));
    picture.write(
        &["Parlour".to_owned()].into_iter().chain(seed).collect::<Vec<_>>().join(" · "),
        (SIDE / 2, SIDE - 110),
        FOOT,
    );
    picture.finish(&format!("parlour-{}.png", finished.game)).await
}
