//! Quiet music: a bass and a broken chord, going round four bars.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Interval;
use web_sys::{AudioContext, OscillatorType};

use crate::audio::{Voice, held, play_note, running_context};
use crate::js::OrWarn;
use crate::page;

const WAKE_MS: u32 = 200;
const AHEAD_SECONDS: f64 = 0.45;
const TIGHT_MS: u64 = 10_000;
const STEP_MS: u16 = 290;
const TIGHT_STEP_MS: u16 = 175;
const STEPS_A_BAR: usize = 8;
/// Two octaves of C major.
const SCALE_HZ: [u16; 14] = [131, 147, 165, 175, 196, 220, 247, 262, 294, 330, 349, 392, 440, 494];
/// The degree of each bar's chord.
const ROUNDS: [[usize; 4]; 4] = [[0, 5, 3, 4], [5, 3, 0, 4], [1, 4, 0, 5], [0, 3, 5, 4]];
/// Degrees above the chord's root. `None` is a rest.
const FIGURES: [[Option<usize>; STEPS_A_BAR]; 3] = [
    [None, Some(2), Some(4), None, Some(7), None, Some(4), Some(2)],
    [Some(4), None, Some(2), Some(4), None, Some(7), None, None],
    [None, None, Some(7), Some(4), None, Some(2), None, Some(4)],
];

/// It plays until it is dropped.
pub struct Music {
    deadline_ms: Rc<Cell<Option<u64>>>,
    _timer: Interval,
}

impl Music {
    /// Each number is another tune.
    pub fn start(tune: usize) -> Self {
        let deadline_ms = Rc::new(Cell::new(None));
        let deadline = deadline_ms.clone();
        let mut step = 0;
        let mut next_seconds = 0.0_f64;
        let timer = Interval::new(WAKE_MS, move || {
            let Some(context) = running_context() else { return };
            let is_tight = deadline.get().is_some_and(|at_ms| page::now_ms() + TIGHT_MS > at_ms);
            next_seconds = next_seconds.max(context.current_time());
            while next_seconds < context.current_time() + AHEAD_SECONDS {
                play_step(&context, tune, step, is_tight, next_seconds);
                step += 1;
                next_seconds += f64::from(if is_tight { TIGHT_STEP_MS } else { STEP_MS }) / 1000.0;
            }
        });
        Self { deadline_ms, _timer: timer }
    }

    /// It quickens in the last seconds before this time, by [`page::now_ms`].
    pub fn tighten_before(&self, deadline_ms: Option<u64>) {
        self.deadline_ms.set(deadline_ms);
    }
}

fn play_step(context: &AudioContext, tune: usize, step: usize, is_tight: bool, from_seconds: f64) {
    let bar = step / STEPS_A_BAR;
    let beat = step % STEPS_A_BAR;
    // A tight tune stays on the chord that wants to resolve.
    let root = if is_tight { 4 } else { ROUNDS[tune % ROUNDS.len()][bar % 4] };
    let bass = (is_tight || matches!(beat, 0 | 3 | 6)).then_some(SCALE_HZ[root]);
    let chord = FIGURES[(tune + bar / 8) % FIGURES.len()][beat].map(|degree| 2 * SCALE_HZ[root + degree]);
    for (hz, wave, volume) in [(bass, OscillatorType::Triangle, 0.07), (chord, OscillatorType::Sine, 0.035)] {
        if let Some(hz) = hz {
            play_note(context, Voice { wave, volume, from_seconds }, held(0, 2 * STEP_MS, hz))
                .or_warn("play the music");
        }
    }
}
