//! The line art, for ASCII and monochrome.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::{Effect, Figure, Pose, Subject, survives};
use crate::games::rpg::Species;
use crate::text::rpg::bestiary::{Entry, Hue};
use crate::text::rpg::lore;
use crate::tui::canvas::width;
use crate::tui::{Canvas, Theme};

/// The last row of `area` is the ground.
pub fn draw<A>(canvas: &mut Canvas<A>, area: Rect, figures: &[Figure]) {
    let (theme, floor) = (canvas.theme, area.bottom() - 1);
    canvas.put(area.x, floor, &"─".repeat(area.width.into()), theme.faint);
    for figure in figures {
        let (picture, style) = affected(figure, theme);
        let columns = picture.lines().map(width).max().unwrap_or(0);
        let left = (figure.slot.x + figure.slot.width.saturating_sub(columns) / 2)
            .min(area.right().saturating_sub(columns))
            .saturating_add_signed(figure.step);
        let top = floor.saturating_sub(picture.lines().count() as u16);
        for (y, row) in (top.max(area.y)..floor).zip(picture.lines()) {
            let ink = row.trim_start();
            canvas.put(left + (row.len() - ink.len()) as u16, y, ink, style);
        }
    }
}

fn affected(figure: &Figure, theme: &Theme) -> (String, Style) {
    let (picture, own) = picture(figure.subject, theme);
    let mark = |(index, mark): (usize, char)| match figure.effect {
        _ if mark.is_whitespace() => mark,
        Some(Effect::Dissolve(share)) if !survives(index, share) => ' ',
        Some(Effect::Silhouette) => '?',
        _ => mark,
    };
    let style = match (figure.effect, figure.subject) {
        (Some(Effect::Flash), Subject::Hero(..)) => theme.bad.bold(),
        (Some(Effect::Flash), _) => theme.strong,
        (Some(Effect::Faded | Effect::Silhouette), _) => theme.faint,
        (Some(Effect::Dissolve(_)) | None, _) => own,
    };
    (picture.char_indices().map(mark).collect(), style)
}

fn picture(subject: Subject, theme: &Theme) -> (&'static str, Style) {
    match subject {
        Subject::Hero(class, rank, pose) => {
            let poses = lore::poses(class);
            let picture = match pose {
                Pose::Rest | Pose::WindUp | Pose::Hit => &poses.standing,
                Pose::Strike => &poses.striking,
                Pose::Guard => &poses.guarding,
                Pose::Meditate => &poses.meditating,
                Pose::Triumph => &poses.triumphant,
                Pose::Fallen => return (&poses.fallen, theme.dim),
            };
            // The robe changes colour as the ranks go by.
            let robes = [theme.text, theme.info, theme.special, theme.accent];
            (picture, robes[rank.index() / 2])
        }
        Subject::Monster(foe, form, _) => monster(foe.kind, form, theme),
        Subject::Stop(stop) => named(&lore::stop(stop).picture, theme),
        Subject::Prop(name) => named(name, theme),
    }
}

/// A prop of `assets/rpg/pictures.toml`, or else the monster with this id.
fn named(name: &str, theme: &Theme) -> (&'static str, Style) {
    match Species::named(name) {
        Some(kind) => monster(kind, 0, theme),
        None => (lore::prop(name).unwrap_or_default(), theme.accent),
    }
}

fn monster(kind: &Species, form: usize, theme: &Theme) -> (&'static str, Style) {
    let entry = Entry::of(kind);
    let style = match entry.hue {
        Hue::Red => theme.bad,
        Hue::Gold => theme.accent,
        Hue::Green => theme.good,
        Hue::Blue => theme.info,
        Hue::Violet => theme.special,
        Hue::Pale => theme.text,
        Hue::Earth => Style::new().fg(Color::from_u32(0xb5804e)),
    };
    (entry.art(form), style)
}
