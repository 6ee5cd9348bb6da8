//! Scores, always for the side to move: log-odds of winning, or the distance to a five.

pub type Score = i32;

/// The score at which winning is e times as likely as losing.
pub const ODDS: f32 = 200.0;
/// The network's values are held within this.
pub const MOST_LIKELY: Score = 3000;
pub const FIVE: Score = 30_000;
/// Scores past this count plies to a five.
pub const DECISIVE: Score = FIVE - 1000;

/// The side to move makes five on this ply, counted from the root.
pub const fn win_at(ply: usize) -> Score {
    FIVE - ply as Score
}

pub const fn is_decisive(score: Score) -> bool {
    score.abs() > DECISIVE
}

/// Moves the origin of a decisive score `plies` further down the line.
pub const fn rebased(score: Score, plies: i32) -> Score {
    if is_decisive(score) {
        score + score.signum() * plies
    } else {
        score
    }
}

pub fn winning_chance(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / ODDS).exp())
}
