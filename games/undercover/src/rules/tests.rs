use parlour_core::engine::{Entry, SeatInfo, Seed, Settings};

use super::*;
use crate::text;

const TABLE: Actor = Actor { viewer: Viewer::Table, host: false };
const HOST: Actor = Actor { viewer: Viewer::Spectator { secrets: false }, host: true };

fn seat(seat: Seat) -> Actor {
    Actor { viewer: Viewer::Seat(seat), host: false }
}

fn new_game(players: u32, seed: u64, settings: &[(&str, &str)]) -> Undercover {
    let settings = settings.iter().fold(Settings::default(), |all, (key, value)| all.with(key, value));
    let seats: Vec<_> =
        (0..players).map(|device| SeatInfo { name: String::new(), device, last_position: None, bot: false }).collect();
    Undercover::start(Setup {
        edition: 1,
        version: Undercover::CARD.version,
        settings: &settings,
        seats: &seats,
        has_table: false,
        seed: Seed::from_number(seed),
        origin: None,
    })
    .unwrap()
}

/// A game at its first turn. The first two words are "police" and "Paris".
fn dealt(players: u32, settings: &[(&str, &str)]) -> Undercover {
    let mut game = new_game(players, 1, settings);
    if players > 1 {
        game.ok(HOST, Action::Start);
    }
    let filler = (b'a'..=b'z').map(|letter| format!("word{}", char::from(letter)));
    let texts = ["police", "Paris"].map(String::from).into_iter().chain(filler).take(game.key.len());
    game.apply(Event::Answered(Answer::Dealt(texts.map(|text| Entry::new(0, &text)).collect()))).unwrap();
    game.skip_pauses();
    game
}

impl Undercover {
    fn attempt(&mut self, actor: Actor, action: Action) -> Result<(), Refusal> {
        self.apply(Event::Act { actor, action, elapsed_ms: 0 })
            .map_err(|refusal| Refusal { args: Vec::new(), ..refusal })
    }

    fn ok(&mut self, actor: Actor, action: Action) {
        self.attempt(actor, action).unwrap();
    }

    fn skip_pauses(&mut self) {
        while matches!(self.progress.step, Step::Briefing | Step::Handover | Step::Ending) {
            self.apply(Event::PhaseEnded).unwrap();
        }
    }

    fn on(&self, team: Team, spymaster: bool) -> Actor {
        seat(self.lineup.seats_of(Agent { team, spymaster })[0])
    }

    fn clue(&mut self, word: &str, number: Option<u8>) -> Result<(), Refusal> {
        self.attempt(self.on(self.progress.team, true), Action::GiveClue(Clue { word: word.into(), number }))
    }

    fn guess(&mut self, colour: Colour) {
        let card = self.hidden_cards().find(|card| self.key[*card] == colour).unwrap() as u8;
        let actor = if self.lineup.is_spoken() { seat(Seat(0)) } else { self.on(self.progress.team, false) };
        self.ok(actor, Action::Reveal { card });
    }

    fn barren_turn(&mut self) {
        self.clue("zzz", Some(1)).unwrap();
        self.ok(TABLE, Action::Pass);
        self.skip_pauses();
    }

    fn score_of(&self, actor: Actor) -> (u8, i32) {
        let placing =
            self.recap().unwrap().placings.into_iter().find(|placing| Some(placing.seat) == actor.seat()).unwrap();
        (placing.rank, placing.score)
    }

    fn awards(&self) -> Vec<String> {
        self.recap().unwrap().awards.into_iter().map(|award| award.key).collect()
    }
}

#[test]
fn keys_have_the_right_counts_and_no_line_of_one_colour() {
    let cases = [("classic", "on", [9, 8, 7, 1]), ("quick", "on", [6, 5, 4, 1]), ("classic", "off", [9, 8, 8, 0])];
    for (board, assassin, counts) in cases {
        let games: Vec<_> =
            (0..500).map(|seed| new_game(1, seed, &[("board", board), ("assassin", assassin)])).collect();
        for game in &games {
            let starter = game.progress.team;
            let size = game.options.size;
            let colours = [starter.colour(), starter.other().colour(), Colour::Bystander, Colour::Assassin];
            assert_eq!(colours.map(|colour| game.key.iter().filter(|card| **card == colour).count()), counts);
            for line in 0..size {
                let column: Vec<_> = game.key.iter().copied().skip(line).step_by(size).collect();
                for cards in [&game.key[line * size..][..size], &column] {
                    assert!(cards.iter().any(|card| *card != cards[0]));
                }
            }
        }
        assert!((200..300).contains(&games.iter().filter(|game| game.progress.team == Team::Red).count()));
    }
}

