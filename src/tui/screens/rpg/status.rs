//! The bars and figures of the hero and the monster.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::animation::Moment;
use crate::games::rpg::{Action, Battle, Gain, Hero, Run, Scene, Span as Figure};
use crate::text::rpg::{bestiary, choices, names, pages, report, span};
use crate::tui::canvas::{below, width};
use crate::tui::{Canvas, Theme};

const COUNT_WIDTH: u16 = 10;

/// Four rows: names, HP, experience beside the monster's figures, and the hero's figures.
pub fn draw<A>(canvas: &mut Canvas<A>, area: Rect, run: &Run, moment: Option<Moment>) {
    let [left, right] = Layout::horizontal([Constraint::Fill(1); 2])
        .spacing(area.width / 18)
        .areas(area);
    let battle = match run.scene() {
        Scene::Battle(battle) => Some(battle),
        _ => None,
    };
    hero_bars(canvas, left, run.hero(), battle, moment);
    hero_figures(canvas, below(area, 3), run.hero(), battle);
    if let Some(battle) = battle {
        monster(canvas, right, battle, moment);
    } else if run.ending().is_none() {
        training(canvas, right, run.hero());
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
    let poison = battle.and_then(|battle| report::poison(battle, hero, lang));
    name_row(
        canvas,
        area,
        Span::styled(report::standing(hero, lang), theme.strong),
        poison,
    );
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

fn monster<A>(canvas: &mut Canvas<A>, area: Rect, battle: &Battle, moment: Option<Moment>) {
    let (theme, lang, monster) = (canvas.theme, canvas.lang, &battle.monster);
    let style = if monster.foe.elite {
        theme.special.bold()
    } else {
        theme.strong
    };
    let name = Span::styled(bestiary::name(monster.foe, lang), style);
    name_row(canvas, area, name, report::fury(battle, lang));

    let drained =
        moment.and_then(|moment| Some(moment.drain(moment.battle()?.monster.hp, monster.hp)));
    let fading = Figure::new(monster.hp, drained.unwrap_or(monster.hp));
    let label = names::gain(Gain::Health).of(lang);
    meter(
        canvas,
        below(area, 1),
        label,
        (monster.hp, monster.max_hp),
        fading,
        theme.bad,
    );

    let figures = [
        (names::gain(Gain::Attack), span(battle.monster_attack())),
        (
            names::gain(Gain::Armour),
            battle.monster_armour().to_string(),
        ),
    ];
    let spans = figures.map(|(name, figure)| labelled(name.of(lang), figure, theme.text, theme));
    canvas.line(below(area, 2), spans.concat());
}

/// Between battles: the next rank, and the build so far.
fn training<A>(canvas: &mut Canvas<A>, area: Rect, hero: &Hero) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    canvas.line(
        area,
        pages::next_rank(hero.rank(), lang).unwrap_or_default(),
    );
    let rows = Rect {
        height: 2,
        ..below(area, 1)
    };
    canvas.paragraph(rows, &report::build(hero.build, lang), theme.dim);
}

fn name_row<A>(canvas: &mut Canvas<A>, area: Rect, name: Span, affliction: Option<String>) {
    let affliction = Span::styled(affliction.unwrap_or_default(), canvas.theme.bad);
    canvas.line(area, name);
    canvas.line(area, Line::from(affliction).right_aligned());
}

/// A bar that is solid up to `fading`, and shaded along it.
fn meter<A>(
    canvas: &mut Canvas<A>,
    row: Rect,
    label: &str,
    (now, full): (u32, u32),
    fading: Figure,
    style: Style,
) {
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
}

/// In a battle the cards show the chances, so only those that it has lowered are repeated.
fn hero_figures<A>(canvas: &mut Canvas<A>, row: Rect, hero: &Hero, battle: Option<&Battle>) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let now = battle.map_or(*hero, |battle| Hero {
        armour: battle.hero_armour(hero),
        defence: battle.chance(Action::Defend, hero),
        flee: battle.footwork(hero),
        ..*hero
    });
    let is_lowered = |gain| now.figure(gain) != hero.figure(gain);
    let order = [
        Gain::Attack,
        Gain::Armour,
        Gain::Double,
        Gain::Defence,
        Gain::Flee,
    ];
    let shown = order
        .into_iter()
        .filter(|&gain| battle.is_none() || !gain.is_chance() || is_lowered(gain));
    let spans = shown.flat_map(|gain| {
        let (name, figure) = (
            names::gain(gain).of(lang),
            choices::figure(gain, now.figure(gain)),
        );
        if is_lowered(gain) {
            labelled(name, format!("{figure}▼"), theme.bad, theme)
        } else {
            labelled(name, figure, theme.text, theme)
        }
    });
    canvas.line(row, spans.collect::<Line>());
}

fn labelled(name: &str, figure: String, style: Style, theme: &Theme) -> [Span<'static>; 2] {
    [
        Span::styled(format!("{name} "), theme.dim),
        Span::styled(figure + "  ", style),
    ]
}
