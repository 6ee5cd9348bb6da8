//! The moves that a proof has to consider.

use super::Reach;
use crate::games::omok::engine::cell::{Cell, CellSet};
use crate::games::omok::engine::combination::Combination;
use crate::games::omok::engine::position::Position;
use crate::games::omok::engine::shape::Shape;

/// The moves of the side to move that may be forcing, the strongest first.
pub fn attacks(position: &mut Position, reach: Reach) -> Vec<Cell> {
    let me = position.to_move();
    let making = |combination| position.cells(me, combination).into_iter();
    let mut moves: Vec<_> = making(Combination::FourThree).collect();
    if reach >= Reach::Threes {
        moves.extend(making(Combination::DoubleThree).chain(making(Combination::Three)));
    }
    moves.extend(making(Combination::Four));
    if reach >= Reach::Threats {
        let builds = |cell| {
            position
                .shapes(cell, me)
                .iter()
                .any(|&shape| shape >= Shape::OpenTwo)
        };
        let empty = position.empty().into_iter();
        let builds = |cell| reach == Reach::Quiet || builds(cell);
        moves.extend(
            empty.filter(|&cell| {
                position.combination(cell, me) == Combination::None && builds(cell)
            }),
        );
    }
    if let Some(defences) = position.defences() {
        moves.retain(|&cell| defences.contains(cell));
    }
    moves
}

/// Where the side that has just moved threatens to play next, within `reach`.
pub fn aim(position: &mut Position, reach: Reach) -> Option<Cell> {
    let attacker = position.to_move().other();
    let kinds = [
        (Combination::OpenFour, Reach::Threes),
        (Combination::FourThree, Reach::Threats),
    ];
    for (combination, _) in kinds.into_iter().filter(|&(_, needed)| reach >= needed) {
        let mut cells = position.cells(attacker, combination).into_iter();
        if let Some(cell) = cells.find(|&cell| !position.is_foul(cell, attacker)) {
            return Some(cell);
        }
    }
    let mut fours = position.fours(attacker).into_iter();
    (reach >= Reach::Threats).then(|| fours.find(|&four| position.is_trap(four, attacker)))?
}

/// Every move that might hold, the likeliest first.
pub fn replies(position: &mut Position) -> Vec<Cell> {
    let empty = *position.empty();
    let fours = position.fours(position.to_move());
    if let Some(defences) = position.defences() {
        return (defences ^ fours).into_iter().chain(fours).collect();
    }
    let aim = aim(position, Reach::Threats);
    let near = aim.map_or(CellSet::EMPTY, Cell::star) & empty | fours;
    let mut moves: Vec<_> = near.into_iter().chain(empty ^ near).collect();
    bring_forward(&mut moves, aim);
    moves
}

/// Any legal move, and the `preferred` empty cell if that is one.
pub fn legal_move(position: &mut Position, preferred: Option<Cell>) -> Option<Cell> {
    let mut cells = preferred.into_iter().chain(*position.empty());
    cells.find(|&cell| !position.is_foul(cell, position.to_move()))
}

pub fn bring_forward(moves: &mut [Cell], cell: Option<Cell>) {
    if let Some(index) = moves.iter().position(|&other| Some(other) == cell) {
        moves[..=index].rotate_right(1);
    }
}
