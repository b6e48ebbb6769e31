//! `scanmax run`: a block as a soft PLC.
//!
//! A `task::Task` makes one scan. `batch` drives it as fast as it can on a simulated clock, and
//! `cyclic` in real time, with everything that may wait on other threads. All of it is compiled
//! once for each program, whatever the game.

mod batch;
mod cyclic;
mod feed;
mod modbus;
mod options;
mod program;
mod recording;
pub mod retained;
mod stop;
mod task;

pub(crate) use options::{Args, parse_time};
pub(crate) use program::default_max_scans;

use crate::{input, setup};
use anyhow::Context;
use feed::Feed;
use options::ProgramName;
use program::{Loaded, Program};
use recording::{Header, Recorder};
use retained::Store;
use std::io::{self, Read, Write};
use std::sync::Arc;
use stop::Stop;
use task::Task;

/// A task, and all that it is wired to.
struct Plant<P: Program> {
    task: Task<P>,
    feed: Feed<P>,
    store: Option<Store>,
    recorder: Option<Recorder<P>>,
    stop: Arc<Stop>,
}

pub(crate) fn run(mut args: Args) -> anyhow::Result<()> {
    args.check()?;
    if let Some(header) = args.file.as_deref().and_then(Header::peek) {
        args.adopt(&header);
    }
    let input: Box<dyn Read + Send> = match args.input() {
        Some(path) => input::open(path)?,
        None => Box::new(io::empty()),
    };
    let (game, engine) = (&args.setup.game, &args.setup.engine);
    match args.setup.program {
        ProgramName::Search => {
            let load = program::LoadSearch { input, max_scans: default_max_scans(game.game) };
            operate(&args, setup::dispatch(game, engine, load)?)
        }
        ProgramName::Cell => {
            operate(&args, setup::dispatch(game, engine, program::LoadCell(input))?)
        }
    }
}

fn operate<P: Program>(args: &Args, loaded: Loaded<P>) -> anyhow::Result<()> {
    let Loaded { mut block, inputs, reader, width } = loaded;
    let stop = Stop::on_signals()?;
    let mut header = Header::new(args.setup.options(width), args.setup.engine.table_mb);
    let mut store = None;
    if let Some(path) = &args.retain {
        let (opened, retained) = Store::open(path, args.setup.game_options(width))?;
        let restored = block.start_saving(retained.as_ref());
        restored.with_context(|| format!("{} is damaged", path.display()))?;
        (header.saving, header.retained, store) = (true, retained, Some(opened));
    }
    let feed = Feed::new(reader, &header, args.input_name(), args.ignore_unknown);
    let task = Task::new(block, inputs, args.every_scan);
    let record = |path| Recorder::create(path, header, task.inputs().clone());
    let recorder = args.record.as_deref().map(record).transpose()?;
    let plant = Plant { task, feed, store, recorder, stop: Arc::clone(&stop) };
    match args.period {
        Some(period) => cyclic::run(plant, args, period)?,
        None => batch::run(plant, args.scans)?,
    }
    stop.verdict()
}

/// Tells the user of something that is no error.
fn note(text: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Writes an output image, and flushes it.
fn print_line(outputs: &impl serde::Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(outputs)?;
    line.push(b'\n');
    let mut stdout = io::stdout().lock();
    stdout.write_all(&line).and_then(|()| stdout.flush())
}
