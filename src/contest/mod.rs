//! Deals that people play apart and compare by link.

mod boast;
mod records;
mod table;

use parlour_core::library::{Entered, Entrant, Heard};
use parlour_core::records::Write;
use parlour_kit::Ui;
use parlour_kit::prelude::*;

use self::boast::Sender;
pub use self::boast::{Boast, needs};
pub use self::records::{First, first_attempt, hear};
use self::table::{Comparison, ranking, verdict};
use crate::services::Services;

/// A contest's table, as this device knows it.
#[derive(Clone, PartialEq)]
pub struct Standing {
    contest: String,
    /// This device's first attempt, if that was finished under the contest's rules.
    pub own: Option<Entered>,
    /// It may hold the own attempt, as it was last sent.
    heard: Vec<Heard>,
}

impl Standing {
    pub fn new(contest: String, entered: Option<Entered>, heard: Vec<Heard>) -> Self {
        Self { own: entered.filter(|entered| entered.contest == contest), contest, heard }
    }

    pub fn own_entrant(&self, name: &str) -> Option<Entrant> {
        let own = self.own.as_ref()?.entrant(name);
        let sent = self.heard.iter().map(|heard| &heard.entrant).find(|sent| sent.id == own.id);
        Some(own.after(sent))
    }

    /// Whoever sent the latest link comes first.
    pub fn others(&self) -> Vec<Entrant> {
        let own = self.own_entrant("").map(|own| own.id);
        let mut others: Vec<&Heard> = self.heard.iter().filter(|heard| Some(heard.entrant.id) != own).collect();
        let latest = (0..others.len()).max_by_key(|place| others[*place].sent_ms);
        latest.into_iter().for_each(|latest| others.swap(0, latest));
        others.into_iter().map(|heard| heard.entrant.clone()).collect()
    }

    /// Notes how the own attempt was sent, so that a later name can replace that one.
    fn sending(&self, own: Entrant) -> Write {
        records::put(&self.contest, &Heard { entrant: own, sent_ms: 0 })
    }
}

/// Who is ahead, the ranking, and with a score of one's own the way to answer. `None` if there is nothing to show.
pub fn panel(ui: &Ui, services: &Services, boast: &Boast) -> Option<Html> {
    let standing = &boast.standing;
    let verdict = verdict(ui, standing);
    (verdict.is_some() || standing.own.is_some()).then(|| {
        html! {
            <section class="card contest">
                { verdict.map(|verdict| html! { <h2>{ verdict }</h2> }) }
                <Sender boast={boast.clone()} />
                { ranking(ui, services, standing) }
                <Comparison standing={standing.clone()} />
            </section>
        }
    })
}
