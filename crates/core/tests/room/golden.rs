//! The bytes of every wire message, pinned for each room version.
//!
//! A device cannot read a message whose shape has changed, and drops it in silence. So any change must raise
//! `ROOM_VERSION`, which makes the two refuse to pair and say why.

use std::fs;

use parlour_core::engine::aloud::{Circle, Sides};
use parlour_core::engine::{
    Attachment, Award, Cue, Draft, Feat, Origin, Pace, PackLabel, Phrase, Placing, Recap, Seed, Settings, Tally, Text,
    Timing, Viewer,
};
use parlour_core::pairing::{Address, Credentials, Description, Move, Signal, Ticket};
use parlour_core::room::wire::{Join, ROOM_VERSION, Request, ToGuest, ToHost};
use parlour_core::room::{
    AgainVote, ChatLine, DeviceId, Dismissal, Estate, Finished, GameChoice, Hello, MemberView, Memory, PackOffer,
    Pause, Person, PersonId, Plan, Player, Reaction, RevealView, RoomOptions, SeatView, Standing,
};
use parlour_core::session::Parcel;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::*;

const DEVICE: DeviceId = DeviceId(3);
const PERSON: PersonId = PersonId(300);
const SEAT: Seat = Seat(2);
const SEED: Seed = Seed(*b"sixteen bytes ..");
const OPTIONS: RoomOptions = RoomOptions {
    locked: true,
    pace: Pace::Doubled,
    spectators_see_secrets: false,
    family_filter: true,
    is_easy: true,
};

fn game() -> GameId {
    GameId::new("game")
}

fn settings() -> Settings {
    Settings::default().with("key", "value")
}

fn phrase() -> Phrase {
    Phrase::new(Text::new("why")).with(7)
}

fn person() -> Person {
    Person { id: PERSON, name: "Name".into(), colour: 5, face: 6 }
}

fn origin() -> Origin {
    Origin { code: "CODE".into(), edition: 1, dealt: vec![8], beat: Some(-9), run: vec![10] }
}

fn draft() -> Draft {
    Draft { seat: SEAT, action: vec![11] }
}

fn hello() -> Hello {
    Hello { room_version: 1, build: "build".into(), games: vec![(game().to_string(), 12)] }
}

fn to_host() -> Vec<ToHost> {
    vec![
        ToHost::Hello(hello()),
        ToHost::Ping,
        ToHost::Pong,
        ToHost::Join(Join {
            token: SEED,
            attempt: 13,
            person: PERSON,
            name: "Name".into(),
            face: 6,
            role: Role::Table,
        }),
        ToHost::Request(Request { counter: 14, phase: 15, order: Some(16), command: Command::Skip }),
        ToHost::Draft { phase: 15, draft: draft() },
        ToHost::Refresh,
        ToHost::Signal(vec![17]),
        ToHost::Leave,
    ]
}

fn to_guest() -> Vec<ToGuest> {
    let timing = Timing { total_ms: 900, remaining_ms: 800, running: true, is_slowed: false };
    vec![
        ToGuest::Hello(hello()),
        ToGuest::Ping,
        ToGuest::Pong,
        ToGuest::Door { room: SEED },
        ToGuest::Dismissed(Dismissal::Kicked),
        ToGuest::Welcome { counter: 14, phase: 15, drafts: vec![draft()] },
        ToGuest::View { whole: true, patch: vec![18], clock: Some(Some(timing)) },
        ToGuest::Done { counter: 14, order: Some(16) },
        ToGuest::Refused { counter: 14, reason: phrase() },
        ToGuest::Saved { counter: 14 },
        ToGuest::Signal(vec![17]),
        ToGuest::Notice(phrase()),
        ToGuest::Pack("file".into()),
        ToGuest::Attachment(vec![19]),
    ]
}

