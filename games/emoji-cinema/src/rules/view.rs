use parlour_core::engine::{Language, Seat, Viewer};
use serde::{Deserialize, Serialize};

use super::{EmojiCinema, Film, Guess, Step, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub language: Language,
    /// From 0, and how many there are.
    pub round: (usize, usize),
    pub step: Step,
    pub producer: Seat,
    /// For the producer: those on offer, and then the chosen one.
    pub films: Vec<Film>,
    pub emoji: Vec<String>,
    pub max_emoji: usize,
    pub max_guesses: usize,
    pub guessers: Vec<Guesser>,
    pub close_guesses: usize,
    /// The viewer's own, or all for one who sees secrets.
    pub guesses: Vec<Guess>,
    /// Wrong guesses with no names on them, for a viewer with no seat. The latest is last.
    pub aired: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guesser {
    pub seat: Seat,
    pub guesses: usize,
    pub is_right: bool,
    pub is_guessing: bool,
    pub calls_out: bool,
}

impl EmojiCinema {
    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let knows = |owner: Seat| [Viewer::Seat(owner), Viewer::Spectator { secrets: true }].contains(&viewer);
        let guesses = &self.round.guesses;
        let guesser = |seat: Seat| Guesser {
            seat,
            guesses: guesses.iter().filter(|guess| guess.seat == seat).count(),
            is_right: guesses.iter().any(|guess| guess.seat == seat && guess.verdict == Verdict::Right),
            is_guessing: self.waiting.awaits(seat),
            calls_out: self.calls_out(seat),
        };
        View {
            language: self.options.language,
            round: (self.number, self.producers.len()),
            step: self.step,
            producer: self.producer(),
            films: match self.step {
                Step::Pick if knows(self.producer()) => {
                    self.round.offered.iter().map(|judge| judge.film.clone()).collect()
                }
                Step::Compose if knows(self.producer()) => vec![self.film().clone()],
                _ => Vec::new(),
            },
            emoji: self.round.emoji.clone(),
            max_emoji: self.options.emoji,
            max_guesses: self.options.guesses,
            guessers: self.audience().map(guesser).collect(),
            close_guesses: guesses.iter().filter(|guess| guess.verdict == Verdict::Close).count(),
            guesses: guesses.iter().filter(|guess| knows(guess.seat)).cloned().collect(),
            aired: if matches!(viewer, Viewer::Seat(_)) { Vec::new() } else { self.round.aired.clone() },
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer) -> bool {
        let knows = |owner: Seat| [Viewer::Seat(owner), Viewer::Spectator { secrets: true }].contains(&viewer);
        let before = format!("{self:?}");
        let knows_film = knows(self.producer());
        self.round.offered.iter_mut().filter(|_| !knows_film).for_each(|judge| judge.film.title.push_str(" Returns"));
        self.round.guesses.iter_mut().filter(|guess| !knows(guess.seat)).for_each(|guess| guess.text.push('x'));
        self.dealing.hands.iter_mut().flatten().for_each(|entry| entry.text.push('x'));
        before != format!("{self:?}")
    }
}
