//! The host's wait for a guest.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::online::Online;
use crate::games::omok::{Match, Stone};
use crate::text::omok;
use crate::text::online::lobby as text;
use crate::text::online::play::CALLING_OFF;
use crate::tui::Canvas;
use crate::tui::canvas::bands;
use crate::tui::screens::omok::board::chip;

pub fn render<A>(
    canvas: &mut Canvas<A>,
    area: Rect,
    state: &Match,
    online: &Online,
    is_closing: bool,
) {
    let (theme, lang, look) = (canvas.theme, canvas.lang, canvas.look());
    let invitation = online.invitation();
    let reach = if online.is_on_network {
        text::ON_NETWORK
    } else {
        text::ON_THIS_MACHINE
    };
    let seat = |stone: Stone| {
        let (name, style) = if Some(stone) == state.side() {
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
        seats.into(),
        line(text::READ_ALOUD.of(lang), theme.text),
        line(&format!("  {invitation}  "), theme.selected),
        line(text::HOW_TO_JOIN.of(lang), theme.dim),
        line(&format!("oraksil join {invitation}"), theme.text),
        if is_closing {
            line(CALLING_OFF.of(lang), theme.bad.bold())
        } else {
            line(reach.of(lang), theme.info)
        },
    ];
    let title = [text::WAITING.of(lang).to_owned()]
        .into_iter()
        .chain(omok::terms(lang, state));
    let inside = canvas.dialog(area, &Vec::from_iter(title).join(" · "));
    let [_, rows @ ..] = bands(inside, [1, 3, 2, 3, 1, 4, 1]);
    for (row, line) in rows.into_iter().zip(lines) {
        canvas.line(row, line.centered());
    }
}
