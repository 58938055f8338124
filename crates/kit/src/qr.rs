use std::fmt::Write;

use qrcode::{Color, EcLevel};

use crate::prelude::*;

/// Readers need this many modules of plain margin.
const QUIET_ZONE: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: String,
    pub label: String,
    pub testid: &'static str,
}

/// Always black on white, whatever the theme.
#[component]
pub fn QrCode(props: &Props) -> Html {
    // A screen does not get scuffed, and the least error correction gives the largest modules.
    let Ok(code) = qrcode::QrCode::with_error_correction_level(&props.text, EcLevel::L) else { return Html::default() };
    let mut path = String::new();
    for (index, _) in code.to_colors().iter().enumerate().filter(|(_, colour)| **colour == Color::Dark) {
        write!(path, "M{} {}h1v1h-1z", index % code.width() + QUIET_ZONE, index / code.width() + QUIET_ZONE).ok();
    }
    let side = code.width() + 2 * QUIET_ZONE;
    html! {
        <svg
            class="qr"
            viewBox={format!("0 0 {side} {side}")}
            role="img"
            aria-label={props.label.clone()}
            data-testid={props.testid}
            data-code={props.text.clone()}
        >
            <path d={path} />
        </svg>
    }
}
