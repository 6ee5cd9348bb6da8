//! The hero and the monster face to face, with a card between them that says what is at stake.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::animation::{Moment, Side};
use super::art::{self, HERO_COLUMNS, MONSTER_COLUMNS, Place};
use super::figures;
use super::play::{Action, Play};
use crate::games::rpg::{Battle, Ending, Hero, Move, Scene};
use crate::text::Phrase;
use crate::text::rpg::choices::Card;
use crate::text::rpg::{ending, intent, lore, pages, report};
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred, width};

const FIGURES_WIDTH: u16 = HERO_COLUMNS + MONSTER_COLUMNS;
const NARROWEST_CARD: u16 = 31;
const WIDEST_CARD: u16 = 38;
const CARD_ROWS: u16 = 8;

/// The most that the figures can be enlarged in an arena of this size.
pub fn scale(canvas: &Canvas<Action>, columns: u16, rows: u16) -> u16 {
    // Enlarged figures want some landscape around them.
    art::scale(
        canvas,
        FIGURES_WIDTH + 8,
        columns - NARROWEST_CARD,
        rows - 2,
    )
}

/// The columns of the hero, the card and the monster.
pub fn slots(area: Rect, scale: u16) -> [Rect; 3] {
    let spare = (area.width - NARROWEST_CARD - FIGURES_WIDTH * scale) / 3;
    area.layout(&Layout::horizontal([
        Constraint::Length(HERO_COLUMNS * scale + spare),
        Constraint::Fill(1),
        Constraint::Length(MONSTER_COLUMNS * scale + spare),
    ]))
}

/// `pointed` is the card under the cursor. Returns the sky above the card in the middle.
pub fn draw(
    canvas: &mut Canvas<Action>,
    area: Rect,
    scale: u16,
    play: &Play,
    pointed: Option<&Card>,
    moment: Option<Moment>,
) -> Rect {
    let [left, middle, right] = slots(area, scale);
    let figures = [
        figures::hero(play, moment, left),
        figures::opposite(play, moment, right),
    ];
    art::draw(canvas, area, Place::of(&play.run), scale, &figures);
    let heads = area.bottom() - art::ROWS * scale;
    if let Some(moment) = moment {
        cries(canvas, left, heads, Side::Hero, moment);
        cries(canvas, right, heads, Side::Monster, moment);
    }

    let beside_figures = below(middle, heads - area.y);
    let card = centred(beside_figures, WIDEST_CARD, CARD_ROWS);
    match play.run.scene() {
        Scene::Battle(battle) => {
            intent_card(canvas, card, battle, play.run.hero());
            conditions(canvas, area, card, battle, play.run.hero());
        }
        Scene::Stop(stop) => {
            let inside = open_card(
                canvas,
                card,
                lore::stop(stop).name.of(canvas.lang),
                canvas.theme.accent,
            );
            canvas.paragraph(
                inside,
                &report::question(&play.run, canvas.lang),
                canvas.theme.text,
            );
        }
        Scene::Offer(_) => question(canvas, card, pages::OFFER, play, pointed),
        Scene::LevelUp => question(canvas, card, pages::LEVEL_UP, play, pointed),
        Scene::Road => question(canvas, card, pages::ROAD, play, pointed),
        Scene::Fork => question(canvas, card, pages::FORK, play, pointed),
        Scene::Over(ending) => verdict(canvas, card, *ending, play),
    }
    Rect {
        height: card.y - area.y,
        ..area
    }
}

/// What has just befallen one side, rising from its head.
fn cries(canvas: &mut Canvas<Action>, slot: Rect, head: u16, side: Side, moment: Moment) {
    let own = moment.events.iter().filter(|&&it| Side::of(it) == side);
    let cries = Vec::from_iter(own.filter_map(|&event| pages::cry(event, canvas.lang)));
    if cries.is_empty() {
        return;
    }
    let text = format!(" {} ", cries.join(" "));
    let rise = (moment.progress * 3.0) as u16;
    let style = match side == Side::Hero && text.contains('-') {
        true => canvas.theme.warning,
        false => canvas.theme.selected,
    };
    let (x, y) = (centred(slot, width(&text), 1).x, head.saturating_sub(rise));
    canvas.put(x, y.max(slot.y), &text, style);
}

