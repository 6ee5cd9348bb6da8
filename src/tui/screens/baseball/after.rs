//! What follows a finished game.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use crate::games::Slot;
use crate::games::baseball::{Clues, Game, Options};
use crate::text::baseball::{challenge, play as text};
use crate::text::{Phrase, daily, shell};
use crate::tui::canvas::centred;
use crate::tui::route::BaseballRoute;
use crate::tui::{Canvas, Context, Key, Keymap};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum After {
    Again,
    Menu,
    Review,
    OtherGame,
    Challenge,
    Back,
}

impl After {
    /// Before the first guess there is nothing to review, and a day's challenge has no second try.
    fn offered(slot: Slot, clues: &Clues) -> impl Iterator<Item = (char, Phrase, Self)> {
        let all: &[_] = match slot.daily {
            None => &[
                ('1', text::AGAIN, Self::Again),
                ('2', shell::MENU, Self::Menu),
                ('3', text::REVIEW, Self::Review),
                ('4', text::OTHER_GAME, Self::OtherGame),
                ('5', challenge::OFFER, Self::Challenge),
            ],
            Some(_) => &[
                ('2', daily::RESULTS, Self::Back),
                ('3', text::REVIEW, Self::Review),
            ],
        };
        all.iter()
            .copied()
            .filter(|(.., after)| *after != Self::Review || !clues.list().is_empty())
    }

    /// Adds the choices to `keys`.
    pub fn bind<A>(keys: Keymap<A>, slot: Slot, clues: &Clues, wrap: fn(Self) -> A) -> Keymap<A> {
        Self::offered(slot, clues)
            .fold(keys, |keys, (key, label, after)| {
                keys.key(key, label, wrap(after))
            })
            .key(Key::Esc, shell::BACK, wrap(Self::Back))
    }

    pub fn draw<A>(
        canvas: &mut Canvas<A>,
        area: Rect,
        slot: Slot,
        clues: &Clues,
        wrap: fn(Self) -> A,
    ) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.frame(area, text::GAME_OVER.of(lang), theme.accent, theme.key);
        let halves = Layout::horizontal([Constraint::Fill(1); 2]);
        // Keys with a ground of their own would run together without a row between them.
        let (step, key_style) = match inside.height {
            5.. => (2, theme.selected),
            _ => (1, theme.key),
        };
        let rows = centred(inside, 34, 2 * step + 1)
            .rows()
            .step_by(step.into());
        let spots = rows.flat_map(|row| halves.areas::<2>(row));
        for (spot, (key, label, after)) in spots.zip(Self::offered(slot, clues)) {
            let key = Span::styled(format!(" {key} "), key_style);
            canvas.line(spot, vec![key, Span::raw(format!(" {}", label.of(lang)))]);
            canvas.on_click(spot, wrap(after));
        }
    }

    /// `played` are the finished game's options.
    pub fn follow(self, played: Options, slot: Slot, game: Game, ctx: &mut Context) {
        match self {
            Self::Again => ctx.open(BaseballRoute::New(played)),
            Self::Review => ctx.push(BaseballRoute::Review(game.into())),
            Self::Challenge => ctx.push(match game.to_pass_on(slot.aids) {
                Some(challenge) => BaseballRoute::ShowCode(challenge),
                None => BaseballRoute::MakeCode(played.mode),
            }),
            Self::OtherGame => ctx.open(BaseballRoute::Setup(played)),
            Self::Menu => ctx.menu(),
            Self::Back => ctx.back(),
        }
    }
}
