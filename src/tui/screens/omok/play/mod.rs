//! A match against the computer, a second person or a friend on the network.

mod clock;
mod keys;
mod local;
mod message;
mod online;
mod opening;
mod qr;
mod question;
#[cfg(test)]
mod tests;
mod view;
mod waiting;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::cursor::Cursor;
use crate::games::errors::NetError;
use crate::games::omok::coach::{self, Hint};
use crate::games::omok::engine::Memory;
use crate::games::omok::matches::{self, Offer, Refusal, Seat};
use crate::games::omok::{Match, Options, Player, Turn};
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
    memory: Memory,
    cursor: Cursor,
    activity: Activity,
    remark: Option<Remark>,
    shows_threats: bool,
}

/// Replacing one of these drops its job, and so its answer.
enum Activity {
    Idle,
    Thinking {
        job: Job<Vec<matches::Action>>,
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
    /// The invitation covers the board.
    Inviting,
    /// A hint or the threats were asked for, and outrank what lies under the cursor.
    Helped,
    Asking(Question),
}

impl Play {
    pub fn local(mut state: Match, slot: Slot, dice: Dice, ctx: &mut Context) -> Self {
        state.set_name(Seat::First, ctx.look.settings.name.clone());
        let mut play = Self {
            cursor: Cursor::new(state.game()),
            is_recorded: state.is_over(),
            state,
            online: None,
            slot,
            dice,
            memory: Memory::default(),
            activity: Activity::Idle,
            remark: None,
            shows_threats: false,
        };
        play.point_at_offers();
        play.pass_turn(ctx);
        play
    }

    fn is_my_turn(&self) -> bool {
        let expected = self.expected();
        expected
            .to_act()
            .is_some_and(|seat| expected.player(seat) == Player::Person)
    }

    fn is_inviting(&self) -> bool {
        self.remark == Some(Remark::Inviting)
    }

    /// Hints and threats.
    fn allows_help(&self) -> bool {
        let is_free_play = matches!(self.state.opponent(), Player::Person | Player::Engine(_));
        is_free_play && self.state.history().step().is_none()
    }

    /// The offer that stands, and whether it is this keyboard's to answer.
    fn offer(&self) -> Option<(Offer, bool)> {
        let is_known = self.online.as_ref().is_none_or(Online::is_live);
        let (offer, by) = self.state.offer().filter(|_| is_known)?;
        Some((
            offer,
            by == Seat::Second || self.state.opponent() == Player::Person,
        ))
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
            None => {
                if self.carry_out(self.state.seat_at_keyboard(action), action, ctx) {
                    self.pass_turn(ctx);
                }
            }
        }
    }

    fn leave_recorded_game(&mut self, ctx: &Context) {
        if std::mem::take(&mut self.is_recorded) {
            self.slot = ctx.new_slot(self.slot.aids);
        }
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
        let mut details = vec![text::conditions(lang, game.rule(), game.size())];
        match &self.online {
            // The invitation needs the room.
            Some(online) => details.push(online.describe(self.state.round(), lang)),
            None => {
                details.extend(text::terms(lang, &self.state));
                details.push(text::opponent(lang, self.state.opponent()));
            }
        }
        (text::OMOK.of(lang), details.join(" · "))
    }

    fn keys(&self) -> Keymap<Action> {
        self.keymap()
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Cursor(change) if !self.cursor.apply(change) => return,
            Action::Play(matches::Action::Take(Turn::Point(point))) => self.cursor.go_to(point),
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
                let study = text::study_of(ctx.look.lang, &self.state);
                ctx.push(OmokRoute::Study(self.slot.id, study.into()));
            }
            Action::NextOffer => self.point_at_next_offer(),
            Action::NextRanked => ctx.open(OmokRoute::New(Options {
                ranked: Some(true),
                size: self.state.game().size(),
                ..ctx.look.settings.omok
            })),
            Action::NewGame => {
                self.save_clock(ctx);
                ctx.open(OmokRoute::Setup);
            }
            Action::Invite => self.remark = Some(Remark::Inviting),
            Action::Retry => self.connect(ctx),
            Action::Discard => {
                ctx.discard(self.slot);
                ctx.menu();
            }
            Action::CallOff => {
                ctx.request(Request::CallOff);
                ctx.open(OmokRoute::Lobby);
            }
            Action::Leave => {
                self.save_clock(ctx);
                ctx.menu();
            }
        }
    }

    fn wake(&mut self, ctx: &mut Context) {
        match &self.activity {
            Activity::Thinking { job, .. } => {
                if let Some(actions) = job.poll() {
                    let take = |action| self.carry_out(Seat::Second, action, ctx);
                    if !actions.is_empty() && actions.into_iter().all(take) {
                        self.pass_turn(ctx);
                    }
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

    fn elapse(&mut self, time: Duration, ctx: &mut Context) {
        self.run_clock(time, ctx);
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        let pulse =
            matches!(self.activity, Activity::Thinking { animated: true, .. }).then_some(PULSE);
        pulse
            .into_iter()
            .chain(self.next_tick(now))
            .min()
            .map(|wait| now + wait)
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
        } else if !self.is_online() && (self.state.standings().is_none() || self.state.is_over()) {
            ctx.push(OmokRoute::OpenRecord(Some(text.to_owned())));
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        match &self.online {
            Some(online) if self.is_inviting() || online.awaits_guest && !online.is_stuck() => {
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
