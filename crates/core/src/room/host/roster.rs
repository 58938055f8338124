//! Who is in the room: its devices, their people and their roles.

use std::iter;

use serde::{Deserialize, Serialize};

use crate::engine::text::{is_blank, normalise, tidy};
use crate::engine::{Language, Refusal, Seed, require, shape};
use crate::room::limits::{MAX_NAME_CHARS, MAX_PLAYERS, MAX_WATCHERS};
use crate::room::wire::Join;
use crate::room::{COLOURS, DeviceId, Dismissal, FACES, Hello, Person, PersonId, Role};
use crate::text;

/// How many kicked devices, and how many that left, are remembered.
const MAX_REMEMBERED: usize = 64;

#[derive(Clone)]
pub struct Roster {
    pub members: Vec<Member>,
    pub kicked: Vec<Seed>,
    pub next_device: u32,
    pub host: DeviceId,
}

/// Field names are the stored format.
#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub id: DeviceId,
    /// `None` in a room restored from a backup.
    pub token: Option<Seed>,
    #[serde(with = "shape")]
    pub hello: Hello,
    #[serde(with = "shape")]
    pub role: Role,
    #[serde(with = "shape")]
    pub owner: Person,
    #[serde(with = "shape")]
    pub friends: Vec<Person>,
    pub ready: bool,
    /// Said goodbye. It is not shown or counted, but can still come back to its seat.
    pub left: bool,
    /// When it was last connected; `None` while it is.
    pub dropped_ms: Option<u64>,
    pub counter: u32,
    /// The latest refusals, for a guest that missed one and asks again.
    pub refusals: Vec<Refused>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Refused {
    pub counter: u32,
    #[serde(with = "shape")]
    pub reason: Refusal,
}

/// What the roster must know of the rest of the room.
pub struct Company {
    /// Those with a seat in the match in play, or in the one that has just ended.
    pub seated: Vec<PersonId>,
    pub in_play: bool,
    /// Those in the standings, who may have come from another room.
    pub ranked: Vec<Person>,
}

impl Company {
    pub fn is_playing(&self, person: PersonId) -> bool {
        self.in_play && self.seated.contains(&person)
    }

    /// A member who leaves in mid-game keeps a place until it ends, since the seat can be reclaimed.
    fn keeps_place(&self, member: &Member) -> bool {
        !member.left || member.people().any(|person| self.is_playing(person.id))
    }
}

impl Member {
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        iter::once(&self.owner).chain(&self.friends)
    }

    pub fn holds(&self, person: PersonId) -> bool {
        self.people().any(|held| held.id == person)
    }

    pub fn is_connected(&self) -> bool {
        self.dropped_ms.is_none()
    }
}

impl Roster {
    pub fn new() -> Self {
        Self { members: Vec::new(), kicked: Vec::new(), next_device: DeviceId::FOUNDER.0 + 1, host: DeviceId::FOUNDER }
    }

    /// Nobody holds a Table screen, so the first phone has its controls.
    pub fn remote(&self) -> Option<DeviceId> {
        self.member(self.host).filter(|host| host.role == Role::Table)?;
        self.present().find(|member| member.role == Role::Player).map(|member| member.id)
    }

    /// Whether a device has the host's controls.
    pub fn leads(&self, device: DeviceId) -> bool {
        device == self.host || Some(device) == self.remote()
    }

