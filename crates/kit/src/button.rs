use crate::prelude::*;

/// One of the icons listed in `static/icons.txt`, or in the game's own `icons.txt`.
pub fn icon(name: &str) -> Html {
    html! { <i class={format!("icon icon-{name}")} aria-hidden="true" /> }
}

/// A callback that passes one fixed value on.
pub fn emit<T: Clone + 'static>(callback: &Callback<T>, value: T) -> Callback<()> {
    callback.reform(move |()| value.clone())
}

pub fn both<T: Clone + 'static>(first: Callback<T>, second: Callback<T>) -> Callback<T> {
    Callback::from(move |value: T| {
        first.emit(value.clone());
        second.emit(value);
    })
}

/// Starts a button. A builder keeps the markup in one place, which keeps the wasm small.
pub fn button(label: String) -> Button {
    Button { label, icon: None, classes: classes!("button"), disabled: false, pressed: None, badge: 0 }
}

#[must_use]
pub struct Button {
    label: String,
    icon: Option<&'static str>,
    classes: Classes,
    disabled: bool,
    pressed: Option<bool>,
    badge: usize,
}

impl Button {
    pub fn icon(self, name: &'static str) -> Self {
        Self { icon: Some(name), ..self }
    }

    /// Shows only an icon; the label is for screen readers and the tooltip.
    pub fn only_icon(self, name: &'static str) -> Self {
        self.icon(name).class("only-icon")
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.classes.push(class);
        self
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn badge(self, badge: usize) -> Self {
        Self { badge, ..self }
    }

    pub fn on(self, tapped: Callback<()>) -> Html {
        self.render("button", Some(tapped.reform(drop)))
    }

    pub fn submit(self) -> Html {
        self.render("submit", None)
    }

    fn render(self, kind: &'static str, onclick: Option<Callback<MouseEvent>>) -> Html {
        let title = self.classes.contains("only-icon").then(|| self.label.clone());
        let pressed = self.pressed.map(|pressed| if pressed { "true" } else { "false" });
        html! {
            <button type={kind} class={self.classes} disabled={self.disabled} aria-pressed={pressed} {title} {onclick}>
                { self.icon.map(icon) }
                <span class="label">{ self.label }</span>
                if self.badge > 0 {
                    <span class="badge" aria-hidden="true">{ self.badge }</span>
                }
            </button>
        }
    }
}

/// Shows a secret only while it is held, by finger or by keyboard.
pub fn peek_button(label: String, held: bool, peek: &Callback<bool>) -> Html {
    let press = peek.reform(|_| true);
    let release = peek.reform(|_| false);
    let by_key = peek.clone();
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), " " | "Enter") {
            by_key.emit(true);
        }
    });
    html! {
        <button
            class="button peek"
            aria-pressed={held.to_string()}
            onpointerdown={press}
            onpointerup={&release}
            onpointerleave={&release}
            onpointercancel={&release}
            {onkeydown}
            onkeyup={peek.reform(|_| false)}
            onblur={peek.reform(|_| false)}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}
        >
            { icon("eye") }
            <span class="label" translate={held.then_some("no")}>{ label }</span>
        </button>
    }
}
