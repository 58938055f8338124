//! The store's keys, and the versioned JSON records under them. It knows nothing of rooms.

pub mod keys;
mod write;

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use self::write::{Write, overlay};
use crate::engine::{Refusal, from_json, to_json};
use crate::text;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: usize,
    record: T,
}

/// Turns the JSON of a record into that of the next format.
pub type Upgrade = fn(&str) -> Option<String>;

/// How one kind of record is stored now, and the steps that lead there from format 1.
#[derive(Clone, Copy)]
pub struct Format(pub &'static [Upgrade]);

impl Format {
    pub const FIRST: Self = Self(&[]);

    pub fn write<T: Serialize>(self, value: &T) -> String {
        to_json(&Envelope { format: self.0.len() + 1, record: value })
    }

    /// A record from a newer build is refused, never guessed at.
    pub fn read<T: DeserializeOwned>(self, text: &str) -> Result<T, Refusal> {
        Ok(from_json(&self.bring_up_to_date(text)?).ok_or(text::REFUSAL_DAMAGED_SAVE)?)
    }

    fn bring_up_to_date(self, text: &str) -> Result<Cow<'_, str>, Refusal> {
        let envelope: Envelope<&RawValue> = from_json(text).ok_or(text::REFUSAL_DAMAGED_SAVE)?;
        let steps = self.0.get(envelope.format.saturating_sub(1)..).ok_or(text::REFUSAL_NEWER_SAVE)?;
        let stored = Cow::Borrowed(envelope.record.get());
        Ok(steps.iter().try_fold(stored, |json, step| step(&json).map(Cow::Owned)).ok_or(text::REFUSAL_DAMAGED_SAVE)?)
    }
}

/// A value of a kind that is still in its first format, as it is stored.
pub fn record<T: Serialize>(value: &T) -> String {
    Format::FIRST.write(value)
}

/// Reads what [`record`] wrote.
pub fn read_record<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    Format::FIRST.read(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_takes_each_step_that_it_has_missed() {
        const THIRD: Format = Format(&[|json| Some(format!("[{json}]")), |json| Some(json.replace('[', "[0,"))]);
        for text in [r#"{"format":1,"record":7}"#, r#"{"format":2,"record":[7]}"#, &THIRD.write(&[0, 7])] {
            assert_eq!(THIRD.read(text), Ok([0, 7]), "{text}");
        }
    }

    #[test]
    fn a_record_reads_back_and_bad_ones_say_why() {
        assert_eq!(record(&[1, 2]), r#"{"format":1,"record":[1,2]}"#);
        assert_eq!(read_record(&record(&[1, 2])), Ok(vec![1, 2]));
        assert_eq!(read_record::<u8>(r#"{"format":2,"record":{}}"#), Err(text::REFUSAL_NEWER_SAVE.into()));
        assert_eq!(read_record::<u8>(r#"{"format":1,"rec"#), Err(text::REFUSAL_DAMAGED_SAVE.into()));
    }
}
