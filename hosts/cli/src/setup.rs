//! The options that choose a game and an engine, and the one place that builds them.

use crate::{exit::Usage, table};
use anyhow::{bail, ensure};
use clap::ValueEnum;
use scanmax::games::connect4::{Connect4, Connect4Evaluator, Connect4Solver};
use scanmax::games::connect6::{Connect6, Connect6Evaluator, Connect6Solver};
use scanmax::games::gomoku::{Gomoku, GomokuEvaluator, GomokuSolver, Rule};
use scanmax::games::hex::{Hex, HexEvaluator, HexSolver};
use scanmax::games::othello::{Othello, OthelloEvaluator, OthelloSolver};
use scanmax::games::tictactoe::{TicTacToe, TicTacToeEvaluator, TicTacToeSolver};
use scanmax::search::{Bucket, Solver};
use scanmax::st::{StackMinimax, Variant};
use scanmax::{Board, Engine, Evaluator, Move};
use std::fmt::{self, Display};

/// The game, its size and its rules.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct GameArgs {
    /// The game
    #[arg(long, value_enum, ignore_case = true, default_value_t = GameName::Tictactoe)]
    pub game: GameName,
    /// Cells on a side [default: gomoku 15, connect6 19, hex 11]
    #[arg(long, value_name = "N")]
    pub size: Option<usize>,
    /// Whether a line of six wins at gomoku [default: freestyle]
    #[arg(long, value_enum, ignore_case = true)]
    pub rule: Option<RuleName>,
}

/// The engine and its table.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct EngineArgs {
    /// The engine
    #[arg(long, value_enum, ignore_case = true, default_value_t = EngineName::Alphabeta)]
    pub engine: EngineName,
    /// Megabytes for alphabeta's table; 0 is none [default: 64, tictactoe 1]
    #[arg(long, value_name = "N")]
    pub table_mb: Option<usize>,
}

/// A value of `--game`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[expect(missing_docs, reason = "clap would print them")]
pub enum GameName {
    Tictactoe,
    Connect4,
    Othello,
    Gomoku,
    Connect6,
    Hex,
}

/// A value of `--rule`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum RuleName {
    /// Five or more in a row win
    Freestyle,
    /// Only exactly five win
    Exact,
}

/// A value of `--engine`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum EngineName {
    /// Alpha-beta, for every game
    Alphabeta,
    /// The Structured Text listing with its move corrected, for tictactoe
    St,
    /// That listing as it stands, for tictactoe
    StOriginal,
}

impl Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

/// What every engine of the command line offers.
pub trait AnyEngine: Engine<Game: Board + Send> + Send + 'static {
    /// The line of best play, as far as it is known.
    fn best_play(&self) -> Vec<Move> {
        self.best().map(|best| best.mv).into_iter().collect()
    }
}

impl<G, E, const DEPTH: usize, const WIDTH: usize> AnyEngine
    for Solver<G, E, Vec<Bucket>, DEPTH, WIDTH>
where
    G: Board + Send,
    E: Evaluator<G>,
    Self: Send + 'static,
{
    fn best_play(&self) -> Vec<Move> {
        self.line().to_vec()
    }
}

impl AnyEngine for StackMinimax {}

/// Work to do with whichever engine and game were chosen.
///
/// [`with`](Self::with) is compiled once for each of them. Keep it to putting them behind a trait
/// object, and do the rest outside.
pub trait WithEngine {
    /// What the work gives.
    type Output;

    /// Takes an idle engine, and the start of its game.
    fn with<E: AnyEngine>(self, engine: E, start: E::Game) -> Self::Output;
}

/// Builds the game and the engine, and hands them to `work`.
///
/// # Errors
///
/// [`Usage`] if the options do not go together, or if there is no memory for the table.
pub fn dispatch<W: WithEngine>(
    game: &GameArgs,
    engine: &EngineArgs,
    work: W,
) -> anyhow::Result<W::Output> {
    game.check()?;
    let variant = match engine.engine {
        EngineName::Alphabeta => return with_solver(game, engine, work),
        EngineName::St => Variant::Corrected,
        EngineName::StOriginal => Variant::Original,
    };
    if game.game != GameName::Tictactoe {
        bail!(Usage(format!("the st engines play only tictactoe, not {}", game.game)));
    }
    Ok(work.with(StackMinimax::new(variant), TicTacToe::new()))
}

fn with_solver<W: WithEngine>(
    args: &GameArgs,
    engine: &EngineArgs,
    work: W,
) -> anyhow::Result<W::Output> {
    let default_mb = if args.game == GameName::Tictactoe { 1 } else { 64 };
    let table = || table::allocate(engine.table_mb.unwrap_or(default_mb));
    Ok(match args.game {
        GameName::Tictactoe => {
            work.with(TicTacToeSolver::new(TicTacToeEvaluator::new(), table()?), TicTacToe::new())
        }
        GameName::Connect4 => {
            work.with(Connect4Solver::new(Connect4Evaluator::new(), table()?), Connect4::new())
        }
        GameName::Othello => {
            work.with(OthelloSolver::new(OthelloEvaluator::new(), table()?), Othello::new())
        }
        GameName::Gomoku => {
            let rule =
                if args.rule == Some(RuleName::Exact) { Rule::Exact } else { Rule::Freestyle };
            let start = args.sized(Gomoku::with_size)?.with_rule(rule);
            work.with(GomokuSolver::new(GomokuEvaluator::new(), table()?), start)
        }
        GameName::Connect6 => {
            let start = args.sized(Connect6::with_size)?;
            work.with(Connect6Solver::new(Connect6Evaluator::new(), table()?), start)
        }
        GameName::Hex => {
            let start = args.sized(Hex::with_size)?;
            work.with(HexSolver::new(HexEvaluator::new(), table()?), start)
        }
    })
}

impl GameArgs {
    fn check(&self) -> anyhow::Result<()> {
        let game = self.game;
        let has_sizes = matches!(game, GameName::Gomoku | GameName::Connect6 | GameName::Hex);
        ensure!(
            self.size.is_none() || has_sizes,
            Usage(format!("--size is for gomoku, connect6 and hex, not {game}"))
        );
        ensure!(
            self.rule.is_none() || game == GameName::Gomoku,
            Usage(format!("--rule is for gomoku, not {game}"))
        );
        Ok(())
    }

    fn sized<G: Default, E: Display>(
        &self,
        with_size: fn(usize) -> Result<G, E>,
    ) -> Result<G, Usage> {
        let start = self.size.map_or_else(|| Ok(G::default()), with_size);
        start.map_err(|error| Usage(format!("{}: {error}", self.game)))
    }
}

impl EngineArgs {
    /// Alpha-beta, with a table of this size or of the default one.
    pub const fn alphabeta(table_mb: Option<usize>) -> Self {
        Self { engine: EngineName::Alphabeta, table_mb }
    }
}
