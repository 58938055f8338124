use crate::engine::{GameEntry, GameId, Registry};

/// Some games with all their rules at hand, as only native code has them. [`games!`](crate::games) makes one.
#[derive(Clone, Copy, Debug)]
pub struct Games {
    pub cards: Registry,
    pub rules: &'static [GameEntry],
}

impl Games {
    pub fn rules_of(self, id: GameId) -> Option<&'static GameEntry> {
        self.rules.iter().find(|rules| rules.card.id == id)
    }
}

/// The [`Games`] with these types.
#[macro_export]
macro_rules! games {
    ($($game:ty),+ $(,)?) => {
        const {
            $crate::sim::Games {
                cards: $crate::engine::Registry(&[$(*<$game as $crate::engine::Game>::CARD),+]),
                rules: &[$($crate::engine::GameEntry::of::<$game>()),+],
            }
        }
    };
}
