//! A match against the computer, a second person or a friend on the network.

mod keys;
mod message;
mod online;
mod question;
#[cfg(test)]
mod tests;
mod view;
mod waiting;

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use ratatui::layout::Rect;

use super::cursor::Cursor;
use crate::games::errors::NetError;
use crate::games::omok::coach::{self, Hint};
use crate::games::omok::matches::{self, Event, Refusal, Seat};
use crate::games::omok::{Match, Player, Point, engine};
use crate::games::{Dice, SavedGame, Slot};
use crate::net::{News, Request};
use crate::text::omok::{self as text, guide};
use crate::text::online::play::Saying;
use crate::text::{self as texts, Lang, Topic};
use crate::tui::route::OmokRoute;
use crate::tui::{Canvas, Context, Job, Keymap, Page};
use keys::Action;
use online::Online;
use question::Question;

/// The beat of the dots that show the computer at work.
const PULSE: Duration = Duration::from_millis(300);

pub struct Play {
    state: Match,
    /// Where the opponent is remote.
    online: Option<Online>,
    slot: Slot,
    /// A game enters the records only once, so whatever follows it needs a new slot.
    is_recorded: bool,
    dice: Dice,
    cursor: Cursor,
    activity: Activity,
    remark: Option<Remark>,
    shows_threats: bool,
}

/// Replacing one of these drops its job, and so its answer.
enum Activity {
    Idle,
    Thinking {
        job: Job<Point>,
        since: Instant,
        animated: bool,
    },
    Hinting(Job<Hint>),
    Hinted(Hint),
}

/// What to say until the next key.
#[derive(PartialEq, Eq)]
enum Remark {
    Refused(Refusal),
    Say(Saying),
    Failed(NetError),
    Undone,
    RematchBegun,
    NoRematch,
    /// A hint or the threats were asked for, and outrank what lies under the cursor.
    Helped,
    Asking(Question),
}

impl Play {
    pub fn local(state: Match, slot: Slot, dice: Dice, ctx: &mut Context) -> Self {
        let mut play = Self {
            cursor: Cursor::new(state.game()),
            is_recorded: state.is_over(),
            state,
            online: None,
            slot,
            dice,
            activity: Activity::Idle,
            remark: None,
            shows_threats: false,
        };
        play.pass_turn(ctx);
        play
    }

    fn is_my_turn(&self) -> bool {
        let is_sending = self.online.as_ref().is_some_and(Online::is_sending_stone);
        self.player_to_move() == Some(Player::Person) && !is_sending
    }

    fn player_to_move(&self) -> Option<Player> {
        self.state.to_move().map(|seat| self.state.player(seat))
    }

    fn save(&mut self, ctx: &mut Context) {
        let online = self.online.as_ref();
        if !self.is_recorded && !online.is_some_and(|online| online.awaits_guest) {
            let ticket = online.map(|online| online.ticket.clone());
            ctx.save(
                self.slot,
                SavedGame::Omok(self.state.clone().into(), ticket),
            );
            self.is_recorded = self.state.is_over();
        }
    }

    /// An action of the person at the keyboard.
    fn play(&mut self, action: matches::Action, ctx: &mut Context) {
        match &mut self.online {
            Some(online) => self.remark = online.send(action, &mut self.state, ctx).err(),
            None => self.carry_out(self.state.seat_at_keyboard(action), action, ctx),
        }
    }

    fn carry_out(&mut self, seat: Seat, action: matches::Action, ctx: &mut Context) {
        match self.state.act(seat, action) {
            Ok(events) if events == [Event::RematchBegun] => {
                let (slot, dice) = ctx.new_game();
                *self = Self::local(self.state.clone(), slot, dice, ctx);
            }
            Ok(events) => {
                if let [Event::Undone(first_lifted)] = events[..] {
                    // The result is in the records already, so what follows is another game.
                    self.leave_recorded_game(ctx);
                    self.cursor.go_to(first_lifted);
                    self.remark = Some(Remark::Undone);
                    self.slot.aids.undo = true;
                }
                self.save(ctx);
                self.pass_turn(ctx);
            }
            Err(refusal @ Refusal::Illegal(_)) => self.remark = Some(Remark::Refused(refusal)),
            Err(_) => {}
        }
    }

