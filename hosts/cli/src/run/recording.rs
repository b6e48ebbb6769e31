//! A recording: JSON images, with what else the run depended on under one more tag.

use super::{program::Program, stop::Stop, task::Turn};
use anyhow::{Context, ensure};
use scanmax::block::Retained;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

pub const TAG: &str = "runtime";
const VERSION: u64 = 1;

/// How a run began.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    version: u64,
    /// The program, game and engine, as on the command line.
    pub options: String,
    pub table_mb: Option<usize>,
    /// Whether the arm waited for the disk.
    pub saving: bool,
    pub retained: Option<Retained>,
}

/// What befell a scan besides its inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Events {
    /// This revision of the retained data had reached the disk.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub saved: Option<u64>,
    /// Writing the retained data had failed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub not_saved: bool,
    /// The watchdog tripped at its end.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub watchdog: bool,
}

impl Events {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The outcome of saving this revision.
    pub fn of_saving(revision: u64, is_saved: bool) -> Self {
        Self { saved: is_saved.then_some(revision), not_saved: !is_saved, watchdog: false }
    }
}

impl Header {
    pub fn new(options: String, table_mb: Option<usize>) -> Self {
        Self { version: VERSION, options, table_mb, saving: false, retained: None }
    }

    /// The header, if this is a regular file that begins with one.
    pub fn peek(path: &Path) -> Option<Self> {
        let file = path.is_file().then(|| File::open(path).ok())??;
        let line = crate::input::decoded(file.take(1 << 17)).ok()?.lines().next()?.ok()?;
        let image: Value = serde_json::from_str(&line).ok()?;
        parse(&image.get(TAG)?.to_string()).ok()?.0
    }
}

/// Whether this value of [`TAG`] begins a recording, of whatever version.
pub fn has_header(text: &str) -> bool {
    serde_json::from_str::<Value>(text).is_ok_and(|value| value["start"]["version"].is_u64())
}

/// Reads the value of [`TAG`].
pub fn parse(text: &str) -> anyhow::Result<(Option<Header>, Events)> {
    let damaged = || format!("the recording's tag {TAG:?} is damaged");
    let mut value: Value = serde_json::from_str(text)?;
    let start = value.as_object_mut().and_then(|members| members.remove("start"));
    if let Some(version) = start.as_ref().and_then(|start| start["version"].as_u64()) {
        ensure!(version <= VERSION, "the recording is from a newer scanmax (version {version})");
    }
    let header = start.map(serde_json::from_value).transpose().with_context(damaged)?;
    Ok((header, serde_json::from_value(value).with_context(damaged)?))
}

/// Where an earlier recording of this name is kept.
pub fn older(path: &Path) -> PathBuf {
    path.with_added_extension("old")
}

/// Locks a recording while it is open, so that a second run cannot displace it. Only on Unix does
/// a lock leave the file readable.
fn claim(file: &File) -> io::Result<()> {
    let is_lockable = cfg!(unix) && file.metadata()?.is_file();
    if is_lockable && matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        return Err(io::Error::other("it is in use by another process"));
    }
    Ok(())
}

/// Writes an image for each scan that anything reached, and a hold for the scans between.
pub struct Recorder<P> {
    /// None after a failure: a recording with a gap would mislead.
    file: Option<File>,
    path: PathBuf,
    header: Option<Header>,
    inputs: P,
    cell_count: usize,
    /// The scans that the file covers.
    scans: u64,
}

impl<P: Program> Recorder<P> {
    /// An earlier recording becomes `FILE.old`: a restart must not wipe the fault that caused it.
    pub fn create(path: &Path, header: Header, mut inputs: P) -> anyhow::Result<Self> {
        let create = || {
            if fs::symlink_metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
                claim(&File::open(path)?)?;
                fs::rename(path, older(path))?;
            }
            let file = File::create(path)?;
            claim(&file).map(|()| file)
        };
        let file = Some(create().with_context(|| format!("cannot write {}", path.display()))?);
        let cell_count = inputs.cells().len();
        Ok(Self { file, path: path.into(), header: Some(header), inputs, cell_count, scans: 0 })
    }

    /// Takes a scan's turn. If the scan `is_news`, the file reaches it even if nothing came in,
    /// lest a crash cut off a fault.
    pub fn record(&mut self, scan: u64, turn: &Turn<P>, is_news: bool, stop: &Stop) {
        let before = self.inputs.clone();
        if let Some(input) = &turn.input {
            input.image.apply_to(&mut self.inputs);
            if let (Some(own), Some(replayed)) = (&mut self.header, &input.header) {
                (own.saving, own.retained) = (replayed.saving, replayed.retained);
            }
        }
        if let Some(write) = &turn.write {
            write.apply_to(&mut self.inputs, self.cell_count);
        }
        let mut image = json!(self.inputs.changes_since(&before));
        if !turn.events.is_empty() {
            image[TAG] = json!(turn.events);
        }
        if image != json!({}) {
            self.hold_until(scan - 1, stop);
            self.write(image, scan, stop);
        } else if is_news {
            self.hold_until(scan, stop);
        }
    }

    /// Covers all scans up to this one, in which nothing more has happened.
    pub fn hold_until(&mut self, scan: u64, stop: &Stop) {
        if scan > self.scans {
            self.write(json!({"hold": scan - self.scans}), scan, stop);
        }
    }

    /// Ends the recording before its time.
    fn give_up(&mut self, cause: &io::Error, stop: &Stop) {
        if self.file.take().is_some() {
            let (path, scans) = (self.path.display(), self.scans);
            stop.complain(format_args!("the recording {path} ends at scan {scans}: {cause}"));
        }
    }

    fn write(&mut self, mut image: Value, scan: u64, stop: &Stop) {
        let Some(file) = &mut self.file else { return };
        if let Some(header) = self.header.take() {
            image[TAG]["start"] = json!(header);
        }
        match file.write_all(format!("{image}\n").as_bytes()) {
            Ok(()) => self.scans = scan,
            Err(error) => self.give_up(&error, stop),
        }
    }
}
