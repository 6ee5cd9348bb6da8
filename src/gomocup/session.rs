//! The board that the manager has described, and the answers to its commands.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::command::{Command, OFF_BOARD, Owner, Rejection};
use super::settings::Settings;
use crate::games::Dice;
use crate::games::omok::engine::{Level, Player, Setup};
use crate::games::omok::{Point, Size, Stone};

type Answer = Result<Option<String>, Rejection>;

const NOT_STARTED: Rejection = Rejection::Error("no board yet: send START first");

pub struct Session {
    level: Option<Level>,
    dice: Dice,
    settings: Settings,
    /// Made when first needed, with the memory that it was allowed.
    player: Option<(Player, usize)>,
    size: Option<Size>,
    stones: Vec<(Point, Owner)>,
    /// Whose turn it is.
    mover: Owner,
}

impl Session {
    pub fn new(level: Option<Level>, dice: Dice) -> Self {
        Self {
            level,
            dice,
            settings: Settings::default(),
            player: None,
            size: None,
            stones: Vec::new(),
            mover: Owner::Engine,
        }
    }

    pub fn execute(&mut self, command: Command, stop: &AtomicBool) -> Answer {
        match command {
            Command::Start(size) => Ok(self.start(size)),
            Command::Restart => Ok(self.start(self.size.ok_or(NOT_STARTED)?)),
            Command::Begin if self.stones.is_empty() => self.think(stop),
            Command::Begin => Err(Rejection::Error("the game has already begun")),
            Command::Turn(point) => {
                self.check(&self.stones, point)?;
                self.stones.push((point, Owner::Opponent));
                self.think(stop)
            }
            Command::Board { stones, think } => {
                self.set_board(stones)?;
                if think { self.think(stop) } else { Ok(None) }
            }
            Command::TakeBack(point) => self.take_back(point),
            Command::Info { key, value } => self.settings.set(&key, &value).map(|()| None),
            Command::ShowForbidden => self.forbidden(),
            Command::About => Ok(Some(about())),
            Command::Stop | Command::End => Ok(None),
        }
    }

    fn start(&mut self, size: Size) -> Option<String> {
        self.size = Some(size);
        self.stones.clear();
        self.settings.restart_clock();
        // Made now, so that the first move does not pay for it.
        self.player = None;
        ready(&mut self.player, self.level, &self.settings);
        Some("OK".to_owned())
    }

    fn check(&self, stones: &[(Point, Owner)], point: Point) -> Result<(), Rejection> {
        if !self.size.ok_or(NOT_STARTED)?.contains(point) {
            Err(OFF_BOARD)
        } else if stones.iter().any(|&(taken, _)| taken == point) {
            Err(Rejection::Error("the point is occupied"))
        } else {
            Ok(())
        }
    }

    fn set_board(&mut self, stones: Vec<(Point, Owner)>) -> Result<(), Rejection> {
        self.size.ok_or(NOT_STARTED)?;
        for (index, &(point, _)) in stones.iter().enumerate() {
            self.check(&stones[..index], point)?;
        }
        (self.stones, self.mover) = (stones, Owner::Engine);
        Ok(())
    }

    fn take_back(&mut self, point: Point) -> Answer {
        self.size.ok_or(NOT_STARTED)?;
        let index = self.stones.iter().position(|&(taken, _)| taken == point);
        let index = index.ok_or(Rejection::Error("there is no stone on the point"))?;
        (_, self.mover) = self.stones.remove(index);
        Ok(Some("OK".to_owned()))
    }

    /// The protocol names no colours: the side to move is White if it has fewer stones.
    fn setup(&self, mover: Owner) -> Result<Setup, Rejection> {
        let own = self
            .stones
            .iter()
            .filter(|&&(_, owner)| owner == mover)
            .count();
        let to_move = if own * 2 < self.stones.len() {
            Stone::White
        } else {
            Stone::Black
        };
        let colour = |owner| {
            if owner == mover {
                to_move
            } else {
                to_move.other()
            }
        };
        Ok(Setup {
            size: self.size.ok_or(NOT_STARTED)?,
            rule: self.settings.rule,
            stones: self
                .stones
                .iter()
                .map(|&(point, owner)| (point, colour(owner)))
                .collect(),
            to_move,
        })
    }

    fn think(&mut self, stop: &AtomicBool) -> Answer {
        let start = Instant::now();
        let setup = self.setup(Owner::Engine)?;
        let player = ready(&mut self.player, self.level, &self.settings);
        let point = player.choose(
            &setup,
            self.settings.move_limits(start),
            &mut self.dice,
            stop,
        );
        let point = point.ok_or(Rejection::Error("no legal point is left"))?;
        self.stones.push((point, Owner::Engine));
        self.mover = Owner::Opponent;
        self.settings.spend(start.elapsed());
        Ok(Some(format!("{},{}", point.column, point.row)))
    }

    /// Black's forbidden points, when it is Black's turn.
    fn forbidden(&self) -> Answer {
        let (_, forbidden) = self.setup(self.mover)?.allowed_and_forbidden();
        let digits = |point: &Point| format!("{:02}{:02}", point.column, point.row);
        Ok(Some(format!(
            "FORBID {}.",
            forbidden.iter().map(digits).collect::<String>()
        )))
    }
}

/// The player, made anew if the memory allowed has changed.
fn ready<'a>(
    player: &'a mut Option<(Player, usize)>,
    level: Option<Level>,
    settings: &Settings,
) -> &'a mut Player {
    let memory = settings.table_memory();
    player.take_if(|(_, allowed)| *allowed != memory);
    &mut player
        .get_or_insert_with(|| (Player::new(level, memory), memory))
        .0
}

fn about() -> String {
    format!(r#"name="oraksil", version="{}""#, env!("CARGO_PKG_VERSION"))
}
