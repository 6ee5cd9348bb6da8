//! What surrounds every page: the header, the footer of live keys, and warnings.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{below, centred, width};
use super::keys::Legend;
use super::{Canvas, Key};
use crate::text::shell::{self, Notice};

const SMALLEST: Size = Size::new(80, 24);
/// More warnings than fit here wait their turn out of sight.
const NOTICE_ROWS: u16 = 6;

pub fn fits(screen: Rect) -> bool {
    screen.width >= SMALLEST.width && screen.height >= SMALLEST.height
}

/// The page's share of the screen.
pub fn body(screen: Rect) -> Rect {
    screen.inner(Margin::new(0, 1))
}

/// Where the details do not all fit, the last of them give way.
pub fn header(canvas: &mut Canvas<Key>, screen: Rect, (name, details): (&str, String)) {
    let theme = canvas.theme;
    let bar = Rect {
        height: 1,
        ..screen
    };
    canvas.tint(bar, theme.raised);
    let name = Span::styled(format!(" {name}  "), theme.key);
    let (room, mut details) = (bar.width - name.width() as u16, details.as_str());
    while width(details) > room
        && let Some((kept, _)) = details.rsplit_once(" · ")
    {
        details = kept;
    }
    canvas.line(bar, vec![name, Span::styled(details, theme.dim)]);
}

/// Where the keys do not all fit, the last two (the way back, and help) always stay.
pub fn footer(canvas: &mut Canvas<Key>, screen: Rect, legends: &[Legend]) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let bar = below(screen, screen.height - 1);
    canvas.tint(bar, theme.raised);

    let mut shown: Vec<_> = legends.iter().filter(|legend| legend.in_footer).collect();
    let span = |legend: &Legend| width(&legend.cap) + 1 + width(legend.label.of(lang));
    let needs = |shown: &[&Legend], gap: u16| shown.iter().map(|l| span(l) + gap).sum::<u16>();
    while shown.len() > 2 && needs(&shown, 1) > bar.width {
        shown.remove(shown.len() - 3);
    }
    let gap = (1..=3)
        .rfind(|&gap| needs(&shown, gap) - gap < bar.width)
        .unwrap_or(1);

    let mut x = bar.x + 1;
    for legend in shown {
        let spot = Rect {
            x,
            width: span(legend),
            ..bar
        };
        let label = Span::styled(format!(" {}", legend.label.of(lang)), theme.text);
        canvas.line(spot, vec![Span::styled(&legend.cap, theme.key), label]);
        if let Some(key) = legend.key {
            canvas.on_click(spot, key);
        }
        if gap == 1 && x > bar.x + 1 {
            // So close together, a label would seem to belong to the next key.
            canvas.put(x - 1, bar.y, "│", theme.faint);
        }
        x += spot.width + gap;
    }
}

/// Notices lie over the header, where they hide the least.
pub fn notices<'a>(canvas: &mut Canvas<Key>, screen: Rect, all: impl Iterator<Item = &'a Notice>) {
    let mut rows = screen.rows().take(NOTICE_ROWS.into());
    for notice in all {
        let style = match notice {
            Notice::NewBadges(_) => canvas.theme.selected,
            _ => canvas.theme.warning,
        };
        let text = notice.text(canvas.lang);
        let lines = textwrap::wrap(&text, usize::from(screen.width - 2));
        for (line, row) in lines.into_iter().zip(&mut rows) {
            canvas.erase(row, style);
            canvas.line(row.inner(Margin::new(1, 0)), line);
        }
    }
}

pub fn too_small(canvas: &mut Canvas<Key>, screen: Rect) {
    let text = shell::too_small(canvas.lang, SMALLEST.into(), screen.as_size().into());
    let lines = textwrap::wrap(&text, usize::from(screen.width));
    let area = centred(screen, screen.width, lines.len() as u16);
    for (row, line) in area.rows().zip(lines) {
        canvas.line(row, Line::raw(line).centered());
    }
}
