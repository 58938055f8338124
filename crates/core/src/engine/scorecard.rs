use serde::{Deserialize, Serialize};

/// How one player did at a deal, to set beside how somebody else did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    pub score: i32,
    pub lines: Vec<ScoreLine>,
    /// Rows of emoji that show how it went, and give no answer away.
    pub grid: Vec<String>,
}

/// One question, round or turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreLine {
    /// What was asked. It stays on the device.
    pub label: String,
    pub points: i32,
}

impl Scorecard {
    pub fn new(lines: Vec<ScoreLine>, grid: Vec<String>) -> Self {
        Self { score: lines.iter().map(|line| line.points).sum(), lines, grid }
    }
}
