//! What every game owes the app.

use parlour_content::translations::English;
use parlour_core::engine::{Company, Key, SettingKind, Settings, Way};
use parlour_games::GAMES;

#[test]
fn a_card_gives_the_length_that_its_rules_work_out() {
    let stated = GAMES.rules.iter().map(|game| (game.card.id, [game.card.usual_minutes, game.card.passed_minutes]));
    let worked_out = GAMES.rules.iter().map(|game| {
        let minutes = |passed| (game.minutes)(&Settings::default(), Company { people: 4, passed });
        (game.card.id, [false, true].map(minutes))
    });
    assert_eq!(stated.collect::<Vec<_>>(), worked_out.collect::<Vec<_>>());
}

#[test]
fn a_second_form_gives_its_length_too_and_has_three_steps() {
    let english = English::load().unwrap();
    let company = Company { people: 4, passed: true };
    let forms = GAMES.rules.iter().filter_map(|game| Some((game.card, game.card.second?, game.second?)));
    let (stated, worked_out): (Vec<_>, Vec<_>) = forms
        .map(|(card, form, rules)| {
            let step = |number| english.has(&format!("{}.{}.how.{number}", card.id, form.when.value()));
            assert!((1..=3).all(step), "{}", card.id);
            let minutes = (rules.minutes)(&Settings::default().settled(card.settings, company), company);
            ((card.id, form.usual_minutes), (card.id, minutes))
        })
        .unzip();
    assert_eq!(stated, worked_out);
}

#[test]
fn four_on_one_device_play_out_loud_unless_they_chose_otherwise_or_came_by_a_seed() {
    let cards = GAMES.cards.0.iter().filter(|card| card.settings.iter().any(|setting| setting.key == Key::WAY.name()));
    for card in cards {
        let is_aloud = |settings: &Settings, passed, is_seeded| {
            card.second_form(&card.settled(settings, Company { people: 4, passed }, is_seeded)).is_some()
        };
        let usual = Settings::default();
        assert!(is_aloud(&usual, true, false), "{}", card.id);
        assert!(!is_aloud(&usual, false, false) && !is_aloud(&usual, true, true), "{}", card.id);
        assert!(!is_aloud(&usual.set(Key::WAY, Way::Typed), true, false), "{}", card.id);
    }
}

#[test]
fn every_game_setting_and_kind_has_text() {
    let english = English::load().unwrap();
    for card in GAMES.cards.0 {
        let id = card.id;
        for key in ["name", "tagline", "linked", "one-device", "how.1", "step.1", "step.2", "step.3"] {
            assert!(english.has(&format!("{id}.{key}")), "{id}.{key}");
        }
        for kind in card.content.iter().map(|kind| kind.id) {
            assert!(english.has(&format!("kind.{kind}")) && english.has(&format!("kind.{kind}.help")), "{kind}");
        }
        for setting in card.settings.iter().filter(|setting| setting.kind != SettingKind::Packs) {
            let options = if let SettingKind::Choice { options } = setting.kind { options } else { &[] };
            // Languages go by their own names, in every locale.
            let labels = options
                .iter()
                .filter(|_| setting.key != Key::LANGUAGE.name())
                .map(|option| format!("setting.{}.{option}", setting.key));
            // Settings that several games have are worded once.
            for key in labels.chain([format!("setting.{}", setting.key)]) {
                assert!(english.has(&format!("{id}.{key}")) || english.has(&key), "{id}.{key}");
            }
        }
    }
}
