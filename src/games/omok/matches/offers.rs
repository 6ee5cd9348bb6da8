//! Undo, draw and rematch: what one seat asks and the other may have to agree to.

use super::{Event, Match, Offer, Player, Refusal, Seat};
use crate::games::omok::{Clock, IllegalMove, Opening, Outcome, TimeControl};

impl Match {
    fn is_remote(&self) -> bool {
        self.opponent() == Player::Remote
    }

    pub(super) fn forget_offers(&mut self) {
        self.offer = None;
        self.asked.clear();
    }

    pub(super) fn note_asked(&mut self, offer: Offer, by: Seat) {
        if !self.asked.contains(&(offer, by)) {
            self.asked.push((offer, by));
        }
    }

    pub(super) fn make_offer(
        &mut self,
        offer: Offer,
        seat: Seat,
    ) -> Result<Option<Event>, Refusal> {
        match offer {
            _ if self.offer == Some((offer, seat)) => return Ok(None),
            Offer::Draw | Offer::Rematch if self.offer == Some((offer, seat.other())) => {
                return self.accept(seat).map(Some);
            }
            Offer::Rematch if !self.is_over() => return Err(Refusal::NotOver),
            Offer::Rematch => {}
            Offer::Draw if self.is_over() => return Err(IllegalMove::Finished.into()),
            Offer::Draw => self.may_ask(offer, seat)?,
            Offer::Undo => self.may_undo(seat).and(self.may_ask(offer, seat))?,
        }
        if offer != Offer::Draw && !self.is_remote() {
            return self.agree(offer, seat).map(Some);
        }
        self.note_asked(offer, seat);
        self.offer = Some((offer, seat));
        Ok(Some(Event::Offered(offer)))
    }

    fn may_ask(&self, offer: Offer, seat: Seat) -> Result<(), Refusal> {
        if self.offer.is_some() {
            Err(Refusal::OfferPending)
        } else if self.asked.contains(&(offer, seat)) {
            Err(Refusal::AlreadyAsked)
        } else {
            Ok(())
        }
    }

    /// A result that was declared is final. So is any that a remote player has in their records.
    fn may_undo(&self, seat: Seat) -> Result<(), Refusal> {
        let is_final = |outcome: Outcome| !outcome.is_on_the_board() || self.is_remote();
        if self.game().outcome().is_some_and(is_final) {
            Err(IllegalMove::Finished.into())
        } else if self.standings().is_some() {
            Err(Refusal::NoHelp)
        } else {
            self.last_turn_of(seat).map(drop)
        }
    }

    fn last_turn_of(&self, seat: Seat) -> Result<usize, Refusal> {
        let last = self.history.last_turn_of(self.colour(seat));
        last.ok_or(Refusal::NothingToUndo)
    }

    pub(super) fn accept(&mut self, seat: Seat) -> Result<Event, Refusal> {
        let theirs = self.offer.filter(|&(_, by)| by != seat);
        let (offer, by) = theirs.ok_or(Refusal::NoOffer)?;
        self.agree(offer, by)
    }

    fn agree(&mut self, offer: Offer, by: Seat) -> Result<Event, Refusal> {
        let fresh = self.clock.map(|clock| Clock::new(clock.control));
        let event = match offer {
            Offer::Undo => {
                let kept = self.last_turn_of(by)?;
                let first_undone = self.history.turns().nth(kept);
                let first_undone = first_undone.ok_or(Refusal::NothingToUndo)?;
                self.history = self.history.rewound(kept);
                if fresh.is_some_and(|it| matches!(it.control, TimeControl::PerMove { .. })) {
                    self.clock = fresh;
                }
                Event::Undone(first_undone)
            }
            Offer::Draw => self.declare(Outcome::AgreedDraw)?,
            Offer::Rematch => {
                (self.history, self.clock) = (self.history.rewound(0), fresh);
                self.round += 1;
                // At one keyboard the colours are the player's own choice, unless the start is a fair one.
                let opening = self.history.opening();
                if self.is_remote() || opening == Opening::Dealt || opening.has_swaps() {
                    self.starter = self.starter.other();
                }
                Event::RematchBegun
            }
        };
        self.forget_offers();
        Ok(event)
    }
}
