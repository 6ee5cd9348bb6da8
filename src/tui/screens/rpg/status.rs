//! The bars and figures of the hero and the monster.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::clash::Moment;
use crate::games::rpg::{Action, Battle, Gain, Hero, Run, Scene, Span as Figure};
use crate::text::rpg::{bestiary, choices, names, report, span};
use crate::tui::canvas::below;
use crate::tui::{Canvas, Theme};

const LABEL_WIDTH: u16 = 6;
const COUNT_WIDTH: u16 = 11;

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
        Constraint::Length(LABEL_WIDTH),
        Constraint::Fill(1),
        Constraint::Length(COUNT_WIDTH),
    ];
    let [name, bar, count] = Layout::horizontal(widths).spacing(1).areas(row);
    canvas.line(name, Span::styled(label, theme.dim));
    canvas.line(count, Line::raw(format!("{now}/{full}")).right_aligned());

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

/// Those that this battle has lowered are marked.
fn hero_figures<A>(canvas: &mut Canvas<A>, row: Rect, hero: &Hero, battle: Option<&Battle>) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let now = battle.map_or(*hero, |battle| Hero {
        armour: battle.hero_armour(hero),
        defence: battle.chance(Action::Defend, hero),
        flee: battle.footwork(hero),
        ..*hero
    });
    let shown = Gain::ALL.into_iter().filter(|&gain| gain != Gain::Health);
    let spans = shown.flat_map(|gain| {
        let (name, figure) = (
            names::gain(gain).of(lang),
            choices::figure(gain, now.figure(gain)),
        );
        if now.figure(gain) == hero.figure(gain) {
            labelled(name, figure, theme.text, theme)
        } else {
            labelled(name, format!("{figure}▼"), theme.bad, theme)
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
