//! The `?` popup: how the game is played, beside the page's live keys.

use ratatui::layout::{Constraint, Layout, Margin, Offset, Rect};
use ratatui::text::{Line, Span};

use super::canvas::{below, centred};
use super::keys::Legend;
use super::page::AnyPage;
use super::{Canvas, Key, Keymap};
use crate::text::{Lang, shell};

const KEYS_WIDTH: u16 = 25;
const CAP_WIDTH: u16 = 12;

#[derive(Default)]
pub struct Help {
    scroll: usize,
}

enum Action {
    Scroll(isize),
    TurnPage(isize),
    Close,
}

enum Row {
    Heading(&'static str),
    Text(String),
}

impl Help {
    pub const KEY: Key = Key::Char('?');

    fn keys() -> Keymap<Action> {
        Keymap::new()
            .vertical(shell::SCROLL, Action::Scroll)
            .key(Key::PageUp, shell::PAGE_UP, Action::TurnPage(-1))
            .help_only()
            .key(Key::PageDown, shell::PAGE_DOWN, Action::TurnPage(1))
            .help_only()
            .key(Key::Esc, shell::CLOSE, Action::Close)
            .or(Key::Enter)
            .or(Self::KEY)
    }

    pub fn legends() -> Vec<Legend> {
        Self::keys().legends()
    }

    /// The footer's way in.
    pub fn legend() -> Legend {
        Keymap::new()
            .key(Self::KEY, shell::HELP, ())
            .legends()
            .remove(0)
    }

    /// The popup after a key; none once it is closed.
    pub fn after(self, key: Key, page: &dyn AnyPage, body: Rect, lang: Lang) -> Option<Self> {
        let (_, guide, _) = layout(body);
        let by = match Self::keys().action(key) {
            Some(Action::Close) => return None,
            Some(Action::Scroll(by)) => by * 3,
            Some(Action::TurnPage(by)) => by * (guide.height as isize - 1),
            None => 0,
        };
        let hidden = rows(page, guide, lang)
            .len()
            .saturating_sub(guide.height.into());
        let scroll = self.scroll.saturating_add_signed(by).min(hidden);
        Some(Self { scroll })
    }

    pub fn render(&self, canvas: &mut Canvas<Key>, body: Rect, page: &dyn AnyPage) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let (frame, guide, keys) = layout(body);
        canvas.popup(frame, shell::HELP_TITLE.of(lang));
        canvas.on_click(body, Key::Esc);

        let rows = rows(page, guide, lang);
        let first = self
            .scroll
            .min(rows.len().saturating_sub(guide.height.into()));
        for (area, row) in guide.rows().zip(&rows[first..]) {
            match row {
                Row::Heading(text) => canvas.line(area, Line::styled(*text, theme.key)),
                Row::Text(text) => canvas.line(area, text.as_str()),
            }
        }
        canvas.scrollbar(guide.offset(Offset::new(1, 0)), first, rows.len());

        canvas.line(keys, Line::styled(shell::KEYS.of(lang), theme.key));
        let legends = page.legends().into_iter().map(|legend| {
            (
                [vec![legend.cap], legend.other_caps].concat().join(" "),
                legend.label,
            )
        });
        let mut rest = below(keys, 1);
        for (caps, label) in legends.chain([("Ctrl-C".to_owned(), shell::QUIT)]) {
            canvas.line(rest, Span::styled(caps, theme.strong));
            let beside = Rect {
                x: rest.x + CAP_WIDTH,
                width: rest.width - CAP_WIDTH,
                ..rest
            };
            let left = canvas.paragraph(beside, label.of(lang), theme.text);
            rest = below(rest, left.y - rest.y);
        }
    }
}

/// The frame, the guide and the keys.
fn layout(body: Rect) -> (Rect, Rect, Rect) {
    let frame = centred(body, 100, 34);
    let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(KEYS_WIDTH)]);
    let [guide, keys] = columns.spacing(3).areas(frame.inner(Margin::new(2, 1)));
    (frame, guide, keys)
}

fn rows(page: &dyn AnyPage, guide: Rect, lang: Lang) -> Vec<Row> {
    let mut rows = Vec::new();
    for topic in page.guide() {
        rows.push(Row::Heading(topic.heading.of(lang)));
        let lines = textwrap::wrap(topic.body.of(lang), usize::from(guide.width));
        rows.extend(lines.into_iter().map(|line| Row::Text(line.into_owned())));
        rows.push(Row::Text(String::new()));
    }
    rows.pop();
    rows
}
