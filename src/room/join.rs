//! A guest outside the room: scanning its way in, waiting to get back in, or shown out.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use parlour_cards::REGISTRY;
use parlour_core::library::{Address, Route};
use parlour_core::pairing::Advice;
use parlour_core::room::{Dismissal, LinkState, Standing};
use parlour_kit::prelude::*;
use parlour_kit::{Confirm, QrCode, Scanner, Ui, button, card, emit, notice, page_bar, setter, use_ui, warning};

use super::looks::Introduction;
use super::results;
use crate::pages::Diagnostics;
use crate::services::{Request, Services, use_services};
use crate::session::{Joining, Opening, Session, Snapshot};
use crate::text;

/// How long an invitation from a link waits for somebody to answer the camera's permission prompt.
const CAMERA_WAIT_MS: u32 = 8000;

#[derive(Clone, Properties, PartialEq)]
pub struct Outside {
    pub session: Session,
    pub snapshot: Rc<Snapshot>,
    /// An invitation that came in the page's address.
    pub invitation: Option<String>,
    /// Hears whether a name is being typed, which must not be snatched away.
    pub on_typing: Callback<bool>,
}

#[component]
pub fn JoinPage(props: &Outside) -> Html {
    let ui = use_ui();
    let services = use_services();
    let scanning = use_state(|| false);
    let is_asking = use_state(|| false);
    let Outside { session, snapshot, invitation, on_typing } = props;
    let is_in = snapshot.link == LinkState::Linked;
    let advice = snapshot.advice.filter(|_| !is_in);
    let has_seat = snapshot.advice.is_some();
    let ask = setter(&is_asking);
    let leave = services.on(Request::Leave(None));
    let arrow = button(ui.t(if has_seat { text::MENU_LEAVE_CONFIRM } else { text::COMMON_HOME }))
        .only_icon("arrow-left")
        .on(if has_seat { emit(&ask, true) } else { leave.clone() });
    let title = ui.t(if advice.is_some() { text::LINK_TITLE } else { text::HOME_JOIN });
    let body = match advice.filter(|_| !*scanning) {
        Some(advice) => waiting(&ui, advice, Callback::from(move |()| scanning.set(true))),
        None => html! {
            <JoinPanel
                session={session.clone()}
                joining={snapshot.joining.clone()}
                invitation={invitation.clone()}
                on_typing={advice.is_none().then(|| on_typing.clone())}
                {is_in}
            />
        },
    };
    html! {
        <main class="page narrow" tabindex="-1">
            { page_bar(arrow, title, Html::default()) }
            { body }
            { advice.map(|_| without_host(&ui, &services, &snapshot.standings)) }
            if *is_asking {
                <Confirm text={text::MENU_LEAVE} on_confirm={leave} on_close={emit(&ask, false)} />
            }
        </main>
    }
}

