//! The computer's part in a match: its moves, its steps in an opening, and its answer to a draw.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::engine::{Appraiser, Memory, Strength};
use super::matches::{Action, Offer, Seat};
use super::opening::{Choice, Step, Task, are_symmetric};
use super::{Game, History, Match, Point, Stone, Turn};
use crate::games::Dice;

const LEVEL: f32 = 0.5;
/// A chance this near to level gives neither colour a reason to be chosen.
const UNCLEAR: f32 = 0.08;
/// What Soosyrv's stone 4 leaves Black with, so that several fifth moves are playable.
const BEFORE_OFFERS: f32 = 0.65;
/// A draw is taken from this move on when behind, and from the later one when not clearly ahead.
const DRAWS_FROM: [(usize, f32); 2] = [(10, 0.35), (60, 0.6)];

/// Whether it is the computer's turn to act or to answer.
pub fn is_awaited(state: &Match) -> bool {
    let is_asked = state.offer().is_some() || state.to_act() == Some(Seat::Second);
    is_asked && state.opponent().strength().is_some()
}

/// What the computer in the second seat does next. Once `stop` is set, it gives the best so far.
pub fn act(state: &Match, memory: &Memory, dice: &mut Dice, stop: &AtomicBool) -> Vec<Action> {
    let Some(strength) = state.opponent().strength() else {
        return Vec::new();
    };
    let colour = state.colour(Seat::Second);
    let time = state
        .clock()
        .map(|it| it.control.thinking_time(it.left[colour as usize]));
    if state.offer() != Some((Offer::Draw, Seat::First)) {
        let turns = turns(state.history(), strength, time, memory, dice, stop);
        return turns.into_iter().map(Action::Take).collect();
    }
    let chance = Appraiser::new(strength, time, dice, stop).chance(state.game(), colour);
    let moves = state.game().moves().len();
    let accepts = DRAWS_FROM
        .iter()
        .any(|&(from, below)| moves >= from && chance < below);
    vec![if accepts {
        Action::Accept
    } else {
        Action::Decline
    }]
}

/// One turn for the player to act, or all the fifth moves that it offers. None if the game is over.
pub fn turns(
    history: &History,
    strength: Strength,
    time: Option<Duration>,
    memory: &Memory,
    dice: &mut Dice,
    stop: &AtomicBool,
) -> Vec<Turn> {
    let game = history.game();
    let [step, later @ ..] = history.steps_left() else {
        return Vec::from_iter(
            memory
                .choose_move(game, strength, time, dice, stop)
                .map(Turn::Point),
        );
    };
    let mut appraiser = Appraiser::new(strength, time, dice, stop);
    let is_allowed = |&point: &Point| history.check(point).is_ok();
    let allowed = Vec::from_iter(game.size().points().filter(is_allowed));
    let next = later.first().map(|step| step.task);
    let turn = match (step.task, next) {
        (Task::Place(_), Some(Task::Place(_))) => nearby(game, &allowed, dice).map(Turn::Point),
        (Task::Place(_), _) => {
            let aim = if next == Some(Task::Count) {
                BEFORE_OFFERS
            } else {
                LEVEL
            };
            appraiser
                .nearest(game, &allowed, Stone::Black, aim)
                .map(Turn::Point)
        }
        (Task::Choose(_), _) => Some(Turn::Choice(choose(
            history,
            *step,
            next,
            &mut appraiser,
            dice,
        ))),
        (Task::Count, _) => {
            let counts = step.choices();
            let fifths = fifth_moves(history, counts.len(), &mut appraiser);
            let misses = fifths.iter().map(|(_, chance)| (chance - LEVEL).abs());
            let nearest = counts
                .into_iter()
                .zip(misses)
                .min_by(|a, b| a.1.total_cmp(&b.1));
            nearest.map(|(count, _)| Turn::Choice(count))
        }
        (Task::Offer, _) => {
            let wanted = history.offers_wanted() - history.offered().len();
            let fifths = fifth_moves(history, wanted, &mut appraiser);
            return fifths
                .into_iter()
                .map(|(point, _)| Turn::Point(point))
                .collect();
        }
        (Task::Keep, _) => appraiser
            .nearest(game, &allowed, Stone::Black, 0.0)
            .map(Turn::Point),
    };
    Vec::from_iter(turn)
}

/// A stone that a later one will balance, so it is free to vary.
fn nearby(game: &Game, allowed: &[Point], dice: &mut Dice) -> Option<Point> {
    let (from, reach) = game
        .moves()
        .last()
        .map_or((game.size().centre(), 3), |&last| (last, 2));
    let near = Vec::from_iter(allowed.iter().filter(|point| point.distance(from) <= reach));
    near.choose(dice).copied().or(allowed.first()).copied()
}

