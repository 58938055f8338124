//! The screens around the games, for as long as this device is in a room.

mod ambience;
mod chat;
mod evening;
mod extra_time;
mod finale;
mod finale_card;
mod handover;
mod host_controls;
mod introduction;
mod invite;
mod join;
mod known;
mod lobby;
mod looks;
mod news;
mod no_phone;
mod packs;
mod panels;
mod people;
mod play;
mod results;
mod screen_advice;
mod shared_screen;
mod stages;
mod toolbar;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use parlour_browser::page;
use parlour_browser::wake_lock::WakeLock;
use parlour_core::engine::Viewer;
use parlour_core::room::{Command, Dismissal, LinkState, Role, RoomView, Stage, Standing};
use parlour_kit::prelude::*;
use parlour_kit::show::{ReactionBar, RevealScreen};
use parlour_kit::{Hold, Ui, emit, setter, use_change, use_page_hidden, use_screen, use_ui};

use self::panels::Panel;
use self::play::Revealing;
use crate::games::use_game;
use crate::parts::PartyPage;
use crate::services::{Services, use_services};
use crate::session::{Session, Snapshot};
use crate::text;

/// Guests that can return by themselves have done so by then.
const CALL_BACK_MS: u32 = 2000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub session: Session,
    /// An invitation that came in the page's address.
    pub invitation: Option<String>,
}

/// All that a part of the room's screen is drawn from.
#[derive(Clone, PartialEq)]
pub struct Scene {
    ui: Ui,
    services: Services,
    session: Session,
    snapshot: Rc<Snapshot>,
    view: Rc<RoomView>,
    send: Callback<Command>,
    show: Callback<Option<Panel>>,
    panel: Option<Panel>,
    unread: usize,
    /// Given while the invitation is on show for guests who have not come back by themselves. It hides it.
    calling_back: Option<Callback<()>>,
}

#[derive(Properties, PartialEq)]
pub struct SceneProps {
    scene: Scene,
}

impl Scene {
    fn on(&self, command: Command) -> Callback<()> {
        emit(&self.send, command)
    }

    fn open(&self, panel: Panel) -> Callback<()> {
        emit(&self.show, Some(panel))
    }

    fn call_back_card(&self) -> Option<Html> {
        self.calling_back.as_ref().map(|_| Aside::CallBack(self.clone()).view())
    }

    fn is_table_screen(&self) -> bool {
        self.view.my_role() == Role::Table
    }

    /// For somebody with a device of their own in a room of them.
    fn reactions(&self) -> Option<Html> {
        (!self.view.local && !self.is_table_screen()).then(|| html! { <ReactionBar send={self.send.clone()} /> })
    }

    fn close(&self) -> Callback<()> {
        emit(&self.show, None)
    }
}

#[component]
pub fn Room(props: &Props) -> Html {
    use_memo((), |()| WakeLock::hold());
    let is_typing = use_state(|| false);
    let on_typing = use_callback(is_typing.setter(), |typing, is_typing| is_typing.set(typing));
    let session = props.session.clone();
    let Some(snapshot) = use_snapshot(&session) else { return Html::default() };
    let was_in = snapshot.view.is_some() || snapshot.advice.is_some();
    let may_wait = |view: &Rc<RoomView>| *is_typing && matches!(view.stage, Stage::Lobby { .. });
    match (snapshot.view.clone().filter(|view| !may_wait(view)), snapshot.link) {
        (_, LinkState::Dismissed(reason @ (Dismissal::Kicked | Dismissal::Closed | Dismissal::Replaced)))
            if was_in || snapshot.joining.problem.is_none() =>
        {
            Aside::Ended { reason, standings: snapshot.standings.clone() }.view()
        }
        (None, _) => {
            Aside::Outside(join::Outside { session, snapshot, invitation: props.invitation.clone(), on_typing }).view()
        }
        (Some(view), _) => html! { <Inside {session} {snapshot} {view} /> },
    }
}

/// The room alone is drawn again when the session changes, and not the app around it.
#[hook]
fn use_snapshot(session: &Session) -> Option<Rc<Snapshot>> {
    let redraw = use_force_update();
    use_memo(session.clone(), move |session| session.watch(Callback::from(move |()| redraw.force_update())));
    session.snapshot()
}

/// A screen of the room other than the game in play.
#[derive(PartialEq)]
pub enum Aside {
    Outside(join::Outside),
    Ended { reason: Dismissal, standings: Vec<Standing> },
    Stage(Scene),
    Panel(Scene),
    CallBack(Scene),
    Ambience(Scene),
    Reveal(Revealing),
}

impl Aside {
    fn view(self) -> Html {
        PartyPage::Room(Box::new(self)).view()
    }
}