fn commands() -> Vec<Command> {
    vec![
        Command::Play { seat: Some(SEAT), action: vec![11] },
        Command::Lift(SEAT),
        Command::Rename { person: PERSON, name: "Name".into() },
        Command::Recolour { person: PERSON, colour: 5 },
        Command::AddPerson { name: "Name".into() },
        Command::RemovePerson(PERSON),
        Command::SetRole { device: DEVICE, role: Role::Table },
        Command::Ready(true),
        Command::Chat { text: "text".into(), team_only: true },
        Command::Pick { game: game() },
        Command::CallVote,
        Command::Vote { game: game() },
        Command::Tune { game: game(), key: "key".into(), value: "value".into() },
        Command::TuneAll { game: game(), settings: settings() },
        Command::Proceed,
        Command::ToLobby,
        Command::Again(true),
        Command::Restart,
        Command::Pause(true),
        Command::Hold(true),
        Command::AddTime,
        Command::Skip,
        Command::Kick(DEVICE),
        Command::SetOptions(OPTIONS),
        Command::Inherit { from: DEVICE, to: DeviceId(4) },
        Command::GiveToBot(SEAT),
        Command::Seed { game: game(), origin: Some(origin()) },
        Command::OfferPack { offset: 20, part: vec![21], last: true },
        Command::TakePack("id".into()),
        Command::SetFace { person: PERSON, face: 6 },
        Command::AddPersonTo { device: DEVICE, name: "Name".into() },
        Command::HandOver(DEVICE),
        Command::OpenSettings { game: game() },
        Command::Hurry { reveal: 33, beat: 34 },
        Command::HoldReveal(true),
        Command::SkipReveal(33),
        Command::React(4),
        Command::Plan(vec![game()]),
        Command::NextGame,
        Command::Finale,
        Command::NewEvening,
        Command::ExtraTime { name: "name".into(), is_given: true },
    ]
}

fn end() -> Description {
    let credentials = Credentials { user: "user".into(), password: "password".into() };
    Description { credentials, fingerprint: [23; 32], addresses: vec![(Address::V4([1, 2, 3, 4]), 22)] }
}

fn signals() -> Vec<Signal> {
    vec![
        Signal::WaysBack { here: end(), tickets: vec![Ticket { offer: end(), credentials: end().credentials }] },
        Signal::WantInvitation,
        Signal::Invitation { code: "code".into(), is_for_all: true },
        Signal::Reply("code".into()),
        Signal::Outcome { problem: Some(phrase()), is_connecting: true },
        Signal::Move(Move::Ready),
    ]
}

fn moves() -> Vec<Move> {
    vec![
        Move::Introduce(DEVICE),
        Move::Offer(DEVICE, end()),
        Move::Answer(DEVICE, end()),
        Move::Ready,
        Move::Estate { part: vec![32], last: true },
        Move::Declined(phrase()),
        Move::CalledOff,
    ]
}

fn parcel() -> Parcel {
    let estate = Estate { heir: DEVICE, room: "room".into(), log: vec!["event".into()] };
    Parcel { estate, known: vec![(DEVICE, [23; 32])] }
}

fn stages() -> Vec<Stage> {
    vec![
        Stage::Lobby { suggested: Some(game()) },
        Stage::Vote { options: vec![game()], votes: vec![(DEVICE, game())] },
        Stage::Settings { game: game() },
        Stage::Instructions { game: game() },
        Stage::Countdown { game: game(), again: true },
        Stage::Playing,
        Stage::Results { again: Some(AgainVote { asker: DEVICE, accepted: vec![DeviceId(4)] }) },
        Stage::Finale,
    ]
}

fn cues() -> Vec<Cue<Vec<u8>>> {
    vec![Cue::Moment(vec![35]), Cue::Points(Tally { gains: vec![-36], totals: Some(vec![37]) }), Cue::Ranks]
}

fn feats() -> Vec<Feat> {
    vec![
        Feat::Drawing { subject: "subject".into(), strokes: Vec::new() },
        Feat::Word("word".into()),
        Feat::Upset { from_rank: 38 },
    ]
}

fn finished() -> Finished {
    let filters = vec![("key".to_owned(), "value".to_owned())];
    let recap = Recap {
        placings: vec![Placing { seat: SEAT, rank: 1, score: -24, filters: filters.clone() }],
        awards: vec![Award { key: "award".into(), icon: "icon".into(), seats: vec![SEAT] }],
        summary: phrase(),
        search_words: vec!["word".into()],
        filters,
        detail: "detail".into(),
    };
    let players = vec![Player { person: person(), bot: false }];
    Finished {
        id: "id".into(),
        game: game(),
        settings: settings(),
        players,
        my_seats: vec![SEAT],
        recap,
        origin: origin(),
    }
}

