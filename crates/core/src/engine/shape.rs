//! Keeps what is stored apart from what is sent.
//!
//! A type that travels on the wire has a second definition here or in `room::shapes`, which is its stored form. A
//! record holds it through `#[serde(with = "shape")]`. So the wire's fields can be reordered or renamed freely, and a
//! new one does not compile until its shape says how an old record reads.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Award, Draft, Origin, PackLabel, Phrase, Placing, Recap, Seat, shape};

pub trait HasShape: Sized {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>;
}

pub fn serialize<T: HasShape, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.write(serializer)
}

pub fn deserialize<'de, T: HasShape, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::read(deserializer)
}

/// A value in its stored form.
pub struct Shaped<T>(pub T);

impl<T: HasShape> Serialize for Shaped<&T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.write(serializer)
    }
}

impl<'de, T: HasShape> Deserialize<'de> for Shaped<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::read(deserializer).map(Self)
    }
}

impl<T: HasShape> HasShape for Vec<T> {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Shaped))
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().map(|Shaped(value)| value).collect())
    }
}

impl<T: HasShape> HasShape for Option<T> {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_ref().map(Shaped).serialize(serializer)
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Option::deserialize(deserializer)?.map(|Shaped(value)| value))
    }
}

macro_rules! shapes {
    ($($live:ty => $shape:ty),+ $(,)?) => {$(
        impl $crate::engine::shape::HasShape for $live {
            fn write<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$shape>::serialize(self, serializer)
            }

            fn read<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$shape>::deserialize(deserializer)
            }
        }
    )+};
}
pub(crate) use shapes;

shapes! {
    Award => AwardShape,
    Draft => DraftShape,
    Origin => OriginShape,
    PackLabel => PackLabelShape,
    Phrase => PhraseShape,
    Placing => PlacingShape,
    Recap => RecapShape,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Award")]
struct AwardShape {
    key: String,
    icon: String,
    seats: Vec<Seat>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Draft")]
struct DraftShape {
    seat: Seat,
    action: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Origin")]
struct OriginShape {
    code: String,
    edition: u16,
    dealt: Vec<u32>,
    beat: Option<i32>,
    run: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "PackLabel")]
struct PackLabelShape {
    kind: String,
    id: String,
    count: usize,
    name: String,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Phrase")]
struct PhraseShape {
    key: Cow<'static, str>,
    args: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Placing")]
struct PlacingShape {
    seat: Seat,
    rank: u8,
    score: i32,
    filters: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Recap")]
struct RecapShape {
    #[serde(with = "shape")]
    placings: Vec<Placing>,
    #[serde(with = "shape")]
    awards: Vec<Award>,
    #[serde(with = "shape")]
    summary: Phrase,
    search_words: Vec<String>,
    filters: Vec<(String, String)>,
    detail: String,
}
