//! A search as a future, for Embassy, RTIC or any other executor.

use crate::{Engine, Progress};
use core::{future::poll_fn, task::Poll};

/// Runs a started search to its end: each poll takes at most `steps_per_poll` steps (zero counts
/// as one) and then yields to the executor's other tasks.
///
/// It resolves to how the search ended, never to [`Progress::Running`]. Dropping it, as a timeout
/// does, only pauses the search: read [`Engine::best`], or call this again to go on.
///
/// It asks to be polled again at once, so the executor does not sleep meanwhile. Under strict
/// priorities, as in RTIC, give it the lowest.
///
/// ```
/// use scanmax::{Engine, Limits, Progress, games::tictactoe::TicTacToe, st::StackMinimax};
///
/// # futures_executor::block_on(async {
/// let mut engine = StackMinimax::default();
/// engine.start(&TicTacToe::new(), Limits::NONE)?;
/// let ending = scanmax::finish_async(&mut engine, 1000).await;
/// assert!(matches!(ending, Progress::Done(best) if best.mv.number() == 0));
/// # Ok::<(), scanmax::SearchError>(()) }).unwrap();
/// ```
pub fn finish_async(
    engine: &mut impl Engine,
    steps_per_poll: u32,
) -> impl Future<Output = Progress> {
    poll_fn(move |context| match engine.step(steps_per_poll.max(1)) {
        Progress::Running => {
            context.waker().wake_by_ref();
            Poll::Pending
        }
        ending => Poll::Ready(ending),
    })
}
