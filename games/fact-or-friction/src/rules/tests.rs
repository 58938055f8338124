use std::collections::BTreeSet;

use parlour_core::engine::SeatInfo;
use parlour_core::packs::{Pool, Shelf};
use parlour_core::sim::testing::Table;

use super::*;
use crate::text;

/// At the first question's answers.
fn seeded(people: usize, chosen: &[(&str, &str)], code: &str) -> Table<FactOrFriction> {
    let entry = |id: usize| Entry {
        level: Some(Level::ALL[id % 3]),
        group: format!("g{}", id / 6),
        fields: ["right", "b", "c", "d", "Article"].map(String::from).into(),
        ..Entry::new(0, &format!("Question {id}?"))
    };
    let mut shelf = Shelf::default();
    shelf.stock(QUESTIONS.pool(Language::English), Pool { entries: (0..40).map(entry).collect(), ..Pool::default() });
    let mut table = Table::seeded(people, chosen, code, shelf);
    table.apply(Event::PhaseEnded);
    table
}

fn game(people: usize, chosen: &[(&str, &str)]) -> Table<FactOrFriction> {
    seeded(people, chosen, "ABC")
}

trait Moves {
    fn question(&mut self, replies: &[(char, u32)]) -> Vec<i32>;
}

impl Moves for Table<FactOrFriction> {
    /// Each seat is right (`+`), wrong (`-`), passes (`p`) or is silent (`.`) after so many seconds. Gives the scores.
    fn question(&mut self, replies: &[(char, u32)]) -> Vec<i32> {
        let options = self.view(0).question.unwrap().options;
        for (seat, (kind, seconds)) in (0..).zip(replies).filter(|(_, (kind, _))| *kind != '.') {
            let option = options.iter().position(|option| (option == "right") == (*kind == '+')).unwrap() as u8;
            self.act_at(
                Viewer::Seat(Seat(seat)),
                if *kind == 'p' { Action::Pass } else { Action::Choose(option) },
                seconds * 1000,
            )
            .unwrap();
        }
        let round = self.game.flow.round;
        while self.game.flow.step != RoundStep::Over
            && (self.game.flow.round, self.game.flow.step) != (round + 1, RoundStep::Play)
        {
            self.apply(Event::PhaseEnded);
        }
        self.view(0).scores
    }
}

#[test]
fn the_pot_drains_in_proportion_to_its_settings() {
    let standard = Pot { start: 1000, time_ms: 15_000 };
    assert_eq!(
        [0, 499, 500, 1000, 9000, 14_000, u32::MAX].map(|ms| standard.stake(Level::Medium, ms)),
        [1000, 1000, 950, 900, 100, 100, 100]
    );
    assert_eq!(
        [0, 2000, 18_000].map(|ms| Pot { start: 2000, time_ms: 30_000 }.stake(Level::Medium, ms)),
        [2000, 1800, 200]
    );
    assert_eq!(Level::ALL.map(|level| Pot { start: 750, time_ms: 15_000 }.stake(level, 500)), [569, 712, 1068]);
}

#[test]
fn right_wins_the_stake_and_wrong_loses_it_down_to_the_floor() {
    assert_eq!(
        game(4, &[("difficulty", "medium")]).question(&[('+', 2), ('-', 7), ('p', 1), ('.', 0)]),
        [800, -300, 0, 0]
    );
    assert_eq!(game(1, &[("difficulty", "hard")]).question(&[('-', 4)]), [-500]);
    assert_eq!(game(1, &[("difficulty", "hard"), ("floor", "off")]).question(&[('-', 4)]), [-900]);
}

#[test]
fn eight_questions_are_three_easy_three_medium_and_two_hard_with_categories_apart() {
    let rounds = game(1, &[]).game.rounds;
    assert_eq!(Level::ALL.map(|level| rounds.iter().filter(|round| round.question.level == level).count()), [3, 3, 2]);
    assert!(rounds[..5].windows(2).all(|pair| pair[0].question.category != pair[1].question.category));
    let places: BTreeSet<u8> = (100..140).map(|code| seeded(1, &[], &code.to_string()).game.rounds[0].right).collect();
    assert_eq!(places.len(), OPTIONS);
}

