//! A game with every turn that led to it, which takes it through its opening's steps.

use super::matches::Refusal;
use super::opening::{Choice, Opening, Step, Task, are_symmetric};
use super::{Game, IllegalMove, Outcome, Point, Rule, Size, Stone};
use crate::games::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A stone placed, or a fifth move offered or kept.
    Point(Point),
    Choice(Choice),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    game: Game,
    opening: Opening,
    /// How many stones stood before the first turn.
    given: usize,
    /// Each with the colour that its player began with.
    turns: Vec<(Stone, Turn)>,
    /// How many of them were steps of the opening.
    opening_turns: usize,
    steps_left: &'static [Step],
    is_swapped: bool,
    offers_wanted: usize,
    offered: Vec<Point>,
}

impl Turn {
    /// As files and the routes name it.
    fn word(self, size: Size) -> String {
        match self {
            Self::Point(point) => point.name(size),
            Self::Choice(choice) => choice.word(),
        }
    }

    fn from_word(word: &str, size: Size) -> Option<Self> {
        let point = Point::from_name(word, size).ok().map(Self::Point);
        point.or_else(|| Choice::from_word(word).map(Self::Choice))
    }
}

impl From<Game> for History {
    /// With a free start.
    fn from(game: Game) -> Self {
        let turns = game.moves().iter().map(|&point| Turn::Point(point));
        Self {
            turns: (0..).map(Stone::after).zip(turns).collect(),
            given: 0,
            ..Self::at_start(game, Opening::Free)
        }
    }
}

impl History {
    pub fn begin(size: Size, rule: Rule, opening: Opening, dice: &mut Dice) -> Self {
        let given = Self::given(size, rule, opening, &opening.stones(size, rule, dice));
        given.unwrap_or_else(|| Game::new(size, rule).into())
    }

    fn given(size: Size, rule: Rule, opening: Opening, stones: &[Point]) -> Option<Self> {
        let game = Game::replay(size, rule, stones).ok()?;
        opening
            .could_give(size, stones)
            .then(|| Self::at_start(game, opening))
    }

    fn at_start(game: Game, opening: Opening) -> Self {
        Self {
            given: game.moves().len(),
            game,
            opening,
            turns: Vec::new(),
            opening_turns: 0,
            steps_left: opening.steps(),
            is_swapped: false,
            offers_wanted: 0,
            offered: Vec::new(),
        }
    }

    /// From [`Self::opening_words`] and all the moves. None unless they agree, and are legal.
    pub fn replay(
        size: Size,
        rule: Rule,
        opening: Opening,
        words: &str,
        moves: &[Point],
    ) -> Option<Self> {
        let mut history = if opening.has_swaps() {
            let mut history = Self::given(size, rule, opening, &[])?;
            for word in words.split_whitespace() {
                history.step()?;
                history.take(Turn::from_word(word, size)?).ok()?;
            }
            history
        } else {
            Self::given(size, rule, opening, &size.read_names(words)?)?
        };
        for &point in moves.strip_prefix(history.game.moves())? {
            history.step().is_none().then_some(())?;
            history.take(Turn::Point(point)).ok()?;
        }
        Some(history)
    }

    /// The stones that were given or the steps that were taken, as in `H8 swap I9`.
    pub fn opening_words(&self) -> String {
        let given = self.given_stones().iter().map(|&point| Turn::Point(point));
        let turns = given.chain(self.turns().take(self.opening_turns));
        Vec::from_iter(turns.map(|turn| turn.word(self.game.size()))).join(" ")
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn opening(&self) -> Opening {
        self.opening
    }

    pub fn given_stones(&self) -> &[Point] {
        &self.game.moves()[..self.given]
    }

    pub fn turns(&self) -> impl ExactSizeIterator<Item = Turn> + DoubleEndedIterator {
        self.turns.iter().map(|&(_, turn)| turn)
    }

    pub const fn opening_turns(&self) -> usize {
        self.opening_turns
    }

    /// How many stones were given, or placed in the opening's steps.
    pub fn opening_stones(&self) -> usize {
        self.game.moves().len() - (self.turns.len() - self.opening_turns)
    }

    /// The opening's steps from the present one on. None are left once the game is over.
    pub fn steps_left(&self) -> &'static [Step] {
        if self.game.outcome().is_some() {
            &[]
        } else {
            self.steps_left
        }
    }