#[test]
fn only_a_teams_own_agent_keeps_its_turn() {
    let mut game = dealt(1, &[]);
    let first = game.progress.team;
    for (colour, next) in [(first.colour(), first), (Colour::Bystander, first.other()), (first.colour(), first)] {
        game.guess(colour);
        assert_eq!(game.progress.team, next);
    }
    assert_eq!(game.tally(first), (2, 9));
}

#[test]
fn finding_the_other_teams_last_agent_wins_it_for_them() {
    let mut game = dealt(1, &[("board", "quick")]);
    let first = game.progress.team;
    (0..5).for_each(|_| game.guess(first.colour()));
    game.ok(seat(Seat(0)), Action::Pass);
    game.guess(first.colour());
    assert_eq!(game.progress.outcome, Some(Outcome { winner: Some(first), ending: Ending::AllFound }));
}

#[test]
fn undo_puts_back_cards_and_turn_as_far_as_the_setting_allows() {
    for steps in 0..=2 {
        let mut game = dealt(1, &[("undo", &steps.to_string())]);
        let mut views = Vec::new();
        for colour in [game.progress.team.colour(), Colour::Bystander, Colour::Assassin] {
            views.push(View { undo_left: 0, ..game.view(Viewer::Table) });
            game.guess(colour);
        }
        for _ in 0..steps {
            game.ok(seat(Seat(0)), Action::Undo);
            assert_eq!(Some(View { undo_left: 0, ..game.view(Viewer::Table) }), views.pop());
        }
        assert_eq!(game.attempt(HOST, Action::Undo), Err(text::REFUSAL_NOTHING_TO_UNDO.into()));
    }
}

#[test]
fn the_head_start_is_given_once() {
    let mut game = dealt(1, &[("timer", "60"), ("head-start", "30")]);
    assert_eq!(game.phase().limit, Some(Limit::Thinking { ms: 90_000 }));
    game.guess(Colour::Bystander);
    game.ok(HOST, Action::Undo);
    assert_eq!((game.progress.turn, game.phase().limit), (1, Some(Limit::Thinking { ms: 60_000 })));
}

#[test]
fn five_expiries_in_a_row_stop_the_timer() {
    let mut game = dealt(1, &[("timer", "30")]);
    let expire = |game: &mut Undercover, times| (0..times).for_each(|_| game.apply(Event::PhaseEnded).unwrap());
    expire(&mut game, 4);
    game.guess(Colour::Bystander);
    expire(&mut game, 4);
    assert!(!game.phase().stopped);
    expire(&mut game, 1);
    assert!(game.phase().stopped && game.view(Viewer::Table).idle);
    game.ok(TABLE, Action::StillHere);
    assert!(!game.phase().stopped);
}

#[test]
fn a_swap_changes_one_word_and_only_before_play() {
    let mut game = dealt(1, &[]);
    let key = game.key.clone();
    game.ok(TABLE, Action::Swap { card: 0 });
    assert!(matches!(game.needs(), Some(Query::Deal(Deal { count: 1, in_play, .. })) if in_play.len() == 25));
    game.apply(Event::Answered(Answer::Dealt(vec![Entry::new(0, "fresh")]))).unwrap();
    assert_eq!((&*game.words[0], &*game.words[1], &game.key), ("fresh", "Paris", &key));
    game.guess(Colour::Bystander);
    game.ok(TABLE, Action::Undo);
    assert_eq!(game.attempt(TABLE, Action::Swap { card: 1 }), Err(text::REFUSAL_SWAP_TOO_LATE.into()));
}

#[test]
fn a_spymaster_cannot_swap_cards() {
    let mut game = dealt(4, &[]);
    assert_eq!(game.attempt(game.on(Team::Red, true), Action::Swap { card: 0 }), Err(text::REFUSAL_BOARD_ONLY.into()));
}

#[test]
fn a_team_with_no_operative_passes_unless_there_is_a_shared_board() {
    for (has_table, step) in [(false, Step::Handover), (true, Step::Guess)] {
        let mut game = Undercover { has_table, ..dealt(4, &[]) };
        game.apply(Event::Gone(game.on(game.progress.team, false).seat().unwrap())).unwrap();
        game.clue("zzz", None).unwrap();
        assert_eq!(game.progress.step, step);
    }
}

#[test]
fn only_key_holders_see_the_key() {
    let game = dealt(4, &[]);
    let colours_seen = |viewer| game.view(viewer).cards.iter().filter(|card| card.colour.is_some()).count();
    let viewers = [
        game.on(Team::Red, true).viewer,
        Viewer::Spectator { secrets: true },
        game.on(Team::Red, false).viewer,
        Viewer::Table,
        Viewer::Spectator { secrets: false },
    ];
    assert_eq!(viewers.map(colours_seen), [25, 25, 0, 0, 0]);
}

