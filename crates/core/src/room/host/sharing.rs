//! A pack that a member offers to the room. The host holds one at a time, in memory only.

use std::mem;

use super::Host;
use crate::engine::{Refusal, require};
use crate::packs::Pack;
use crate::room::limits::{MAX_SENT_PACK_BYTES, REFRESHES};
use crate::room::wire::ToGuest;
use crate::room::{DeviceId, PackOffer};
use crate::text;

#[derive(Clone)]
pub struct Offer {
    pub shown: PackOffer,
    file: String,
}

impl Host {
    pub(super) fn take_pack_part(
        &mut self,
        device: DeviceId,
        offset: usize,
        part: &[u8],
        last: bool,
    ) -> Result<(), Refusal> {
        let upload = &mut self.links.of_mut(device).ok_or(text::REFUSAL_NO_SUCH_DEVICE)?.upload;
        require(offset == 0 || offset == upload.len(), text::PACKS_SEND_CUT)?;
        require(offset + part.len() <= MAX_SENT_PACK_BYTES, text::PACKS_SEND_TOO_LARGE)?;
        upload.truncate(offset);
        upload.extend_from_slice(part);
        if last {
            let text = String::from_utf8(mem::take(upload)).map_err(|_| text::PACKS_SEND_CUT)?;
            let pack = Pack::from_file(&text).ok_or(text::PACKS_SEND_CUT)??.checked(self.registry)?;
            self.offer = Some(Offer { shown: PackOffer { from: device, label: pack.label() }, file: pack.to_file() });
        }
        Ok(())
    }

    pub(super) fn hand_over_pack(&mut self, device: DeviceId, id: &str) -> Result<(), Refusal> {
        let file =
            self.offer.as_ref().filter(|offer| offer.shown.label.id == id).ok_or(text::REFUSAL_STALE)?.file.clone();
        let now_ms = self.room.now_ms;
        require(
            self.links.of_mut(device).is_some_and(|link| link.refreshes.allows(REFRESHES, now_ms)),
            text::REFUSAL_TOO_FAST,
        )?;
        self.answers.push((device, ToGuest::Pack(file)));
        Ok(())
    }
}
