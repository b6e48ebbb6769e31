//! The search as a future shares an executor with other tasks.

mod port;

use futures_executor::{LocalPool, block_on};
use futures_task::LocalSpawn;
use port::*;
use scanmax::{
    Engine, Player, Progress, finish_async,
    st::{StackMinimax, Variant},
};
use std::{
    cell::Cell,
    future::poll_fn,
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

fn search() -> StackMinimax {
    started(Variant::Corrected, &position("X../.../...", Player::O))
}

#[test]
fn another_task_runs_between_every_two_budgets() {
    let (turns, turns_at_end) = (Rc::new(Cell::new(0)), Rc::new(Cell::new(None)));
    let (counted, ended) = (turns.clone(), turns_at_end.clone());
    let ticker = poll_fn(move |context| {
        counted.set(counted.get() + 1);
        context.waker().wake_by_ref();
        if ended.get().is_some() { Poll::Ready(()) } else { Poll::Pending }
    });
    let ended = turns_at_end.clone();
    let thinker = async move {
        let ending = finish_async(&mut search(), 100).await;
        ended.set(Some((ending, turns.get())));
    };
    let mut pool = LocalPool::new();
    pool.spawner().spawn_local_obj(Box::new(ticker).into()).unwrap();
    pool.spawner().spawn_local_obj(Box::new(thinker).into()).unwrap();
    pool.run();

    let mut unbroken = search();
    let best = finish(&mut unbroken);
    assert_eq!(turns_at_end.get(), Some((Progress::Done(best), unbroken.steps().div_ceil(100))));
}

#[test]
fn a_poll_takes_one_budget_and_a_dropped_future_can_be_taken_up_again() {
    let mut engine = search();
    for (budget, steps) in [(100, 100), (7, 107), (0, 108)] {
        let poll =
            pin!(finish_async(&mut engine, budget)).poll(&mut Context::from_waker(Waker::noop()));
        assert_eq!((poll, engine.steps()), (Poll::Pending, steps));
    }
    assert_eq!(block_on(finish_async(&mut engine, 1000)), Progress::Done(finish(&mut search())));
}

#[test]
fn an_idle_engine_resolves_at_once() {
    assert_eq!(block_on(finish_async(&mut StackMinimax::default(), 10)), Progress::Idle);
}
