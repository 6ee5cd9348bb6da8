//! What a match at this keyboard adds: the page carries out its actions, and the computer's.

use rand::{RngExt, SeedableRng};

use super::{Activity, Play, Remark};
use crate::games::omok::matches::{self, Event, Offer, Refusal, Seat};
use crate::games::omok::rank::Ladder;
use crate::games::omok::{Options, Player, Turn, computer};
use crate::games::{Dice, Progress};
use crate::text::omok::draw;
use crate::text::shell::Notice;
use crate::tui::Context;
use crate::tui::screens::omok::cursor::Cursor;

impl Play {
    pub fn new(options: Options, ctx: &mut Context) -> Self {
        let (slot, mut dice) = ctx.new_game();
        if options.ranked != Some(true) {
            return Self::local(options.start(&mut dice), slot, dice, ctx);
        }
        let (ladder, counts) = (ctx.progress.ladder, slot.aids.is_ranked());
        let standing = if counts {
            ladder.forfeited()
        } else {
            ladder.standing
        };
        let mut play = Self::local(options.start_ranked(standing, &mut dice), slot, dice, ctx);
        if counts {
            if ladder.playing.is_some() {
                ctx.notify(Notice::RankedGameGone);
            }
            play.save(ctx);
            let ladder = Ladder {
                standing,
                playing: Some(slot.id),
            };
            ctx.achieve(Progress {
                ladder,
                ..Progress::default()
            });
        }
        play
    }

    /// Returns whether the match took it.
    pub(super) fn carry_out(
        &mut self,
        seat: Seat,
        action: matches::Action,
        ctx: &mut Context,
    ) -> bool {
        match self.state.act(seat, action) {
            Ok(events) if events == [Event::RematchBegun] => {
                (self.slot, self.dice) = ctx.new_game();
                self.cursor = Cursor::new(self.state.game());
                (self.is_recorded, self.shows_threats) = (false, false);
            }
            Ok(events) => {
                if events == [Event::Declined(Offer::Draw)]
                    && self.state.player(seat) != Player::Person
                {
                    self.remark = Some(Remark::Say(draw::DECLINED));
                }
                if let [Event::Undone(first_undone)] = events[..] {
                    // The result is in the records already, so what follows is another game.
                    self.leave_recorded_game(ctx);
                    if let Turn::Point(point) = first_undone {
                        self.cursor.go_to(point);
                    }
                    self.remark = Some(Remark::Undone);
                    self.slot.aids.undo = true;
                }
                self.point_at_offers();
                self.save(ctx);
            }
            Err(Refusal::NotYourTurn | Refusal::NothingToUndo) => return false,
            Err(refusal) => {
                self.remark = Some(Remark::Refused(refusal));
                return false;
            }
        }
        true
    }

    pub(super) fn pass_turn(&mut self, ctx: &mut Context) {
        if !computer::is_awaited(&self.state) {
            return self.activity = Activity::Idle;
        }
        let (state, memory) = (self.state.clone(), self.memory.clone());
        let mut dice = Dice::seed_from_u64(self.dice.random());
        self.activity = Activity::Thinking {
            job: ctx.spawn(move |link| {
                link.send(computer::act(&state, &memory, &mut dice, link.stop()))
            }),
            since: ctx.look.now,
            animated: ctx.look.settings.animation,
        };
    }
}
