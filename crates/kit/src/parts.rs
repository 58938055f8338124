//! Code that is fetched when it is first wanted. The release build cuts each part into files of its own.

use std::cell::Cell;
use std::sync::OnceLock;

use futures::future::LocalBoxFuture;
use parlour_browser::page;

use crate::prelude::*;
use crate::{button, notice, text, use_ui};

thread_local!(static UNDER_WAY: Cell<usize> = const { Cell::new(0) });

/// [`part!`](crate::part) declares one. `T` is all that the rest of the app may reach it by.
pub struct Part<T> {
    fetch: fn() -> LocalBoxFuture<'static, Option<T>>,
    loaded: OnceLock<T>,
}

/// `part!(static NAME: TYPE = file_name => VALUE)`. Whatever only `VALUE` leads to stays out of the first load.
#[macro_export]
macro_rules! part {
    ($visibility:vis static $name:ident: $kind:ty = $file:ident => $value:expr) => {
        $visibility static $name: $crate::Part<$kind> = {
            #[cfg(not(debug_assertions))]
            #[allow(unsafe_code)]
            #[$crate::wasm_split_helpers::wasm_split($file, wasm_split_path = $crate::wasm_split_helpers, fallible)]
            fn $file() -> Result<$kind, $crate::wasm_split_helpers::SplitLoaderError> {
                Ok($value)
            }

            #[cfg(debug_assertions)]
            async fn $file() -> Result<$kind, ()> {
                Ok($value)
            }

            $crate::Part::new(|| Box::pin(async { $file().await.ok() }))
        };
    };
}

impl<T: Copy> Part<T> {
    #[doc(hidden)]
    pub const fn new(fetch: fn() -> LocalBoxFuture<'static, Option<T>>) -> Self {
        Self { fetch, loaded: OnceLock::new() }
    }

    pub fn get(&self) -> Option<T> {
        self.loaded.get().copied()
    }

    /// `None` if it could not be fetched. It may then be tried again.
    pub async fn load(&self) -> Option<T> {
        if self.loaded.get().is_none() {
            UNDER_WAY.set(UNDER_WAY.get() + 1);
            let fetched = (self.fetch)().await;
            UNDER_WAY.set(UNDER_WAY.get() - 1);
            self.loaded.set(fetched?).ok();
        }
        self.get()
    }
}

impl<T> PartialEq for Part<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

pub fn are_parts_loading() -> bool {
    UNDER_WAY.get() > 0
}

/// A part that is not here yet.
#[derive(Clone, PartialEq)]
pub enum Loading {
    UnderWay,
    Failed { retry: Callback<()> },
}

impl Loading {
    /// What shows in the part's place.
    pub fn view(self) -> Html {
        match self {
            Self::UnderWay => html! { <div class="part-loading" aria-busy="true" /> },
            Self::Failed { retry } => html! { <Failure {retry} /> },
        }
    }
}

#[derive(Properties, PartialEq)]
struct FailureProps {
    retry: Callback<()>,
}

/// A reload helps where the site has been updated since the page was opened.
#[component]
fn Failure(props: &FailureProps) -> Html {
    let ui = use_ui();
    let ways = html! {
        <>
            { button(ui.t(text::COMMON_RETRY)).primary().on(props.retry.clone()) }
            { button(ui.t(text::COMMON_RELOAD)).on(Callback::from(|()| page::reload())) }
        </>
    };
    html! { <div class="part-failed">{ notice("warn", "cloud-off", ui.t(text::COMMON_PART_FAILED), ways) }</div> }
}

/// Fetches the part, if there is one, and draws again when it is here.
#[hook]
pub fn use_part<T>(part: Option<&'static Part<T>>) -> Result<T, Loading>
where
    T: Copy + 'static,
{
    let failed = use_state_eq(|| None);
    let attempt = use_state(|| 0);
    let redraw = use_force_update();
    let fail = failed.setter();
    let wanted = (part, *attempt);
    use_effect_with(wanted, move |_| {
        let Some(part) = part.filter(|part| part.get().is_none()) else { return };
        yew::platform::spawn_local(async move {
            match part.load().await {
                Some(_) => redraw.force_update(),
                None => fail.set(Some(wanted)),
            }
        });
    });
    let loaded = part.and_then(Part::get);
    use_effect_with(loaded.is_some(), |_| page::rescue_focus());
    loaded.ok_or_else(|| match *failed == Some(wanted) {
        true => Loading::Failed { retry: Callback::from(move |()| attempt.set(*attempt + 1)) },
        false => Loading::UnderWay,
    })
}

#[derive(Properties, PartialEq)]
pub struct LazyProps<P: PartialEq + 'static> {
    pub part: &'static Part<fn(&P) -> Html>,
    pub show: P,
}

/// Draws something with a part that is a function, once that is here.
#[component]
pub fn Lazy<P: PartialEq + 'static>(props: &LazyProps<P>) -> Html {
    use_part(Some(props.part)).map_or_else(Loading::view, |draw| draw(&props.show))
}
