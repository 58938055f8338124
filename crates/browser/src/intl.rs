//! Dates, numbers, lists and plurals, as a locale has them.

use js_sys::{Array, Date};
use wasm_bindgen::JsValue;

use crate::bindings::{self, DateStyle, ListFormat, NumberFormat, NumberStyle, PluralRules};

pub fn time(calendar_ms: u64, locale: &str) -> String {
    let style: DateStyle = bindings::options();
    style.set_date("medium");
    style.set_time("short");
    Date::new(&(calendar_ms as f64).into()).to_locale_string(locale, &style).into()
}

/// `date` is YYYYMMDD.
pub fn date(date: u32, locale: &str) -> String {
    let style: DateStyle = bindings::options();
    style.set_date("long");
    let [month, day] = [date / 100 % 100, date % 100].map(u32::cast_signed);
    Date::new_with_year_month_day(date / 10_000, month - 1, day).to_locale_string(locale, &style).into()
}

/// With two decimal places.
pub fn hundredths(number: u32, locale: &str) -> String {
    let style: NumberStyle = bindings::options();
    style.set_places(2);
    NumberFormat::new(locale, &style).format(f64::from(number) / 100.0)
}

/// "Ada, Bo and Cy".
pub fn list(items: &[&str], locale: &str) -> String {
    ListFormat::new(locale).format(&items.iter().copied().map(JsValue::from).collect::<Array>())
}

/// The form that a count takes: `one`, `few`, `other` and so on.
pub fn plural_form(count: usize, locale: &str) -> String {
    PluralRules::new(locale).select(count)
}
