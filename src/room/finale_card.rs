//! The whole evening as one picture.

use parlour_browser::files::File;
use parlour_browser::page;
use parlour_browser::picture::{Lettering, Picture, Strip};
use parlour_core::engine::{Feat, Seat, fill};
use parlour_core::room::{Memory, Person, RoomView};
use parlour_kit::drawing::paint;
use parlour_kit::prelude::*;
use parlour_kit::{Ui, use_loaded};

use super::finale::{memory_words, ranking};
use super::{Scene, SceneProps};
use crate::text;
use parlour_kit::poster::lettering::{FOOT, HEADLINE, ROW, TITLE};
use parlour_kit::poster::{Shareable, frame};

const MIDDLE: u32 = 540;
const CHAMPION_SIDE: u32 = 220;
const MOST_CHAMPIONS: usize = 4;
const STANDINGS_TOP: u32 = 590;
const ROW_HEIGHT: u32 = 70;
const MEMORY_WIDTH: u32 = 316;
const MEMORY_HEIGHT: u32 = 440;
const FOOT_HEIGHT: u32 = 130;
const SMALL: Lettering = Lettering { font: "600 32px 'Be Vietnam Pro'", max_width: 260, ..ROW };

#[component]
pub fn FinaleCard(props: &SceneProps) -> Html {
    let Scene { ui, view, .. } = props.scene.clone();
    let words = ui.clone();
    let drawn = use_loaded(view.phase, move || async move { draw(&words, &view).await });
    Shareable { drawn: (*drawn).clone(), description: ui.t(text::FINALE_PICTURE) }.view(&ui)
}

struct Painter {
    picture: Picture,
    faces: Strip,
}

async fn draw(ui: &Ui, view: &RoomView) -> Option<(String, File)> {
    let (cast, placings) = ranking(view);
    let rows = placings.len().div_ceil(2);
    let memories_top = STANDINGS_TOP + ROW_HEIGHT * rows as u32 + 20;
    let height = memories_top + if view.memories.is_empty() { 0 } else { MEMORY_HEIGHT } + FOOT_HEIGHT;
    let painter = Painter { picture: frame(height).await?, faces: Strip::load("faces.svg").await? };
    let picture = &painter.picture;
    picture.write(&ui.t(text::FINALE_OUR_EVENING), (MIDDLE, 140), TITLE);

    let champions: Vec<Seat> =
        placings.iter().filter(|placing| placing.rank == 1).map(|placing| placing.seat).collect();
    let shown = champions.len().min(MOST_CHAMPIONS) as u32;
    for (place, seat) in (0..shown).zip(&champions) {
        painter.face(
            cast.person(*seat)?,
            (MIDDLE + CHAMPION_SIDE * place - CHAMPION_SIDE * shown / 2, 220),
            CHAMPION_SIDE,
        );
    }
    let wording = ui.of(text::FINALE_CHAMPION, if champions.len() == 1 { "one" } else { "other" });
    picture.write(&fill(&wording, &[&cast.names(ui, &champions)]), (MIDDLE, 505), HEADLINE);

    for (place, placing) in placings.iter().enumerate() {
        let left = 80 + 470 * (place / rows) as u32;
        let top = STANDINGS_TOP + ROW_HEIGHT * (place % rows) as u32;
        let person = cast.person(placing.seat)?;
        picture.block(if placing.rank == 1 { "--accent-soft" } else { "--panel" }, [left, top, 450, 62, 18]);
        picture.write(&placing.rank.to_string(), (left + 32, top + 32), Lettering { align: "center", ..SMALL });
        painter.face(person, (left + 62, top + 5), 52);
        picture.write(&person.name, (left + 126, top + 32), SMALL);
        picture.write(&placing.score.to_string(), (left + 434, top + 32), Lettering { align: "right", ..SMALL });
    }
    for (place, memory) in (0..).zip(&view.memories) {
        let middle = MIDDLE + MEMORY_WIDTH * place - MEMORY_WIDTH * (view.memories.len() as u32 - 1) / 2;
        painter.memory(ui, memory, middle, memories_top);
    }
    let when = ui.time(page::calendar_ms());
    picture.write(&format!("Parlour · {when}"), (MIDDLE, height - 90), FOOT);
    painter.picture.finish("parlour-evening.png").await
}

impl Painter {
    fn face(&self, person: &Person, (left, top): (u32, u32), side: u32) {
        self.picture.block("--accent", [left, top, side, side, side / 2]);
        self.picture.stamp(&self.faces, person.shown_face() - 1, (left, top), side);
    }

    fn memory(&self, ui: &Ui, memory: &Memory, middle: u32, top: u32) {
        let (title, about) = memory_words(ui, memory);
        let centred = Lettering { align: "center", max_width: MEMORY_WIDTH - 40, ..SMALL };
        self.picture.block("--panel", [middle - MEMORY_WIDTH / 2 + 8, top, MEMORY_WIDTH - 16, MEMORY_HEIGHT - 10, 24]);
        self.picture.write(&title, (middle, top + 40), Lettering { colour: "--accent-high", ..centred });
        match &memory.feat {
            Feat::Drawing { strokes, .. } => paint(&self.picture, strokes, (middle - 120, top + 76), 240),
            Feat::Word(word) => {
                self.picture.write(word, (middle, top + 196), Lettering { font: HEADLINE.font, ..centred });
            }
            Feat::Upset { .. } => self.face(&memory.person, (middle - 100, top + 96), 200),
        }
        self.picture.write(&memory.person.name, (middle, top + 352), centred);
        self.picture.write(
            &about,
            (middle, top + 396),
            Lettering { font: "600 22px 'Be Vietnam Pro'", colour: "--muted", ..centred },
        );
    }
}
