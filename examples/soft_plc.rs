//! A soft PLC in one file: read an input image, run the block for a scan, write the output image.
//!
//! With no file it plays tic-tac-toe against itself. `-` is stdin; `examples/images/` has samples.

use scanmax::{
    Game, Move,
    block::{SearchBlock, SearchInputs, SearchOutputs},
    games::tictactoe::TicTacToe,
    image::{Hold, ReadError, Reader, Writer},
    notation::{diagram, move_name},
    st::{StackMinimax, Variant},
};
use std::{
    env::args_os,
    fs::File,
    io::{self, ErrorKind, Read, Stdout, Write},
    path::PathBuf,
    process::ExitCode,
};

const USAGE: &str =
    "usage: soft_plc [--engine st|st-original] [--every-scan] [--ignore-unknown] [FILE]";

struct Plc {
    block: SearchBlock<StackMinimax>,
    inputs: SearchInputs<Vec<i16>>,
    writer: Writer<Stdout, SearchOutputs>,
    ignore_unknown: bool,
    rejected: bool,
    start_scan: u64,
    last_move: Option<Move>,
}

impl Plc {
    /// Reads each image and scans while it is held, then finishes a running search.
    fn run(&mut self, input: impl Read) -> io::Result<()> {
        let reader = Reader::new(input, &TicTacToe::new(), &self.inputs);
        for image in reader.ignore_unknown(self.ignore_unknown) {
            match image {
                Ok(image) => {
                    image.apply_to(&mut self.inputs);
                    self.scan_while(image.hold())?;
                }
                Err(ReadError::Rejected(bad)) => {
                    self.rejected = true;
                    writeln!(io::stderr(), "{bad}")?;
                }
                Err(ReadError::Io(error)) => return Err(failed_to("read the input")(error)),
            }
        }
        if self.block.outputs().busy { self.scan_while(Hold::Idle) } else { Ok(()) }
    }

    fn scan_while(&mut self, mut hold: Hold) -> io::Result<()> {
        loop {
            let before = self.block.outputs();
            // A simulated clock, 1 ms a scan, so that every run is the same.
            let mut clock = || (before.scan as u32).wrapping_mul(1000);
            let outputs = self.block.cycle(&self.inputs, &mut clock);
            self.writer
                .write(&outputs, self.block.started())
                .map_err(failed_to("write the output"))?;
            if self.block.started() {
                self.start_scan = outputs.scan;
            }
            if (before.busy || self.block.started()) && !outputs.busy {
                self.report(&outputs)?;
            }
            if !hold.goes_on(outputs.busy) {
                return Ok(());
            }
        }
    }

    /// Tells a person how a search ended.
    fn report(&mut self, outputs: &SearchOutputs) -> io::Result<()> {
        let SearchOutputs { scan, steps, result, .. } = *outputs;
        let cost = format!("steps: {steps}, scans: {}", scan - self.start_scan + 1);
        let mut position = *self.block.position();
        self.last_move = u16::try_from(outputs.best_move).ok().map(Move::new);
        let text = match (self.last_move, outputs.error) {
            (Some(mv), _) => {
                let (side, name) = (position.turn(), move_name(&position, mv).to_string());
                position.play(mv);
                let board: String = diagram(&position).to_string().chars().take(11).collect();
                let board = board.replace('/', "\n  ");
                format!("{side} plays {name} (value: {}, {cost})\n  {board}", result.name())
            }
            (None, Some(error)) => format!("scan {scan}: error {}: {error}", error.id()),
            (None, None) => format!("scan {scan}: aborted ({cost})"),
        };
        writeln!(io::stderr(), "{text}")
    }

    /// Stands in for a machine: asks for a move, makes it, and asks again.
    fn play_itself(&mut self) -> io::Result<()> {
        let mut position = TicTacToe::new();
        while position.outcome().is_none() {
            let board = diagram(&position).to_string();
            let ask = format!(r#"{{"board": "{board}", "execute": true, "hold": "idle"}}"#);
            self.run(ask.as_bytes().chain(&br#"{"execute": false}"#[..]))?;
            position.play(self.last_move.ok_or(io::Error::other("the block gave no move"))?);
        }
        match position.outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) => writeln!(io::stderr(), "{winner} wins"),
            None => writeln!(io::stderr(), "Draw"),
        }
    }
}

fn failed_to(action: impl AsRef<str>) -> impl FnOnce(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot {}: {error}", action.as_ref()))
}

/// The PLC and the file that the command line asks for.
fn configure() -> Result<(Plc, Option<PathBuf>), String> {
    let (mut variant, mut every_scan, mut ignore_unknown) = (Variant::Corrected, false, false);
    let mut file = None;
    let mut args = args_os().skip(1);
    while let Some(arg) = args.next() {
        match &*arg.to_string_lossy() {
            "--engine" => match args.next().unwrap_or_default().to_str() {
                Some("st") => variant = Variant::Corrected,
                Some("st-original") => variant = Variant::Original,
                _ => return Err("--engine must be st or st-original".into()),
            },
            "--every-scan" => every_scan = true,
            "--ignore-unknown" => ignore_unknown = true,
            name if file.is_none() && (name == "-" || !name.starts_with('-')) => {
                file = Some(PathBuf::from(&arg))
            }
            other => return Err(format!("unexpected argument {other}")),
        }
    }
    let plc = Plc {
        block: SearchBlock::new(StackMinimax::new(variant), TicTacToe::new()),
        inputs: SearchInputs::at_start(&TicTacToe::new()),
        writer: Writer::new(io::stdout()).every_scan(every_scan),
        ignore_unknown,
        rejected: false,
        start_scan: 0,
        last_move: None,
    };
    Ok((plc, file))
}

fn main() -> ExitCode {
    if args_os().any(|arg| arg == "--help" || arg == "-h") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    let (mut plc, file) = match configure() {
        Ok(configured) => configured,
        Err(cause) => {
            eprintln!("{cause}\n{USAGE}");
            return ExitCode::from(2);
        }
    };
    let ended = match file.as_deref() {
        None => plc.play_itself(),
        Some(path) if path == "-" => plc.run(io::stdin()),
        Some(path) => File::open(path)
            .map_err(failed_to(format!("open {}", path.display())))
            .and_then(|file| plc.run(file)),
    };
    match ended {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::from(u8::from(plc.rejected)),
    }
}