#[test]
fn teams_start_balanced_and_must_stay_playable() {
    let mut game = new_game(5, 1, &[]);
    let size =
        |game: &Undercover, team| [true, false].map(|spymaster| game.lineup.seats_of(Agent { team, spymaster }).len());
    assert_eq!(Team::BOTH.map(|team| size(&game, team)), [[1, 2], [1, 1]]);

    let mover = game.on(Team::Blue, false);
    let assign = Action::Assign { seat: mover.seat().unwrap(), agent: Agent { team: Team::Red, spymaster: true } };
    assert_eq!(game.attempt(game.on(Team::Red, true), assign.clone()), Err(text::REFUSAL_HOST_ONLY.into()));
    game.ok(mover, assign);
    assert_eq!(Team::BOTH.map(|team| size(&game, team)), [[1, 3], [1, 0]]);
    assert_eq!(game.attempt(HOST, Action::Start), Err(text::REFUSAL_TEAMS.into()));
    game.ok(HOST, Action::Shuffle);
    assert_eq!(game.attempt(mover, Action::Start), Err(text::REFUSAL_HOST_ONLY.into()));
    game.ok(HOST, Action::Start);
}

#[test]
fn clues_are_checked() {
    let long = "x".repeat(31);
    let cases = [
        (" ocean ", Some(2), Ok(Step::Guess)),
        ("ice-cream", None, Ok(Step::Guess)),
        ("ICE", Some(1), Ok(Step::Nod)),
        ("policeman", Some(1), Ok(Step::Nod)),
        ("POLICE", Some(1), Err("clue-on-board")),
        ("pá-ris", Some(1), Err("clue-on-board")),
        ("two\u{a0}words", Some(1), Err("clue-one-word")),
        (" - ", Some(1), Err("clue-empty")),
        (&long, Some(1), Err("clue-too-long")),
        ("ocean", Some(10), Err("clue-number")),
    ];
    for (word, number, expected) in cases {
        let mut game = dealt(4, &[]);
        let outcome = game.clue(word, number).map(|()| game.progress.step);
        assert_eq!(
            outcome,
            expected.map_err(|key| Refusal { key: text::REFUSAL.key(key).into(), args: Vec::new() }),
            "{word}"
        );
    }
    assert_eq!(dealt(4, &[("language", "tr")]).clue("PARIS", None), Err(text::REFUSAL_CLUE_ON_BOARD.into()));
}

#[test]
fn an_overlapping_clue_needs_the_other_spymasters_nod() {
    let mut game = dealt(4, &[]);
    let team = game.progress.team;
    for (allow, step) in [(false, Step::Clue), (true, Step::Guess)] {
        game.clue("ice", Some(1)).unwrap();
        assert_eq!(game.view(game.on(team, false).viewer).proposal, None);
        assert_eq!(game.attempt(game.on(team, true), Action::Nod { allow }), Err(text::REFUSAL_NOT_YOUR_TURN.into()));
        game.ok(game.on(team.other(), true), Action::Nod { allow });
        assert_eq!(game.progress.step, step);
    }
}

#[test]
fn a_clue_allows_one_guess_more_than_its_number_and_zero_sets_no_limit() {
    for (number, guesses) in [(Some(1), 2), (Some(3), 4), (Some(0), 9), (None, 9)] {
        let mut game = dealt(4, &[]);
        let team = game.progress.team;
        game.clue("zzz", number).unwrap();
        assert_eq!(
            game.attempt(game.on(team.other(), false), Action::Reveal { card: 0 }),
            Err(text::REFUSAL_NOT_YOUR_TURN.into())
        );
        while game.progress.step == Step::Guess {
            game.guess(team.colour());
        }
        assert_eq!(game.tally(team).0, guesses);
    }
}

#[test]
fn a_clean_win_is_scored_and_awarded() {
    let mut game = dealt(4, &[]);
    let team = game.progress.team;
    game.clue("zzz", None).unwrap();
    (0..9).for_each(|_| game.guess(team.colour()));
    game.skip_pauses();
    let jobs = [(team, true), (team, false), (team.other(), true), (team.other(), false)];
    assert_eq!(
        jobs.map(|(team, spymaster)| game.score_of(game.on(team, spymaster))),
        [(1, 680), (1, 850), (3, 100), (3, 100)]
    );
    assert_eq!(game.awards(), ["mastermind", "sharpshooter", "speedrunner", "linguist"]);
}

