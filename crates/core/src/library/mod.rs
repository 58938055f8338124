//! What a device keeps of its games: history, rulesets, links and backups.

mod address;
pub mod backup;
mod contest;
mod daily;
mod history;
mod link;
mod route;
mod ruleset;
mod search;
pub mod table;
mod today;
mod visit;

pub use self::address::Address;
pub use self::contest::{ALONE, Attempt, Contest, Entered, Heard};
pub use self::daily::Daily;
pub use self::history::{HistoryEntry, SeatResult, Summary};
pub use self::link::GameLink;
pub use self::route::Route;
pub use self::ruleset::{MAX_RULESET_NAME_CHARS, Ruleset};
pub use self::search::{Facet, Search, Statistics, Wanted};
pub use self::table::Entrant;
pub use self::today::Today;
pub use self::visit::Visit;
