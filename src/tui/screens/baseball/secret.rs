//! Someone hides a secret: before a duel, or for a challenge code.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::entry::Entry;
use super::park::{Animation, Field, Pad, ParkLayout, Scoreboard, Sign};
use crate::games::baseball::{Challenge, Clues, Code, Mode, Notepad, Side, Skill, Variant};
use crate::text::baseball::{challenge, friends, guide, play as text, setup};
use crate::text::{Lang, Topic, shell};
use crate::tui::route::BaseballRoute;
use crate::tui::{Canvas, Context, Key, Keymap, Page};

pub struct SecretPage {
    blank: Clues,
    purpose: Purpose,
    entry: Entry,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Duel(Skill),
    FirstFriend,
    /// With the first friend's secret.
    SecondFriend(Code),
    Code,
}

pub enum Action {
    Digit(u8),
    Type(char),
    Erase,
    Hide,
    Back,
}

impl SecretPage {
    pub fn new(mode: Mode, purpose: Purpose) -> Self {
        let entry = match purpose {
            Purpose::Duel(_) | Purpose::Code => Entry::new(mode),
            Purpose::FirstFriend | Purpose::SecondFriend(_) => Entry::unseen(mode),
        };
        Self {
            blank: Clues::new(mode, []),
            purpose,
            entry,
        }
    }

    fn hide(&mut self, ctx: &mut Context) {
        let chosen = if self.entry.is_empty() {
            None
        } else {
            let Some(code) = self.entry.submit() else {
                return;
            };
            Some(code)
        };
        let mode = self.blank.mode();
        let mut secret = || chosen.unwrap_or_else(|| mode.draw(&mut ctx.dice()));
        match self.purpose {
            Purpose::Duel(skill) => ctx.open(BaseballRoute::Duel(mode, skill, chosen)),
            Purpose::FirstFriend => *self = Self::new(mode, Purpose::SecondFriend(secret())),
            Purpose::SecondFriend(first) => {
                let secrets = [first, secret()];
                ctx.open(BaseballRoute::Friends(mode, secrets));
            }
            Purpose::Code => {
                let challenge = Challenge {
                    mode,
                    secret: secret(),
                    count: None,
                };
                ctx.replace(BaseballRoute::ShowCode(challenge));
            }
        }
    }

    fn panes(&self, canvas: &mut Canvas<Action>, layout: &ParkLayout) {
        let lang = canvas.lang;
        let name = |side| friends::name(side).of(lang).to_owned();
        let boards = match self.purpose {
            Purpose::Duel(skill) => [
                (text::YOU.of(lang).to_owned(), false),
                (text::rival(lang, skill, None), false),
            ],
            Purpose::FirstFriend => [
                (friends::batting(lang, Side::Top), true),
                (name(Side::Bottom), false),
            ],
            Purpose::SecondFriend(_) => [
                (friends::ready(lang, Side::Top), false),
                (friends::batting(lang, Side::Bottom), true),
            ],
            Purpose::Code => {
                let sign = Sign::Words(challenge::SIGN.of(lang));
                let animation = Animation::default();
                return Field { sign, animation }.draw(canvas, layout.left.union(layout.right));
            }
        };
        for ((title, is_up), area) in boards.into_iter().zip([layout.left, layout.right]) {
            Scoreboard {
                is_up,
                ..Scoreboard::new(&title, &self.blank)
            }
            .draw(canvas, area);
        }
    }
}

impl Page for SecretPage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let name = match self.purpose {
            Purpose::Duel(_) => setup::variant(Variant::Duel),
            Purpose::FirstFriend | Purpose::SecondFriend(_) => setup::variant(Variant::Friends),
            Purpose::Code => challenge::NAME,
        };
        setup::heading(lang, name, self.blank.mode(), true)
    }

    fn keys(&self) -> Keymap<Action> {
        let hide = if self.entry.is_empty() {
            text::PICK_FOR_ME
        } else {
            text::HIDE
        };
        Keymap::new()
            .digits(self.blank.mode().digit_range(), text::TYPE, Action::Digit)
            .key(Key::Enter, hide, Action::Hide)
            .key(Key::Backspace, text::ERASE, Action::Erase)
            .typing(text::DIGITS_ONLY, Action::Type)
            .help_only()
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Digit(digit) => self.entry.push(char::from(b'0' + digit)),
            Action::Type(typed) => self.entry.push(typed),
            Action::Erase => self.entry.erase(),
            Action::Hide => self.hide(ctx),
            Action::Back => ctx.back(),
        }
    }

    fn paste(&mut self, text: &str, _ctx: &mut Context) {
        self.entry.paste(text);
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang, mode) = (canvas.theme, canvas.lang, self.blank.mode());
        let layout = ParkLayout::for_two(area);
        self.panes(canvas, &layout);
        let (question, note) = match self.purpose {
            Purpose::Duel(_) => (text::hide_one(lang, mode), text::ONLY_SCORES),
            Purpose::FirstFriend => (friends::hide_one(lang, Side::Top, mode), friends::UNSEEN),
            Purpose::SecondFriend(_) => {
                (friends::hide_one(lang, Side::Bottom, mode), friends::UNSEEN)
            }
            Purpose::Code => (text::hide_one(lang, mode), challenge::FOR_A_FRIEND),
        };
        let first = self.entry.complaint(lang, theme);
        layout.say(
            canvas,
            first.unwrap_or(Line::styled(question, theme.key)),
            note.of(lang),
        );
        self.entry
            .draw(canvas, layout.slots, &Notepad::default(), true);
        let keypad = Pad {
            title: text::KEYPAD.of(lang),
            mode,
            on_digit: Action::Digit,
            notes: None,
            cursor: None,
        };
        keypad.draw(canvas, layout.desk);
    }

    fn guide(&self) -> &'static [Topic] {
        match self.purpose {
            Purpose::Duel(_) => guide::VERSUS,
            Purpose::FirstFriend | Purpose::SecondFriend(_) => guide::FRIENDS,
            Purpose::Code => guide::CODE,
        }
    }
}
