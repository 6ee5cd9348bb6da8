//! Adds to `assets/omok/puzzles.txt` from games between the computer's dan ranks.
//! It never drops a puzzle, since players' progress names them.

mod find;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::cores::Cores;
use crate::games::Dice;
use crate::games::omok::engine::{Level, Memory, Strength, Threat, worst_threats};
use crate::games::omok::opening::{Favours, NamedOpening, Symmetry};
use crate::games::omok::puzzle::{Goal, Grade, Puzzle};
use crate::games::omok::rank::Rank;
use crate::games::omok::{Game, Rule, Size};
use crate::lab::NEVER;

/// With more, a position is more clutter than puzzle.
const STONES: RangeInclusive<usize> = 10..=60;
/// From 4 dan to 6 dan.
const RANKS: RangeInclusive<u8> = 21..=23;
/// Two wins or two defences from one game are at least this many moves apart.
const APART: usize = 10;

/// How many of a grade the collection should hold, the scarcest grade first.
const WANTED: [(Grade, usize); 7] = [
    (Grade::Trap, 90),
    (Grade::Long, 70),
    (Grade::Short, 160),
    (Grade::Threes, 160),
    (Grade::Three, 160),
    (Grade::Two, 96),
    (Grade::Defence, 160),
];

#[derive(clap::Subcommand)]
pub enum Command {
    /// Mine and prove omok puzzles, and add them to those that are built in
    Puzzles {
        #[arg(long, default_value = "assets/omok/puzzles.txt")]
        out: PathBuf,
        /// The first game's seed
        #[arg(long, default_value_t = 0)]
        first: u64,
        #[arg(long, default_value_t = 700)]
        games: u64,
        #[command(flatten)]
        cores: Cores,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::Puzzles {
            out,
            first,
            games,
            cores,
        } = self;
        let found = cores.map(games, |number| {
            let dice = &mut Dice::seed_from_u64(first + number);
            Ok(Some(find::puzzles_in(positions(&strong_game(dice), dice))))
        })?;
        let mut puzzles = Vec::from_iter(Puzzle::collection().iter().map(find::rerated));
        let known = puzzles.len();
        choose(found, &mut puzzles);
        puzzles[known..].sort_by_key(Puzzle::rating);
        puzzles.sort_by_key(|puzzle| puzzle.grade().map(|grade| grade as usize));
        std::fs::write(&out, puzzles.iter().filter_map(line).collect::<String>())
            .with_context(|| format!("cannot write {}", out.display()))
    }
}

fn line(puzzle: &Puzzle) -> Option<String> {
    let goal = match puzzle.goal {
        Goal::Win(length) => length.to_string(),
        Goal::Hold(key) => key.name(Size::FULL),
    };
    let (grade, rating, moves) = (
        puzzle.grade()?.word(),
        puzzle.rating()?,
        puzzle.game().move_names(),
    );
    Some(format!("{grade} {rating} {goal} {moves}\n"))
}

/// From one of the 26 openings that is not lopsided, in any orientation, and a fourth stone near the centre.
fn strong_game(dice: &mut Dice) -> Game {
    let (size, mut game) = (Size::FULL, Game::new(Size::FULL, Rule::Renju));
    let (mut openings, symmetries) = (NamedOpening::all().to_vec(), Symmetry::ALL);
    openings.retain(|it| !matches!(it.favours(), Favours::Heavily(_)));
    let opening = openings[dice.random_range(0..openings.len())].stones(size);
    let symmetry = symmetries[dice.random_range(0..symmetries.len())];
    for point in opening {
        // Three stones make no foul.
        let _ = game.play(symmetry.apply(point, size));
    }
    let near = Vec::from_iter(
        game.legal_points()
            .filter(|it| it.distance(size.centre()) <= 2),
    );
    let mut next = near.choose(dice).copied();
    let ranks = [(); 2].map(|()| Rank::new(dice.random_range(RANKS)).unwrap_or(Rank::HIGHEST));
    while next.is_some_and(|point| game.play(point).is_ok()) && game.moves().len() < *STONES.end() {
        let strength = Strength::Rank(ranks[game.to_move() as usize]);
        next = Memory::default().choose_move(&game, strength, None, dice, &NEVER);
    }
    game
}

/// The game's own, and each with its last move replaced by a club player's.
/// Strong players seldom make the slips that puzzles come from.
fn positions(game: &Game, dice: &mut Dice) -> impl Iterator<Item = Game> {
    (0..game.moves().len()).flat_map(|moves| {
        let before = game.rewound(moves);
        let other = Memory::default().choose_move(
            &before,
            Strength::Level(Level::DEFAULT),
            None,
            dice,
            &NEVER,
        );
        let other = other.filter(|&it| it != game.moves()[moves]);
        let next = [Some(game.moves()[moves]), other].into_iter().flatten();
        next.filter_map(move |point| before.after(point))
    })
}

fn choose(mut found: Vec<Vec<Puzzle>>, puzzles: &mut Vec<Puzzle>) {
    // Of two blocks of a three, a guess finds the right one every other time.
    let is_a_guess = |puzzle: &Puzzle| {
        let threats = worst_threats(&puzzle.game(), puzzle.solver().other());
        puzzle.grade() == Some(Grade::Defence) && threats.iter().any(|it| it.1 == Threat::OpenFour)
    };
    for ((grade, wanted), may_guess) in WANTED.into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        for in_game in &mut found {
            let held = puzzles
                .iter()
                .filter(|it| it.grade() == Some(grade))
                .count();
            let fits = |it: &&Puzzle| it.grade() == Some(grade) && is_a_guess(it) == may_guess;
            if let Some(puzzle) = in_game.iter().find(fits).filter(|_| held < wanted).cloned()
                && !puzzles.iter().any(|known| is_like(known, &puzzle))
            {
                let is_defence = |it: &Puzzle| it.grade() == Some(Grade::Defence);
                let stones = |it: &Puzzle| it.game().moves().len();
                let is_apart = |it: &Puzzle| stones(it).abs_diff(stones(&puzzle)) >= APART;
                in_game.retain(|it| is_defence(it) != is_defence(&puzzle) || is_apart(it));
                puzzles.push(puzzle);
            }
        }
    }
}

/// Whether a turn or a mirror image makes one position of the two.
fn is_like(one: &Puzzle, other: &Puzzle) -> bool {
    (one.grade(), one.solver()) == (other.grade(), other.solver()) && {
        let (one, other) = (one.game(), other.game());
        one.moves().len() == other.moves().len()
            && Symmetry::ALL.into_iter().any(|symmetry| {
                let stands = |(point, stone)| {
                    other.board().stone(symmetry.apply(point, Size::FULL)) == Some(stone)
                };
                one.board().stones().all(stands)
            })
    }
}
