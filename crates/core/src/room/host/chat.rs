//! Chat.

use super::Host;
use crate::engine::text::{is_blank, tidy};
use crate::engine::{Refusal, require};
use crate::room::limits::{CHAT, CHAT_LINES_KEPT, MAX_CHAT_CHARS};
use crate::room::{ChatLine, DeviceId, PersonId};
use crate::text;

#[derive(Clone, Default)]
pub struct Chat {
    pub lines: Vec<ChatLine>,
}

impl Chat {
    fn add(&mut self, mut line: ChatLine) {
        if let Some(last) = self.lines.last() {
            line.at_ms = line.at_ms.max(last.at_ms + 1);
        }
        if self.lines.len() >= CHAT_LINES_KEPT {
            self.lines.remove(0);
        }
        self.lines.push(line);
    }

    pub fn readable_by(&self, reader: PersonId, sees_all: bool) -> Vec<ChatLine> {
        let is_readable =
            |line: &&ChatLine| sees_all || line.audience.as_ref().is_none_or(|team| team.contains(&reader));
        self.lines.iter().filter(is_readable).cloned().collect()
    }

    pub fn mask(&mut self, masked: impl Fn(&str) -> String) {
        for line in &mut self.lines {
            line.text = masked(&line.text);
            line.author.name = masked(&line.author.name);
        }
    }
}

impl Host {
    pub(super) fn chat(&mut self, device: DeviceId, text: &str, team_only: bool) -> Result<(), Refusal> {
        let text = tidy(text);
        require(!is_blank(&text), text::REFUSAL_CHAT_EMPTY)?;
        if text.chars().count() > MAX_CHAT_CHARS {
            return Err(Refusal::new(text::REFUSAL_CHAT_TOO_LONG).with(MAX_CHAT_CHARS));
        }
        let author = self.shown(&self.room.roster.member(device).ok_or(text::REFUSAL_NO_SUCH_DEVICE)?.owner);
        let audience = if team_only { Some(self.team_of(device).ok_or(text::REFUSAL_NO_TEAM)?) } else { None };
        let now_ms = self.room.now_ms;
        require(
            self.links.of_mut(device).is_some_and(|link| link.chat.allows(CHAT, now_ms)),
            text::REFUSAL_CHAT_TOO_FAST,
        )?;
        let text = self.masked(&text);
        self.room.chat.add(ChatLine { at_ms: now_ms, author, text, audience });
        Ok(())
    }

    /// The team of the device's owner, while a game with teams is on.
    pub(super) fn team_of(&self, device: DeviceId) -> Option<Vec<PersonId>> {
        let table = self.table.as_ref().filter(|_| self.room.evening.is_playing())?;
        let rules = table.game.rules();
        let team = rules.team(table.seat_of(self.room.roster.member(device)?.owner.id)?)?;
        Some(
            table
                .seats()
                .filter(|(seat, _)| rules.team(*seat) == Some(team))
                .map(|(_, holder)| holder.person.id)
                .collect(),
        )
    }
}