fn waiting(ui: &Ui, advice: Advice, scan: Callback<()>) -> Html {
    let (symbol, key) = match advice {
        Advice::Scan => ("wifi-off", text::LINK_SCAN_AGAIN),
        _ => ("loader-circle", text::LINK_RECONNECTING),
    };
    html! {
        <>
            { notice("plain", symbol, ui.t(key), Html::default()) }
            { button(ui.t(text::LINK_RECONNECT)).icon("scan-line").primary().on(scan) }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub session: Session,
    pub joining: Joining,
    #[prop_or_default]
    pub invitation: Option<String>,
    /// Given for a newcomer, who may choose a name meanwhile.
    #[prop_or_default]
    pub on_typing: Option<Callback<bool>>,
    #[prop_or_default]
    pub is_in: bool,
}

/// Scans an invitation, and then shows the reply.
#[component]
pub fn JoinPanel(props: &PanelProps) -> Html {
    let ui = use_ui();
    let services = use_services();
    let is_face_to_face = use_state(|| false);
    let read_invitation = props.session.read_invitation();
    let request = services.request.clone();
    let on_text = Callback::from(move |text: String| match REGISTRY.owner_of_code(&text) {
        Some(_) => request.emit(Request::ShowCard(text)),
        None => match Address::find_in(&text) {
            Some(address) => request.emit(Request::Go(Route::parse(REGISTRY, address))),
            None => read_invitation.emit(text),
        },
    });
    // The camera opens first, because only then will the browser tell its real addresses.
    let unanswered = use_mut_ref(|| props.invitation.clone());
    let answer_link = props.session.read_invitation();
    let on_settled = Callback::from(move |_| unanswered.take().into_iter().for_each(|text| answer_link.emit(text)));
    let fallback = on_settled.clone();
    use_memo((), move |()| Timeout::new(CAMERA_WAIT_MS, move || fallback.emit(false)));

    let Joining { is_returning, reply, advice, problem } = &props.joining;
    let is_scanning = reply.is_none() && !is_returning && !props.is_in;
    let on_text = if is_scanning { on_text } else { Callback::noop() };
    let prompt = match reply {
        _ if props.is_in => text::JOIN_IS_IN,
        _ if *is_returning => text::JOIN_RETURNING,
        Some(_) => text::JOIN_SHOW_REPLY,
        None if *is_face_to_face => text::JOIN_FACE_TO_FACE_HELP,
        None => text::JOIN_SCAN,
    };
    let code =
        reply.clone().map(|text| html! { <QrCode {text} label={ui.t(text::JOIN_CODE)} testid="pairing-code" /> });
    let introduction = props.on_typing.clone().filter(|_| reply.is_some() || props.is_in);
    let turn = button(ui.t(text::INVITE_FACE_TO_FACE)).icon("switch-camera").pressed(*is_face_to_face);
    html! {
        <div class={classes!("join", is_face_to_face.then_some("face-to-face"), (!is_scanning).then_some("answered"))}>
            { problem.as_ref().map(|problem| warning(ui.say(problem))) }
            { advice.map(|advice| notice("plain", "triangle-alert", ui.t(advice), Html::default())) }
            <p role="status">{ ui.t(prompt) }</p>
            <div class="code" data-hint={ui.t(text::JOIN_REPLY_COMES)}>{ code }</div>
            <>
                if is_scanning || (*is_face_to_face && !props.is_in) {
                    <Scanner
                        key={is_face_to_face.to_string()}
                        front={*is_face_to_face}
                        paste_label={ui.t(text::JOIN_PASTE)}
                        {on_text}
                        {on_settled}
                    />
                }
            </>
            { introduction.map(|on_typing| html! { <Introduction session={props.session.clone()} {on_typing} /> }) }
            <div class="row centre">
                if let Some(text) = reply.clone() {
                    { button(ui.t(text::JOIN_COPY)).icon("copy").on(ui.copier(text)) }
                    { button(ui.t(text::JOIN_AGAIN)).icon("scan-line").on(props.session.forget_reply()) }
                } else if is_scanning {
                    { turn.on(emit(&setter(&is_face_to_face), !*is_face_to_face)) }
                }
            </div>
            <Diagnostics session={props.session.clone()} />
        </div>
    }
}

/// For a guest whose host is not coming back.
pub fn without_host(ui: &Ui, services: &Services, standings: &[Standing]) -> Html {
    let take_over = Request::Leave(Some(Opening::Host { link: None, standings: standings.to_vec() }));
    card(
        ui.t(text::LINK_HOST_GONE),
        html! {
            <>
                <p>{ ui.t(text::LINK_HOST_GONE_HELP) }</p>
                { button(ui.t(text::LINK_TAKE_OVER)).icon("crown").on(services.on(take_over)) }
            </>
        },
    )
}

#[derive(Properties, PartialEq)]
pub struct EndedProps {
    pub reason: Dismissal,
    pub standings: Vec<Standing>,
}

#[component]
pub fn Ended(props: &EndedProps) -> Html {
    let ui = use_ui();
    let services = use_services();
    let key = match props.reason {
        Dismissal::Kicked => text::PAIRING_KICKED,
        Dismissal::Replaced => text::LINK_REPLACED,
        _ => text::LINK_CLOSED,
    };
    let home = button(ui.t(text::COMMON_HOME)).only_icon("arrow-left").on(services.on(Request::Leave(None)));
    let standings = (!props.standings.is_empty())
        .then(|| card(ui.t(text::STANDINGS_TITLE), results::standings(&ui, &props.standings)));
    let join =
        button(ui.t(text::HOME_JOIN)).icon("scan-line").primary().on(services.on(Request::Leave(Some(Opening::Join))));
    html! {
        <main class="page narrow" tabindex="-1">
            { page_bar(home, ui.t(text::LINK_ENDED), Html::default()) }
            { notice("plain", "log-out", ui.t(key), Html::default()) }
            { standings }
            { join }
            { (props.reason == Dismissal::Closed).then(|| without_host(&ui, &services, &props.standings)) }
        </main>
    }
}