pub fn draw_aside(aside: &Aside) -> Html {
    match aside {
        Aside::Outside(outside) => html! { <join::JoinPage ..outside.clone() /> },
        Aside::Ended { reason, standings } => html! { <join::Ended reason={*reason} standings={standings.clone()} /> },
        Aside::Panel(scene) => panels::panel(scene).unwrap_or_default(),
        Aside::CallBack(scene) => {
            let hide = scene.calling_back.clone().unwrap_or_default();
            invite::invite_card(scene, scene.ui.t(text::INVITE_CALL_BACK), hide).unwrap_or_default()
        }
        Aside::Ambience(scene) => html! { <ambience::Ambience scene={scene.clone()} /> },
        Aside::Reveal(Revealing { play, screens }) => html! { <RevealScreen play={play.clone()} screens={*screens} /> },
        Aside::Stage(scene) => match &scene.view.stage {
            Stage::Lobby { .. } if scene.view.local => evening::interval(scene),
            Stage::Lobby { .. } => html! { <lobby::Lobby scene={scene.clone()} /> },
            Stage::Vote { options, votes } => stages::vote(scene, options, votes),
            Stage::Settings { game } => html! { <stages::Settings scene={scene.clone()} game={*game} /> },
            Stage::Instructions { game } => html! { <introduction::Instructions scene={scene.clone()} game={*game} /> },
            Stage::Countdown { game, .. } => introduction::title_card(scene, *game),
            Stage::Results { again } => html! { <results::Results scene={scene.clone()} again={again.clone()} /> },
            Stage::Finale => html! { <finale::Finale scene={scene.clone()} /> },
            Stage::Playing => Html::default(),
        },
    }
}

#[derive(Properties, PartialEq)]
struct InsideProps {
    session: Session,
    snapshot: Rc<Snapshot>,
    view: Rc<RoomView>,
}

#[component]
fn Inside(props: &InsideProps) -> Html {
    let ui = use_ui();
    let services = use_services();
    let view = props.view.clone();
    let panel = use_state(|| None::<Panel>);
    if panel.is_some_and(|panel| !panel.has_subject(&view)) {
        panel.set(None);
    }
    let send = (*use_memo((), |()| props.session.commands())).clone();
    let show = use_callback(panel.setter(), |shown, panel| panel.set(shown));
    let close = emit(&show, None);
    // The address changes with the host.
    use_effect_with((panel.is_some(), view.host), move |(is_open, _)| {
        let catch = is_open.then(|| page::catch_back(move || close.emit(())));
        move || drop(catch)
    });
    let unread = chat::use_unread(&ui, &view, *panel == Some(Panel::Chat));
    use_effect(page::rescue_focus);
    // Its screens arrive while people read the instructions.
    let _ = use_game(view.stage.coming_game());

    use_stale_guard(&ui, &view);
    let calling_back = use_call_back(&view);
    let plays_here_alone = view.members.iter().all(|member| member.id == view.me || member.role != Role::Player);
    let is_unattended = use_page_hidden() && view.is_host() && plays_here_alone;

    news::use_link_news(&ui, props.snapshot.link == LinkState::Linked, *panel, &show);
    news::use_host_news(&ui, &view);
    news::use_member_news(&ui, &view);
    news::use_offer_news(&ui, &view);

    let scene = Scene {
        ui,
        services,
        session: props.session.clone(),
        snapshot: props.snapshot.clone(),
        view,
        send,
        show,
        panel: *panel,
        unread,
        calling_back,
    };
    let stage = match scene.view.stage {
        Stage::Playing => html! { <play::Play scene={scene.clone()} /> },
        // One device has no lobby, and is only passing through it.
        Stage::Lobby { .. } if scene.view.local && scene.view.plan.is_none() => Html::default(),
        _ => Aside::Stage(scene.clone()).view(),
    };
    let class = classes!("room", scene.is_table_screen().then_some("table-screen"));
    let game = scene.view.stage.coming_game().or(scene.view.game.as_ref().map(|frame| frame.game));
    html! {
        <div {class} data-playing={game.map(|game| game.to_string())}>
            { toolbar::lost_host(&scene) }
            { stage }
            { scene.panel.map(|_| Aside::Panel(scene.clone()).view()) }
            { ambience::has_company(&scene.view).then(|| Aside::Ambience(scene.clone()).view()) }
            if is_unattended || panels::stops_clock(&scene) {
                <Hold send={scene.send.clone()} />
            }
        </div>
    }
}

/// Guards against a stale tap or message when the screen changes or passes to somebody else.
#[hook]
fn use_stale_guard(ui: &Ui, view: &RoomView) {
    let frame = view.game.as_ref();
    use_screen((view.phase, frame.map(|frame| (frame.viewer, frame.curtain, frame.pause))));
    // Nothing that one player was told may stay up for the next.
    let hush = ui.hush.clone();
    use_change(frame.filter(|frame| frame.my_seats.len() > 1).map(|frame| frame.viewer), move |before, _| {
        if matches!(before, Some(Viewer::Seat(_))) {
            hush.emit(());
        }
    });
}

/// A host that has just opened its room again shows the invitation to whoever is still missing, until play goes on.
#[hook]
fn use_call_back(view: &RoomView) -> Option<Callback<()>> {
    let is_due = use_state(|| false);
    let set_due = setter(&is_due);
    let is_missed = view.is_host() && view.members.iter().any(|member| !member.connected);
    let is_over = use_mut_ref(|| false);
    let first_phase = *use_memo((), |()| view.phase);
    let is_playing_on = view.stage == Stage::Playing && view.game.as_ref().is_some_and(|frame| frame.pause.is_none());
    *is_over.borrow_mut() |= !is_missed || is_playing_on || view.phase != first_phase;
    let due = set_due.clone();
    use_memo((), move |()| is_missed.then(|| Timeout::new(CALL_BACK_MS, move || due.emit(true))));
    let is_wanted = *is_due && !*is_over.borrow();
    is_wanted.then(|| emit(&set_due, false))
}
