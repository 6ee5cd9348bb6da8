//! The hero and the monster face to face, with a card between them that says what is at stake.

use ratatui::layout::{Constraint, Layout, Offset, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::animation::{Moment, Side};
use super::play::{Action, Play};
use super::{art, landscape};
use crate::games::rpg::{Battle, Ending, Event, Hero, Move, Run, Scene};
use crate::text::rpg::{choices, pages, report};
use crate::tui::canvas::{below, centred, width};
use crate::tui::{Canvas, Theme};

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, play: &Play, moment: Option<Moment>) {
    // A victory brings back the warm light of the first stage.
    let won = play.run.ending() == Some(Ending::Victory);
    landscape::draw(canvas, area, if won { 1 } else { play.run.journey().stage });
    let air = Rect {
        height: area.height - 1,
        ..area
    };
    let spare = (area.width - 80) / 3;
    let widths = [
        Constraint::Length(21 + spare),
        Constraint::Fill(1),
        Constraint::Length(28 + spare),
    ];
    let [left, middle, right] = Layout::horizontal(widths).areas(air);

    let hero = hero_picture(&play.run, moment, canvas.theme);
    figure(canvas, left, hero, Side::Hero, moment);
    let (picture, style) = opposite_picture(play, moment, canvas.theme);
    figure(canvas, right, (&picture, style), Side::Monster, moment);

    let card = centred(middle, 38, art::ROWS);
    match play.run.scene() {
        Scene::Battle(battle) => intent(canvas, card, battle, play.run.hero()),
        Scene::LevelUp | Scene::Road => question(canvas, card, play),
        Scene::Over(ending) => verdict(canvas, card, *ending, &play.run),
    }
}

fn hero_picture(run: &Run, moment: Option<Moment>, theme: &Theme) -> (&'static str, Style) {
    let just = |is_it: fn(&Event) -> bool| {
        moment.is_some_and(|moment| moment.progress < 0.6 && moment.saw(is_it))
    };
    let picture = match run.scene() {
        _ if just(|event| matches!(event, Event::Hit(_) | Event::DoubleMissed)) => art::STRIKING,
        _ if just(|event| {
            matches!(
                event,
                Event::Stopped(_) | Event::DefenceFailed | Event::Waited
            )
        }) =>
        {
            art::GUARDING
        }
        Scene::Battle(_) | Scene::Road => art::STANDING,
        Scene::LevelUp => art::MEDITATING,
        Scene::Over(Ending::Victory) => art::TRIUMPHANT,
        Scene::Over(Ending::Defeat(_)) => return (art::FALLEN, theme.dim),
    };
    // The robe changes colour as the ranks go by.
    let robes = [theme.text, theme.info, theme.special, theme.accent];
    (picture, robes[run.hero().rank().index() / 2])
}

/// The monster, or a prop when there is none.
fn opposite_picture(play: &Play, moment: Option<Moment>, theme: &Theme) -> (String, Style) {
    let of_battle = |battle: &Battle| art::monster(battle.monster.foe.kind, battle.phase, theme);
    let ended = moment.and_then(|moment| Some((moment.battle()?, moment.progress)));
    let (picture, style) = match (play.run.scene(), ended) {
        (Scene::Battle(battle), _) => of_battle(battle),
        (Scene::Over(Ending::Defeat(foe)), _) => art::monster(foe.kind, play.phase, theme),
        (_, Some((battle, progress))) => {
            let (picture, style) = of_battle(battle);
            return (art::dissolved(picture, progress), style);
        }
        (Scene::LevelUp, None) => (art::MANUAL, theme.accent),
        (Scene::Road, None) => (art::SIGNPOST, theme.accent),
        (Scene::Over(Ending::Victory), None) => (art::SUNRISE, theme.accent),
    };
    (picture.to_owned(), style)
}

