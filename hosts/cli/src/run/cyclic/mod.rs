//! A run in real time. The calling thread scans; whatever may wait has a thread of its own.

mod realtime;
mod scan;
mod statistics;
#[cfg(test)]
mod tests;
mod timing;
mod workers;

pub use statistics::Figures;

use super::modbus::{self, Status};
use super::{Args, Plant, note, print_line, program::Program, stop::Stop};
use super::{recording::Events, task::Task, task::Turn};
use anyhow::Context;
use scan::{Modbus, Scanner, Wires};
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use workers::{Entry, Inlet, Outlet, Saver};

const WRITES_AHEAD: usize = 64;
/// How long the first scan waits for the first image of a file, and of a pipe.
const FILE_PATIENCE: Duration = Duration::from_secs(2);
const PIPE_PATIENCE: Duration = Duration::from_millis(50);

pub fn run<P: Program>(plant: Plant<P>, args: &Args, period: Duration) -> anyhow::Result<()> {
    let Plant { mut task, feed, store, recorder, stop } = plant;
    let unwritten = Arc::default();
    let wires = Wires {
        modbus: args.modbus.map(|address| serve(address, &mut task, &stop)).transpose()?,
        images: Inlet::open(feed, Arc::clone(&stop))?,
        lines: printer::<P>(Arc::clone(&stop), Arc::clone(&unwritten))?,
        unwritten,
        journal: recorder
            .map(|recorder| workers::journal(recorder, Arc::clone(&stop)))
            .transpose()?,
        saver: store.map(|store| Saver::open(store, Arc::clone(&stop))).transpose()?,
    };
    let is_file = args.file.as_ref().is_some_and(|path| path.is_file());
    wires.images.wait(if is_file { FILE_PATIENCE } else { PIPE_PATIENCE });
    let mut scanner = Scanner::new(task, wires, period, args.watchdog)?;

    // Last, since a new thread would inherit the priority.
    realtime::prepare(args.priority, args.lock_memory);
    scanner.run(&mut Instant::now(), args.scans, &stop).context("the recording is damaged")?;
    shut_down(scanner, &stop);
    Ok(())
}

fn serve<P: Program>(
    address: SocketAddr,
    task: &mut Task<P>,
    stop: &Arc<Stop>,
) -> anyhow::Result<Modbus<P::Outputs>> {
    let (scans_end, status, writes) = connect(task);
    modbus::serve(address, status, writes, task.inputs().clone(), Arc::clone(stop))?;
    Ok(scans_end)
}

type Published<O> = triple_buffer::Output<Status<O>>;

/// The scan's ends of the queues to a Modbus server, then the server's.
fn connect<P: Program>(
    task: &mut Task<P>,
) -> (Modbus<P::Outputs>, Published<P::Outputs>, rtrb::Producer<modbus::Write>) {
    let outputs = task.outputs();
    let first = Status::new(task.inputs_mut(), outputs, Figures::default(), 0);
    let (status, published) = triple_buffer::triple_buffer(&first);
    let (sender, writes) = workers::ring(WRITES_AHEAD);
    (Modbus { writes, status, seen: 0 }, published, sender)
}

fn printer<P: Program>(
    stop: Arc<Stop>,
    unwritten: Arc<AtomicU64>,
) -> std::io::Result<Outlet<P::Outputs>> {
    let mut has_failed = false;
    Outlet::open("printer", move |outputs| {
        if !has_failed && let Err(error) = print_line(&outputs) {
            has_failed = true;
            match error.kind() {
                ErrorKind::BrokenPipe => stop.request_quietly(),
                _ => stop.complain(format_args!("cannot write the outputs: {error}")),
            }
        }
        unwritten.fetch_add(has_failed.into(), Relaxed);
    })
}

fn shut_down<P: Program>(scanner: Scanner<P>, stop: &Stop) {
    let mut figures = scanner.figures();
    let Wires { lines, unwritten, journal, saver, .. } = scanner.wires;
    if let Some(saver) = saver {
        saver.close();
    }
    if let Some(mut journal) = journal {
        let turn = Turn { input: None, write: None, events: Events::default() };
        let last = Entry { scan: scanner.task.scans(), turn, is_news: true };
        let is_sent = !journal.has_lost() && journal.send(last).is_ok();
        if journal.close(stop) > 0 || !is_sent {
            stop.complain("the recording ends early: its disk did not keep up");
        }
    }
    figures.counts.dropped = scanner.counts.dropped + lines.close(stop) + unwritten.load(Relaxed);
    if figures.counts.watchdog_trips > 0 {
        stop.complain("the watchdog tripped");
    }
    if !stop.is_quiet() {
        note(figures);
    }
}
