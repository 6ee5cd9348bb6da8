//! Positions to win by force, mined and proved by our own engine.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use super::engine::{Analyser, Budget, Outlook, Reach, Solution, Solver, Threat, threats};
use super::{Foul, Game, IllegalMove, Point, Rule, Size};

/// One puzzle a line: its grade, the length of the win, and the moves that lead to it.
const COLLECTION: &str = include_str!("../../../assets/omok/puzzles.txt");
/// Far more than any puzzle's own solution needs, to leave room for other ways to win.
const PROOF_NODES: u64 = 300_000;
const PROOF_PLIES: u8 = 61;
const SEARCH_NODES: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Two,
    Three,
    Short,
    /// White wins by forcing Black onto a forbidden point.
    Trap,
    /// Fours alone are not enough.
    Threes,
    Long,
}

impl Grade {
    pub const ALL: [Self; 6] = [
        Self::Two,
        Self::Three,
        Self::Short,
        Self::Trap,
        Self::Threes,
        Self::Long,
    ];

    pub fn word(self) -> &'static str {
        match self {
            Self::Two => "two",
            Self::Three => "three",
            Self::Short => "short",
            Self::Trap => "trap",
            Self::Threes => "threes",
            Self::Long => "long",
        }
    }

    /// The puzzles of this grade, the easiest first.
    pub fn puzzles(self) -> &'static [Puzzle] {
        static BY_GRADE: LazyLock<[Vec<Puzzle>; 6]> = LazyLock::new(|| {
            Grade::ALL.map(|grade| {
                COLLECTION
                    .lines()
                    .filter_map(|line| Puzzle::parse(line, grade))
                    .collect()
            })
        });
        &BY_GRADE[self as usize]
    }
}

pub struct Puzzle {
    pub grade: Grade,
    /// The solver's own moves in the shortest win, the five included.
    pub length: usize,
    pub game: Game,
}

/// What becomes of the solver's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Still a proven win, `left` moves away after the longest defence.
    Defends { reply: Point, left: usize },
    /// Black may not block the four, and plays `reply` beside it.
    Trapped {
        reply: Point,
        block: Point,
        foul: Foul,
    },
    /// No win can be proved any more.
    Escapes { reply: Point },
}

impl Answer {
    pub fn reply(self) -> Point {
        let (Self::Defends { reply, .. } | Self::Trapped { reply, .. } | Self::Escapes { reply }) =
            self;
        reply
    }
}

impl Puzzle {
    fn parse(line: &str, grade: Grade) -> Option<Self> {
        let mut words = line.split_whitespace();
        words.next().filter(|&word| word == grade.word())?;
        let length = words.next()?.parse().ok()?;
        let moves = words
            .map(|name| Point::from_name(name, Size::FULL).ok())
            .collect::<Option<Vec<_>>>()?;
        Some(Self {
            grade,
            length,
            game: Game::replay(Size::FULL, Rule::Renju, &moves).ok()?,
        })
    }

    /// Follows the position (by FNV-1a), so that progress outlasts any reordering.
    pub fn id(&self) -> String {
        let bytes = self
            .game
            .moves()
            .iter()
            .flat_map(|point| [point.row, point.column]);
        let hash = bytes.fold(0x811c_9dc5_u32, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        });
        format!("{hash:08x}")
    }
}

/// The computer's answer to the move just played in `game`; none when stopped or over.
pub fn answer(game: &Game, stop: &AtomicBool) -> Option<Answer> {
    let defends = |line: &[Point]| {
        Some(Answer::Defends {
            reply: *line.first()?,
            left: line.len() / 2,
        })
    };
    if let Some(line) = prove(game, Solver::defend, stop) {
        let Some((block, foul)) = trap(game) else {
            return defends(&line);
        };
        let distance =
            |point: &Point| point.row.abs_diff(block.row) + point.column.abs_diff(block.column);
        let reply = game.legal_points().min_by_key(distance)?;
        return Some(Answer::Trapped { reply, block, foul });
    }
    let analysis = Analyser::default().analyse(game, SEARCH_NODES, stop)?;
    match analysis.outlook {
        Outlook::Loses => defends(&analysis.line),
        Outlook::Wins | Outlook::Estimate(_) => Some(Answer::Escapes {
            reply: analysis.best,
        }),
    }
}

/// A move that goes on winning.
pub fn key_move(game: &Game, stop: &AtomicBool) -> Option<Point> {
    match prove(game, Solver::attack, stop) {
        Some(line) => line.first().copied(),
        None => Some(Analyser::default().analyse(game, SEARCH_NODES, stop)?.best),
    }
}

type Question = fn(&mut Solver, &Game, Budget, &AtomicBool) -> Solution;