fn figure(
    canvas: &mut Canvas<Action>,
    area: Rect,
    (picture, style): (&str, Style),
    side: Side,
    moment: Option<Moment>,
) {
    let theme = canvas.theme;
    let spot = art::stand(area, picture);
    let (recoil, style) = match side {
        _ if !moment.is_some_and(|moment| moment.flashes(side)) => (0, style),
        Side::Hero => (-1, theme.bad.bold()),
        Side::Monster => (1, theme.strong),
    };
    art::draw(canvas, spot.offset(Offset::new(recoil, 0)), picture, style);

    let Some(moment) = moment else { return };
    let own = moment
        .events
        .iter()
        .filter(|&&event| Side::of(event) == side);
    let cries: Vec<_> = own
        .filter_map(|&event| pages::cry(event, canvas.lang))
        .collect();
    if !cries.is_empty() {
        let (text, rise) = (
            format!(" {} ", cries.join(" ")),
            (moment.progress * 3.0) as u16,
        );
        let x = centred(area, width(&text), 1).x;
        let y = (area.bottom() - art::ROWS + 1)
            .saturating_sub(rise)
            .max(area.y);
        let is_wound = side == Side::Hero && text.contains('-');
        canvas.put(
            x,
            y,
            &text,
            if is_wound {
                theme.warning
            } else {
                theme.selected
            },
        );
    }
}

fn open_card(canvas: &mut Canvas<Action>, area: Rect, title: &str, style: Style) -> Rect {
    canvas.erase(area, canvas.theme.ground);
    canvas.frame(area, title, style, style.bold())
}

fn intent(canvas: &mut Canvas<Action>, area: Rect, battle: &Battle, hero: &Hero) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let style = match battle.intent {
        Move::Staggered | Move::Idle => theme.good,
        Move::WindUp => theme.accent,
        Move::Counter => theme.special,
        other if other.is_breakable() => theme.info,
        _ => theme.bad,
    };
    let inside = open_card(canvas, area, report::INTENT.of(lang), style);
    let headline = format!(" {} ", choices::intent(battle, hero, lang));
    let look = if battle.intent.is_heavy() {
        theme.warning
    } else {
        style
    };
    let headline = Span::styled(headline, look.bold());
    canvas.line(inside, Line::from(headline).centered());
    if let Some(warning) = choices::warning(battle, hero, lang) {
        canvas.line(
            below(inside, 1),
            Line::styled(warning, theme.bad.bold()).centered(),
        );
    }
    canvas.paragraph(
        below(inside, 2),
        &choices::advice(battle.intent, lang),
        theme.text,
    );
    canvas.line(
        below(inside, 5),
        Line::styled(choices::upcoming(battle, lang), theme.dim),
    );
}

/// What is being asked, and a word on the choice under the cursor.
fn question(canvas: &mut Canvas<Action>, area: Rect, play: &Play) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let (title, question) = match play.run.scene() {
        Scene::LevelUp => (pages::LEVEL_UP, report::level_up(play.run.hero(), lang)),
        _ => (pages::ROAD, report::ROAD.of(lang).to_owned()),
    };
    let inside = open_card(canvas, area, title.of(lang), theme.accent);
    canvas.paragraph(inside, &question, theme.strong);
    if let Some(card) = choices::cards(&play.run, lang).get(play.cursor) {
        canvas.line(
            below(inside, 2),
            Line::styled(format!("▸ {}", card.name), theme.accent),
        );
        canvas.paragraph(below(inside, 3), &card.hint, theme.text);
    }
}

fn verdict(canvas: &mut Canvas<Action>, area: Rect, ending: Ending, run: &Run) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let (title, style) = match ending {
        Ending::Victory => (pages::VICTORY, theme.accent),
        Ending::Defeat(_) => (pages::DEFEAT, theme.bad),
    };
    let inside = open_card(canvas, area, title.of(lang), style);
    canvas.paragraph(inside, &report::ending(ending, run, lang), theme.strong);
    let epilogue = pages::epilogue(ending, run.journey().tier, lang);
    canvas.paragraph(below(inside, 3), &epilogue, theme.text);
}
