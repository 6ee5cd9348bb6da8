//! A hint, with the reason for it.

use std::sync::atomic::AtomicBool;

use super::engine::{Analyser, Outlook, Threat, threats};
use super::{Board, Direction, Game, Point, Stone};

/// Enough to be well worth following, and under a second unless a long win needs proving.
const HINT_NODES: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub point: Point,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Five,
    /// Proven: a five within this many of one's own moves.
    WinsByForce(usize),
    /// It takes away what the opponent was about to make.
    Blocks(Threat),
    /// It prepares this for the next move.
    Threatens(Threat),
    /// Proven lost, and this holds out longest.
    Resists,
    /// The first stone of the game.
    Opens,
    /// A quiet move that joins one's own stones along this many open lines.
    Extends(usize),
    /// A quiet move that cuts this many of the opponent's open lines.
    Hinders(usize),
    /// A quiet move that touches no line yet.
    Spreads,
}

/// None once the game is over, or when stopped.
pub fn hint(game: &Game, stop: &AtomicBool) -> Option<Hint> {
    let analysis = Analyser::default().analyse(game, HINT_NODES, stop)?;
    let mut after = game.clone();
    after.play(analysis.best).ok()?;
    let (own, theirs) = (game.to_move(), game.to_move().other());
    let blocked = worst(game, theirs).filter(|&threat| worst(&after, theirs) < Some(threat));
    let prepared = worst(&after, own).filter(|&threat| worst(game, own) < Some(threat));
    let reason = match (analysis.outlook, blocked, prepared) {
        _ if !after.winning_row().is_empty() => Reason::Five,
        (Outlook::Wins, ..) => Reason::WinsByForce(analysis.line.len().div_ceil(2)),
        (Outlook::Loses, ..) if blocked != Some(Threat::Five) => Reason::Resists,
        (_, Some(threat), _) => Reason::Blocks(threat),
        (_, None, Some(threat)) => Reason::Threatens(threat),
        (_, None, None) => quiet_reason(game, analysis.best),
    };
    Some(Hint {
        point: analysis.best,
        reason,
    })
}

fn quiet_reason(game: &Game, point: Point) -> Reason {
    let [own, theirs] =
        [game.to_move(), game.to_move().other()].map(|stone| support(game.board(), point, stone));
    let lines = |support: [usize; 4]| support.iter().filter(|&&stones| stones > 0).count();
    match (own.iter().sum::<usize>(), theirs.iter().sum()) {
        _ if game.moves().is_empty() => Reason::Opens,
        (0, 0) => Reason::Spreads,
        (joined, cut) if joined >= cut => Reason::Extends(lines(own)),
        _ => Reason::Hinders(lines(theirs)),
    }
}

/// Along each line through `point`, the most stones that `stone` has toward one possible five.
fn support(board: &Board, point: Point, stone: Stone) -> [usize; 4] {
    Direction::ALL.map(|line| {
        let stones_from = |first: i8| {
            let five = (first..first + 5).map(|steps| point.along(line, steps));
            let held = five
                .clone()
                .filter(|&other| board.stone(other) == Some(stone))
                .count();
            (held + five.filter(|&other| board.is_free(other)).count() == 5).then_some(held)
        };
        (-4..=0).filter_map(stones_from).max().unwrap_or(0)
    })
}

fn worst(game: &Game, stone: Stone) -> Option<Threat> {
    threats(game, stone).first().map(|&(_, threat)| threat)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::omok::{Rule, Size};

    #[test]
    fn a_quiet_move_is_named_by_the_lines_it_touches() {
        for (moves, reason) in [
            ("", Reason::Opens),
            ("a1 s19", Reason::Spreads),
            ("i10 a1 j11 s19", Reason::Extends(2)),
            ("a1 i10 s19 h10", Reason::Hinders(1)),
        ] {
            assert_eq!(
                quiet_reason(&Game::from_names(Rule::Renju, moves), Size::FULL.centre()),
                reason
            );
        }
    }

    #[test]
    fn a_hint_names_its_reason() {
        let cases = [
            ("g10 f10 h10 a1 i10 c1 j10 e1", "K10", Reason::Five),
            (
                "g10 f10 h10 f12 i10 e13 j10",
                "K10",
                Reason::Blocks(Threat::Five),
            ),
            ("h10 a1 i10 c3 j10 a6", "G10 K10", Reason::WinsByForce(2)),
            (
                "h10 h11 i10 i12 j10",
                "G10 K10",
                Reason::Blocks(Threat::UnstoppableFour),
            ),
        ];
        for (moves, points, reason) in cases {
            let hint = hint(
                &Game::from_names(Rule::Renju, moves),
                &AtomicBool::new(false),
            )
            .unwrap();
            assert_eq!(hint.reason, reason, "{moves}");
            assert!(
                points.contains(&hint.point.name(Size::FULL)),
                "{moves}: {hint:?}"
            );
        }
    }
}
