//! The show: the reveal that all games share, and the pieces that a room looks up at.

mod board;
mod fitted;
mod reactions;
mod reveal;
mod roll;
mod scores;
mod shot;

pub use board::{BoardRow, board};
pub use fitted::Fitted;
pub use reactions::{REACTIONS, ReactionBar};
pub use reveal::RevealScreen;
pub use roll::{Face, roll, roll_call};
pub use scores::{moved_rows, ranked_rows};
pub use shot::{Shot, Showing, at, breath, in_turn};
