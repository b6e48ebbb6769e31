//! One side's clock: main time, then Canadian byo-yomi.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Of the main time or of this period. None without a time limit.
    left: Option<Duration>,
    /// Moves still to make in this period; 0 in main time.
    stones_left: u32,
    main_time: Option<Duration>,
    period: Duration,
    period_stones: u32,
    /// Whether `time_settings` said that there is no limit.
    is_unlimited: bool,
}

impl Clock {
    /// As `time_settings` gives it. A period without stones, or no time at all, is no limit.
    pub fn new(main_time: Duration, period: Duration, stones: u32) -> Self {
        let is_limited = if period.is_zero() { !main_time.is_zero() } else { stones > 0 };
        if !is_limited {
            return Self { is_unlimited: true, ..Self::default() };
        }
        let period_stones = if period.is_zero() { 0 } else { stones };
        Self { main_time: Some(main_time), period, period_stones, ..Self::default() }.rewound()
    }

    /// The same clock at the start of a game.
    pub fn rewound(self) -> Self {
        Self { left: self.main_time, stones_left: 0, ..self }
    }

    /// As `time_left` gives it. In a game without a limit its numbers mean nothing.
    pub fn set(&mut self, left: Duration, stones_left: u32) {
        if !self.is_unlimited {
            (self.left, self.stones_left) = (Some(left), stones_left);
        }
    }

    /// This move's share, if the side may have to make `moves_to_go` of them.
    pub fn share(&self, moves_to_go: u32) -> Option<Duration> {
        let left = self.left?;
        let overtime = self.period.checked_div(self.period_stones).unwrap_or_default();
        Some(left.checked_div(self.stones_left).unwrap_or(left / moves_to_go.max(2) + overtime))
    }

    /// Charges a move, for a controller that sends no `time_left`.
    pub fn spend(&mut self, time: Duration) {
        let Some(mut left) = self.left else { return };
        if self.stones_left == 0 && time >= left {
            (left, self.stones_left) = (left + self.period, self.period_stones);
        }
        match self.stones_left {
            1 if self.period_stones > 0 => self.set(self.period, self.period_stones),
            stones => self.set(left.saturating_sub(time), stones.saturating_sub(1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    #[test]
    fn a_period_without_stones_is_no_limit() {
        assert_eq!(Clock::new(seconds(60), seconds(1), 0).share(10), None);
        assert_eq!(Clock::new(seconds(0), seconds(0), 0).share(10), None);
    }

    #[test]
    fn time_left_does_not_limit_a_game_without_a_limit() {
        let mut clock = Clock::new(seconds(0), seconds(1), 0).rewound();
        clock.set(seconds(0), 0);
        assert_eq!(clock.share(10), None);
    }

    #[test]
    fn main_time_lasts_for_the_whole_game() {
        let mut clock = Clock::new(seconds(60), seconds(0), 0);
        let mut spent = Duration::ZERO;
        for moves_to_go in (1..=30).rev() {
            let share = clock.share(moves_to_go).unwrap();
            clock.spend(share);
            spent += share;
        }
        assert_eq!(spent, seconds(59));
        assert_eq!(clock.rewound().share(30), Some(seconds(2)));
    }

    #[test]
    fn a_period_is_shared_among_its_stones_and_then_renewed() {
        let mut clock = Clock::new(seconds(0), seconds(12), 3);
        assert_eq!(clock.share(30), Some(seconds(4)));
        clock.spend(seconds(2));
        assert_eq!(clock.share(30), Some(seconds(5)));
        clock.spend(seconds(1));
        assert_eq!(clock.share(30), Some(seconds(9)));
        clock.spend(seconds(9));
        assert_eq!(clock.share(30), Some(seconds(4)));
    }

    #[test]
    fn the_controller_has_the_last_word() {
        let mut clock = Clock::default();
        clock.set(seconds(10), 5);
        assert_eq!(clock.share(30), Some(seconds(2)));
    }
}
