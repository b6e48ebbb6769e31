//! Resumable minimax for PLC scan cycles.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "std")]
extern crate std;

pub mod block;
#[cfg(feature = "testing")]
pub mod conformance;
mod engine;
mod future;
mod game;
pub mod games;
#[cfg(feature = "json")]
pub mod image;
mod level;
pub mod notation;
#[cfg(feature = "testing")]
pub mod oracle;
mod score;
pub mod search;
pub mod st;
mod version;

pub use engine::{Best, Engine, Limits, Progress, SearchError};
pub use future::finish_async;
pub use game::{
    Board, Evaluator, Game, Move, MoveNames, Next, Node, Outcome, Player, PositionError, Recall,
    count_stones,
};
pub use level::{Level, Opponent};
pub use score::{Score, Verdict};

/// Keeps a trait closed to other crates, so that it can gain methods.
mod sealed {
    pub trait Sealed {}
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/blocks.md")]
struct BlocksPage;

#[cfg(all(doctest, feature = "testing"))]
#[doc = include_str!("../docs/your-game.md")]
struct YourGame;

#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct EmbeddingPage;
