//! How strokes look. It is all whole numbers, so a drawing is the same on every screen and in a saved image.

use std::fmt::Write;
use std::rc::Rc;

use parlour_browser::picture::Picture;
use parlour_core::engine::stroke::{CANVAS, ERASER, FILL, MAX_PRESSURE, Point, Stroke, WIDTHS};
use parlour_core::engine::{Attachment, area};
use yew::platform::spawn_local;

use crate::Replay;
use crate::prelude::*;

/// Paths are drawn at twice the canvas's size, so that the middle of two points is a whole number.
const SIDE: u32 = 2 * CANVAS as u32;
const PAPER: &str = "#fbf7ee";
pub const INKS: [&str; ERASER as usize + 1] = [
    "#1d1d22", "#d6332f", "#ee8420", "#e6b800", "#2c9a4f", "#2468d2", "#8643c4", "#80522f", "#f48fb8", "#86cdf2",
    "#f0c29a", "#9a9aa3", PAPER,
];
const NIBS: [u32; WIDTHS as usize] = [9, 20, 44];
/// An area is edged with its own colour, so that no paper shows between it and a line.
const FILL_EDGE: u32 = 3;
const TRACING_PERMILLE: usize = 800;

fn ink(stroke: &Stroke) -> &'static str {
    INKS.get(usize::from(stroke.colour)).unwrap_or(&INKS[0])
}

fn nib_width(stroke: &Stroke, pressure: u32) -> u32 {
    NIBS.get(usize::from(stroke.width)).unwrap_or(&NIBS[0]) * (pressure + 7) / 15
}

/// The parts of a stroke that have one pressure.
struct Path {
    commands: String,
    width: u32,
}

/// Curves from one segment's middle to the next, bent by the point between.
fn paths(stroke: &Stroke) -> Vec<Path> {
    let empty = |pressure| Path { commands: String::new(), width: nib_width(stroke, pressure) };
    let mut paths: Vec<Path> = (0..=u32::from(MAX_PRESSURE)).map(empty).collect();
    for (place, point) in stroke.points.iter().enumerate() {
        let Point(x, y, pressure) = *point;
        let x = u32::from(x);
        let y = u32::from(y);
        let halfway_to = |other: usize| {
            let Point(other_x, other_y, _) = *stroke.points.get(other).unwrap_or(point);
            (x + u32::from(other_x), y + u32::from(other_y))
        };
        let (from_x, from_y) = halfway_to(place.saturating_sub(1));
        let (to_x, to_y) = halfway_to(place + 1);
        if let Some(path) = paths.get_mut(usize::from(pressure)) {
            write!(path.commands, "M{from_x} {from_y}Q{} {} {to_x} {to_y}", 2 * x, 2 * y).ok();
        }
    }
    paths.retain(|path| !path.commands.is_empty());
    paths
}

fn outline(fill: &Stroke) -> String {
    let mut commands = String::new();
    for ring in fill.points.chunk_by(|_, Point(.., pressure)| *pressure > 0) {
        commands.push('M');
        ring.iter().for_each(|Point(x, y, _)| _ = write!(commands, "{x} {y} "));
        commands.push('Z');
    }
    commands
}

fn filled(fill: &Stroke) -> Html {
    html! { <path d={outline(fill)} fill={ink(fill)} stroke-width={FILL_EDGE.to_string()} /> }
}

fn sheet(class: Classes, marks: impl Iterator<Item = Html>) -> Html {
    html! { <svg {class} viewBox={format!("0 0 {SIDE} {SIDE}")} aria-hidden="true">{ for marks }</svg> }
}

pub fn drawing(strokes: &[Stroke]) -> Html {
    let path = |path: Path| html! { <path d={path.commands} stroke-width={path.width.to_string()} /> };
    let stroke = |(place, stroke): (usize, &Stroke)| {
        html! {
            <g stroke={ink(stroke)} style={format!("--at:{}", 100 * place / strokes.len())}>
                { if stroke.is_fill() { filled(stroke) } else { paths(stroke).into_iter().map(path).collect() } }
            </g>
        }
    };
    sheet(classes!("drawing"), strokes.iter().enumerate().map(stroke))
}

