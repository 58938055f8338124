//! All that the app knows of the game before loading it.

use parlour_core::choice;
use parlour_core::engine::{
    Amount, CellRule, Column, ContentKind, GameCard, GameId, Key, Language, SECOND_EDITION, Setting, SettingKind,
};

pub const ANSWER_CHARS: usize = 60;
pub const LIE_CHARS: usize = 40;

pub const CARD: GameCard = GameCard {
    id: GameId::new("tall-tales"),
    edition: SECOND_EDITION,
    min_players: 3,
    min_people: 3,
    usual_minutes: 10,
    passed_minutes: 16,
    max_passing: 6,
    content: &[PROMPTS, FACTS],
    settings: &[Key::LANGUAGE.setting, MIX.setting, LENGTH.setting, TIME.setting, Key::CHEEKY.setting, Setting::PACKS],
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

choice! {
    pub enum Mix { Mixed = "mixed", Punchline = "punchline", Bluff = "bluff" }
}

choice! {
    pub enum Length { Auto = "auto", Short = "short", Medium = "medium", Long = "long" }
}

pub const MIX: Key<Mix> = Key::choice("mix");
pub const LENGTH: Key<Length> = Key::choice("length");
pub const TIME: Key<u32> = Key::number("time", SettingKind::Seconds { min: 20, max: 90, step: 5, default: 45 });

const fn three_unless(mix: Mix) -> Amount {
    Amount::Either { when: MIX.is(mix.name()), then: &Amount::Exactly(0), otherwise: &Amount::Exactly(3) }
}

pub const PROMPTS: ContentKind = ContentKind {
    id: "punchlines",
    languages: &Language::ALL,
    columns: &[
        Column { headings: &["punchline", "punchlines"], max_chars: 140, required: true },
        Column { headings: &["examples", "example", "answers"], max_chars: 250, required: false },
    ],
    has_levels: false,
    is_word: false,
    needed: three_unless(Mix::Bluff),
    rule: None,
};

const DECOY: Column = Column { headings: &["wrong", "decoy", "lie", "yalan"], max_chars: LIE_CHARS, required: true };

pub const FACTS: ContentKind = ContentKind {
    id: "facts",
    languages: &Language::ALL,
    columns: &[
        Column { headings: &["fact", "facts", "bilgi"], max_chars: 200, required: true },
        Column { headings: &["answer", "truth", "gercek"], ..DECOY },
        DECOY,
        Column { required: false, ..DECOY },
        Column { required: false, ..DECOY },
        Column { headings: &["source", "kaynak"], max_chars: 100, required: false },
        Column { headings: &["aliases", "alias"], max_chars: 250, required: false },
    ],
    has_levels: false,
    is_word: false,
    needed: three_unless(Mix::Punchline),
    rule: Some(CellRule::DistinctOptions(4)),
};
