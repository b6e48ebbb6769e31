//! Spends one search's limits, scan by scan.

use super::{Clock, SearchInputs};
use crate::{Engine, Progress};

/// The most steps between two readings of the clock.
const MAX_BURST: u32 = 64;

/// A scan stops this part of `us_per_scan` early, so that its last step or an interrupt seldom
/// carries it past the limit.
const RESERVE_DIVISOR: u32 = 8;

/// The limits latched at the start of a search, and how much of them is used.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    steps_per_scan: u32,
    us_per_scan: Option<u32>,
    us_left: Option<u32>,
    scans_left: Option<u32>,
    last_reading_us: Option<u32>,
}

const fn limit(value: u32) -> Option<u32> {
    if value == 0 { None } else { Some(value) }
}

impl Budget {
    pub const fn latch<B>(inputs: &SearchInputs<B>) -> Self {
        Self {
            steps_per_scan: inputs.steps_per_scan,
            us_per_scan: limit(inputs.us_per_scan - inputs.us_per_scan / RESERVE_DIVISOR),
            us_left: limit(inputs.max_us),
            scans_left: limit(inputs.max_scans),
            last_reading_us: None,
        }
    }

    pub fn has_deadline(&self) -> bool {
        self.us_left.is_some() || self.scans_left.is_some()
    }

    pub fn is_used_up(&self) -> bool {
        self.us_left == Some(0) || self.scans_left == Some(0)
    }

    /// Reads the clock, and returns the time since the last reading. The first starts the time.
    pub fn tick(&mut self, clock: &mut impl Clock) -> u32 {
        if self.us_per_scan.is_none() && self.us_left.is_none() {
            return 0;
        }
        let now_us = clock.now_us();
        let passed_us = now_us.wrapping_sub(self.last_reading_us.replace(now_us).unwrap_or(now_us));
        self.us_left = self.us_left.map(|left| left.saturating_sub(passed_us));
        passed_us
    }

    /// Steps the engine for the scan that began at the last [`tick`](Self::tick).
    pub fn spend_scan(&mut self, engine: &mut impl Engine, clock: &mut impl Clock) -> Progress {
        self.scans_left = self.scans_left.map(|left| left.saturating_sub(1));
        let Some(allowed_us) = self.us_per_scan.into_iter().chain(self.us_left).min() else {
            return engine.step(self.steps_per_scan);
        };
        let (mut steps, mut spent_us) = (0, 0_u32);
        while steps < self.steps_per_scan && spent_us < allowed_us {
            let burst = next_burst(steps, spent_us, allowed_us).min(self.steps_per_scan - steps);
            let progress = engine.step(burst);
            if progress != Progress::Running {
                return progress;
            }
            steps += burst;
            spent_us = spent_us.saturating_add(self.tick(clock));
        }
        Progress::Running
    }
}

/// The steps that fill a quarter of the time left at the pace so far. Bursts shrink toward the
/// deadline, so the clock is read seldom and yet it is missed by about one step.
fn next_burst(steps: u32, spent_us: u32, allowed_us: u32) -> u32 {
    let quarter_us = (allowed_us - spent_us) / 4;
    let fit = quarter_us.saturating_mul(steps) / spent_us.saturating_add(1).max(1);
    fit.min(steps).clamp(1, MAX_BURST)
}
