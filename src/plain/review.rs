//! An omok record's review, as lines of text.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::Console;
use crate::games::omok::Stone;
use crate::games::omok::engine::Analyser;
use crate::games::omok::record::Record;
use crate::games::omok::review::Review;
use crate::text::omok::{self, review as text};
use crate::text::{Lang, inert};

/// The record is game `number`, from 1, of the `games` in its file.
pub fn print(
    console: &mut Console,
    lang: Lang,
    record: &Arc<Record>,
    (number, games): (usize, usize),
) -> io::Result<()> {
    console.say(record.move_names())?;
    let conditions = omok::conditions(lang, record.rule(), record.size()).replace('×', "x");
    let length = record.moves().len();
    console.say(format!("{conditions}, {}", omok::move_count(lang, length)))?;
    for (stone, name) in Stone::BOTH
        .into_iter()
        .zip(&record.names)
        .filter(|(_, name)| !name.is_empty())
    {
        console.say(format!("{}: {}", omok::colour(stone).of(lang), inert(name)))?;
    }
    if games > 1 {
        console.say(omok::record::one_of(lang, number, games))?;
    }
    if let Some(named) = record.named_opening() {
        console.say(omok::opening::announce(lang, named))?;
    }
    for line in omok::record::assumptions(lang, record) {
        console.say(line)?;
    }
    for stone in Stone::BOTH {
        let points = record.size().names(&record.set_up(stone));
        if !points.is_empty() {
            console.say(omok::record::set_up(lang, stone, &points))?;
        }
    }

    let (mut review, mut analyser) = (Review::new(record.clone()), Analyser::default());
    while review.advance(&mut analyser, &AtomicBool::new(false)) {}
    let turning_points = review.turning_points();
    if turning_points.is_empty() {
        console.say(text::NO_TURNING_POINTS.of(lang))?;
    }
    for point in turning_points {
        let (played, name) = (
            text::played(lang, record, point.number),
            text::mistake_name(point.kind).of(lang),
        );
        console.say(format!(
            "{played}, {name}. {}",
            text::mistake(lang, record, point)
        ))?;
        if let Some(analysis) = review.analysis(point.number - 1) {
            console.say(format!(
                "  {}",
                text::line_label(lang, &record.size().names(&analysis.line))
            ))?;
        }
    }
    if let Some(how) = text::how_it_ended(lang, record) {
        console.say(how)?;
    }
    console.say(match (record.ending(), review.analysis(length)) {
        (Some(ending), _) => omok::result(lang, ending),
        (None, Some(analysis)) => text::standing(lang, record.to_move(length), analysis),
        (None, None) => text::OUT_OF_TURNS.of(lang).to_owned(),
    })
}
