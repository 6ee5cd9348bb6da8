//! The bars and figures of the hero and the monster.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::animation::Moment;
use crate::games::rpg::{Battle, Gain, Hero, Modifier, Run, Span as Figure};
use crate::text::rpg::{bestiary, choices, names, pages, report, span};
use crate::tui::canvas::{below, width};
use crate::tui::{Canvas, Theme};

const COUNT_WIDTH: u16 = 10;

/// As many as fit of four rows: names and ki, HP, experience beside the monster's figures, and the
/// hero's figures.
pub fn draw<A>(canvas: &mut Canvas<A>, area: Rect, run: &Run, moment: Option<Moment>) {
    let [left, right] = Layout::horizontal([Constraint::Fill(1); 2])
        .spacing(area.width / 18)
        .areas(area);
    hero_bars(canvas, left, run.hero(), run.battle(), moment);
    if area.height > 3 {
        hero_figures(canvas, below(area, 3), run.hero());
    }
    match run.battle() {
        Some(battle) => monster(canvas, right, battle, run.hero(), moment),
        None => training(canvas, right, run),
    }
}

fn hero_bars<A>(
    canvas: &mut Canvas<A>,
    area: Rect,
    hero: &Hero,
    battle: Option<&Battle>,
    moment: Option<Moment>,
) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    canvas.line(
        area,
        Span::styled(report::standing(hero, lang), theme.strong),
    );
    if hero.has_ki() {
        let room = hero.perks.amount(Modifier::KiCap) - hero.ki;
        let ki = Line::from(vec![
            Span::styled(format!("{} {} ", report::KI.of(lang), hero.ki), theme.key),
            Span::styled("●".repeat(hero.ki as usize), theme.accent),
            Span::styled("○".repeat(room as usize), theme.dim),
        ]);
        canvas.line(area, ki.right_aligned());
    }
    let style = match hero.hp * 100 / hero.max_hp {
        ..25 => theme.bad,
        25..50 => theme.accent,
        50.. => theme.good,
    };
    // Once the bar has drained, it marks what this turn's blow can take.
    let fading = match (moment, battle) {
        (Some(moment), _) => Figure::new(hero.hp, moment.drain(moment.before.hero().hp, hero.hp)),
        (None, Some(battle)) => {
            Figure::new(hero.hp.saturating_sub(battle.worst_damage(hero)), hero.hp)
        }
        (None, None) => Figure::exactly(hero.hp),
    };
    let label = names::gain(Gain::Health).of(lang);
    meter(
        canvas,
        below(area, 1),
        label,
        (hero.hp, hero.max_hp),
        fading,
        style,
    );
    let (label, held) = (report::EXPERIENCE.of(lang), hero.experience);
    meter(
        canvas,
        below(area, 2),
        label,
        (held, hero.threshold),
        Figure::exactly(held),
        theme.info,
    );
}

fn monster<A>(
    canvas: &mut Canvas<A>,
    area: Rect,
    battle: &Battle,
    hero: &Hero,
    moment: Option<Moment>,
) {
    let (theme, lang, monster) = (canvas.theme, canvas.lang, &battle.monster);
    let style = if monster.foe.elite {
        theme.special.bold()
    } else {
        theme.strong
    };
    let name = Span::styled(bestiary::name(monster.foe, lang), style);
    canvas.line(area, name);

    let drained =
        moment.and_then(|moment| Some(moment.drain(moment.battle()?.monster.hp, monster.hp)));
    let fading = Figure::new(monster.hp, drained.unwrap_or(monster.hp));
    let label = names::gain(Gain::Health).of(lang);
    let bar = meter(
        canvas,
        below(area, 1),
        label,
        (monster.hp, monster.max_hp),
        fading,
        theme.bad,
    );
    // A keeper changes form at each equal share of its HP.
    let forms = monster.foe.kind.patterns.len() as u16;
    for share in 1..forms - battle.phase as u16 {
        canvas.put(bar.x + bar.width * share / forms, bar.y, "◆", theme.key);
    }

    let figures = [
        (names::gain(Gain::Attack), span(battle.monster_attack(hero))),
        (
            names::gain(Gain::Armour),
            battle.monster_armour().to_string(),
        ),
    ];
    let spans = figures.map(|(name, figure)| labelled(name.of(lang), figure, theme));
    if area.height > 2 {
        canvas.line(below(area, 2), spans.concat());
    }
}

/// Between battles: the next rank, and the charms or else the build so far.
fn training<A>(canvas: &mut Canvas<A>, area: Rect, run: &Run) {
    let (theme, lang, hero) = (canvas.theme, canvas.lang, run.hero());
    canvas.line(area, pages::next_rank(hero, lang).unwrap_or_default());
    let rows = Rect {
        height: 2,
        ..below(area, 1)
    };
    let words = report::charms(run, lang).unwrap_or_else(|| report::build(hero.build, lang));
    canvas.excerpt(rows, &words, theme.dim);
}

/// A bar that is solid up to `fading`, and shaded along it. Returns where the bar is.
fn meter<A>(
    canvas: &mut Canvas<A>,
    row: Rect,
    label: &str,
    (now, full): (u32, u32),
    fading: Figure,
    style: Style,
) -> Rect {
    if row.is_empty() {
        return row;
    }
    let theme = canvas.theme;
    let widths = [
        Constraint::Length(width(report::EXPERIENCE.of(canvas.lang))),
        Constraint::Fill(1),
        Constraint::Length(COUNT_WIDTH),
    ];
    let [name, bar, count] = Layout::horizontal(widths).spacing(1).areas(row);
    canvas.line(name, Span::styled(label, theme.dim));
    canvas.put(count.x, count.y, &format!("{now}/{full}"), theme.text);

    let share = |hp: u32| f64::from(hp) / f64::from(full);
    canvas.gauge(bar, share(fading.max), style);
    if fading.min < fading.max {
        let cell = |hp| (share(hp).min(1.0) * f64::from(bar.width)).round() as u16;
        let end = cell(fading.max).max(1);
        for x in cell(fading.min).min(end - 1)..end {
            canvas.put(bar.x + x, bar.y, "▒", theme.bad);
        }
    }
    bar
}

pub fn hero_figures<A>(canvas: &mut Canvas<A>, row: Rect, hero: &Hero) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let order = [
        Gain::Attack,
        Gain::Armour,
        Gain::Double,
        Gain::Defence,
        Gain::Flee,
    ];
    let spans = order.into_iter().flat_map(|gain| {
        labelled(
            names::gain(gain).of(lang),
            choices::figure(gain, hero.figure(gain)),
            theme,
        )
    });
    canvas.line(row, spans.collect::<Line>());
}

fn labelled(name: &str, figure: String, theme: &Theme) -> [Span<'static>; 2] {
    [
        Span::styled(format!("{name} "), theme.dim),
        Span::styled(figure + "  ", theme.text),
    ]
}
