//! The options of `scanmax run`.

use super::{modbus, note, recording, recording::Header};
use crate::exit::Usage;
use crate::setup::{EngineArgs, GameArgs, GameName, RuleName};
use clap::{Parser, ValueEnum, value_parser};
use std::io::{self, IsTerminal};
use std::net::SocketAddr;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    pub(super) setup: Setup,
    /// Write the outputs of every scan, not only of those in which something happens
    #[arg(long)]
    pub(super) every_scan: bool,
    /// Let tags pass that the program does not have
    #[arg(long)]
    pub(super) ignore_unknown: bool,
    /// Scan in real time, such as every 1ms [default: at full speed, on a simulated clock]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    pub(super) period: Option<Duration>,
    /// Latch a fault after three scans in a row over this time, or one over three times it
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    pub(super) watchdog: Option<Duration>,
    /// Scan at this real-time priority, 1 to 99
    #[arg(long, value_name = "N", requires = "period", value_parser = value_parser!(u8).range(1..=99))]
    pub(super) priority: Option<u8>,
    /// Keep all memory in RAM
    #[arg(long, requires = "period")]
    pub(super) lock_memory: bool,
    /// Stop after this many scans at the latest
    #[arg(long, value_name = "N")]
    pub(super) scans: Option<u64>,
    /// Keep the cell's game, settings and counts in this file
    #[arg(long, value_name = "FILE")]
    pub(super) retain: Option<PathBuf>,
    /// Serve Modbus TCP on a port of loopback, or on HOST:PORT. It has no authentication
    #[arg(long, value_name = "ADDR", requires = "period", value_parser = modbus::parse_address)]
    pub(super) modbus: Option<SocketAddr>,
    /// Write the inputs to this file, for `scanmax run` to replay
    #[arg(long, value_name = "FILE")]
    pub(super) record: Option<PathBuf>,
    /// JSON images or a recording [default: stdin]
    pub(super) file: Option<PathBuf>,
}

// The options that decide what a run computes.
#[derive(Clone, Copy, Debug, Parser)]
pub(super) struct Setup {
    /// The block to run
    #[arg(long, value_enum, ignore_case = true, default_value_t = ProgramName::Search)]
    pub program: ProgramName,
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub engine: EngineArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum ProgramName {
    /// One search for each rising edge of `execute`
    Search,
    /// Whole games, on a machine with sensors and an arm
    Cell,
}

/// A period or a time limit.
pub(crate) fn parse_time(text: &str) -> anyhow::Result<Duration> {
    let time = humantime::parse_duration(text)?;
    let range = Duration::from_micros(1)..=Duration::from_secs(600);
    anyhow::ensure!(range.contains(&time), "it must be between 1us and 10min");
    Ok(time)
}

impl Args {
    pub(super) fn check(&self) -> Result<(), Usage> {
        if self.retain.is_some() && self.setup.program != ProgramName::Cell {
            return Err(Usage("--retain is for --program cell: a search retains nothing".into()));
        }
        for (other, what) in [(&self.file, "the input"), (&self.retain, "the retained data")] {
            let Some((record, other)) = self.record.as_deref().zip(other.as_deref()) else {
                continue;
            };
            if same_file(record, other) || same_file(&recording::older(record), other) {
                return Err(Usage(format!("--record would overwrite {what}")));
            }
        }
        if self.watchdog.is_some() && self.period.is_none() {
            note("note: without --period a scan takes no time, so the watchdog never trips");
        }
        Ok(())
    }

    /// Prepares to replay: the recording's options stand in for those that were not given.
    pub(super) fn adopt(&mut self, header: &Header) {
        let parse = |options: &str| {
            Setup::try_parse_from(["run"].into_iter().chain(options.split_whitespace()))
        };
        let table_mb = self.setup.engine.table_mb.or(header.table_mb);
        if let (Ok(default), Ok(recorded)) = (parse(""), parse(&header.options))
            && self.setup.options(0) == default.options(0)
        {
            self.setup = recorded;
        }
        self.setup.engine.table_mb = table_mb;
        if let Some(path) = self.retain.take() {
            note(format_args!("note: a replay leaves {} alone", path.display()));
        }
    }

    /// A server that was started at a terminal does not read it, so it can run in the background.
    pub(super) fn input(&self) -> Option<&Path> {
        let reads_stdin = self.modbus.is_none() || !io::stdin().is_terminal();
        self.file.as_deref().or(reads_stdin.then_some(Path::new("-")))
    }

    pub(super) fn input_name(&self) -> String {
        let file = self.file.as_deref().filter(|&path| path != Path::new("-"));
        file.map_or("stdin".into(), |path| path.display().to_string())
    }
}

impl Setup {
    /// The game as options, with no default left unsaid. Files carry it to name their game.
    pub fn game_options(&self, width: usize) -> String {
        let GameArgs { game, rule, .. } = self.game;
        let rule = name(rule.unwrap_or(RuleName::Freestyle));
        match game {
            GameName::Gomoku => format!("--game {game} --size {width} --rule {rule}"),
            GameName::Connect6 | GameName::Hex => format!("--game {game} --size {width}"),
            _ => format!("--game {game}"),
        }
    }

    pub fn options(&self, width: usize) -> String {
        let (program, engine) = (name(self.program), name(self.engine.engine));
        format!("--program {program} {} --engine {engine}", self.game_options(width))
    }
}

fn name(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn same_file(a: &Path, b: &Path) -> bool {
    let resolve = |path: &Path| path.canonicalize().or_else(|_| path::absolute(path)).ok();
    resolve(a) == resolve(b)
}
