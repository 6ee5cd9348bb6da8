//! The host's wait for a guest.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::omok::Stone;
use crate::net::Hosting;
use crate::text::omok;
use crate::text::online::lobby as text;
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred};
use crate::tui::screens::omok::board::chip;
use crate::tui::screens::omok::online::seat::Place;

pub fn render<A>(canvas: &mut Canvas<A>, area: Rect, place: &Place, hosting: &Hosting) {
    let (theme, lang, look) = (canvas.theme, canvas.lang, canvas.look());
    let invitation = &place.invitation;
    let reach = if hosting.is_on_network() {
        text::ON_NETWORK
    } else {
        text::ON_THIS_MACHINE
    };
    let seat = |stone: Stone| {
        let (name, style) = if stone == place.mine {
            (omok::YOU, theme.strong)
        } else {
            (text::EMPTY_SEAT, theme.dim)
        };
        [
            chip(stone, look),
            Span::styled(format!(" {}", name.of(lang)), style),
        ]
    };
    let seats = Stone::BOTH.map(seat).join(&Span::raw("      "));
    let line = |words: &str, style| Line::from(Span::styled(words.to_owned(), style));
    let lines = [
        (1, seats.into()),
        (4, line(text::READ_ALOUD.of(lang), theme.text)),
        (6, line(&format!("  {invitation}  "), theme.selected)),
        (9, line(text::HOW_TO_JOIN.of(lang), theme.dim)),
        (10, line(&format!("oraksil join {invitation}"), theme.text)),
        (14, line(reach.of(lang), theme.info)),
    ];
    let frame = centred(area, 74, 18);
    let inside = canvas.frame(frame, text::WAITING.of(lang), theme.faint, theme.key);
    for (row, line) in lines {
        canvas.line(below(inside, row), line.centered());
    }
}
