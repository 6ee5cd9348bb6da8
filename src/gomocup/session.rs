//! The board that the manager has described, and the answers to its commands.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::command::{Command, OFF_BOARD, Owner, Rejection};
use super::message;
use super::settings::Settings;
use crate::games::Dice;
use crate::games::omok::engine::{
    Level, MOST_THREADS, Memory, Player, Report, Setup, Strength, Watcher,
};
use crate::games::omok::{History, Opening, Point, Size, Stone, computer};

type Answer = Result<Option<String>, Rejection>;

/// Sends a line ahead of the answer.
type Tell<'a> = &'a mut dyn FnMut(String);

/// What a move is chosen for.
#[derive(Clone, Copy)]
enum Aim {
    Play,
    BestOf(usize),
    Score(i32),
}

const NO_RULE: Rejection = Rejection::Error("the rule was refused: send another");
const NO_POINT: Rejection = Rejection::Error("no legal point is left");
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

    pub fn execute(&mut self, command: Command, stop: &AtomicBool, tell: Tell) -> Answer {
        match command {
            Command::Start(size) => Ok(self.start(size)),
            Command::Restart => Ok(self.start(self.size.ok_or(NOT_STARTED)?)),
            Command::Begin if self.stones.is_empty() => self.think(Aim::Play, stop, tell),
            Command::Begin => Err(Rejection::Error("the game has already begun")),
            Command::Turn(point) => {
                self.check(&self.stones, point)?;
                self.settings.rule.ok_or(NO_RULE)?;
                self.stones.push((point, Owner::Opponent));
                self.think(Aim::Play, stop, tell)
            }
            Command::Board { stones, think } => {
                if think {
                    self.settings.rule.ok_or(NO_RULE)?;
                }
                self.set_board(stones)?;
                if think {
                    self.think(Aim::Play, stop, tell)
                } else {
                    Ok(None)
                }
            }
            Command::Swap2(stones) => self.swap2(&stones, stop, tell),
            Command::TakeBack(point) => self.take_back(point),
            Command::Info { key, value } => self.settings.set(&key, &value).map(|()| None),
            Command::ShowForbidden => self.forbidden(),
            Command::BestMoves(count) => self.think(Aim::BestOf(count), stop, tell),
            Command::Balance(target) => self.think(Aim::Score(target), stop, tell),
            Command::ClearTable => {
                self.player = None;
                Ok(None)
            }
            Command::ShowInfo => Ok(Some(format!("MESSAGE INFO MAX_THREAD_NUM {MOST_THREADS}"))),
            Command::About => Ok(Some(about())),
            Command::Nothing | Command::Stop | Command::End => Ok(None),
        }
    }

    fn start(&mut self, size: Size) -> Option<String> {
        self.size = Some(size);
        self.stones.clear();
        self.settings.restart_clock();
        // Made now, so that the first move does not wait for the network.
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
            rule: self.settings.rule.ok_or(NO_RULE)?,
            stones: self
                .stones
                .iter()
                .map(|&(point, owner)| (point, colour(owner)))
                .collect(),
            to_move,
        })
    }

    fn think(&mut self, aim: Aim, stop: &AtomicBool, tell: Tell) -> Answer {
        self.think_from(Instant::now(), aim, stop, tell)
    }

    /// The turn's time has been running since `start`.
    fn think_from(&mut self, start: Instant, aim: Aim, stop: &AtomicBool, tell: Tell) -> Answer {
        let (setup, limits) = (self.setup(Owner::Engine)?, self.settings.move_limits(start));
        let (player, dice) = (
            ready(&mut self.player, self.level, &self.settings),
            &mut self.dice,
        );
        let found = match aim {
            Aim::Play => None,
            Aim::BestOf(count) => player
                .best_moves(&setup, count, limits, dice, stop)
                .map(|it| {
                    message::report(&it).for_each(&mut *tell);
                    it.best
                }),
            Aim::Score(target) => player
                .balance(&setup, target, limits, dice, stop)
                .inspect(|it| tell(format!("MESSAGE {}", message::variation(it)))),
        };
        let point = found.and_then(|it| it.line.first().copied()).or_else(|| {
            let mut show = |report: &Report| message::report(report).for_each(&mut *tell);
            let watcher: Watcher = self.settings.shows_detail.then_some(&mut show);
            player.choose(&setup, limits, dice, stop, watcher)
        });
        let point = point.ok_or(NO_POINT)?;
        self.stones.push((point, Owner::Engine));
        self.mover = Owner::Opponent;
        self.settings.spend(start.elapsed());
        Ok(Some(message::point(point)))
    }

    /// The stones that the engine adds. If it adds none, it has taken Black.
    fn swap2(&mut self, stones: &[Point], stop: &AtomicBool, tell: Tell) -> Answer {
        let (size, rule) = (
            self.size.ok_or(NOT_STARTED)?,
            self.settings.rule.ok_or(NO_RULE)?,
        );
        let words = match stones.len() {
            0 | 3 => size.names(stones),
            5 => format!(
                "{} two {}",
                size.names(&stones[..3]),
                size.names(&stones[3..])
            ),
            _ => return Err(Rejection::Error("Swap2 has 0, 3 or 5 stones")),
        };
        let history = History::replay(size, rule, Opening::Swap2, &words, stones);
        let mut history =
            history.ok_or(Rejection::Error("a point is occupied or off the board"))?;
        let (start, engine) = (Instant::now(), history.to_act());
        let is_engines = |history: &History| history.first_colour(history.to_act()) == engine;
        // At most two of its steps call for a search.
        let time = self
            .settings
            .move_limits(start)
            .deadline
            .map(|it| it.saturating_duration_since(start) / 3);
        let strength = Strength::Level(self.level.unwrap_or(Level::HIGHEST));
        while history.step().is_some() && is_engines(&history) {
            let turn = computer::turns(
                &history,
                strength,
                time,
                &Memory::default(),
                &mut self.dice,
                stop,
            )
            .pop();
            turn.and_then(|turn| history.take(turn).ok())
                .ok_or(NO_POINT)?;
        }
        let owner = |index| {
            if history.first_colour(Stone::after(index)) == engine {
                Owner::Engine
            } else {
                Owner::Opponent
            }
        };
        self.stones = history
            .game()
            .moves()
            .iter()
            .copied()
            .zip((0..).map(owner))
            .collect();
        self.mover = Owner::Opponent;
        if is_engines(&history) {
            return self.think_from(start, Aim::Play, stop, tell);
        }
        self.settings.spend(start.elapsed());
        let added = Vec::from_iter(
            history.game().moves()[stones.len()..]
                .iter()
                .map(|&it| message::point(it)),
        );
        Ok(Some(if added.is_empty() {
            "SWAP".to_owned()
        } else {
            added.join(" ")
        }))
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
        .get_or_insert_with(|| (Player::new(level.map(Strength::Level), memory), memory))
        .0
}

fn about() -> String {
    format!(r#"name="oraksil", version="{}""#, env!("CARGO_PKG_VERSION"))
}