/// The shortest line that any reach can prove.
fn prove(game: &Game, question: Question, stop: &AtomicBool) -> Option<Vec<Point>> {
    let mut solver = Solver::default();
    let mut shortest: Option<Vec<Point>> = None;
    for reach in [Reach::Fours, Reach::Threes, Reach::Threats] {
        let budget = match &shortest {
            Some(line) => Budget {
                reach,
                plies: line.len() as u8 - 1,
                nodes: PROOF_NODES / 10,
            },
            None => Budget {
                reach,
                plies: PROOF_PLIES,
                nodes: PROOF_NODES,
            },
        };
        if let Solution::Win(line) = question(&mut solver, game, budget, stop) {
            shortest = Some(line);
        }
    }
    shortest
}

/// The one point that would stop a five, where the side to move is forbidden it.
fn trap(game: &Game) -> Option<(Point, Foul)> {
    let threats = threats(game, game.to_move().other());
    let mut fives = threats
        .into_iter()
        .filter(|&(_, threat)| threat == Threat::Five);
    let (block, _) = fives.next().filter(|_| fives.next().is_none())?;
    match game.check(block) {
        Err(IllegalMove::Forbidden(foul)) => Some((block, foul)),
        _ => None,
    }
}

/// Whether `line` ends with a four whose only block is forbidden to Black.
#[cfg(any(test, feature = "lab"))]
pub fn ends_in_trap(game: &Game, line: &[Point]) -> bool {
    let mut game = game.clone();
    let forcing = &line[..line.len().saturating_sub(2)];
    forcing.iter().all(|&point| game.play(point).is_ok()) && trap(&game).is_some()
}

/// A puzzle's place in the list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PuzzleIndex {
    pub grade: Grade,
    pub index: usize,
}

impl PuzzleIndex {
    pub const FIRST: Self = Self {
        grade: Grade::Two,
        index: 0,
    };

    pub fn all() -> impl Iterator<Item = Self> {
        Grade::ALL
            .into_iter()
            .flat_map(|grade| (0..grade.puzzles().len()).map(move |index| Self { grade, index }))
    }

    pub fn puzzle(self) -> &'static Puzzle {
        &self.grade.puzzles()[self.index]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    static RUN: AtomicBool = AtomicBool::new(false);

    fn all() -> impl Iterator<Item = &'static Puzzle> {
        Grade::ALL.into_iter().flat_map(Grade::puzzles)
    }

    #[test]
    fn every_line_of_the_collection_is_a_puzzle_of_its_own() {
        let ids: HashSet<_> = all().map(Puzzle::id).collect();
        assert_eq!(ids.len(), COLLECTION.lines().count());
        assert!(ids.len() >= 150 && Grade::ALL.iter().all(|grade| !grade.puzzles().is_empty()));
    }

    #[test]
    fn every_puzzle_is_proved_again_and_the_referee_accepts_its_line() {
        for puzzle in all() {
            let reach = if puzzle.grade == Grade::Threes {
                Reach::Threes
            } else {
                Reach::Fours
            };
            let budget = Budget {
                reach,
                plies: PROOF_PLIES,
                nodes: PROOF_NODES,
            };
            let Solution::Win(line) = Solver::default().attack(&puzzle.game, budget, &RUN) else {
                panic!("no win in {}", puzzle.game.move_names());
            };
            assert_eq!(line.len().div_ceil(2), puzzle.length, "{}", puzzle.id());
            assert_eq!(
                ends_in_trap(&puzzle.game, &line),
                puzzle.grade == Grade::Trap,
                "{}",
                puzzle.id()
            );
            let mut game = puzzle.game.clone();
            line.iter().for_each(|&point| game.play(point).unwrap());
            assert_eq!(
                game.outcome().and_then(|it| it.winner()),
                Some(puzzle.game.to_move())
            );
        }
    }

    #[test]
    fn key_moves_beat_the_longest_defence_in_the_promised_length() {
        for puzzle in all().step_by(6) {
            let mut game = puzzle.game.clone();
            for played in 1..=puzzle.length {
                game.play(key_move(&game, &RUN).unwrap()).unwrap();
                match answer(&game, &RUN) {
                    Some(Answer::Defends { reply, left }) if played + left <= puzzle.length => {
                        game.play(reply).unwrap()
                    }
                    Some(Answer::Trapped { reply, .. }) => game.play(reply).unwrap(),
                    None => break,
                    other => panic!("{other:?} after {}", game.move_names()),
                }
            }
            assert_eq!(
                game.outcome().and_then(|it| it.winner()),
                Some(puzzle.game.to_move())
            );
        }
    }

    #[test]
    fn a_slower_win_is_accepted_and_a_lost_one_is_not() {
        let position = "h10 a19 i10 c19 j10 e18 c3 b3 d3 s1 e3 s3";
        let after = |played| {
            answer(
                &Game::from_names(Rule::Renju, &format!("{position} {played}")),
                &RUN,
            )
        };
        assert!(matches!(
            after("k10"),
            Some(Answer::Defends { left: 1, .. })
        ));
        assert!(matches!(after("f3"), Some(Answer::Defends { left: 2, .. })));
        let blunder = Game::from_names(Rule::Renju, "h10 c3 i10 d3 j10 e3 s19");
        assert!(matches!(
            answer(&blunder, &RUN),
            Some(Answer::Escapes { .. })
        ));
    }
}
