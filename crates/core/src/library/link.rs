//! Links that start a game: a seed, a ruleset, or both. Every later release must read these the same way.

use super::table::TABLE_KEY;
use super::{Address, MAX_RULESET_NAME_CHARS};
use crate::engine::sealed::{seal, unseal};
use crate::engine::text::tidy;
use crate::engine::{
    FIRST_EDITION, GameCard, GameId, Origin, Refusal, Registry, Seed, Setting, SettingKind, Settings, from_wire,
    require, to_wire,
};
use crate::packs::EDITION;
use crate::text;

const MAX_LINK_BYTES: usize = 16 * 1024;
const SCORE_KEYS: [&str; 3] = ["beat", "run", TABLE_KEY];
/// With the settings, these are what the sum covers.
const SUMMED_KEYS: [&str; 4] = ["seed", "v", "deal", "ruleset"];
const DEAL_MARKER: &str = "D-";
const RUN_MARKER: &str = "R-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    pub game: GameId,
    pub settings: Settings,
    pub origin: Option<Origin>,
    /// The name that its settings were shared under.
    pub ruleset: Option<String>,
}

impl GameLink {
    pub fn new(game: GameId, settings: Settings, origin: Option<Origin>) -> Self {
        Self { game, settings, origin, ruleset: None }
    }

    /// Whether an address holds more than the name of a game, leaving aside what chat apps add.
    pub(super) fn is_in(registry: Registry, address: &Address) -> bool {
        let schema = address.word("play").and_then(|game| registry.named(game)).map_or(&[][..], |game| game.settings);
        let own = SUMMED_KEYS.into_iter().chain(SCORE_KEYS).chain(["sum"]);
        own.chain(schema.iter().map(|setting| setting.key)).any(|key| address.has(key))
    }

    pub fn has_score(address: &str) -> bool {
        Address::read(address).keys().any(|key| SCORE_KEYS.contains(&key))
    }

    /// `text` is all that follows the `?`.
    pub fn read(registry: Registry, text: &str) -> Result<Self, Refusal> {
        require(text.len() <= MAX_LINK_BYTES, text::SEED_DAMAGED)?;
        let address = Address::read(text);
        let edition = address.word("v").map_or(Some(FIRST_EDITION), |v| v.parse().ok()).ok_or(text::SEED_DAMAGED)?;
        require(edition <= EDITION, text::SEED_NEWER)?;
        let game = registry.named(address.word("play").unwrap_or_default()).ok_or(text::SEED_UNKNOWN_GAME)?;
        let given = game.settings.iter().filter_map(|setting| Some((setting.key, setting_in(&address, setting)?)));
        let settings =
            given.clone().fold(Settings::default(), |all, (key, text)| all.with(key, text)).clamped(game.settings);
        let is_valid = |(key, text): &(&str, &str)| settings.text(key) == *text;
        // Playing on with a default in its place would deal another game under the same name.
        if let Some(claimed) = address.word("sum") {
            // So a value that is none of ours, such as a tracker's `source`, can be passed over.
            let own = SUMMED_KEYS.into_iter().filter_map(|key| Some((key, address.text(key)?)));
            let sum = sum_of(own.chain(given.filter(is_valid)), address.has(TABLE_KEY));
            require(claimed.eq_ignore_ascii_case(&sum), text::SEED_DAMAGED)?;
        } else if let Some((key, _)) = given.into_iter().find(|pair| !is_valid(pair)) {
            return Err(Refusal::new(text::SEED_BAD_SETTING).with(key));
        }
        let origin = address.word("seed").map(|code| read_origin(&address, game, code, edition)).transpose()?;
        let has_parts = SCORE_KEYS.into_iter().chain(["deal"]).any(|key| address.has(key));
        require(origin.as_ref().map_or(!has_parts, |origin| origin.is_valid(game)), text::SEED_DAMAGED)?;
        let ruleset = address.text("ruleset").map(|name| tidy(name).chars().take(MAX_RULESET_NAME_CHARS).collect());
        Ok(Self { game: game.id, settings, origin, ruleset })
    }

    /// All that follows the `?`.
    pub fn write(&self, game: &GameCard) -> String {
        self.write_before(game, false)
    }

    /// The sum comes before all that it covers, so a link that was cut short still has it.
    pub(super) fn write_before(&self, game: &GameCard, has_table: bool) -> String {
        let origin = self.origin.as_ref();
        let edition = origin.map_or(game.edition, |origin| origin.edition);
        let settings = self.settings.clamped(game.settings);
        let defaults = Settings::default().clamped(game.settings);
        let changed = game.settings.iter().map(|setting| (setting.key, settings.text(setting.key).to_owned()));
        let dealt = origin.map(|origin| &origin.dealt).filter(|dealt| !dealt.is_empty());

        let mut summed: Vec<(&str, String)> = Vec::new();
        summed.extend(origin.map(|origin| ("seed", origin.code.clone())));
        summed.extend((edition != FIRST_EDITION).then(|| ("v", edition.to_string())));
        summed.extend(changed.filter(|(key, value)| value != defaults.text(key)));
        summed.extend(self.ruleset.clone().map(|name| ("ruleset", name)));
        summed.extend(dealt.map(|dealt| ("deal", seal(DEAL_MARKER, &to_wire(dealt)))));

        let mut query = form_urlencoded::Serializer::new(String::new());
        query.append_pair("play", &self.game);
        query.append_pair("sum", &sum_of(summed.iter().map(|(key, value)| (*key, value.as_str())), has_table));
        query.extend_pairs(origin.and_then(|origin| origin.beat).map(|score| ("beat", score.to_string())));
        let mut address = query.extend_pairs(&summed).finish();
        if let Some(rest) = address.strip_suffix('.') {
            // It would be taken for the end of a sentence.
            address = format!("{rest}%2E");
        }
        match origin.filter(|origin| !origin.run.is_empty()) {
            Some(origin) => format!("{address}#run={}", seal(RUN_MARKER, &origin.run)),
            None => address,
        }
    }
}

fn setting_in<'a>(address: &'a Address, setting: &Setting) -> Option<&'a str> {
    if setting.kind == SettingKind::Packs { address.text(setting.key) } else { address.word(setting.key) }
}

fn read_origin(address: &Address, game: &GameCard, code: &str, edition: u16) -> Result<Origin, Refusal> {
    let sealed =
        |key, marker| address.word(key).map(|text| unseal(marker, text).map_err(|_| text::SEED_DAMAGED)).transpose();
    let dealt = sealed("deal", DEAL_MARKER)?.map_or(Some(Vec::new()), |bytes| from_wire(&bytes));
    Ok(Origin {
        code: Origin::read_code(game, code)?,
        edition,
        dealt: dealt.ok_or(text::SEED_DAMAGED)?,
        beat: address.word("beat").map(str::parse).transpose().map_err(|_| text::SEED_DAMAGED)?,
        run: sealed("run", RUN_MARKER)?.unwrap_or_default(),
    })
}

/// Five hex digits that ignore order, case, and all but the letters and digits of ASCII.
fn sum_of<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>, has_table: bool) -> String {
    let hash = |(key, value): (&str, &str)| {
        let plain = value.bytes().filter(u8::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase());
        Seed::default().derive(key).derive(plain.collect::<Vec<_>>()).to_u32()
    };
    let sum = pairs.map(hash).fold(u32::from(has_table), |sum, hash| sum ^ hash);
    Seed::from_number(sum.into()).derive("sum").to_hex()[..5].to_owned()
}