    pub fn step(&self) -> Option<Step> {
        self.steps_left().first().copied()
    }

    pub fn task(&self) -> Option<Task> {
        self.step().map(|step| step.task)
    }

    /// The colour of the player who takes the next turn.
    pub fn to_act(&self) -> Stone {
        self.step().map_or(self.game.to_move(), |step| step.by)
    }

    /// The colour that the player who holds `colour` began with.
    pub const fn first_colour(&self, colour: Stone) -> Stone {
        if self.is_swapped {
            colour.other()
        } else {
            colour
        }
    }

    pub const fn offers_wanted(&self) -> usize {
        self.offers_wanted
    }

    /// The fifth moves on offer, until one is kept.
    pub fn offered(&self) -> &[Point] {
        &self.offered
    }

    /// How many turns came before the last by the player who holds `colour`.
    pub fn last_turn_of(&self, colour: Stone) -> Option<usize> {
        self.turns
            .iter()
            .rposition(|&(by, _)| by == self.first_colour(colour))
    }

    /// As it stood after its first `turns` turns.
    pub fn rewound(&self, turns: usize) -> Self {
        let mut history = Self::at_start(self.game.rewound(self.given), self.opening);
        // Each was legal when it was taken.
        let _ = self
            .turns()
            .take(turns)
            .try_for_each(|turn| history.take(turn));
        history
    }

    pub fn check(&self, point: Point) -> Result<(), Refusal> {
        let (board, centre) = (self.game.board(), self.game.size().centre());
        let is_like = |&offer: &Point| are_symmetric(board, offer, point);
        match self.task() {
            Some(Task::Choose(_) | Task::Count) => return Err(Refusal::MustChoose),
            _ => self.game.check(point)?,
        }
        Err(match self.task() {
            Some(Task::Place(Some(lines))) if point.distance(centre) > lines => {
                Refusal::OutsideBox(lines)
            }
            Some(Task::Offer) if self.offered.contains(&point) => Refusal::AlreadyOffered,
            Some(Task::Offer) if self.offered.iter().any(is_like) => Refusal::Symmetric,
            Some(Task::Keep) if !self.offered.contains(&point) => Refusal::NotOffered,
            _ => return Ok(()),
        })
    }

    pub fn take(&mut self, turn: Turn) -> Result<(), Refusal> {
        let (by, is_step) = (self.first_colour(self.to_act()), self.step().is_some());
        let steps_done = match turn {
            Turn::Point(point) => self.pick(point)?,
            Turn::Choice(choice) => self.choose(choice)?,
        };
        self.steps_left = self.steps_left.get(steps_done..).unwrap_or_default();
        self.turns.push((by, turn));
        self.opening_turns += usize::from(is_step);
        Ok(())
    }

    /// Returns how many steps that completes.
    fn pick(&mut self, point: Point) -> Result<usize, Refusal> {
        self.check(point)?;
        let is_offer = self.task() == Some(Task::Offer);
        if is_offer && self.offers_wanted > 1 {
            self.offered.push(point);
            return Ok((self.offered.len() == self.offers_wanted).into());
        }
        self.game.play(point)?;
        self.offered.clear();
        // A single offer leaves nothing to choose from.
        Ok(1 + usize::from(is_offer))
    }

    fn choose(&mut self, choice: Choice) -> Result<usize, Refusal> {
        let step = self.step().filter(|step| step.choices().contains(&choice));
        let task = step.ok_or(Refusal::NoSuchChoice)?.task;
        self.is_swapped ^= choice == Choice::Swap;
        self.offers_wanted = choice.offers().unwrap_or(self.offers_wanted);
        match task {
            Task::Choose(Some((third, steps))) if third == choice => {
                self.steps_left = steps;
                Ok(0)
            }
            _ => Ok(1),
        }
    }

