//! Drawing an image to share, in the theme's colours.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsValue;

use super::files::File;
use super::js;

pub struct Picture {
    canvas: JsValue,
    pen: JsValue,
}

/// How a line of text is set. `colour` names a custom property of the theme.
#[derive(Clone, Copy)]
pub struct Lettering {
    pub font: &'static str,
    pub colour: &'static str,
    pub align: &'static str,
    pub max_width: u32,
}

impl Picture {
    /// Waits for `fonts`, since a canvas would use a fallback for one that has not loaded.
    pub async fn new(width: u32, height: u32, fonts: &[&str]) -> Option<Self> {
        for font in fonts {
            js::call_async(&js::get(&document(), "fonts"), "load", &[(*font).into(), "Aş".into()]).await.ok();
        }
        let canvas: JsValue = document().create_element("canvas").ok()?.into();
        js::set(&canvas, "width", &width.into());
        js::set(&canvas, "height", &height.into());
        Some(Self { pen: js::call(&canvas, "getContext", &["2d".into()]).ok()?, canvas })
    }

    /// A colour, or the name of one of the theme's custom properties.
    fn dip(&self, colour: &str) {
        let style =
            window().get_computed_style(&document_element()).ok().flatten().filter(|_| colour.starts_with("--"));
        let themed = style.and_then(|style| style.get_property_value(colour).ok());
        js::set(&self.pen, "fillStyle", &themed.as_deref().unwrap_or(colour).into());
    }

    /// Draws along an SVG path.
    pub fn trace(&self, path: &str, colour: &str, width: u32) {
        for (name, value) in [("strokeStyle", colour.into()), ("lineWidth", width.into()), ("lineCap", "round".into())]
        {
            js::set(&self.pen, name, &value);
        }
        js::call(&self.pen, "stroke", &[js::construct("Path2D", &[path.into()])]).ok();
    }

    /// `area` is left, top, width, height and corner radius.
    pub fn block(&self, colour: &str, area: [u32; 5]) {
        self.dip(colour);
        for (method, args) in [("beginPath", &[][..]), ("roundRect", &area.map(JsValue::from)), ("fill", &[])] {
            js::call(&self.pen, method, args).ok();
        }
    }

    pub fn write(&self, text: &str, (x, y): (u32, u32), lettering: Lettering) {
        self.dip(lettering.colour);
        js::set(&self.pen, "font", &lettering.font.into());
        js::set(&self.pen, "textAlign", &lettering.align.into());
        js::set(&self.pen, "textBaseline", &"middle".into());
        js::call(&self.pen, "fillText", &[text.into(), x.into(), y.into(), lettering.max_width.into()]).ok();
    }

    /// A PNG, as an address for an `<img>` and as a file.
    pub async fn finish(self, name: &str) -> Option<(String, File)> {
        let address = js::call(&self.canvas, "toDataURL", &[]).ok()?.as_string()?;
        let blob = js_sys::Promise::new(&mut |done, _| drop(js::call(&self.canvas, "toBlob", &[done.into()])));
        Some((address, File::of_part(name, "image/png", &wasm_bindgen_futures::JsFuture::from(blob).await.ok()?)))
    }
}
