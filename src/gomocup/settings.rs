//! What `INFO` sets, and the time that it leaves for a move.

use std::time::{Duration, Instant};

use super::command::Rejection;
use crate::games::omok::Rule;
use crate::games::omok::engine::MoveLimits;

/// What the program needs beside its table and its threads.
const BASE_MEMORY: u64 = 12 << 20;
const THREAD_MEMORY: u64 = 1 << 20;
/// A move may take this fraction of the time left in the match.
const MOVES_AHEAD: u64 = 15;
const LONGEST_TURN_MS: u64 = 24 * 60 * 60 * 1000;

pub struct Settings {
    /// None after a rule that was refused: a move under another could be a foul.
    pub rule: Option<Rule>,
    pub shows_detail: bool,
    turn_ms: u64,
    /// Zero where the match has no clock.
    match_ms: Option<u64>,
    left_ms: Option<u64>,
    /// Whether the manager has said what is left since the last move.
    is_left_fresh: bool,
    memory: Option<u64>,
    depth: Option<u64>,
    nodes: Option<u64>,
    threads: Option<u64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rule: Some(Rule::Freestyle),
            shows_detail: false,
            turn_ms: 5000,
            match_ms: None,
            left_ms: None,
            is_left_fresh: false,
            memory: None,
            depth: None,
            nodes: None,
            threads: None,
        }
    }
}

impl Settings {
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Rejection> {
        // A manager reports an overdrawn clock as a negative number.
        let number = value
            .parse::<i128>()
            .map(|number| number.clamp(0, u64::MAX.into()) as u64);
        let number = number.map_err(|_| Rejection::Error("expected a whole number"));
        let limit = number.map(|number| Some(number).filter(|&number| number > 0));
        match key {
            "rule" => {
                let rule = number.and_then(|_| rule(value));
                self.rule = rule.ok();
                rule?;
            }
            "show_detail" => self.shows_detail = number? > 0,
            "max_depth" => self.depth = limit?,
            "timeout_turn" => self.turn_ms = number?.min(LONGEST_TURN_MS),
            "timeout_match" => (self.match_ms, self.left_ms) = (Some(number?), limit?),
            "time_left" => (self.left_ms, self.is_left_fresh) = (Some(number?), true),
            "max_memory" => self.memory = limit?,
            "max_node" => self.nodes = limit?,
            "thread_num" => self.threads = limit?,
            _ => {}
        }
        Ok(())
    }

    /// Yixin-Board sends `time_left` and then `START` before every move.
    pub fn restart_clock(&mut self) {
        if !self.is_left_fresh {
            self.left_ms = self.match_ms.or(self.left_ms);
        }
    }

    /// Keeps the clock for a manager that sends no `time_left`.
    pub fn spend(&mut self, time: Duration) {
        self.is_left_fresh = false;
        let spent = time.as_millis() as u64 + 1;
        self.left_ms = self.left_ms.map(|left| left.saturating_sub(spent));
    }

    /// The bytes that the table may take: half of what is spare.
    pub fn table_memory(&self) -> usize {
        usize::try_from(self.spare_memory() / 2).unwrap_or(usize::MAX)
    }

    pub fn move_limits(&self, start: Instant) -> MoveLimits {
        let affordable = self.spare_memory() / 2 / THREAD_MEMORY;
        MoveLimits {
            deadline: Some(start + self.thinking_time()),
            nodes: self.nodes,
            depth: self.depth.map(|depth| depth.min(u8::MAX.into()) as u8),
            threads: self
                .threads
                .map(|threads| threads.min(affordable).min(1024) as usize),
        }
    }

    fn spare_memory(&self) -> u64 {
        self.memory.unwrap_or(u64::MAX).saturating_sub(BASE_MEMORY)
    }

    /// Keeps a little back for the pipe and for a busy machine.
    fn thinking_time(&self) -> Duration {
        let left = self.left_ms.filter(|_| self.match_ms != Some(0));
        let time = self
            .turn_ms
            .min(left.map_or(u64::MAX, |left| left / MOVES_AHEAD));
        Duration::from_millis(time.saturating_sub((5 + time / 25).min(200)))
    }
}

/// The protocol's bits are 1 exactly five, 2 continuous, 4 Renju and 8 Caro. Yixin-Board means Renju by 2.
fn rule(bits: &str) -> Result<Rule, Rejection> {
    match bits.parse() {
        Ok(0) => Ok(Rule::Freestyle),
        Ok(1) => Ok(Rule::Standard),
        Ok(2 | 4 | 5) => Ok(Rule::Renju),
        _ => Err(Rejection::Error(
            "the rules are 0 (freestyle), 1 (standard) and 4 (Renju)",
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_keeps_within_both_clocks() {
        let cases: [(&[_], u128); 7] = [
            (&[], 4800),
            (&[("timeout_turn", "200")], 187),
            (&[("timeout_turn", "0")], 0),
            (&[("timeout_match", "3000")], 187),
            (&[("timeout_match", "90000"), ("time_left", "1500")], 91),
            (&[("timeout_match", "90000"), ("time_left", "-20")], 0),
            (&[("timeout_match", "0"), ("time_left", "0")], 4800),
        ];
        for (info, expected) in cases {
            let mut settings = Settings::default();
            for (key, value) in info {
                settings.set(key, value).unwrap();
            }
            assert_eq!(settings.thinking_time().as_millis(), expected, "{info:?}");
        }
    }

    #[test]
    fn a_start_winds_the_clock_unless_the_manager_has_just_set_it() {
        let mut settings = Settings::default();
        settings.set("timeout_match", "3000").unwrap();
        settings.set("time_left", "1500").unwrap();
        settings.restart_clock();
        assert_eq!(settings.left_ms, Some(1500));
        settings.spend(Duration::ZERO);
        settings.restart_clock();
        assert_eq!(settings.left_ms, Some(3000));
    }
}
