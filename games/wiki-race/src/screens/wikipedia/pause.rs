//! The pause that Wikipedia asks for when it is busy. No request is sent until it is over.

use std::cell::Cell;

use parlour_browser::{net, page};
use parlour_core::engine::Refusal;

use crate::text;

/// With no time given. It doubles with each refusal in a row.
const FIRST_SECONDS: u64 = 5;
const MOST_DOUBLINGS: u32 = 6;
const LONGEST_SECONDS: u64 = 86_400;

thread_local! {
    static UNTIL_MS: Cell<u64> = const { Cell::new(0) };
    static REFUSALS: Cell<u32> = const { Cell::new(0) };
}

fn busy(seconds: u64) -> Refusal {
    Refusal::new(text::BUSY).with(seconds)
}

pub fn check() -> Result<(), Refusal> {
    match UNTIL_MS.get().saturating_sub(page::now_ms()) {
        0 => Ok(()),
        left_ms => Err(busy(left_ms.div_ceil(1000))),
    }
}

/// Starts a pause, and gives the refusal that announces it.
pub fn begin(retry_after: Option<String>) -> Refusal {
    let earlier = REFUSALS.replace(REFUSALS.get().saturating_add(1));
    let backed_off = FIRST_SECONDS << earlier.min(MOST_DOUBLINGS);
    let seconds = retry_after.as_deref().and_then(seconds_in).unwrap_or(backed_off).clamp(1, LONGEST_SECONDS);
    UNTIL_MS.set(page::now_ms() + seconds * 1000);
    busy(seconds)
}

/// After a good answer, the next pause is a first one again.
pub fn forgive() {
    REFUSALS.set(0);
}

/// `Retry-After` is a number of seconds, or a date. A date that this device's clock has passed says nothing.
fn seconds_in(header: &str) -> Option<u64> {
    header.parse().ok().or_else(|| {
        let left_ms = net::date_ms(header)?.saturating_sub(page::calendar_ms());
        (left_ms > 0).then(|| left_ms.div_ceil(1000))
    })
}