    pub fn member(&self, device: DeviceId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == device)
    }

    pub fn member_mut(&mut self, device: DeviceId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == device)
    }

    /// The members that have not left.
    pub fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.left)
    }

    pub fn connected_players(&self) -> impl Iterator<Item = &Member> {
        self.present().filter(|member| member.role == Role::Player && member.is_connected())
    }

    pub fn holder(&self, person: PersonId) -> Option<&Member> {
        self.members.iter().find(|member| member.holds(person))
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.members.iter().flat_map(Member::people)
    }

    /// The person as they are now called, if they are still in the room.
    pub fn current<'a>(&'a self, known: &'a Person) -> &'a Person {
        self.people().find(|person| person.id == known.id).unwrap_or(known)
    }

    /// Takes back the member that a token belongs to, if there is one.
    pub fn readmit(
        &mut self,
        is_host: bool,
        token: Seed,
        hello: &Hello,
        company: &Company,
    ) -> Result<Option<DeviceId>, Dismissal> {
        if self.kicked.contains(&token) {
            return Err(Dismissal::Kicked);
        }
        let is_this =
            |member: &Member| if member.id == self.host { is_host } else { !is_host && member.token == Some(token) };
        let Some(index) = self.members.iter().position(is_this) else { return Ok(None) };
        let member = &self.members[index];
        let role = if company.keeps_place(member) {
            member.role
        } else {
            self.free_role(member.role, member.people().count(), company)?
        };
        let member = &mut self.members[index];
        // A host from a backup has none yet, and needs one if it hands the room on.
        member.token = Some(token);
        member.hello = hello.clone();
        member.role = role;
        member.left = false;
        Ok(Some(member.id))
    }

    pub fn enrol(&mut self, is_host: bool, join: &Join, hello: Hello, company: &Company) -> Result<Member, Dismissal> {
        let role = self.free_role(join.role, 1, company)?;
        let id = if is_host { self.host } else { DeviceId(self.next_device) };
        self.next_device += 1;
        let name: String = tidy(&join.name).chars().take(MAX_NAME_CHARS).collect();
        let owner = self.new_person(join.person, if is_blank(&name) { "?" } else { &name }, company);
        let member = Member {
            id,
            token: Some(join.token),
            hello,
            role,
            owner: Person { face: known_face(join.face), ..owner },
            friends: Vec::new(),
            ready: false,
            left: false,
            dropped_ms: None,
            counter: 0,
            refusals: Vec::new(),
        };
        self.members.push(member.clone());
        Ok(member)
    }

    /// The role asked for if there is room in it, and otherwise a spectator's for a player.
    fn free_role(&self, wanted: Role, people: usize, company: &Company) -> Result<Role, Dismissal> {
        [wanted, Role::Spectator].into_iter().find(|role| self.has_room(*role, people, company)).ok_or(Dismissal::Full)
    }

    fn has_room(&self, role: Role, people: usize, company: &Company) -> bool {
        let placed = || self.members.iter().filter(|member| company.keeps_place(member));
        let players = placed().filter(|member| member.role == Role::Player);
        match role {
            Role::Player => players.flat_map(Member::people).count() + people <= MAX_PLAYERS,
            Role::Spectator | Role::Table => placed().count() - players.count() < MAX_WATCHERS,
        }
    }

    fn new_person(&self, proposed: PersonId, name: &str, company: &Company) -> Person {
        // A seat is held by its person's id, so one that is or was in use must not be claimed by naming it.
        let taken = |id| self.holder(id).is_some() || company.seated.contains(&id);
        // Somebody whom another room knew by another id keeps their standing by name.
        let by_id = company.ranked.iter().find(|known| known.id == proposed);
        let known = by_id.or_else(|| company.ranked.iter().find(|known| known.name == name && !taken(known.id)));
        let mut id = known.map_or(proposed, |known| known.id);
        while taken(id) {
            id = PersonId(id.0.wrapping_add(1));
        }
        let wearers = |colour: &u8| self.present().flat_map(Member::people).filter(|p| p.colour == *colour).count();
        Person { id, name: self.unique_name(name, id), colour: (0..COLOURS).min_by_key(wearers).unwrap_or(0), face: 0 }
    }

    /// Tells equal names apart with a number.
    fn unique_name(&self, name: &str, of: PersonId) -> String {
        let key = |name: &str| normalise(name, Language::English);
        let taken: Vec<_> = self.people().filter(|person| person.id != of).map(|person| key(&person.name)).collect();
        let stem: String = name.chars().take(MAX_NAME_CHARS - 3).collect();
        let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
        iter::once(name.to_owned()).chain(numbered).find(|name| !taken.contains(&key(name))).unwrap_or_default()
    }

    fn own_person(&mut self, device: DeviceId, id: PersonId) -> Result<&mut Person, Refusal> {
        let member = self.member_mut(device).ok_or(text::REFUSAL_NOT_YOURS)?;
        let mut people = iter::once(&mut member.owner).chain(&mut member.friends);
        Ok(people.find(|person| person.id == id).ok_or(text::REFUSAL_NOT_YOURS)?)
    }

    pub fn rename(&mut self, device: DeviceId, person: PersonId, name: &str) -> Result<(), Refusal> {
        self.own_person(device, person)?.name = self.unique_name(&checked_name(name)?, person);
        Ok(())
    }

    pub fn recolour(&mut self, device: DeviceId, person: PersonId, colour: u8) -> Result<(), Refusal> {
        self.own_person(device, person)?.colour = colour % COLOURS;
        Ok(())
    }

    pub fn set_face(&mut self, device: DeviceId, person: PersonId, face: u8) -> Result<(), Refusal> {
        self.own_person(device, person)?.face = known_face(face);
        Ok(())
    }

    pub fn set_ready(&mut self, device: DeviceId, ready: bool) -> Result<(), Refusal> {
        self.member_mut(device).ok_or(text::REFUSAL_NO_SUCH_DEVICE)?.ready = ready;
        Ok(())
    }

    /// `room` makes the same name on the same device the same person each time.
    pub fn add_friend(
        &mut self,
        device: DeviceId,
        name: &str,
        room: Seed,
        company: &Company,
    ) -> Result<Person, Refusal> {
        let name = checked_name(name)?;
        require(
            self.present().any(|member| member.id == device && member.role == Role::Player),
            text::REFUSAL_PLAYERS_ONLY,
        )?;
        require(self.has_room(Role::Player, 1, company), text::REFUSAL_PLAYERS_FULL)?;
        let proposed = room.derive(format!("{}/{name}", device.0)).to_u32();
        let person = self.new_person(PersonId(proposed), &name, company);
        self.member_mut(device).ok_or(text::REFUSAL_NOT_YOURS)?.friends.push(person.clone());
        Ok(person)
    }

    pub fn remove_friend(&mut self, device: DeviceId, person: PersonId, company: &Company) -> Result<(), Refusal> {
        require(!company.is_playing(person), text::REFUSAL_IN_PLAY)?;
        let friends = &mut self.member_mut(device).ok_or(text::REFUSAL_NOT_YOURS)?.friends;
        friends.remove(friends.iter().position(|friend| friend.id == person).ok_or(text::REFUSAL_NOT_YOURS)?);
        Ok(())
    }

    pub fn set_role(
        &mut self,
        sender: DeviceId,
        device: DeviceId,
        role: Role,
        company: &Company,
    ) -> Result<(), Refusal> {
        // The Table may act in a game, so during one only the host appoints it.
        let own_choice = sender == device && !(role == Role::Table && company.in_play);
        require(self.leads(sender) || own_choice, text::REFUSAL_HOST_ONLY)?;
        let member = self.member(device).filter(|member| !member.left).ok_or(text::REFUSAL_NO_SUCH_DEVICE)?;
        require(!member.people().any(|person| company.is_playing(person.id)), text::REFUSAL_IN_PLAY)?;
        if (member.role == Role::Player) != (role == Role::Player) {
            let full = if role == Role::Player { text::REFUSAL_PLAYERS_FULL } else { text::REFUSAL_WATCHERS_FULL };
            require(self.has_room(role, member.people().count(), company), full)?;
        }
        self.member_mut(device).ok_or(text::REFUSAL_NO_SUCH_DEVICE)?.role = role;
        Ok(())
    }

    pub fn leave(&mut self, device: DeviceId) {
        if let Some(member) = self.member_mut(device) {
            member.left = true;
        }
        let departed: Vec<_> = self.members.iter().filter(|member| member.left).map(|member| member.id).collect();
        if departed.len() > MAX_REMEMBERED {
            self.members.retain(|member| member.id != departed[0]);
        }
    }

    pub fn remove(&mut self, device: DeviceId) -> Result<Member, Refusal> {
        let removable = |member: &Member| member.id == device && device != self.host;
        let index = self.members.iter().position(removable).ok_or(text::REFUSAL_NO_SUCH_DEVICE)?;
        Ok(self.members.remove(index))
    }

    pub fn ban(&mut self, member: &Member) {
        if self.kicked.len() >= MAX_REMEMBERED {
            self.kicked.remove(0);
        }
        self.kicked.extend(member.token);
    }
}

fn checked_name(name: &str) -> Result<String, Refusal> {
    let name = tidy(name);
    require(!is_blank(&name), text::REFUSAL_NAME_EMPTY)?;
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(Refusal::new(text::REFUSAL_NAME_TOO_LONG).with(MAX_NAME_CHARS));
    }
    Ok(name)
}

/// Any other number means that none was chosen.
fn known_face(face: u8) -> u8 {
    if face <= FACES { face } else { 0 }
}
