//! Unicode's normal forms. In the browser they come from the JavaScript engine, since the tables would be an eighth of
//! the first load. Unicode never changes the forms of a character that it has assigned, so the two agree.

pub fn decomposed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { tables::decomposed(text) }
}

pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { tables::composed(text) }
}

pub fn is_combining_mark(c: char) -> bool {
    !c.is_ascii() && tables::is_combining_mark(c)
}

#[cfg(not(target_family = "wasm"))]
mod tables {
    use unicode_normalization::UnicodeNormalization;
    pub use unicode_normalization::char::is_combining_mark;

    pub fn decomposed(text: &str) -> String {
        text.nfd().collect()
    }

    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }
}

#[cfg(target_family = "wasm")]
mod tables {
    use js_sys::{JsString, RegExp};

    pub fn decomposed(text: &str) -> String {
        JsString::from(text).normalize("NFD").into()
    }

    pub fn composed(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn is_combining_mark(c: char) -> bool {
        RegExp::new(r"\p{M}", "u").test(&c.to_string())
    }
}