#[test]
fn an_answer_is_final_and_secret_and_the_last_one_ends_the_phase() {
    let mut table = game(2, &[]);
    assert_eq!(table.act(0, Action::Choose(4)), Err(text::REFUSAL_UNREADABLE.into()));
    table.act(0, Action::Choose(1)).unwrap();
    assert_eq!(table.act(0, Action::Choose(2)), Err(text::REFUSAL_ALREADY_DONE.into()));
    let other = table.view(1);
    assert_eq!((table.view(0).own, other.own, other.scores), (Some((Some(1), 800)), None, vec![0, 0]));
    table.act(1, Action::Pass).unwrap();
    let result = table.game.results[0].clone();
    assert_eq!((&*result.question.options[usize::from(result.right)], &*result.source), ("right", "Article"));
    assert_eq!(table.act(1, Action::Choose(0)), Err(text::REFUSAL_NOT_NOW.into()));
}

#[test]
fn a_latecomer_plays_from_the_next_question() {
    let mut table = game(1, &[("difficulty", "medium")]);
    table.apply(Event::Joined(SeatInfo { name: "Late".into(), device: 9, last_position: None, bot: false }));
    assert_eq!(table.act(1, Action::Pass), Err(text::REFUSAL_NEXT_ROUND.into()));
    table.question(&[('+', 0)]);
    assert_eq!(table.question(&[('p', 0), ('+', 1)]), [1000, 900]);
}

#[test]
fn each_award_goes_to_whoever_earned_it() {
    let mut table = game(5, &[("questions", "4"), ("floor", "off")]);
    table.question(&[('+', 0), ('-', 0), ('p', 1), ('+', 5), ('-', 9)]);
    (0..3).for_each(|_| drop(table.question(&[('.', 0), ('-', 0), ('p', 1), ('+', 5), ('+', 3)])));
    assert_eq!(table.awards(), ["sniper 0", "burn 1", "cool-head 2", "perfect 3", "comeback 4"]);
}

#[test]
fn a_question_may_have_two_options_and_an_explanation_that_waits_for_the_reveal() {
    let entry = |id: u32| Entry {
        fields: ["False", "True", "", "", "", "Because."].map(String::from).into(),
        ..Entry::new(id, &format!("Question {id}?"))
    };
    let mut shelf = Shelf::default();
    shelf.stock(QUESTIONS.pool(Language::English), Pool { entries: (0..8).map(entry).collect(), ..Pool::default() });
    let mut table: Table<FactOrFriction> = Table::seeded(1, &[], "ABC", shelf);
    table.apply(Event::PhaseEnded);
    assert_eq!(table.view(0).question.unwrap().options, ["True", "False"]);
    assert!(!format!("{:?}", table.view(0)).contains("Because."));
    assert!(table.act_at(Viewer::Seat(Seat(0)), Action::Choose(2), 0).is_err());
    table.act_at(Viewer::Seat(Seat(0)), Action::Choose(1), 0).unwrap();
    let Some(Moment::Answer { right, explanation, .. }) = table.moments().pop() else { panic!("no answer") };
    assert_eq!((right.option, &*explanation), (1, "Because."));
}

#[test]
fn wrong_options_fall_from_the_least_chosen_and_the_last_two_give_nothing_away() {
    let mut table = game(4, &[]);
    let right = table.game.rounds[0].right;
    let [unchosen, lonely, popular] = [1, 2, 3].map(|step| (right + step) % 4);
    for (seat, option) in [(0, popular), (1, popular), (2, lonely), (3, right)] {
        table.act(seat, Action::Choose(option)).unwrap();
    }
    let moments = table.moments();
    let [Moment::Asked(_), Moment::Wrong(first), Moment::Wrong(second), Moment::LastTwo(last), Moment::Answer { .. }] =
        &moments[..]
    else {
        panic!("{moments:?}")
    };
    assert_eq!((first.option, second.option, second.backers[0].seat), (unchosen, lonely, Seat(2)));
    assert_eq!((last[0].option, last[1].option), (right.min(popular), right.max(popular)));
    assert!(last.iter().flat_map(|option| &option.backers).all(|backer| backer.points > 0));
}