    pub fn declare(&mut self, outcome: Outcome) -> Result<(), IllegalMove> {
        self.game.declare(outcome)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The history after `words`, and who acted at each turn: A began with Black.
    fn played(opening: Opening, words: &str) -> Result<(History, String), Refusal> {
        let mut history = History::given(Size::SMALL, Rule::Renju, opening, &[]).unwrap();
        for word in words.split_whitespace() {
            history.take(Turn::from_word(word, Size::SMALL).unwrap())?;
        }
        let actors = history.turns.iter().map(|&(by, _)| ['A', 'B'][by as usize]);
        let actors = actors.collect();
        Ok((history, actors))
    }

    #[test]
    fn each_procedure_gives_each_turn_to_the_right_player() {
        use Opening::{Soosyrv, Swap2, Taraguchi};
        let ten = "h8 stay h9 stay h6 stay i7 ten a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a7 b1";
        for (opening, words, actors, moves) in [
            (Swap2, "a1 b2 c3 stay d4 e5", "AAABBA", "A1 B2 C3 D4 E5"),
            (Swap2, "a1 b2 c3 swap d4 e5", "AAABAB", "A1 B2 C3 D4 E5"),
            (
                Swap2,
                "a1 b2 c3 two d4 e5 stay f6",
                "AAABBBAB",
                "A1 B2 C3 D4 E5 F6",
            ),
            (
                Swap2,
                "a1 b2 c3 two d4 e5 swap f6",
                "AAABBBAA",
                "A1 B2 C3 D4 E5 F6",
            ),
            (
                Taraguchi,
                "h8 swap i9 stay j10 swap k11 swap l12 stay a1",
                "ABABBABABAA",
                "H8 I9 J10 K11 L12 A1",
            ),
            (Taraguchi, ten, "ABBAABBAAAAAAAAAAABB", "H8 H9 H6 I7 A7 B1"),
            (
                Soosyrv,
                "h8 h9 i9 swap a1 2 swap b1 c1 c1 d1",
                "AAABAABAABB",
                "H8 H9 I9 A1 C1 D1",
            ),
            (
                Soosyrv,
                "h8 h9 i9 stay a1 1 stay b1 d1",
                "AAABBBAAB",
                "H8 H9 I9 A1 B1 D1",
            ),
        ] {
            let (history, acted) = played(opening, words).unwrap();
            assert_eq!(
                (&*acted, &*history.game.move_names()),
                (actors, moves),
                "{words}"
            );
            for turns in 0..=actors.len() {
                let earlier = history.rewound(turns);
                let (words, moves) = (earlier.opening_words(), earlier.game.moves());
                let again = History::replay(Size::SMALL, Rule::Renju, opening, &words, moves);
                assert_eq!(
                    (earlier.turns().len(), again.as_ref()),
                    (turns, Some(&earlier))
                );
            }
        }
    }

    #[test]
    fn a_step_refuses_what_it_does_not_allow() {
        let offers = "h8 h9 h6 stay h10 2 stay g8";
        for (opening, words, refusal) in [
            (Opening::Free, "swap".to_owned(), Refusal::NoSuchChoice),
            (
                Opening::Swap2,
                "a1 b2 c3 d4".to_owned(),
                Refusal::MustChoose,
            ),
            (
                Opening::Swap2,
                "a1 b2 c3 ten".to_owned(),
                Refusal::NoSuchChoice,
            ),
            (Opening::Taraguchi, "h9".to_owned(), Refusal::OutsideBox(0)),
            (
                Opening::Soosyrv,
                "h8 h9 k8".to_owned(),
                Refusal::OutsideBox(2),
            ),
            (
                Opening::Soosyrv,
                format!("{offers} g8"),
                Refusal::AlreadyOffered,
            ),
            (Opening::Soosyrv, format!("{offers} i8"), Refusal::Symmetric),
            (
                Opening::Soosyrv,
                format!("{offers} h7 i8"),
                Refusal::NotOffered,
            ),
        ] {
            assert_eq!(played(opening, &words).err(), Some(refusal), "{words}");
        }
        assert!(played(Opening::Soosyrv, "h8 h9 h6 stay i10 2 stay g8 i8").is_ok());
    }

    #[test]
    fn words_and_moves_that_disagree_are_no_history() {
        let moves = ["h8", "h9", "h6", "a1"].map(|it| Point::from_name(it, Size::SMALL).unwrap());
        for (opening, words) in [
            (Opening::Free, "H8"),
            (Opening::Dealt, "H8 H9"),
            (Opening::Dealt, "H8 H9 H7"),
            (Opening::Swap2, "H8 H9 H6"),
            (Opening::Swap2, "H8 H9 H6 stay A1"),
            (Opening::from_word("kagetsu").unwrap(), "H8 H9 H6"),
        ] {
            assert_eq!(
                History::replay(Size::SMALL, Rule::Renju, opening, words, &moves),
                None,
                "{words}"
            );
        }
    }
}