fn choose(
    history: &History,
    step: Step,
    next: Option<Task>,
    appraiser: &mut Appraiser,
    dice: &mut Dice,
) -> Choice {
    // White keeps the worst of the offers, so that one is what the position is worth.
    let mut worst_of = |offers| {
        fifth_moves(history, offers, appraiser)
            .last()
            .map_or(0.0, |it| it.1)
    };
    let blacks = match step.task {
        Task::Choose(Some((third @ Choice::OfferTen, _))) => {
            // Otherwise White gets the last word on colours, and it is best to be White.
            let has_ten = third
                .offers()
                .is_some_and(|offers| worst_of(offers) > LEVEL);
            return if has_ten { third } else { Choice::Swap };
        }
        _ if next == Some(Task::Offer) => worst_of(history.offers_wanted()),
        _ => appraiser.chance(history.game(), Stone::Black),
    };
    match step.task {
        Task::Choose(Some((third, _)))
            if (blacks - LEVEL).abs() < UNCLEAR && dice.random_ratio(1, 3) =>
        {
            third
        }
        _ if blacks > LEVEL => step.taking(Stone::Black),
        _ => step.taking(Stone::White),
    }
}

/// Black's `count` best, with Black's chance after each. None is symmetric to another, or to one on offer.
fn fifth_moves(history: &History, count: usize, appraiser: &mut Appraiser) -> Vec<(Point, f32)> {
    let game = history.game();
    let best = appraiser.best_moves(game, 2 * count);
    let mut rest = Vec::from_iter(game.legal_points().map(|point| (point, 0.0)));
    rest.sort_by_key(|(point, _)| point.distance(game.size().centre()));
    let mut taken = history.offered().to_vec();
    let is_new = |&(point, _): &(Point, f32)| {
        let is_new = !taken
            .iter()
            .any(|&other| are_symmetric(game.board(), other, point));
        taken.extend(is_new.then_some(point));
        is_new
    };
    best.into_iter()
        .chain(rest)
        .filter(is_new)
        .take(count)
        .collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::games::omok::engine::Level;
    use crate::games::omok::{Opening, Player, Rule, Size};

    static NEVER: AtomicBool = AtomicBool::new(false);

    fn level(number: u8) -> Level {
        Level::new(number).unwrap()
    }

    #[test]
    fn every_procedure_is_played_through_and_varies() {
        for opening in [Opening::Swap2, Opening::Taraguchi, Opening::Soosyrv] {
            let played = |(seed, rule)| {
                let mut dice = Dice::seed_from_u64(seed);
                let mut history = History::begin(Size::SMALL, rule, opening, &mut dice);
                while history.step().is_some() {
                    let turns = turns(
                        &history,
                        Strength::Level(level(1)),
                        None,
                        &Memory::default(),
                        &mut dice,
                        &NEVER,
                    );
                    assert!(!turns.is_empty());
                    turns
                        .into_iter()
                        .try_for_each(|turn| history.take(turn))
                        .unwrap();
                }
                history.opening_words()
            };
            let rules = [Rule::Renju].into_iter().chain(Rule::ALL);
            let openings = Vec::from_iter((0..).zip(rules).map(played));
            assert_ne!(openings[0], openings[1]);
        }
    }

    #[test]
    fn it_takes_the_colour_that_is_ahead() {
        for (stones, choice) in [("H8 A1 I9", Choice::Swap), ("A1 H8 A15", Choice::Stay)] {
            let moves = Vec::from_iter(
                stones
                    .split(' ')
                    .map(|it| Point::from_name(it, Size::SMALL).unwrap()),
            );
            let history =
                History::replay(Size::SMALL, Rule::Renju, Opening::Swap2, stones, &moves).unwrap();
            let turns = turns(
                &history,
                Strength::Level(level(5)),
                None,
                &Memory::default(),
                &mut Dice::seed_from_u64(1),
                &NEVER,
            );
            assert_eq!(turns, [Turn::Choice(choice)], "{stones}");
        }
    }

    #[test]
    fn it_takes_a_draw_when_behind_but_not_at_once() {
        let black_leads = "j10 a1 k10 a19 j11 s1 k11 s19 l13 a10";
        for (moves, persons, answer) in [
            (black_leads, Stone::Black, Action::Accept),
            (black_leads, Stone::White, Action::Decline),
            ("j10 a1", Stone::Black, Action::Decline),
        ] {
            let game = Game::from_names(Rule::Renju, moves);
            let mut state = Match::against(Player::Engine(level(4)), persons, game);
            state.act(Seat::First, Action::Offer(Offer::Draw)).unwrap();
            assert!(is_awaited(&state));
            assert_eq!(
                act(
                    &state,
                    &Memory::default(),
                    &mut Dice::seed_from_u64(1),
                    &NEVER
                ),
                [answer],
                "{moves}"
            );
        }
    }
}