fn room_view() -> RoomView {
    let member = MemberView {
        id: DEVICE,
        role: Role::Table,
        owner: person(),
        friends: vec![person()],
        connected: true,
        ready: false,
        build: "build".into(),
    };
    let choice = GameChoice {
        id: game(),
        settings: settings(),
        obstacle: Some(phrase()),
        is_seeded: true,
        origin: Some(origin()),
    };
    let frame = GameFrame {
        game: game(),
        serial: 25,
        informal: false,
        is_second_form: true,
        circle: Some(Circle::in_teams(5, 3)),
        seats: vec![SeatView { player: Player { person: person(), bot: false }, present: true }],
        my_seats: vec![SEAT],
        viewer: Viewer::Seat(SEAT),
        is_table: true,
        has_controls: false,
        has_team: true,
        curtain: Some(SEAT),
        pause: Some(Pause::Restarted),
        pool_restarts: 26,
        is_awaited: true,
        filled: vec![39],
        view: Some(vec![27]),
        reveal: Some(RevealView { id: 33, progress: Some((40, 41)), cues: cues(), beat_ms: 42, is_held: true }),
        attachments: vec![Attachment::from_bytes(vec![19])],
    };
    let label = PackLabel { kind: "kind".into(), id: "id".into(), count: 28, name: "Pack".into() };
    RoomView {
        me: DEVICE,
        host: DeviceId(4),
        remote: Some(DeviceId(5)),
        heir: Some(DeviceId(6)),
        local: false,
        options: OPTIONS,
        members: vec![member],
        games: vec![choice],
        standings: vec![Standing { person: person(), points: 29, gained: 30 }],
        unhurried: vec![PERSON],
        plan: Some(Plan { games: vec![game()], played: 1 }),
        memories: vec![Memory { person: person(), game: game(), merit: 43, feat: Feat::Upset { from_rank: 38 } }],
        stage: Stage::Playing,
        phase: 15,
        game: Some(frame),
        finished: Some(finished()),
        chat: vec![ChatLine { at_ms: 31, author: person(), text: "text".into(), audience: Some(vec![PERSON]) }],
        offer: Some(PackOffer { from: DEVICE, label }),
        reactions: vec![Reaction { at_ms: 44, from: DEVICE, kind: 4 }],
    }
}

fn line(name: &str, message: &impl Serialize) -> String {
    format!("{name} {}\n", data_encoding::HEXLOWER.encode(&to_wire(message)))
}

/// A line for each variant. It fails if one is left out.
fn variants<T: Serialize + DeserializeOwned>(name: &str, samples: &[T]) -> String {
    let tags: Vec<usize> = samples.iter().map(|sample| to_wire(sample)[0].into()).collect();
    assert_eq!(tags, Vec::from_iter(0..samples.len()), "{name} needs one sample for each variant, in order");
    let next_variant = [&[samples.len() as u8][..], &[0; 256]].concat();
    assert!(from_wire::<T>(&next_variant).is_none(), "{name} has a variant with no sample");
    samples.iter().map(|sample| line(name, sample)).collect()
}

#[test]
fn no_message_changes_within_a_room_version() {
    use Dismissal::{Closed, Full, Incompatible, Kicked, Locked, Replaced};
    let lines = [
        variants("ToHost", &to_host()),
        variants("ToGuest", &to_guest()),
        variants("Command", &commands()),
        variants("Signal", &signals()),
        variants("Move", &moves()),
        variants("Stage", &stages()),
        variants("Cue", &cues()),
        variants("Feat", &feats()),
        variants("Dismissal", &[Incompatible, Full, Locked, Kicked, Closed, Replaced]),
        variants("Role", &[Role::Player, Role::Spectator, Role::Table]),
        variants("Pace", &[Pace::Normal, Pace::Doubled, Pace::Off]),
        variants("Pause", &[Pause::Asked, Pause::Restarted, Pause::TooFewPlayers]),
        variants("Viewer", &[Viewer::Seat(SEAT), Viewer::Table, Viewer::Spectator { secrets: true }]),
        variants("Sides", &[Sides::Each, Sides::Teams(3), Sides::Together]),
        variants("Address", &[Address::V4([1; 4]), Address::V6([2; 16]), Address::Mdns([3; 16])]),
        line("Parcel", &parcel()),
        line("RoomView", &room_view()),
    ]
    .concat();
    let path = format!("tests/fixtures/wire/room-{ROOM_VERSION}.txt");
    let pinned = fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap_or_default();
    assert!(lines == pinned, "The wire has changed. Raise ROOM_VERSION, and store this in place of {path}:\n{lines}");
}
