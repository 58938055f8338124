use parlour_core::engine::{Entry, Language};
use parlour_core::sim::testing::{Table, shelf_of};

use super::*;
use crate::text;

const PLAIN: &str = "The fog rolled in, slowly.";

fn game(people: usize, chosen: &[(&str, &str)]) -> Table<UndercoverEditor> {
    let entries =
        |text: &str| (0..10).map(|id| Entry::new(id, &format!("{text}{}", "s".repeat(id as usize)))).collect();
    Table::seeded(people, chosen, "ABC", shelf_of([(OPENERS, entries("It began")), (KEYWORDS, entries("shadow"))]))
}

trait Moves {
    fn write_all(&mut self, text: impl Fn(u8) -> &'static str);
    fn editor(&self, story: usize) -> u8;
    fn swap_in(&mut self, story: usize, text: &str) -> Result<(), Refusal>;
    fn finish(&mut self) -> Vec<i32>;
    fn write_one(&mut self);
    fn draft_swap(&mut self, editor: u8, text: &str);
}

impl Moves for Table<UndercoverEditor> {
    fn write_one(&mut self) {
        self.act(self.game.waiting.waiting()[0].0, Action::Write(PLAIN.into())).unwrap();
    }

    fn draft_swap(&mut self, editor: u8, text: &str) {
        let line = self.game.stories[0].lines.iter().position(|line| line.author.0 != editor).unwrap() as u8;
        self.apply(Event::Drafted { seat: Seat(editor), draft: Action::Swap { line, word: 1, text: text.into() } });
    }

    fn write_all(&mut self, text: impl Fn(u8) -> &'static str) {
        while matches!(self.game.step(), Step::Write(_)) {
            let seat = self.game.waiting.waiting()[0].0;
            self.act(seat, Action::Write(text(seat).into())).unwrap();
        }
    }

    fn editor(&self, story: usize) -> u8 {
        self.game.plots[story].editor.0
    }

    /// Swaps the second word of the first sentence that is not the editor's.
    fn swap_in(&mut self, story: usize, text: &str) -> Result<(), Refusal> {
        let line = self.game.stories[story].lines.iter().position(|line| line.author.0 != self.editor(story)).unwrap();
        self.act(self.editor(story), Action::Swap { line: line as u8, word: 1, text: text.into() })
    }

