//! An album as one picture: a row for each line and the drawing of it.

use parlour_browser::files::File;
use parlour_browser::picture::{Lettering, Picture};
use parlour_kit::drawing::paint;
use parlour_kit::poster::lettering::{FOOT, HEADLINE, TITLE};
use parlour_kit::poster::{SIDE, Shareable, frame};
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::{Ui, use_loaded, use_ui};

use crate::card::CARD;
use crate::rules::{KeptPage, KeptWork};

const HEAD: u32 = 210;
const CELL: u32 = 430;
const ROW_HEIGHT: u32 = CELL + 90;
const MARGIN: u32 = 90;
const LINE_HEIGHT: u32 = 54;
const CHARS_A_LINE: usize = 17;
const LINE: Lettering = Lettering { font: "40px 'Paytone One'", max_width: CELL - 40, ..HEADLINE };

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub cast: Cast,
    pub pages: Vec<KeptPage>,
    pub title: String,
}

#[component]
pub fn Poster(props: &Props) -> Html {
    let ui = use_ui();
    let words = ui.clone();
    let album = props.clone();
    let drawn = use_loaded((), move || async move { draw(&words, &album).await });
    Shareable { drawn: (*drawn).clone(), description: props.title.clone() }.view(&ui)
}

async fn draw(ui: &Ui, album: &Props) -> Option<(String, File)> {
    let height = HEAD + ROW_HEIGHT * album.pages.len().div_ceil(2) as u32 + 110;
    let picture = frame(height).await?;
    picture.write(&ui.game_name(CARD.id), (SIDE / 2, 130), TITLE);
    for (place, page) in (0..).zip(&album.pages) {
        let left = if place % 2 == 0 { MARGIN } else { SIDE - MARGIN - CELL };
        let top = HEAD + place / 2 * ROW_HEIGHT;
        match &page.work {
            KeptWork::Line(line) => write_line(&picture, line, left, top),
            drawn => paint(&picture, &drawn.strokes(), (left, top), CELL),
        }
        let hearts = if page.hearts > 0 { format!("  ♥ {}", page.hearts) } else { String::new() };
        let credit = format!("{}. {}{hearts}", place + 1, album.cast.name(page.author));
        picture.write(&credit, (left + CELL / 2, top + CELL + 36), Lettering { max_width: CELL, ..FOOT });
    }
    picture.write("Parlour", (SIDE / 2, height - 90), FOOT);
    picture.finish(&format!("{}.png", album.title)).await
}

fn write_line(picture: &Picture, line: &str, left: u32, top: u32) {
    let mut rows: Vec<String> = Vec::new();
    for word in line.split(' ') {
        match rows.last_mut().filter(|row| row.chars().count() + word.chars().count() < CHARS_A_LINE) {
            Some(row) => row.extend([" ", word]),
            None => rows.push(word.to_owned()),
        }
    }
    let spacing = LINE_HEIGHT.min(CELL / (rows.len() as u32 + 1));
    let first = top + (CELL - spacing * (rows.len() as u32 - 1)) / 2;
    picture.block("--accent-soft", [left, top, CELL, CELL, 24]);
    for (place, row) in (0..).zip(&rows) {
        picture.write(row, (left + CELL / 2, first + place * spacing), LINE);
    }
}
