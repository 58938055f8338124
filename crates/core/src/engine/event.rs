use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Actor, Answer, Seat, SeatInfo, Settings};

/// The only way that a game's state changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event<A> {
    /// `elapsed_ms` is the time that the actor has spent in this phase. Rank speed by it, never by order of arrival.
    Act {
        actor: Actor,
        action: A,
        elapsed_ms: u32,
    },
    /// The action of a device with no seat, in a phase that has an [audience](super::Phase::audience).
    Watched {
        device: u32,
        action: A,
    },
    /// The seat's time is up, with whatever it had drafted.
    TimedOut {
        seat: Seat,
        draft: Option<A>,
    },
    /// The shared clock ran out, or the host skipped the phase.
    PhaseEnded,
    /// A latecomer takes the next seat number.
    Joined(SeatInfo),
    Away(Seat),
    Back(Seat),
    /// The wait for an absent seat is over. It may still come [`Back`](Self::Back).
    Gone(Seat),
    /// The answer to [`Game::needs`](super::Game::needs).
    Answered(Answer),
    /// Settings marked `live` changed during play.
    Retuned(Settings),
    /// The host closed or reloaded, and has started again.
    Interrupted,
    /// Rules accept a draft that must outlast the phase. Any other is refused, and waits for the seat's time-out.
    Drafted {
        seat: Seat,
        draft: A,
    },
    /// The room has doubled the timers, switched them off or added time.
    Eased,
}

/// An event as the log keeps it, with its action in JSON.
pub type Logged = Event<Box<RawValue>>;

impl Logged {
    /// The same event with its action decoded, or `None` if that fails.
    pub(super) fn decoded<A>(&self, decode: impl Fn(&RawValue) -> Option<A>) -> Option<Event<A>> {
        Some(match self {
            Self::Act { actor, action, elapsed_ms } => {
                Event::Act { actor: *actor, action: decode(action)?, elapsed_ms: *elapsed_ms }
            }
            Self::Watched { device, action } => Event::Watched { device: *device, action: decode(action)? },
            Self::TimedOut { seat, draft } => Event::TimedOut { seat: *seat, draft: draft.as_deref().and_then(decode) },
            Self::Drafted { seat, draft } => Event::Drafted { seat: *seat, draft: decode(draft)? },
            Self::PhaseEnded => Event::PhaseEnded,
            Self::Eased => Event::Eased,
            Self::Interrupted => Event::Interrupted,
            Self::Joined(info) => Event::Joined(info.clone()),
            Self::Away(seat) => Event::Away(*seat),
            Self::Back(seat) => Event::Back(*seat),
            Self::Gone(seat) => Event::Gone(*seat),
            Self::Answered(answer) => Event::Answered(answer.clone()),
            Self::Retuned(settings) => Event::Retuned(settings.clone()),
        })
    }
}
