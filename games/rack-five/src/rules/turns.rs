//! Taking each player through a turn, and keeping the action log.

use parlour_core::engine::{Refusal, RollCall, Seat, require};

use super::{Action, MIN_LETTERS, Move, Question, RackFive, Reply, Run, Step};
use crate::text;

const LONGEST_HINT: usize = 8;
/// A player who only places and removes words must not fill the host's memory.
const MAX_LOG_LINES: usize = 2000;

impl RackFive {
    fn note(&mut self, seat: Seat, what: &str) {
        let player = &mut self.players[seat.index()];
        if player.log.len() < MAX_LOG_LINES {
            player.log.push(format!("{} {} {what}", self.turn, player.at_ms));
        }
    }

    pub(super) fn open_turn(&mut self) {
        self.step = Step::Play;
        self.waiting = RollCall::of(Seat::all(self.players.len()));
        for seat in Seat::all(self.players.len()) {
            (self.players[seat.index()].at_ms, self.players[seat.index()].reply) = (0, None);
            self.players[seat.index()].hinted.clear();
            self.note(seat, "turn-started");
        }
    }

    pub(super) fn next_turn(&mut self) {
        if self.turn == self.rules.turns {
            (self.step, self.waiting) = (Step::Over, RollCall::default());
            return Seat::all(self.players.len()).for_each(|seat| self.note(seat, "run-completed"));
        }
        self.turn += 1;
        self.players.iter_mut().for_each(|player| player.run.deal(&self.rules, &self.code));
        self.open_turn();
    }

    pub(super) fn act(&mut self, seat: Seat, action: Action, elapsed_ms: u32) -> Result<(), Refusal> {
        let before = std::mem::replace(&mut self.players[seat.index()].at_ms, elapsed_ms);
        let begins = action != Action::Interrupt && !self.players[seat.index()].is_bot;
        let outcome = self.carry_out(seat, action);
        match outcome {
            Ok(()) => self.clock_waits &= !begins,
            Err(_) => self.players[seat.index()].at_ms = before,
        }
        outcome
    }

    fn carry_out(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let rules = &self.rules;
        let player = &mut self.players[seat.index()];
        // A turn can always be ended, even if the dictionary never comes.
        let may_wait = matches!(action, Action::Begin | Action::Interrupt | Action::Move(Move::Score { .. }));
        require(player.question.is_none() || may_wait, text::CHECKING)?;
        match action {
            Action::Begin => {}
            Action::Interrupt => self.interrupt(seat),
            Action::Hint { length } => {
                player.run.may_touch_tiles(rules)?;
                Run::may_hint(rules, &player.run.sheet, &player.run.hand)?;
                require((MIN_LETTERS..=LONGEST_HINT).contains(&usize::from(length)), text::REFUSAL_UNREADABLE)?;
                player.question = Some(Question::Hint(usize::from(length)));
                self.note(seat, &format!("hint-requested {length}"));
            }
            Action::Move(Move::Place(spelling)) if rules.strict => {
                player.run.may_touch_tiles(rules)?;
                let text = player.run.hand.spell(&spelling)?.text;
                player.question = Some(Question::Word(spelling, text));
            }
            Action::Next | Action::Move(Move::Hint | Move::Expire) => return Err(text::REFUSAL_NOT_NOW.into()),
            Action::Move(next) => self.play(seat, next)?,
        }
        Ok(())
    }

    fn play(&mut self, seat: Seat, next: Move) -> Result<(), Refusal> {
        let run = &mut self.players[seat.index()].run;
        let before = run.hand.clone();
        run.play(&self.rules, next.clone())?;
        let letters = |ids: &[u8]| {
            before.pick(ids).unwrap_or_default().iter().map(|tile| char::from(tile.letter)).collect::<String>()
        };
        let what = match &next {
            Move::Declare(category) => format!("category-declared {}", category.name()),
            Move::Place(_) => format!("word-placed {}", run.hand.texts().pop().unwrap_or_default()),
            Move::Remove(_) => format!(
                "word-removed {}",
                before.texts().into_iter().find(|word| !run.hand.has_word(word)).unwrap_or_default()
            ),
            Move::Refresh(tiles) => format!("refresh-confirmed {}", letters(tiles)),
            Move::Swap(tile) => format!("tile-swapped {}", letters(&[*tile])),
            Move::Hint => "hint-paid".to_owned(),
            Move::Expire => "timer-expired".to_owned(),
            Move::Score { category, .. } => format!("category-selected {}", category.name()),
        };
        self.note(seat, &what);
        if matches!(next, Move::Score { .. }) {
            self.close_turn(seat);
        }
        Ok(())
    }

    fn close_turn(&mut self, seat: Seat) {
        self.note(seat, "turn-completed");
        let player = &mut self.players[seat.index()];
        player.question = None;
        player.run.sheet.played_ms = player.run.sheet.played_ms.saturating_add(player.at_ms);
        if self.waiting.tick(seat) {
            self.step = Step::Reveal;
            self.waiting =
                RollCall::of(Seat::all(self.players.len()).filter(|seat| !self.players[seat.index()].is_bot));
        }
    }

    pub(super) fn take_answers(&mut self, answers: Vec<Option<String>>) {
        for (seat, found) in Seat::all(self.players.len()).zip(answers.into_iter().chain(std::iter::repeat(None))) {
            let reply = match (self.players[seat.index()].question.take(), found) {
                (None, _) => None,
                (Some(Question::Word(spelling, _)), Some(_)) => {
                    self.play(seat, Move::Place(spelling)).err().map(Reply::Refused)
                }
                (Some(Question::Word(_, text)), None) => {
                    self.note(seat, &format!("word-refused {text}"));
                    Some(Reply::Refused(Refusal::new(text::REFUSAL_UNKNOWN).with(text.to_ascii_uppercase())))
                }
                (Some(Question::Hint(_)), None) => Some(Reply::Hint(None)),
                (Some(Question::Hint(_)), Some(word)) => {
                    Some(self.play(seat, Move::Hint).map_or_else(Reply::Refused, |()| {
                        self.note(seat, &format!("word-suggested {word}"));
                        self.players[seat.index()].hinted.push(word.clone());
                        Reply::Hint(Some(word))
                    }))
                }
            };
            let latest = &mut self.players[seat.index()].reply;
            if let Some(reply) = reply {
                *latest = Some((latest.as_ref().map_or(0, |(number, _)| number + 1), reply));
            }
        }
    }

    pub(super) fn interrupt(&mut self, seat: Seat) {
        self.players[seat.index()].run.sheet.interrupted |= self.rules.turn_seconds.is_some() && !self.clock_waits;
        self.note(seat, "paused");
    }

    pub(super) fn time_out(&mut self, seat: Seat) {
        let player = &mut self.players[seat.index()];
        player.at_ms = player.at_ms.max(self.rules.turn_seconds.unwrap_or(0) * 1000);
        if self.play(seat, Move::Expire).is_err() {
            self.score_for(seat);
        }
    }

    pub(super) fn score_for(&mut self, seat: Seat) {
        // It may have expired already.
        self.play(seat, Move::Expire).ok();
        let category = self.players[seat.index()].run.best_category(&self.rules);
        self.play(seat, Move::Score { category, keep: Vec::new() }).ok();
    }
}
