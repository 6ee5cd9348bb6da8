//! Omok, line by line.

use std::io;
use std::sync::atomic::AtomicBool;

use super::Console;
use crate::games::Dice;
use crate::games::omok::{Game, Opponent, Point, Rule, Size, engine};
use crate::text::Lang;
use crate::text::omok::plain as text;

pub fn play(
    console: &mut Console,
    lang: Lang,
    mut dice: Dice,
    size: Size,
    rule: Rule,
    opponent: Opponent,
) -> io::Result<()> {
    let mut game = Game::new(size, rule);
    console.say(text::how_to_move(lang, size))?;
    loop {
        if let Some(outcome) = game.outcome() {
            return console.say(text::result(outcome));
        }
        console.say(text::turn(lang, game.to_move()))?;
        let point = match opponent.to_move(&game) {
            Some(level) => {
                let reply = engine::choose_move(&game, level, &mut dice, &AtomicBool::new(false));
                let point = reply.ok_or_else(|| io::Error::other("the computer found no move"))?;
                console.say(text::computer_plays(lang, point, size))?;
                Some(point)
            }
            None => match console.answer()? {
                Some(line) => read_point(&line, size),
                None => return Ok(()),
            },
        };
        match point.map(|point| game.play(point)) {
            Some(Ok(())) => print_board(console, &game)?,
            Some(Err(refusal)) => console.say(text::refusal(lang, refusal))?,
            None => console.say(text::not_a_move(lang, size))?,
        }
    }
}

/// `ROW COLUMN` or a point's name. A number that no board has gives a point off the board.
fn read_point(line: &str, size: Size) -> Option<Point> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')');
    let coordinate = |word: &str| Some(u8::try_from(word.parse::<i128>().ok()?).unwrap_or(u8::MAX));
    let words: Vec<_> = line
        .split(is_separator)
        .filter(|word| !word.is_empty())
        .collect();
    let by_numbers = match words[..] {
        [row, column] => coordinate(row).zip(coordinate(column)),
        _ => None,
    };
    by_numbers
        .map(|(row, column)| Point::new(row, column))
        .or_else(|| Point::from_name(&words.join(" "), size))
}

fn print_board(console: &mut Console, game: &Game) -> io::Result<()> {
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
    use super::*;

    #[test]
    fn a_move_is_two_numbers_or_a_name() {
        for line in ["9 8", "9,8", "(9, 8)", "9\t 8", "i10", "I 10"] {
            assert_eq!(
                read_point(line, Size::FULL),
                Some(Point::new(9, 8)),
                "{line}"
            );
        }
        for line in ["-1 3", "19 0", "3 99999999999", "z1"] {
            assert!(
                read_point(line, Size::FULL).is_some_and(|point| !Size::FULL.contains(point)),
                "{line}"
            );
        }
        for line in ["9", "9 8 7", "nine", "9 x", "j1 0"] {
            assert_eq!(read_point(line, Size::FULL), None, "{line}");
        }
    }
}
