use parlour_core::engine::{Phrase, Seat, Skill, Viewer};
use serde::{Deserialize, Serialize};

use super::ruleset::TUTORIAL_CODE;
use super::tiles::shuffled_bag;
use super::{Hand, Player, RackFive, Ruleset, Sheet, Step, Turn, daily};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub rules: Ruleset,
    pub skill: Skill,
    /// One person, with or without bots.
    pub alone: bool,
    pub is_tutorial: bool,
    pub to_beat: Option<u32>,
    /// The date whose daily this is. In a room of phones it would give the seed away.
    pub daily: Option<u32>,
    /// From 1.
    pub turn: usize,
    pub step: Step,
    pub waiting: Vec<Seat>,
    pub own: Option<Own>,
    /// The opening rack, for those who only watch.
    pub rack: String,
    /// By seat.
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Own {
    pub sheet: Sheet,
    pub hand: Hand,
    pub must_declare: bool,
    pub clock_waits: bool,
    /// A word or a hint is waiting for the dictionary.
    pub is_asking: bool,
    /// The latest that the dictionary said, numbered so that a repeat is noticed.
    pub reply: Option<(u32, Reply)>,
    /// The words that this turn's hints found.
    pub hinted: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Refused(Phrase),
    Hint(Option<String>),
}

/// What everybody may know of a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub score: u32,
    pub revealed: Option<Turn>,
    /// This turn's words so far, for a spectator who may see secrets.
    pub words: Vec<String>,
}

impl RackFive {
    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let rules = &self.rules;
        let playing = self.step == Step::Play;
        let own = |player: &Player| {
            let must_declare = playing && player.run.must_declare(rules);
            let mut hand = player.run.hand.clone();
            hand.loose.retain(|_| !must_declare);
            let clock_waits = self.clock_waits;
            let is_asking = player.question.is_some();
            Own {
                sheet: player.run.sheet.clone(),
                hand,
                must_declare,
                clock_waits,
                is_asking,
                reply: player.reply.clone(),
                hinted: player.hinted.clone(),
            }
        };
        let standing = |player: &Player| Standing {
            score: player.run.sheet.after(self.turn - usize::from(playing)).totals(rules).score(),
            revealed: player.run.sheet.turns.last().filter(|_| !playing).cloned(),
            words: if playing && viewer == (Viewer::Spectator { secrets: true }) {
                player.run.hand.texts()
            } else {
                Vec::new()
            },
        };
        let seat = if let Viewer::Seat(seat) = viewer { Some(seat) } else { None };
        // Somebody who has yet to declare, or to be handed the device, could read it off a Table screen.
        let shows_rack = seat.is_none() && !(playing && (rules.blind || self.is_shared));
        let rack = shuffled_bag(&self.code, self.turn).into_iter().take(if shows_rack { rules.budget } else { 0 });
        View {
            rules: rules.clone(),
            skill: self.skill,
            alone: self.alone,
            to_beat: self.challenger.as_ref().map(|rival| rival.sheet.totals(rules).score()),
            is_tutorial: self.code == TUTORIAL_CODE,
            daily: daily::date_of(&self.code).filter(|_| self.is_on_one_device),
            turn: self.turn,
            step: self.step,
            waiting: self.waiting.waiting().to_vec(),
            own: seat.and_then(|seat| self.players.get(seat.index())).map(own),
            rack: rack.map(|tile| char::from(tile.letter)).collect(),
            standings: self.players.iter().map(standing).collect(),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer) -> bool {
        if self.step != Step::Play {
            return false;
        }
        for (seat, player) in Seat::all(self.players.len()).zip(&mut self.players) {
            let run = &mut player.run;
            run.queue.iter_mut().for_each(|tile| tile.letter = if tile.letter == b'E' { b'Q' } else { b'E' });
            player.log.push(String::new());
            if viewer != Viewer::Seat(seat) && viewer != (Viewer::Spectator { secrets: true }) {
                run.hand.loose.reverse();
                run.hand.words.iter_mut().for_each(|word| word.text.push('X'));
                run.sheet.turns.iter_mut().skip(self.turn - 1).for_each(|turn| turn.points += 1);
            }
        }
        true
    }
}