#[test]
fn a_sixth_turn_is_no_speedrun() {
    for (turns, speedy) in [(5, true), (6, false)] {
        let mut game = dealt(4, &[]);
        let team = game.progress.team;
        for _ in 1..turns {
            game.clue("zzz", None).unwrap();
            game.guess(team.colour());
            game.ok(TABLE, Action::Pass);
            game.skip_pauses();
            game.barren_turn();
        }
        game.clue("zzz", None).unwrap();
        (turns..=9).for_each(|_| game.guess(team.colour()));
        game.skip_pauses();
        assert_eq!(game.awards().contains(&"speedrunner".into()), speedy);
    }
}

#[test]
fn the_assassin_costs_the_game_and_its_finder_200() {
    let mut game = dealt(4, &[]);
    let team = game.progress.team;
    game.clue("zzz", Some(2)).unwrap();
    game.guess(team.colour());
    game.guess(Colour::Assassin);
    game.skip_pauses();
    let jobs = [(team, true), (team, false), (team.other(), true), (team.other(), false)];
    assert_eq!(
        jobs.map(|(team, spymaster)| game.score_of(game.on(team, spymaster))),
        [(3, 120), (3, -50), (1, 500), (1, 400)]
    );
    assert_eq!(game.awards(), ["sharpshooter", "oops", "linguist"]);
}

#[test]
fn six_barren_turns_are_a_stalemate() {
    let mut drawn = dealt(4, &[]);
    (0..6).for_each(|_| drawn.barren_turn());
    assert!(drawn.recap().unwrap().placings.iter().all(|placing| (placing.rank, placing.score) == (1, 100)));

    let mut led = dealt(4, &[]);
    let leader = led.progress.team;
    led.clue("zzz", None).unwrap();
    led.guess(leader.colour());
    led.ok(TABLE, Action::Pass);
    led.skip_pauses();
    (0..5).for_each(|_| led.barren_turn());
    assert_eq!(led.progress.outcome, None);
    led.barren_turn();
    assert_eq!(led.progress.outcome, Some(Outcome { winner: Some(leader), ending: Ending::Stalemate }));
}

#[test]
fn the_computer_stands_in_for_a_missing_spymaster_and_tells_afterwards_what_it_meant() {
    let mut game = dealt(4, &[]);
    let team = game.progress.team;
    game.apply(Event::Gone(game.on(team, true).seat().unwrap())).unwrap();
    assert_eq!(game.needs(), Some(Query::Study));
    game.apply(Event::Answered(Answer::Found(r#"{"clue":"siren","cards":[0,7]}"#.into()))).unwrap();
    assert_eq!(game.view(Viewer::Table).clue, Some(Clue { word: "siren".into(), number: Some(2) }));
    game.guess(Colour::Assassin);
    game.skip_pauses();
    let detail: Detail = parlour_core::engine::from_json(&game.recap().unwrap().detail).unwrap();
    assert_eq!(detail.meanings[0].cards, [0, 7]);
}

#[test]
fn against_one_team_the_rivals_find_one_agent_and_then_two() {
    let mut game = dealt(1, &[("spymasters", "bold")]);
    let rivals = game.progress.team.other();
    let mut found = Vec::new();
    while game.recap().is_none() {
        game.apply(Event::Answered(Answer::Found("null".into()))).unwrap();
        game.skip_pauses();
        found.push(game.tally(rivals).0);
    }
    assert_eq!((found, game.recap().unwrap().won_together()), (vec![1, 3, 4, 6, 7, 8], Some(false)));
}

#[test]
fn with_words_that_it_does_not_know_a_missing_spymaster_passes_and_a_missing_team_forfeits() {
    let mut game = dealt(4, &[]);
    game.options.knows_words = false;
    let team = game.progress.team;
    game.apply(Event::Gone(game.on(team, true).seat().unwrap())).unwrap();
    assert_eq!(game.progress.log, [LogEntry::TurnEnded { team, reason: TurnEnd::Absent }]);
    game.apply(Event::Gone(game.on(team, false).seat().unwrap())).unwrap();
    assert_eq!(game.progress.outcome, Some(Outcome { winner: Some(team.other()), ending: Ending::Forfeit }));
}

#[test]
fn a_key_card_reads_back_and_a_damaged_one_says_so() {
    let game = dealt(1, &[]);
    assert_eq!(KeyCard::from_view(&game.view(Viewer::Table)), None);
    let card = KeyCard::from_view(&game.view(Viewer::Seat(Seat(0)))).unwrap();
    let text = card.to_text();
    assert_eq!(card.starter(), game.progress.team);
    assert_eq!(KeyCard::from_text(&format!("https://example.org/?card#{text}")), Some(Ok(card)));
    assert_eq!(KeyCard::from_text(&text[..text.len() - 9]), Some(Err(text::PAIRING_DAMAGED.into())));
    assert_eq!(KeyCard::from_text("hello"), None);
}
