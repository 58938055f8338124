//! Drawing an image to share, in the theme's colours.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule, HtmlCanvasElement, HtmlImageElement, Path2d};

use super::files::File;
use crate::js::{OrWarn, settled};

pub struct Picture {
    canvas: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
}

/// How a line of text is set. `colour` names a custom property of the theme.
#[derive(Clone, Copy)]
pub struct Lettering {
    pub font: &'static str,
    pub colour: &'static str,
    pub align: &'static str,
    pub max_width: u32,
}

/// An image made of squares side by side.
pub struct Strip(HtmlImageElement);

impl Strip {
    pub async fn load(address: &str) -> Option<Self> {
        let image = HtmlImageElement::new().or_warn("make an image")?;
        image.set_src(address);
        settled::<JsValue>(Ok(image.decode().unchecked_into())).await.or_warn("load an image")?;
        Some(Self(image))
    }
}

impl Picture {
    /// Waits for `fonts`, since a canvas would use a fallback for one that has not loaded.
    pub async fn new(width: u32, height: u32, fonts: &[&str]) -> Option<Self> {
        for font in fonts {
            settled::<JsValue>(Ok(document().fonts().load_with_text(font, "Aş"))).await.or_warn("load a font");
        }
        Self::without_text(width, height)
    }

    pub fn without_text(width: u32, height: u32) -> Option<Self> {
        let canvas: HtmlCanvasElement = document().create_element("canvas").or_warn("make a canvas")?.unchecked_into();
        canvas.set_width(width);
        canvas.set_height(height);
        Some(Self { pen: canvas.get_context("2d").or_warn("draw")??.unchecked_into(), canvas })
    }

    /// A colour, or the name of one of the theme's custom properties.
    fn dip(&self, colour: &str) {
        let style =
            window().get_computed_style(&document_element()).ok().flatten().filter(|_| colour.starts_with("--"));
        let themed = style.and_then(|style| style.get_property_value(colour).ok());
        self.pen.set_fill_style_str(themed.as_deref().unwrap_or(colour));
    }

    /// Draws with the origin at `corner`, and with `from_side` units taking up `side` pixels.
    pub fn within(&self, (left, top): (u32, u32), side: u32, from_side: u32, draw: impl FnOnce()) {
        let scale = f64::from(side) / f64::from(from_side);
        self.pen.set_transform(scale, 0.0, 0.0, scale, left.into(), top.into()).or_warn("scale a picture");
        draw();
        self.pen.reset_transform().or_warn("scale a picture");
    }

    /// One square of a strip of them, numbered from 0.
    pub fn stamp(&self, strip: &Strip, number: u8, (left, top): (u32, u32), side: u32) {
        let side = f64::from(side);
        let length = side * f64::from(strip.0.width()) / f64::from(strip.0.height());
        let start = f64::from(left) - side * f64::from(number);
        self.pen.save();
        self.pen.begin_path();
        self.pen.rect(left.into(), top.into(), side, side);
        self.pen.clip();
        let drawn =
            self.pen.draw_image_with_html_image_element_and_dw_and_dh(&strip.0, start, top.into(), length, side);
        drawn.or_warn("draw an image");
        self.pen.restore();
    }

    /// Draws along an SVG path.
    pub fn trace(&self, path: &str, colour: &str, width: u32) {
        self.pen.set_stroke_style_str(colour);
        self.pen.set_line_width(width.into());
        self.pen.set_line_cap("round");
        self.pen.set_line_join("round");
        if let Some(path) = Path2d::new_with_path_string(path).or_warn("read a path") {
            self.pen.stroke_with_path(&path);
        }
    }

    /// Fills an SVG path, but for the rings that lie inside another.
    pub fn flood(&self, path: &str, colour: &str) {
        self.dip(colour);
        if let Some(path) = Path2d::new_with_path_string(path).or_warn("read a path") {
            self.pen.fill_with_path_2d_and_winding(&path, CanvasWindingRule::Evenodd);
        }
    }

    /// Red, green, blue and alpha, row by row.
    pub fn pixels(&self) -> Option<Vec<u8>> {
        let all = self.pen.get_image_data(0.0, 0.0, self.canvas.width().into(), self.canvas.height().into());
        Some(all.or_warn("read a picture")?.data().0)
    }

    /// `area` is left, top, width, height and corner radius.
    pub fn block(&self, colour: &str, area: [u32; 5]) {
        let [left, top, width, height, radius] = area.map(f64::from);
        self.dip(colour);
        self.pen.begin_path();
        self.pen.round_rect_with_f64(left, top, width, height, radius).or_warn("draw a block");
        self.pen.fill();
    }

    pub fn write(&self, text: &str, (x, y): (u32, u32), lettering: Lettering) {
        self.dip(lettering.colour);
        self.pen.set_font(lettering.font);
        self.pen.set_text_align(lettering.align);
        self.pen.set_text_baseline("middle");
        self.pen.fill_text_with_max_width(text, x.into(), y.into(), lettering.max_width.into()).or_warn("draw text");
    }

    /// A PNG, as an address for an `<img>` and as a file.
    pub async fn finish(self, name: &str) -> Option<(String, File)> {
        let address = self.canvas.to_data_url().or_warn("show a picture")?;
        let encoding = js_sys::Promise::new(&mut |done, _| drop(self.canvas.to_blob(&done)));
        let blob: JsValue = settled(Ok(encoding)).await.or_warn("save a picture")?;
        Some((address, File::of_part(name, "image/png", &blob)))
    }
}