fn open_card(canvas: &mut Canvas<Action>, area: Rect, title: &str, style: Style) -> Rect {
    canvas.erase(area, canvas.theme.ground);
    canvas.frame(area, title, style, style.bold())
}

/// What this battle has done to each side, under its own end of the card.
fn conditions(canvas: &mut Canvas<Action>, area: Rect, card: Rect, battle: &Battle, hero: &Hero) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let line = |helping: Vec<String>, harming: Vec<String>| {
        let tag = |style: Style| {
            move |words| Span::styled(format!(" {words} "), theme.ground.patch(style))
        };
        let helping = helping.into_iter().map(tag(theme.info));
        Line::from_iter(helping.chain(harming.into_iter().map(tag(theme.bad))))
    };
    let own = line(
        report::boons(battle, lang),
        report::ailments(battle, hero, lang),
    );
    let other = line(
        report::curses(battle, lang),
        report::rage(battle, hero, lang),
    );
    let row = Rect {
        y: card.bottom(),
        width: card.width.max((own.width() + other.width()) as u16),
        ..card
    };
    // A long row spreads to both sides.
    let x = card.x.saturating_sub((row.width - card.width) / 2);
    let row = Rect { x, ..row }.intersection(area);
    canvas.line(row, own);
    canvas.line(row, other.right_aligned());
}

fn intent_card(canvas: &mut Canvas<Action>, area: Rect, battle: &Battle, hero: &Hero) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let style = match battle.intent {
        Move::Staggered | Move::Idle => theme.good,
        Move::WindUp => theme.accent,
        Move::Counter => theme.special,
        other if other.is_breakable() => theme.info,
        _ => theme.bad,
    };
    let inside = open_card(canvas, area, report::INTENT.of(lang), style);
    let headline = format!(" {} ", intent::headline(battle, hero, lang));
    let look = if battle.intent.is_heavy() {
        theme.warning
    } else {
        style
    };
    let headline = Span::styled(headline, look.bold());
    canvas.line(inside, Line::from(headline).centered());
    if let Some(warning) = intent::warning(battle, hero, lang) {
        canvas.line(
            below(inside, 1),
            Line::styled(warning, theme.bad.bold()).centered(),
        );
    }
    canvas.paragraph(
        below(inside, 2),
        &intent::meaning(battle.intent, lang),
        theme.text,
    );
    canvas.line(
        below(inside, 5),
        Line::styled(intent::upcoming(battle, lang), theme.dim),
    );
}

/// What is being asked, and a word on the choice under the cursor.
fn question(
    canvas: &mut Canvas<Action>,
    area: Rect,
    title: Phrase,
    play: &Play,
    pointed: Option<&Card>,
) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let inside = open_card(canvas, area, title.of(lang), theme.accent);
    canvas.paragraph(inside, &report::question(&play.run, lang), theme.strong);
    if let Some(card) = pointed {
        canvas.line(
            below(inside, 2),
            Line::styled(format!("▸ {}", card.name), theme.accent),
        );
        canvas.paragraph(below(inside, 3), &card.hint, theme.text);
    }
}

fn verdict(canvas: &mut Canvas<Action>, area: Rect, ending: Ending, play: &Play) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let (title, style) = match ending {
        Ending::Victory => (pages::VICTORY, theme.accent),
        Ending::Defeat(_) => (pages::DEFEAT, theme.bad),
    };
    let inside = open_card(canvas, area, title.of(lang), style);
    canvas.paragraph(
        inside,
        &ending::verdict(ending, &play.run, lang),
        theme.strong,
    );
    let epilogue = ending::epilogue(ending, &play.run, &play.earned, lang);
    canvas.paragraph(below(inside, 3), &epilogue, theme.text);
}
