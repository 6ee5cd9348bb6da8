//! An and-or search that deepens until it finds a win, so that the first is the shortest.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Budget, Reach};
use crate::games::omok::Stone;
use crate::games::omok::engine::cell::{Cell, CellSet};
use crate::games::omok::engine::position::{Position, scramble};
use crate::games::omok::engine::shape::Shape;
use crate::games::omok::engine::tactics::Duty;
use crate::games::omok::engine::threat::Threat;

const NEVER: u8 = u8::MAX;
const MEMO_SLOTS: usize = 1 << 18;

/// The budget has run out.
pub struct Spent;

/// Plies to the attacker's five. Within the limit asked for, it wins in at most
/// as many; past the limit, it needs at least as many.
type Plies = Result<u8, Spent>;

#[derive(Clone, Copy)]
struct Known {
    key: u64,
    at_least: u8,
    at_most: u8,
    /// The move that settled the position last time.
    decider: Option<Cell>,
}

impl Known {
    const fn nothing(key: u64) -> Self {
        Self {
            key,
            at_least: 0,
            at_most: NEVER,
            decider: None,
        }
    }
}

pub struct Memo(Vec<Known>);

impl Default for Memo {
    fn default() -> Self {
        Self(vec![Known::nothing(0); MEMO_SLOTS])
    }
}

pub struct Proof<'a> {
    position: Position,
    attacker: Stone,
    budget: Budget,
    memo: &'a mut Memo,
    stop: &'a AtomicBool,
    /// The position asked about, where even a quiet last move is given its chance.
    root: u64,
    /// The attacker's latest success, which most idle defences fall to as well.
    killer: Option<Cell>,
}

impl<'a> Proof<'a> {
    pub fn new(
        position: Position,
        attacker: Stone,
        budget: Budget,
        memo: &'a mut Memo,
        stop: &'a AtomicBool,
    ) -> Self {
        Self {
            root: position.hash(),
            position,
            attacker,
            budget,
            memo,
            stop,
            killer: None,
        }
    }

    pub fn shortest_win(&mut self) -> Result<Option<Vec<Cell>>, Spent> {
        let mut limit = 0;
        while limit <= self.budget.plies.min(NEVER - 1) {
            let plies = self.plies(limit)?;
            if plies <= limit {
                return self.line(plies);
            }
            limit = plies;
        }
        Ok(None)
    }

    /// Plays out a win of exactly `plies`, in which the defender never shortens it.
    fn line(&mut self, plies: u8) -> Result<Option<Vec<Cell>>, Spent> {
        let mut line = Vec::new();
        for left in (0..plies).rev() {
            let Some(cell) = self.next_in_line(left)? else {
                return Ok(None);
            };
            self.position.play(cell);
            line.push(cell);
        }
        Ok(Some(line))
    }