    fn leave_recorded_game(&mut self, ctx: &Context) {
        if std::mem::take(&mut self.is_recorded) {
            self.slot = ctx.new_slot(self.slot.aids);
        }
    }

    fn pass_turn(&mut self, ctx: &mut Context) {
        let Some(Player::Engine(level)) = self.player_to_move() else {
            return self.activity = Activity::Idle;
        };
        let game = self.state.game().clone();
        let mut dice = Dice::seed_from_u64(self.dice.random());
        self.activity = Activity::Thinking {
            job: ctx.spawn(move |link| {
                link.offer(engine::choose_move(&game, level, &mut dice, link.stop()))
            }),
            since: ctx.look.now,
            animated: ctx.look.settings.animation,
        };
    }

    fn mark_as_helped(&mut self, ctx: &mut Context) {
        self.remark = Some(Remark::Helped);
        let newly = !std::mem::replace(&mut self.slot.aids.hints, true);
        if newly && !self.state.game().moves().is_empty() {
            self.save(ctx);
        }
    }

    fn hint(&mut self, ctx: &mut Context) {
        self.mark_as_helped(ctx);
        let game = self.state.game().clone();
        self.activity =
            Activity::Hinting(ctx.spawn(move |link| link.offer(coach::hint(&game, link.stop()))));
    }
}

impl Page for Play {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let game = self.state.game();
        let conditions = text::conditions(lang, game.rule(), game.size());
        let opponent = match &self.online {
            Some(online) => online.describe(self.state.round(), lang),
            None => text::opponent(lang, self.state.opponent()),
        };
        (text::OMOK.of(lang), format!("{conditions} · {opponent}"))
    }

    fn keys(&self) -> Keymap<Action> {
        self.keymap()
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Cursor(change) if !self.cursor.apply(change) => return,
            Action::Play(matches::Action::Place(point)) => self.cursor.go_to(point),
            _ => {}
        }
        self.remark = None;
        match action {
            Action::Cursor(_) | Action::Dismiss => {}
            Action::Play(action) => self.play(action, ctx),
            Action::Ask(question) => self.ask(question, ctx),
            Action::Hint if self.is_my_turn() => self.hint(ctx),
            Action::Hint => {}
            Action::ToggleThreats => {
                self.shows_threats = !self.shows_threats;
                self.mark_as_helped(ctx);
            }
            Action::Review => {
                let record = text::record_of(ctx.look.lang, &self.state);
                ctx.push(OmokRoute::Review(record.into()));
            }
            Action::NewGame => ctx.open(OmokRoute::Setup),
            Action::Retry => self.connect(ctx),
            Action::Discard => {
                ctx.discard(self.slot);
                ctx.menu();
            }
            Action::CallOff => {
                ctx.request(Request::CallOff);
                ctx.open(OmokRoute::Lobby);
            }
            Action::Leave => ctx.menu(),
        }
    }

    fn wake(&mut self, ctx: &mut Context) {
        match &self.activity {
            Activity::Thinking { job, .. } => {
                if let Some(point) = job.poll() {
                    self.carry_out(Seat::Second, matches::Action::Place(point), ctx);
                    self.remark.take_if(|_| self.state.is_over());
                }
            }
            Activity::Hinting(job) => {
                if let Some(hint) = job.poll() {
                    self.activity = Activity::Hinted(hint);
                }
            }
            Activity::Idle | Activity::Hinted(_) => {}
        }
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        matches!(self.activity, Activity::Thinking { animated: true, .. }).then(|| now + PULSE)
    }

    fn is_online(&self) -> bool {
        self.online.is_some()
    }

    fn hear(&mut self, news: News, ctx: &mut Context) {
        self.take_news(news, ctx);
    }

    fn paste(&mut self, text: &str, ctx: &mut Context) {
        if self.cursor.paste(text) {
            self.remark = None;
        } else if !self.is_online() {
            ctx.push(OmokRoute::OpenRecord(Some(text.to_owned())));
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        match &self.online {
            Some(online) if online.awaits_guest && !online.is_stuck() => {
                waiting::render(canvas, area, &self.state, online, self.question().is_some());
            }
            _ => self.view(canvas, area),
        }
    }

    fn guide(&self) -> &'static [Topic] {
        if self.is_online() {
            texts::online::GUIDE
        } else {
            guide::PLAY
        }
    }
}
