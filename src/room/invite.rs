//! The invitation, with the camera already looking for replies.

use std::cell::Cell;

use gloo::timers::callback::{Interval, Timeout};
use parlour_browser::page;
use parlour_core::room::{Command, DeviceId, LinkState, MemberView, RoomOptions};
use parlour_kit::prelude::*;
use parlour_kit::{QrCode, Scanner, button, icon, notice, person_tag, use_change};

use super::{Panel, Scene, SceneProps};
use crate::pages::Diagnostics;
use crate::text;

/// How long the invitation waits for somebody to answer the camera's permission prompt.
const CAMERA_WAIT_MS: u32 = 2500;
const RETRY_MS: u32 = 3000;
/// Each time, the host makes sure that its address is still the one in the code.
const REFRESH_MS: u32 = 15_000;
/// The invitation outlasts its move between a card and a dialog.
const MOVE_MS: u32 = 1000;

thread_local!(static COPIES_ON_SHOW: Cell<u32> = const { Cell::new(0) });

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    /// Only the code, as large as the screen allows, and the camera.
    #[prop_or_default]
    pub fills_screen: bool,
}

#[component]
pub fn Invite(props: &Props) -> Html {
    let scene = &props.scene;
    let ui = &scene.ui;
    let inviting = &scene.snapshot.inviting;
    let on_settled = use_invitation(scene);
    let link = inviting.code.as_ref().map(|code| format!("{}?join#{code}", page::base_url()));
    let code =
        link.clone().map(|text| html! { <QrCode {text} label={ui.t(text::INVITE_CODE)} testid="pairing-code" /> });
    let copy = button(ui.t(text::INVITE_COPY)).only_icon("copy").class("quiet").disabled(link.is_none());
    let enlarge = if page::is_large() { text::INVITE_ENLARGE } else { text::INVITE_FACE_TO_FACE };
    let first_step = match (props.fills_screen && !page::is_large(), inviting.one_at_a_time) {
        (true, _) => text::INVITE_FACE_TO_FACE_HELP,
        (false, true) => text::INVITE_STEP_1_SINGLY,
        (false, false) => text::INVITE_STEP_1,
    };
    html! {
        <div class={classes!("invite", props.fills_screen.then_some("fills-screen"))}>
            <div class="step shows">
                { step("1", ui.t(first_step)) }
                <div class="code">{ code }</div>
                if !props.fills_screen {
                    <div class="row centre">
                        { button(ui.t(enlarge)).icon("maximize").class("quiet").on(scene.open(Panel::LargeInvite)) }
                        { copy.on(ui.copier(link.unwrap_or_default())) }
                    </div>
                }
            </div>
            <div class="step reads">
                { step("2", ui.t(text::INVITE_STEP_2)) }
                <Scanner
                    front=true
                    takes_all=true
                    paste_label={ui.t(text::INVITE_PASTE)}
                    on_text={scene.session.read_reply()}
                    {on_settled}
                />
                <Arrivals scene={scene.clone()} />
            </div>
            <div class="status">
                { inviting.advice.map(|advice| notice("plain", "triangle-alert", ui.t(advice), Html::default())) }
                { lock(scene) }
                { problem(scene) }
            </div>
            if !props.fills_screen {
                { trouble(scene) }
            }
        </div>
    }
}

fn step(number: &str, text: String) -> Html {
    html! {
        <p>
            <b>{ number }</b>
            { text }
        </p>
    }
}

fn trouble(scene: &Scene) -> Html {
    let checklist = button(scene.ui.t(text::PARTY_TITLE)).icon("list-checks").class("quiet");
    html! {
        <div class="trouble">
            { checklist.on(scene.open(Panel::Checklist)) }
            <Diagnostics session={scene.session.clone()} />
        </div>
    }
}

fn lock(scene: &Scene) -> Option<Html> {
    let Scene { ui, view, .. } = scene;
    let unlocking = scene.on(Command::SetOptions(RoomOptions { locked: false, ..view.options }));
    let unlock = view.leads().then(|| button(ui.t(text::INVITE_UNLOCK)).on(unlocking));
    view.options
        .locked
        .then(|| notice("plain", "triangle-alert", ui.t(text::INVITE_LOCKED), unlock.into_iter().collect()))
}