    /// A move after which exactly `left` plies remain.
    fn next_in_line(&mut self, left: u8) -> Result<Option<Cell>, Spent> {
        let first = match self.position.duty() {
            Duty::Win(cell, 1) | Duty::Block(cell) => return Ok(Some(cell)),
            Duty::Lose(cell) => return Ok(self.legal_move(cell)),
            Duty::Win(cell, _) => Some(cell),
            Duty::Choose => self.known().decider,
        };
        let attacking = self.is_attacking();
        let moves = if attacking {
            self.attacks(left + 1).0
        } else {
            let near = self.replies();
            [near, self.position.empty().into_iter().collect()].concat()
        };
        for cell in first.into_iter().chain(moves) {
            let limit = if attacking { left } else { left - 1 };
            let plies = self.after(cell, limit)?;
            if plies.is_some_and(|plies| (plies <= limit) == attacking) {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    fn plies(&mut self, limit: u8) -> Plies {
        self.budget.nodes = self.budget.nodes.checked_sub(1).ok_or(Spent)?;
        if self.stop.load(Relaxed) {
            return Err(Spent);
        }
        match (self.position.duty(), self.is_attacking()) {
            (Duty::Win(_, 1), true) => Ok(1),
            (Duty::Win(..), false) | (Duty::Lose(_), true) => Ok(NEVER),
            // With no legal point left the game is drawn.
            (Duty::Lose(cell), false) => Ok(self.legal_move(cell).map_or(NEVER, |_| 2)),
            _ if limit < 3 => Ok(3),
            (Duty::Win(cell, _) | Duty::Block(cell), _) => Ok(self
                .after(cell, limit - 1)?
                .unwrap_or(NEVER)
                .saturating_add(1)),
            (Duty::Choose, _) => self.choose(limit),
        }
    }

    /// The plies that remain after `cell`, unless it is a foul.
    fn after(&mut self, cell: Cell, limit: u8) -> Result<Option<u8>, Spent> {
        if self.position.is_foul(cell, self.position.to_move()) {
            return Ok(None);
        }
        self.position.play(cell);
        let plies = self.plies(limit);
        self.position.undo();
        plies.map(Some)
    }

    fn choose(&mut self, limit: u8) -> Plies {
        if !self.is_attacking() && !self.is_pressed() {
            return Ok(NEVER);
        }
        let mut known = self.known();
        if known.at_most <= limit {
            return Ok(known.at_most);
        }
        if known.at_least > limit {
            return Ok(known.at_least);
        }
        let (plies, decider) = if self.is_attacking() {
            self.attack(limit, known.decider)?
        } else {
            self.defend(limit, known.decider)?
        };
        if plies <= limit {
            known.at_most = plies;
        } else {
            known.at_least = plies;
        }
        known.decider = decider.or(known.decider);
        self.memo.0[known.key as usize % MEMO_SLOTS] = known;
        Ok(plies)
    }

    fn attack(&mut self, limit: u8, first: Option<Cell>) -> Result<(u8, Option<Cell>), Spent> {
        let (mut moves, mut least) = self.attacks(limit);
        bring_forward(&mut moves, first.or(self.killer));
        for cell in moves {
            let plies = self
                .after(cell, limit - 1)?
                .unwrap_or(NEVER)
                .saturating_add(1);
            if plies <= limit {
                self.killer = Some(cell);
                return Ok((plies, Some(cell)));
            }
            least = least.min(plies);
        }
        Ok((least, None))
    }

    fn defend(&mut self, limit: u8, first: Option<Cell>) -> Result<(u8, Option<Cell>), Spent> {
        // A move that ignores the threat still takes four plies to punish.
        let mut most = 4;
        if limit < most {
            return Ok((most, None));
        }
        if self.legal_move(Cell::from_index(0)).is_none() {
            return Ok((NEVER, None));
        }
        let mut moves = self.replies();
        bring_forward(&mut moves, first);
        for cell in moves {
            most = most.max(self.after(cell, limit - 1)?.unwrap_or(0).saturating_add(1));
            if most > limit {
                return Ok((most, Some(cell)));
            }
        }
        Ok((most, None))
    }

    /// The moves that could win within `limit`, and the least that any other would need.
    fn attacks(&mut self, limit: u8) -> (Vec<Cell>, u8) {
        let (position, me) = (&self.position, self.attacker);
        let making = |threat| position.cells(me, threat).into_iter();
        let mut moves: Vec<_> = making(Threat::FourThree).collect();
        let with_threes = self.budget.reach >= Reach::Threes;
        if with_threes && limit >= 5 {
            moves.extend(making(Threat::DoubleThree).chain(making(Threat::Three)));
        }
        moves.extend(making(Threat::Four));
        if self.budget.reach == Reach::Threats && limit >= 5 {
            moves.extend(position.empty().into_iter().filter(|&cell| {
                position.threat(cell, me) == Threat::None
                    && position
                        .shapes(cell, me)
                        .iter()
                        .any(|&shape| shape >= Shape::OpenTwo)
            }));
        }
        if let Some(defences) = self.position.defences() {
            moves.retain(|&cell| defences.contains(cell));
        }
        (moves, if with_threes && limit < 5 { 5 } else { NEVER })
    }

    /// Whether the attacker's last move was forcing enough to go on.
    fn is_pressed(&mut self) -> bool {
        self.position.hash() == self.root || self.threatened_cell().is_some()
    }

    /// Where the attacker, within its reach, threatens to play next.
    fn threatened_cell(&mut self) -> Option<Cell> {
        let (position, me, reach) = (&mut self.position, self.attacker, self.budget.reach);
        let kinds = [
            (Threat::OpenFour, Reach::Threes),
            (Threat::FourThree, Reach::Threats),
        ];
        for (threat, _) in kinds.into_iter().filter(|&(_, needed)| reach >= needed) {
            let mut cells = position.cells(me, threat).into_iter();
            if let Some(cell) = cells.find(|&cell| !position.is_foul(cell, me)) {
                return Some(cell);
            }
        }
        let traps = reach == Reach::Threats && position.rule().has_fouls(me.other());
        let fours = if traps {
            position.fours(me)
        } else {
            CellSet::EMPTY
        };
        fours.into_iter().find(|&four| {
            let block = position.completions(four, me).next();
            block.is_some_and(|block| position.is_foul(block, me.other()))
        })
    }

    /// Every move that might hold, the likeliest first.
    fn replies(&mut self) -> Vec<Cell> {
        let empty = *self.position.empty();
        let fours = self.position.fours(self.attacker.other());
        if let Some(defences) = self.position.defences() {
            return (defences ^ fours).into_iter().chain(fours).collect();
        }
        let aim = self.threatened_cell();
        let near = aim.map_or(CellSet::EMPTY, Cell::star) & empty | fours;
        let mut moves: Vec<_> = near.into_iter().chain(empty ^ near).collect();
        bring_forward(&mut moves, aim);
        moves
    }

    /// Any legal move, and `preferred` if that is one.
    fn legal_move(&mut self, preferred: Cell) -> Option<Cell> {
        let (empty, side) = (*self.position.empty(), self.position.to_move());
        let mut cells = std::iter::once(preferred).chain(empty);
        cells.find(|&cell| empty.contains(cell) && !self.position.is_foul(cell, side))
    }

    fn is_attacking(&self) -> bool {
        self.position.to_move() == self.attacker
    }

    fn known(&self) -> Known {
        let question = (self.budget.reach as u64) << 1 | self.attacker as u64;
        let key = self.position.hash() ^ scramble(!question << 16);
        let known = self.memo.0[key as usize % MEMO_SLOTS];
        if known.key == key {
            known
        } else {
            Known::nothing(key)
        }
    }
}

fn bring_forward(moves: &mut [Cell], cell: Option<Cell>) {
    if let Some(index) = moves.iter().position(|&other| Some(other) == cell) {
        moves[..=index].rotate_right(1);
    }
}
