//! Sounds, synthesised from a few notes each.

use std::cell::RefCell;

use gloo::events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use crate::bindings::navigator;
use crate::js::{self, OrWarn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Flip,
    Miss,
    Swap,
    Fanfare,
    Doom,
    Win,
    Connected,
    Disconnected,
    Tick,
    Chime,
    Whoosh,
    Drumroll,
    Fall,
    Crash,
    Hammer,
    Coins,
    Climb,
}

#[derive(Clone, Copy)]
pub(crate) struct Note {
    start_ms: u16,
    length_ms: u16,
    from_hz: u16,
    to_hz: u16,
}

const fn slide(start_ms: u16, length_ms: u16, from_hz: u16, to_hz: u16) -> Note {
    Note { start_ms, length_ms, from_hz, to_hz }
}

pub(crate) const fn held(start_ms: u16, length_ms: u16, hz: u16) -> Note {
    slide(start_ms, length_ms, hz, hz)
}

const VOLUME: f32 = 0.2;
const DRUMROLL: [Note; 16] = run(65, 110, 4);
const COINS: [Note; 8] = run(90, 988, 110);

/// Short notes that rise step by step.
const fn run<const COUNT: usize>(step_ms: u16, first_hz: u16, rise_hz: u16) -> [Note; COUNT] {
    let mut notes = [held(0, 0, 0); COUNT];
    let mut place = 0;
    while place < COUNT {
        let hz = first_hz + rise_hz * place as u16;
        notes[place] = held(step_ms * place as u16, 2 * step_ms, hz);
        place += 1;
    }
    notes
}

impl Sound {
    fn score(self) -> (OscillatorType, &'static [Note]) {
        use OscillatorType::{Sawtooth, Sine, Square, Triangle};
        match self {
            Self::Flip => (Triangle, const { &[slide(0, 70, 330, 520), held(60, 160, 784)] }),
            Self::Miss => (Triangle, const { &[slide(0, 70, 330, 420), slide(70, 240, 262, 196)] }),
            Self::Swap => (Sine, const { &[slide(0, 90, 700, 350), slide(90, 110, 350, 800)] }),
            Self::Fanfare => (
                Triangle,
                const { &[held(0, 120, 392), held(120, 120, 523), held(240, 120, 659), held(360, 400, 784)] },
            ),
            Self::Doom => (Sawtooth, const { &[slide(0, 1100, 147, 49), slide(0, 1100, 156, 52)] }),
            Self::Win => (
                Triangle,
                const {
                    &[
                        held(0, 140, 523),
                        held(140, 140, 659),
                        held(280, 140, 784),
                        held(420, 800, 1047),
                        held(420, 800, 659),
                    ]
                },
            ),
            Self::Connected => (Sine, const { &[held(0, 110, 587), held(110, 240, 880)] }),
            Self::Disconnected => (Sine, const { &[held(0, 110, 587), slide(110, 300, 392, 370)] }),
            Self::Tick => (Sine, const { &[slide(0, 60, 1000, 900)] }),
            Self::Chime => (Sine, const { &[held(0, 350, 988), held(0, 250, 1480)] }),
            Self::Whoosh => (Sine, const { &[slide(0, 260, 180, 900)] }),
            Self::Drumroll => (Triangle, &DRUMROLL),
            Self::Fall => (Triangle, const { &[slide(0, 380, 520, 130), slide(340, 160, 90, 50)] }),
            Self::Crash => (
                Square,
                const {
                    &[
                        slide(0, 160, 200, 700),
                        slide(500, 300, 233, 61),
                        slide(500, 260, 349, 83),
                        slide(520, 200, 1245, 311),
                    ]
                },
            ),
            Self::Hammer => (Square, const { &[slide(250, 70, 190, 70), slide(430, 130, 170, 55)] }),
            Self::Coins => (Sine, &COINS),
            Self::Climb => {
                (Triangle, const { &[slide(0, 200, 330, 494), slide(180, 200, 440, 659), slide(360, 380, 587, 880)] })
            }
        }
    }
}

thread_local!(static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) });

/// Browsers start sound only from a tap, and iOS suspends it again after a lock. So every tap wakes it.
pub fn wake_on_taps() -> [EventListener; 2] {
    let document = gloo::utils::document();
    // Opening the hardware is slow, so it is done as the finger comes down and not along with the tap's own work.
    [EventListener::new(&document, "pointerdown", |_| open()), EventListener::new(&document, "click", |_| wake())]
}

fn open() {
    if CONTEXT.with_borrow(Option::is_none) {
        // This mixes with the party's music, at the price of obeying an iPhone's mute switch.
        navigator().audio_session().inspect(|session| session.set_type("ambient"));
        CONTEXT.set(AudioContext::new().or_warn("start the sound"));
    }
}

fn wake() {
    open();
    if let Some(context) = CONTEXT.with_borrow(Option::clone).filter(|context| !is_running(context)) {
        js::start("wake the sound", context.resume());
    }
}

/// Gives the audio hardware back.
pub fn release() {
    CONTEXT.take().iter().for_each(|context| js::start("stop the sound", context.close()));
}

fn is_running(context: &AudioContext) -> bool {
    context.state() == AudioContextState::Running
}

/// Notes given to a suspended context would all sound together when it wakes.
pub(crate) fn running_context() -> Option<AudioContext> {
    CONTEXT.with_borrow(Option::clone).filter(is_running)
}

pub fn play(sound: Sound) {
    let (wave, notes) = sound.score();
    if let Some(context) = running_context() {
        let voice = Voice { wave, volume: VOLUME, from_seconds: context.current_time() };
        notes.iter().try_for_each(|note| play_note(&context, voice, *note)).or_warn("play a sound");
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Voice {
    pub wave: OscillatorType,
    pub volume: f32,
    /// What its notes' starts count from, by the context's clock.
    pub from_seconds: f64,
}

pub(crate) fn play_note(context: &AudioContext, voice: Voice, note: Note) -> Result<(), JsValue> {
    let start = voice.from_seconds + f64::from(note.start_ms) / 1000.0;
    let end = start + f64::from(note.length_ms) / 1000.0;
    let oscillator = context.create_oscillator()?;
    let volume = context.create_gain()?;
    oscillator.set_type(voice.wave);
    oscillator
        .frequency()
        .set_value_at_time(f32::from(note.from_hz), start)?
        .exponential_ramp_to_value_at_time(f32::from(note.to_hz), end)?;
    volume
        .gain()
        .set_value_at_time(0.0, start)?
        .linear_ramp_to_value_at_time(voice.volume, start + 0.01)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}

/// A short tick, on devices that can.
pub fn vibrate() {
    navigator().vibrate(8).ok();
}

/// A buzz that is felt in a pocket.
pub fn buzz() {
    navigator().vibrate(120).ok();
}