/// The same being drawn, a stroke after another, over most of a beat.
pub fn traced(strokes: &[Stroke]) -> Html {
    let percent = |count: usize| {
        let permille = TRACING_PERMILLE * count / strokes.len();
        format!("{}.{}", permille / 10, permille % 10)
    };
    let stroke = |(place, stroke): (usize, &Stroke)| {
        let style = format!("--at:{};--lasts:{}", percent(place), percent(1));
        if stroke.is_fill() {
            return html! { <g class="paced" stroke={ink(stroke)} {style}>{ filled(stroke) }</g> };
        }
        let mut line = String::new();
        // A dot needs a second point to show.
        for Point(x, y, _) in stroke.points.first().into_iter().chain(&stroke.points) {
            write!(line, "{}{} {}", if line.is_empty() { 'M' } else { 'L' }, 2 * u32::from(*x), 2 * u32::from(*y)).ok();
        }
        let pressure = stroke.points.iter().map(|Point(.., pressure)| u32::from(*pressure)).sum::<u32>();
        let width = nib_width(stroke, pressure / stroke.points.len().max(1) as u32);
        html! {
            <path class="paced" d={line} pathLength="1" stroke={ink(stroke)} stroke-width={width.to_string()} {style} />
        }
    };
    sheet(classes!("drawing", "traced"), strokes.iter().enumerate().map(stroke))
}

/// What the paint bucket adds to a drawing, when it is tipped at this point of the canvas.
pub fn fill_at(strokes: &[Stroke], Point(x, y, _): Point, colour: u8) -> Option<Stroke> {
    let picture = Picture::without_text(SIDE, SIDE)?;
    paint(&picture, strokes, (0, 0), SIDE);
    let points = area::outline_at(&picture.pixels()?, 2 * CANVAS, 2 * x, 2 * y);
    (!points.is_empty()).then_some(Stroke { colour, width: FILL, points })
}

pub fn strokes_of(picture: Option<&Attachment>) -> Vec<Stroke> {
    picture.and_then(Attachment::read).unwrap_or_default()
}

/// A drawing on its sheet of paper.
pub fn framed(label: String, drawing: Html) -> Html {
    html! { <div class="paper" role="img" aria-label={label} style={format!("background:{PAPER}")}>{ drawing }</div> }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub picture: Option<Attachment>,
}

/// A drawing from the room. It is a component so that it is drawn again only when it changes.
#[component]
pub fn Attached(props: &Props) -> Html {
    drawing(&strokes_of(props.picture.as_ref()))
}

/// A finished drawing, stroke by stroke.
pub fn replay(label: String, strokes: Rc<[Stroke]>) -> Html {
    let last = strokes.len();
    let render =
        Callback::from(move |steps: usize| framed(label.clone(), drawing(strokes.get(..steps).unwrap_or_default())));
    html! { <Replay {last} {render} /> }
}

/// A callback that downloads the drawing as `name.png`.
pub fn saver(name: String, strokes: Rc<[Stroke]>) -> Callback<()> {
    Callback::from(move |()| {
        let saving = save(name.clone(), strokes.clone());
        spawn_local(async { _ = saving.await });
    })
}

async fn save(name: String, strokes: Rc<[Stroke]>) -> Option<()> {
    let picture = Picture::new(SIDE, SIDE, &[]).await?;
    paint(&picture, &strokes, (0, 0), SIDE);
    picture.finish(&format!("{name}.png")).await.map(|(_, file)| file.download())
}

/// Puts the drawing, on its paper, into a picture.
pub fn paint(picture: &Picture, strokes: &[Stroke], corner: (u32, u32), side: u32) {
    picture.within(corner, side, SIDE, || {
        picture.block(PAPER, [0, 0, SIDE, SIDE, 0]);
        for stroke in strokes {
            if stroke.is_fill() {
                picture.flood(&outline(stroke), ink(stroke));
                picture.trace(&outline(stroke), ink(stroke), FILL_EDGE);
            } else {
                paths(stroke).iter().for_each(|path| picture.trace(&path.commands, ink(stroke), path.width));
            }
        }
    });
}