    fn finish(&mut self) -> Vec<i32> {
        while self.game.recap().is_none() {
            self.apply(Event::PhaseEnded);
        }
        let mut placings = self.game.recap().unwrap().placings;
        placings.sort_by_key(|placing| placing.seat);
        placings.iter().map(|placing| placing.score).collect()
    }
}

#[test]
fn a_swap_keeps_the_capitals_and_punctuation_around_it() {
    let cases = [
        ("“Fog,” she said.", 0, "sHADOW", Ok("“Shadow,”")),
        ("It was FOG!", 2, "shadow", Ok("SHADOW!")),
        ("We met (quietly).", 2, " Twice! ", Ok("(twice).")),
        ("Then I left", 1, "we", Ok("we")),
        ("Rain. I left", 1, "we", Ok("We")),
        ("Then we left", 1, "i", Ok("I")),
        ("A dog", 0, "the", Ok("The")),
        ("A dog", 1, "two words", Err("one-word")),
        ("A dog", 1, "?!", Err("one-word")),
        ("A dog", 1, "DOG", Err("same")),
        ("A — dog", 1, "cat", Err("locked")),
        ("A dog", 1, &"x".repeat(31), Err("long-word")),
    ];
    let tokens = |text: &str| text.split(' ').map(String::from).collect::<Vec<_>>();
    for (text, place, typed, expected) in cases {
        let expected = expected.map(String::from).map_err(|key| format!("undercover-editor.refusal.{key}"));
        assert_eq!(swap(&tokens(text), place, typed, Language::English).map_err(|why| why.key.to_string()), expected);
    }
    assert_eq!(swap(&tokens("Kedi geldi"), 0, "inek", Language::Turkish).unwrap(), "İnek");
}

#[test]
fn everybody_edits_another_players_story_and_writes_their_share() {
    for (people, lines) in [(4, 8), (5, 6), (10, 6)] {
        let mut table = game(people, &[]);
        for _ in 0..2 {
            table.write_all(|_| PLAIN);
            table.apply(Event::PhaseEnded);
        }
        let mut editors: Vec<u8> = (0..people).map(|story| table.editor(story)).collect();
        assert!(
            table
                .game
                .stories
                .iter()
                .zip(&editors)
                .all(|(story, editor)| story.lines.len() == lines && story.owner != Some(Seat(*editor)))
        );
        editors.sort_unstable();
        assert_eq!(editors, (0..people as u8).collect::<Vec<_>>());
        assert_eq!((table.view(0).task, table.game.phase().awaited[0].limit_ms), (Task::Accuse, None));
    }
}

#[test]
fn an_echoed_keyword_pays_600_and_more_than_half_catch_an_editor() {
    let mut table = game(5, &[("rounds", "1")]);
    let [sly, caught, half] = [0, 1, 2].map(|story| table.editor(story));
    table.write_all(|seat| if seat == sly { "A Shadow, at last." } else { PLAIN });
    let before = table.game.view(Viewer::Table);
    table.swap_in(0, "shadow").unwrap();
    assert_eq!(table.game.view(Viewer::Table), View { done: 1, ..before });
    assert_eq!(table.swap_in(0, "other"), Err(text::REFUSAL_NOT_NOW.into()));
    table.swap_in(2, "shadowss").unwrap();
    table.apply(Event::PhaseEnded);
    assert_eq!(table.act(0, Action::Accuse(vec![Some(Seat(0)); 5])), Err(text::REFUSAL_SUSPECT.into()));
    let voters = |editor: u8, count| (0..5).filter(|seat| *seat != editor).take(count).collect::<Vec<u8>>();
    for seat in 0..5 {
        let vote = |editor, count| voters(editor, count).contains(&seat).then_some(Seat(editor));
        table.act(seat, Action::Accuse(vec![None, vote(caught, 3), vote(half, 2), None, None])).unwrap();
    }
    let paid = |story: usize| table.game.outcome(story).points[usize::from(table.editor(story))];
    assert_eq!([0, 1, 2, 3].map(paid), [600, 50, 200, 200]);
    assert_eq!(table.moments().pop(), Some(Moment::Editor { seat: Seat(sly), caught: false }));
    assert_eq!(table.finish().iter().sum::<i32>(), 600 + 50 + 3 * 200 + 5 * 100);
    assert_eq!(table.awards()[0], format!("disguise {sly}"));
}

#[test]
fn one_editor_is_paid_by_the_table() {
    let cases = [
        (3, "other", 400, 50),
        (3, "shadow", 250, 200),
        (1, "shadow", 50, 600),
        (1, "other", 100, 300),
        (1, "shadows", 100, 350),
    ];
    for (right_votes, word, each_writer, editors_points) in cases {
        let mut table = game(4, &[("form", "one-editor")]);
        let editor = table.editor(0);
        // The keyword does not count in the editor's own sentences.
        let text = |seat| if seat == editor { "My own shadow fell." } else { PLAIN };
        (0..2).for_each(|seat| table.act(seat, Action::Write(text(seat).into())).unwrap());
        let before = table.game.view(Viewer::Table);
        table.swap_in(0, word).unwrap();
        assert_eq!(table.game.view(Viewer::Table), before);
        table.write_all(text);
        assert!(table.view(0).stories[0].text().contains(&format!("The {word} rolled")));
        table.apply(Event::PhaseEnded);
        let writers: Vec<u8> = (0..4).filter(|seat| *seat != editor).collect();
        writers[..right_votes]
            .iter()
            .for_each(|seat| table.act(*seat, Action::Accuse(vec![Some(Seat(editor))])).unwrap());
        // With one right vote, this makes a tie.
        table.act(editor, Action::Accuse(vec![Some(Seat(writers[0]))])).unwrap();
        let scores = table.finish();
        assert_eq!([editor, writers[0]].map(|seat| scores[usize::from(seat)]), [editors_points, each_writer + 100]);
        assert!(table.awards().contains(&format!("red-herring {}", writers[0])));
    }
}

#[test]
fn bad_sentences_are_refused_and_late_or_absent_writers_keep_their_drafts() {
    let mut table = game(4, &[("form", "one-editor"), ("rounds", "1")]);
    assert_eq!(table.act(0, Action::Write("Short.".into())), Err(text::REFUSAL_SHORT.into()));
    assert_eq!(table.act(0, Action::Write("x".repeat(201))), Err(text::REFUSAL_LONG.into()));
    assert_eq!(table.act(1, Action::Write(PLAIN.into())), Err(text::REFUSAL_NOT_YOUR_TURN.into()));
    table.apply(Event::TimedOut { seat: Seat(0), draft: Some(Action::Write(" And  th".into())) });
    table.apply(Event::Gone(Seat(1)));
    assert!(table.game.phase().ends_without_absent);
    table.apply(Event::TimedOut { seat: Seat(1), draft: None });
    assert!(!table.game.phase().ends_without_absent);
    assert_eq!(table.view(0).stories[0].text(), "It began And th …");
}

#[test]
fn a_passed_device_goes_round_three_times() {
    let mut table = game(5, &[("passed", "on")]);
    let mut holders = Vec::new();
    while table.game.phase().private || holders.is_empty() {
        holders.extend(table.game.waiting.waiting().iter().map(|seat| seat.0));
        table.apply(Event::PhaseEnded);
    }
    holders.dedup();
    assert_eq!(holders, [[0, 1, 2, 3, 4]; 3].concat());
}

/// One editor, at the first step in which they may swap.
fn lone_editor(chosen: &[(&str, &str)]) -> (Table<UndercoverEditor>, u8) {
    let mut table = game(5, &[&[("form", "one-editor"), ("rounds", "2")], chosen].concat());
    let editor = table.editor(0);
    while table.game.stories[0].lines.iter().all(|line| line.author.0 == editor) || !table.view(editor).may_swap {
        table.write_one();
    }
    (table, editor)
}

#[test]
fn a_lone_editor_swaps_once_a_round_and_on_one_device_only_in_the_pass_for_it() {
    let (mut table, editor) = lone_editor(&[]);
    table.swap_in(0, "mist").unwrap();
    while table.view(0).round.0 == 0 {
        assert!(!table.view(editor).may_swap);
        table.write_one();
    }
    while matches!(table.game.step(), Step::Write(_)) {
        assert!(table.view(editor).may_swap);
        table.write_one();
    }

    let mut passed = game(4, &[("form", "one-editor"), ("passed", "on")]);
    while matches!(passed.game.step(), Step::Write(_)) {
        assert!(!passed.view(passed.editor(0)).may_swap);
        passed.write_one();
    }
    assert_eq!(passed.swap_in(0, "mist"), Ok(()));

    let (mut old, editor) = lone_editor(&[("first-version", "on")]);
    old.swap_in(0, "mist").unwrap();
    old.write_one();
    assert!(old.view(editor).may_swap);
}

#[test]
fn a_swap_typed_while_another_writes_is_made_at_the_rounds_end_unless_it_is_cancelled() {
    for is_cancelled in [false, true] {
        let (mut table, editor) = lone_editor(&[]);
        let before = table.game.view(Viewer::Table);
        table.draft_swap(editor, "darn");
        if is_cancelled {
            table.apply(Event::Drafted { seat: Seat(editor), draft: Action::Done });
        }
        assert_eq!(table.game.view(Viewer::Table), before);
        while table.view(0).round.0 == 0 {
            assert_eq!(table.view(editor).pencilled.is_none(), is_cancelled);
            table.apply(Event::PhaseEnded);
        }
        assert_eq!(table.game.stories[0].text().contains("The darn rolled"), !is_cancelled);
        while table.game.recap().is_none() {
            table.apply(Event::PhaseEnded);
            assert!(!table.filtered(Viewer::Seat(Seat(editor))).contains("darn"));
        }
    }
}

#[test]
fn a_cancelled_swap_is_not_made_at_the_time_out() {
    let mut table = game(4, &[("rounds", "1")]);
    table.write_all(|_| PLAIN);
    table.apply(Event::TimedOut { seat: Seat(table.editor(0)), draft: Some(Action::Done) });
    table.finish();
    assert_eq!(table.game.plots[0].edits, []);
}
