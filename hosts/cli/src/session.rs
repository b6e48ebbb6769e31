//! A game in progress together with an engine for it, whichever they are.

use crate::position::{Position, Record};
use crate::setup::{self, AnyEngine, EngineArgs, GameArgs, WithEngine};
use scanmax::{Best, Level, Limits, Move, Opponent, Progress, SearchError};

/// [`scanmax::Engine`] behind a pointer. It searches its own [`Position`].
pub trait Session {
    fn position(&self) -> &dyn Position;
    fn position_mut(&mut self) -> &mut dyn Position;

    fn start(&mut self, limits: Limits) -> Result<(), SearchError>;
    fn step(&mut self, budget: u32) -> Progress;
    fn best(&self) -> Option<Best>;
    fn line(&self) -> Vec<Move>;
    fn steps(&self) -> u64;
    fn nodes(&self) -> u64;
}

/// A session whose engine plays at a level.
pub trait Rival: Session {
    fn set_level(&mut self, level: Level, seed: u32);
}

/// A session at the start of the game.
pub fn open(game: &GameArgs, engine: &EngineArgs) -> anyhow::Result<Box<dyn Session>> {
    setup::dispatch(game, engine, Open)
}

/// A rival at the start of the game.
pub fn open_rival(game: &GameArgs) -> anyhow::Result<Box<dyn Rival>> {
    setup::dispatch(game, &EngineArgs::alphabeta(None), OpenRival)
}

struct Open;

impl WithEngine for Open {
    type Output = Box<dyn Session>;

    fn with<E: AnyEngine>(self, engine: E, start: E::Game) -> Self::Output {
        Box::new(Typed { engine, record: Record::new(start) })
    }
}

struct OpenRival;

impl WithEngine for OpenRival {
    type Output = Box<dyn Rival>;

    fn with<E: AnyEngine>(self, engine: E, start: E::Game) -> Self::Output {
        Box::new(Typed { engine: Opponent::new(engine), record: Record::new(start) })
    }
}

impl<E: AnyEngine> AnyEngine for Opponent<E> {}

struct Typed<E: AnyEngine> {
    engine: E,
    record: Record<E::Game>,
}

impl<E: AnyEngine> Session for Typed<E> {
    fn position(&self) -> &dyn Position {
        &self.record
    }

    fn position_mut(&mut self) -> &mut dyn Position {
        &mut self.record
    }

    fn start(&mut self, limits: Limits) -> Result<(), SearchError> {
        self.engine.start(self.record.now(), limits)
    }

    fn step(&mut self, budget: u32) -> Progress {
        self.engine.step(budget)
    }

    fn best(&self) -> Option<Best> {
        self.engine.best()
    }

    fn line(&self) -> Vec<Move> {
        self.engine.best_play()
    }

    fn steps(&self) -> u64 {
        self.engine.steps()
    }

    fn nodes(&self) -> u64 {
        self.engine.nodes()
    }
}

impl<E: AnyEngine> Rival for Typed<Opponent<E>> {
    fn set_level(&mut self, level: Level, seed: u32) {
        self.engine.set_level(level, seed);
    }
}
