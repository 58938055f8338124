use serde::{Deserialize, Serialize};

/// How far a reveal has got. Each method takes the lengths of its beats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Playhead {
    played_ms: u32,
    pub is_held: bool,
}

/// The beat on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnShow {
    /// From 0.
    pub beat: usize,
    pub length_ms: u32,
    pub left_ms: u32,
}

impl Playhead {
    /// `None` once the reveal is over.
    pub fn on_show(self, lengths_ms: &[u32]) -> Option<OnShow> {
        let mut ends_ms = 0;
        lengths_ms.iter().copied().enumerate().find_map(|(beat, length_ms)| {
            ends_ms += length_ms;
            (self.played_ms < ends_ms).then(|| OnShow { beat, length_ms, left_ms: ends_ms - self.played_ms })
        })
    }

    /// Gives back the time that was left over after the last beat.
    pub fn advance(&mut self, passed_ms: u32, lengths_ms: &[u32]) -> u32 {
        let left_ms = lengths_ms.iter().sum::<u32>().saturating_sub(self.played_ms);
        if self.is_held && left_ms > 0 {
            return 0;
        }
        self.played_ms += passed_ms.min(left_ms);
        passed_ms.saturating_sub(left_ms)
    }

    pub fn end_beat(&mut self, lengths_ms: &[u32]) {
        self.played_ms += self.on_show(lengths_ms).map_or(0, |shown| shown.left_ms);
    }

    pub fn end(&mut self, lengths_ms: &[u32]) {
        self.played_ms = lengths_ms.iter().sum();
    }
}
