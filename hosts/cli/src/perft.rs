//! `scanmax perft`: counts move sequences, to compare our rules with another program's.

use crate::session;
use crate::setup::{EngineArgs, GameArgs};
use std::io::Write;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The length of the sequences; a pass counts as a move
    #[arg(long, value_name = "N")]
    depth: u16,
    /// A list of moves or a diagram [default: the start]
    position: Vec<String>,
}

pub fn run(args: &Args, output: &mut dyn Write) -> anyhow::Result<()> {
    let mut session = session::open(&args.game, &EngineArgs::alphabeta(Some(0)))?;
    session.position_mut().load(&args.position.join(" "))?;
    Ok(writeln!(output, "{}", session.position().perft(args.depth))?)
}