fn problem(scene: &Scene) -> Option<Html> {
    let ui = &scene.ui;
    let inviting = &scene.snapshot.inviting;
    let retry = inviting.code.is_none().then(|| button(ui.t(text::COMMON_RETRY)).on(scene.session.want_invitation()));
    Some(notice("warn", "triangle-alert", ui.say(inviting.problem.as_ref()?), retry.into_iter().collect()))
}

/// Who has come in while the invitation has been on show, so that they know to put their phone down.
#[component]
fn Arrivals(props: &SceneProps) -> Html {
    let Scene { ui, view, snapshot, .. } = &props.scene;
    let here: Vec<DeviceId> = view.members.iter().filter(|member| member.connected).map(|member| member.id).collect();
    let order = use_mut_ref(|| here.iter().map(|device| (*device, false)).collect::<Vec<_>>());
    let mut order = order.borrow_mut();
    order.retain(|(device, _)| here.contains(device));
    for device in here {
        if order.iter().all(|(listed, _)| *listed != device) {
            order.insert(0, (device, true));
        }
    }
    let arrived = order.iter().filter(|(_, is_new)| *is_new).filter_map(|(device, _)| view.member(*device));
    let row = |member: &MemberView| {
        html! { <li key={member.id.0}>{ person_tag(&member.owner) }{ ui.t(text::INVITE_IS_IN) }</li> }
    };
    html! {
        <ul class="arrivals" aria-live="polite">
            if snapshot.inviting.connecting {
                <li>{ icon("loader-circle") }{ ui.t(text::INVITE_CONNECTING) }</li>
            }
            { arrived.map(row).collect::<Html>() }
        </ul>
    }
}

/// Keeps an invitation on offer. The callback hears whether the camera has opened.
#[hook]
fn use_invitation(scene: &Scene) -> Callback<bool> {
    let inviting = &scene.snapshot.inviting;
    let want = scene.session.want_invitation();
    // The camera opens first, because only then will the browser tell its real addresses.
    let asked_with_camera = use_mut_ref(|| None::<bool>);
    let ask = Callback::from({
        let want = want.clone();
        move |camera: bool| {
            let before = *asked_with_camera.borrow();
            if before < Some(camera) {
                asked_with_camera.replace(Some(camera));
                want.emit(());
            }
        }
    });
    // Guests that drop out may be the first sign of a new address.
    let missing = scene.view.members.iter().filter(|member| !member.connected).count();
    let again = want.clone();
    use_change((scene.snapshot.link, scene.view.host, missing), move |_, (link, ..)| {
        if *link == LinkState::Linked {
            again.emit(());
        }
    });
    let fallback = ask.clone();
    use_memo((), move |()| Timeout::new(CAMERA_WAIT_MS, move || fallback.emit(false)));
    // The browser may say that it is online before it has an address to offer, or never say so.
    use_memo(inviting.code.is_none(), move |is_lacking| {
        Interval::new(if *is_lacking { RETRY_MS } else { REFRESH_MS }, move || want.emit(()))
    });
    let hide = scene.session.hide_invitation();
    use_effect_with((), move |()| {
        COPIES_ON_SHOW.set(COPIES_ON_SHOW.get() + 1);
        move || withdraw(hide)
    });
    ask
}

fn withdraw(hide: Callback<()>) {
    COPIES_ON_SHOW.set(COPIES_ON_SHOW.get() - 1);
    let hide_if_unseen = move || {
        if COPIES_ON_SHOW.get() == 0 {
            hide.emit(());
        }
    };
    Timeout::new(MOVE_MS, hide_if_unseen).forget();
}

/// The invitation as a card of a page, unless a dialog has it.
pub fn invite_card(scene: &Scene, title: String, hide: Callback<()>) -> Option<Html> {
    let hide = button(scene.ui.t(text::INVITE_HIDE)).only_icon("chevron-up").class("quiet").on(hide);
    (!matches!(scene.panel, Some(Panel::Invite | Panel::LargeInvite))).then(|| {
        html! {
            <section class="card inviting">
                <div class="row spread">
                    <h2>{ title }</h2>
                    { hide }
                </div>
                <Invite scene={scene.clone()} />
            </section>
        }
    })
}
