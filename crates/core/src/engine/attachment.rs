use std::fmt;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Seed, from_wire, to_wire};

/// Something large that a view names, such as a drawing or an article.
///
/// A view carries only the id. The room sends the bytes beside it, once, for as long as views go on naming it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attachment {
    id: [u8; 8],
    #[serde(skip)]
    bytes: Rc<[u8]>,
}

impl Attachment {
    pub fn of<T: Serialize>(value: &T) -> Self {
        Self::from_bytes(to_wire(value))
    }

    /// The id follows from the bytes, so it says nothing about whose they are.
    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        let id = Seed([0; 16]).derive(&bytes).0.first_chunk().copied().unwrap_or_default();
        Self { id, bytes: bytes.into() }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The one among `held` that this names.
    pub fn among<'a>(&self, held: &'a [Self]) -> Option<&'a Self> {
        held.iter().find(|held| held.id == self.id)
    }

    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        from_wire(&self.bytes)
    }
}

impl PartialEq for Attachment {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.bytes.len() == other.bytes.len()
    }
}

impl Eq for Attachment {}

impl fmt::Debug for Attachment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.id.fmt(out)
    }
}
