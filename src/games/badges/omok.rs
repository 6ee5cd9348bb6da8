//! What a won game of omok shows.

use crate::games::omok::engine::Threat;
use crate::games::omok::rank::Title;
use crate::games::omok::{Direction, Game, Match, Player, Stone};

/// A game that a person at this keyboard won.
pub struct Win<'a> {
    state: &'a Match,
    winner: Stone,
}

impl<'a> Win<'a> {
    pub fn of(state: &'a Match) -> Option<Self> {
        let winner = state.game().outcome()?.winner()?;
        (state.player(state.seat(winner)) == Player::Person).then_some(Self { state, winner })
    }

    fn game(&self) -> &Game {
        self.state.game()
    }

    pub fn is_whites(&self) -> bool {
        self.winner == Stone::White
    }

    pub fn is_against_computer(&self) -> bool {
        self.state.opponent().strength().is_some()
    }

    /// 0 against anyone but a level.
    pub fn level(&self) -> u8 {
        match self.state.opponent() {
            Player::Engine(level) => level.get(),
            Player::Person | Player::Ranked(_) | Player::Remote => 0,
        }
    }

    pub fn leaves_a_dan(&self) -> bool {
        let after = self.state.standings().and_then(|(_, after)| after);
        after.is_some_and(|it| matches!(it.rank.title(), Title::Dan(_)))
    }

    /// The winner's.
    pub fn stones(&self) -> usize {
        let stones = self.game().board().stones();
        stones.filter(|&(_, stone)| stone == self.winner).count()
    }

    /// What each move of one side made, the last first.
    fn threats(&self, side: Stone) -> impl Iterator<Item = Option<Threat>> {
        let mut game = self.game().clone();
        std::iter::from_fn(move || {
            let mut point = game.undo()?;
            if game.to_move() != side {
                point = game.undo()?;
            }
            Some(Threat::at(&game, point, side))
        })
    }

    /// The fours that led to the five without a break, the last first.
    fn last_fours(&self) -> impl Iterator<Item = Threat> {
        let attack = self.threats(self.winner).map_while(|made| made);
        let before_five = attack.skip_while(|&made| made == Threat::Five);
        before_five.take_while(|made| made.is_four_or_more())
    }

    pub fn came_by(&self, threat: Threat) -> bool {
        self.last_fours().any(|made| made == threat)
    }

    pub fn fours_in_a_row(&self) -> usize {
        self.last_fours().count()
    }

    /// The computer's.
    pub fn fours_survived(&self) -> usize {
        if !self.is_against_computer() {
            return 0;
        }
        let made = self.threats(self.winner.other()).flatten();
        made.filter(|made| made.is_four_or_more()).count()
    }

    pub fn is_overline(&self) -> bool {
        let (game, winner) = (self.game(), self.winner);
        let is_long = |&point| {
            let mut runs = Direction::ALL.into_iter();
            runs.any(|line| game.board().run(point, line, winner).len() > 5)
        };
        game.rule().overline_wins(winner) && game.winning_row().iter().any(is_long)
    }

    pub fn touches_edge(&self) -> bool {
        let rim = [0, self.game().size().get() - 1];
        let mut row = self.game().winning_row().into_iter();
        row.any(|point| rim.contains(&point.row) || rim.contains(&point.column))
    }
}
