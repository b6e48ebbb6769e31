//! The library behind plain WebAssembly exports, with no heap. `page/engine.js` is their caller.
//!
//! An export fetches its text argument from the page, and replies with JSON and `true` or with the
//! cause of a refusal and `false`. On any other target this crate is empty.

#![cfg(target_arch = "wasm32")]
#![no_std]

mod json;
mod page;
mod pair;
mod station;

use page::{Global, reply, request};
use pair::Pair;
use scanmax::Level;
use station::{AnyStation, Pins, with_station};

static STATION: Global<Option<AnyStation>> = Global::new(None);
static PAIR: Global<Pair> = Global::new(Pair::new());

/// Takes a game's name, and replaces the search block with an idle one for it. Replies with the
/// starting position.
#[unsafe(no_mangle)]
extern "C" fn open(size: usize, level: i16, seed: u32, scoring: bool) -> bool {
    let Some(level) = Level::from_number(level) else { return page::refuse("no such level") };
    let mut station = STATION.borrow_mut();
    // The old block must hand back the table first.
    *station = None;
    match AnyStation::open(&request(), size, station::Strength { level, seed, scoring }) {
        Ok(opened) => *station = Some(opened),
        Err(error) => return page::refuse(error),
    }
    with_station!(&*station, |station| reply(json::position(station.position())))
}

/// Takes a move's name, plays it, and replies with the position.
#[unsafe(no_mangle)]
extern "C" fn play() -> bool {
    with_station!(&mut *STATION.borrow_mut(), |station| match station.play(&request()) {
        Ok(()) => reply(json::position(station.position())),
        Err(error) => page::refuse(error),
    })
}

/// Runs one scan of the block, and replies with its outputs and what the solver is looking at.
#[unsafe(no_mangle)]
extern "C" fn scan(execute: bool, abort: bool, steps: u32, us: u32, one_step: bool) -> bool {
    let pins = Pins { execute, abort, steps_per_scan: steps, us_per_scan: us };
    with_station!(&mut *STATION.borrow_mut(), |station| match station.scan(pins, one_step) {
        Ok(()) => reply(station.report()),
        Err(error) => page::refuse(error),
    })
}

/// Takes a tic-tac-toe position, and starts both variants of the ST port on it.
#[unsafe(no_mangle)]
extern "C" fn pair_start() -> bool {
    let mut pair = PAIR.borrow_mut();
    match pair.start(&request()) {
        Ok(()) => reply(pair.report()),
        Err(error) => page::refuse(error),
    }
}

/// Steps both variants, and replies with their stacks and answers.
#[unsafe(no_mangle)]
extern "C" fn pair_step(budget: u32, stop_at_loss: bool) -> bool {
    let mut pair = PAIR.borrow_mut();
    pair.step(budget, stop_at_loss);
    reply(pair.report())
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
