//! Omok, line by line.

use std::io;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::Console;
use super::console::Reply;
use crate::games::omok::engine::Memory;
use crate::games::omok::matches::{Action, Event, Seat};
use crate::games::omok::opening::NamedOpening;
use crate::games::omok::{
    BadPoint, Game, IllegalMove, Match, Options, Point, Size, Turn, computer,
};
use crate::games::{Dice, Name};
use crate::text::Lang;
use crate::text::omok::{opening, plain as text};

pub fn play(console: &mut Console, lang: Lang, mut dice: Dice, options: Options) -> io::Result<()> {
    let mut state = options.start(&mut dice);
    if state.side().is_none() && options.opening.has_swaps() {
        // The prompt's Player 1 is whoever has Black, so the people need other names.
        for (seat, name) in [(Seat::First, "A"), (Seat::Second, "B")] {
            state.set_name(seat, Name::new(name).unwrap_or_default());
        }
    }
    console.say(text::how_to_move(lang, options.size))?;
    if !state.game().moves().is_empty() {
        console.say(text::given_stones(lang, state.history()))?;
        print_board(console, state.game())?;
    }
    let memory = Memory::default();
    while !state.is_over() {
        text::prompt(lang, &state)
            .into_iter()
            .try_for_each(|line| console.say(line))?;
        let (asked_at, is_computers) = (Instant::now(), computer::is_awaited(&state));
        let actions = if is_computers {
            let actions = computer::act(&state, &memory, &mut dice, &AtomicBool::new(false));
            if actions.is_empty() {
                return Err(io::Error::other("the computer found no move"));
            }
            Ok(actions)
        } else {
            match console.answer_within(state.time_left().unwrap_or(Duration::MAX))? {
                Reply::Line(line) => read_action(&line, &state, lang).map(|action| vec![action]),
                Reply::TooLate => Ok(Vec::new()),
                Reply::Ended => return Ok(()),
            }
        };
        match actions {
            _ if state.spend(asked_at.elapsed()).is_some() => {}
            Ok(actions) => {
                for action in actions {
                    let seat = if is_computers {
                        Seat::Second
                    } else {
                        state.seat_at_keyboard(action)
                    };
                    carry_out(console, lang, &mut state, seat, action)?;
                }
            }
            Err(complaint) => console.say(complaint)?,
        }
    }
    text::ending(lang, state.game())
        .into_iter()
        .try_for_each(|line| console.say(line))
}

fn carry_out(
    console: &mut Console,
    lang: Lang,
    state: &mut Match,
    seat: Seat,
    action: Action,
) -> io::Result<()> {
    let (size, stones) = (state.game().size(), state.game().moves().len());
    match state
        .act(seat, action)
        .map(|events| events.first().copied())
    {
        Ok(Some(Event::Taken(Turn::Point(point)))) if state.player(seat).strength().is_some() => {
            console.say(text::computer_plays(lang, point, size))?;
        }
        Ok(Some(Event::Taken(Turn::Choice(_)))) => {
            opening::notes(lang, state)
                .pop()
                .map_or(Ok(()), |note| console.say(note.text))?;
        }
        Ok(Some(Event::Declined(_))) => console.say(text::DRAW_DECLINED.of(lang))?,
        Ok(_) => {}
        Err(refusal) => console.say(text::refusal(lang, refusal, size))?,
    }
    let moves = state.game().moves();
    if moves.len() > stones {
        print_board(console, state.game())?;
        if let Some(named) = NamedOpening::of(size, moves).filter(|_| moves.len() == 3) {
            console.say(opening::announce(lang, named, state.game().rule()))?;
        }
    }
    Ok(())
}

/// What a line means at this point of the match, or the complaint about it.
fn read_action(line: &str, state: &Match, lang: Lang) -> Result<Action, String> {
    let choices = match (state.offer(), state.history().step()) {
        (Some(_), _) => vec![Action::Accept, Action::Decline],
        (None, step) => step
            .iter()
            .flat_map(|it| it.choices())
            .map(Action::choose)
            .collect(),
    };
    let size = state.game().size();
    match (text::command(line), read_point(line, size)) {
        (Some(action), _) if state.offer().is_none() => Ok(action),
        _ if !choices.is_empty() => {
            let index = line
                .trim_end_matches('.')
                .parse()
                .ok()
                .and_then(|it: usize| it.checked_sub(1));
            let chosen = index.and_then(|index| choices.get(index).copied());
            chosen.ok_or_else(|| text::not_a_choice(lang, choices.len()))
        }
        (_, Ok(point)) => Ok(Action::place(point)),
        (_, Err(BadPoint::OffBoard)) => {
            Err(text::refusal(lang, IllegalMove::OffBoard.into(), size))
        }
        (_, Err(BadPoint::Unreadable)) => Err(text::not_a_move(lang, size)),
    }
}

/// `ROW COLUMN` or a point's name.
pub(super) fn read_point(line: &str, size: Size) -> Result<Point, BadPoint> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')');
    let words = Vec::from_iter(line.split(is_separator).filter(|word| !word.is_empty()));
    let numbers: Vec<_> = words.iter().map(|word| word.parse::<i64>()).collect();
    match numbers[..] {
        [Ok(row), Ok(column)] => Point::on(size, row, column),
        _ => Point::from_name(&words.join(" "), size),
    }
}

pub(super) fn print_board(console: &mut Console, game: &Game) -> io::Result<()> {
    let lines = 0..game.size().get();
    for row in lines.clone() {
        let stones = lines
            .clone()
            .map(|column| game.board().stone(Point::new(row, column)));
        let digits: Vec<_> = stones
            .map(|stone| stone.map_or(0, text::player).to_string())
            .collect();
        console.say(digits.join(" "))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::games::omok::TimeControl;

    #[test]
    fn a_clock_runs_out_while_no_line_comes() {
        let (input, mut keyboard) = io::pipe().unwrap();
        io::Write::write_all(&mut keyboard, b"j10\n").unwrap();
        let options = Options {
            computer: false,
            clock: Some(TimeControl::PerMove { seconds: 1 }),
            ..Options::default()
        };
        let mut output = Vec::new();
        let mut console = Console::new(io::BufReader::new(input), &mut output);
        play(&mut console, Lang::En, Dice::seed_from_u64(1), options).unwrap();
        assert!(output.ends_with(b"White ran out of time.\nPlayer 1 Win!\n"));
    }

    #[test]
    fn a_move_is_two_numbers_or_a_name() {
        for line in ["9 8", "9,8", "(9, 8)", "9\t 8", "i10", "I 10"] {
            assert_eq!(read_point(line, Size::FULL), Ok(Point::new(9, 8)), "{line}");
        }
        for line in ["-1 3", "19 0", "3 99999999999", "z1"] {
            assert_eq!(
                read_point(line, Size::FULL),
                Err(BadPoint::OffBoard),
                "{line}"
            );
        }
        for line in ["9", "9 8 7", "nine", "9 x", "j1 0"] {
            assert_eq!(
                read_point(line, Size::FULL),
                Err(BadPoint::Unreadable),
                "{line}"
            );
        }
    }
}
