//! An omok record's review, as lines of text.

use std::io;
use std::sync::atomic::AtomicBool;

use super::Console;
use crate::games::omok::Stone;
use crate::games::omok::engine::Analyser;
use crate::games::omok::record::Record;
use crate::games::omok::review::Review;
use crate::text::omok::{self, review as text};
use crate::text::{Lang, inert};

pub fn print(console: &mut Console, lang: Lang, record: &Record) -> io::Result<()> {
    let game = &record.game;
    console.say(game.move_names())?;
    if record.other_games > 0 {
        console.say(omok::record::first_of(lang, record.other_games))?;
    }
    let conditions = omok::conditions(lang, game.rule(), game.size()).replace('×', "x");
    console.say(format!(
        "{conditions}, {}",
        omok::move_count(lang, game.moves().len())
    ))?;
    for (stone, name) in Stone::BOTH
        .into_iter()
        .zip(&record.names)
        .filter(|(_, name)| !name.is_empty())
    {
        console.say(format!("{}: {}", omok::colour(stone).of(lang), inert(name)))?;
    }

    let (mut review, mut analyser) = (Review::new(game.clone()), Analyser::default());
    while review.advance(&mut analyser, &AtomicBool::new(false)) {}
    let turning_points = review.turning_points();
    if turning_points.is_empty() {
        console.say(text::NO_TURNING_POINTS.of(lang))?;
    }
    for point in turning_points {
        let (played, name) = (
            text::played(lang, game, point.number),
            text::mistake_name(point.kind).of(lang),
        );
        console.say(format!(
            "{played}, {name}. {}",
            text::mistake(lang, game, point)
        ))?;
        if let Some(analysis) = review.analysis(point.number - 1) {
            console.say(format!(
                "  {}",
                text::line_label(lang, &game.size().names(&analysis.line))
            ))?;
        }
    }
    match (game.outcome(), review.analysis(game.moves().len())) {
        (Some(outcome), _) => console.say(omok::result(lang, outcome)),
        (None, Some(analysis)) => console.say(text::standing(lang, game.to_move(), analysis)),
        (None, None) => Ok(()),
    }
}
