//! A run without a period: as fast as it can, and the same every time.

use super::program::{Cap, Program};
use super::stop::{POLL, Stop};
use super::{Plant, feed::Input, print_line, recording::Events, task::Turn};
use anyhow::Context;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::{mem, thread};

const SCAN_US: u32 = 1000;
const IMAGES_AHEAD: usize = 64;

pub fn run<P: Program>(plant: Plant<P>, max_scans: Option<u64>) -> anyhow::Result<()> {
    let Plant { mut task, mut feed, store, mut recorder, stop } = plant;
    // A thread reads, so that a signal is noticed while the input is quiet.
    let (sender, inputs) = mpsc::sync_channel(IMAGES_AHEAD);
    thread::spawn(move || feed.try_for_each(|input| sender.send(input).ok()));

    let mut events = Events::default();
    while !stop.is_requested() && max_scans != Some(task.scans()) {
        let input = if task.wants_image() { receive(&inputs, &stop) } else { None };
        if input.is_none() && !task.has_work_left() {
            break;
        }
        let mut turn = Turn { input, write: None, events: mem::take(&mut events) };
        let now_us = (task.scans() as u32).wrapping_mul(SCAN_US);
        task.cycle(&mut turn, Cap::NONE, &mut || now_us).context("the recording is damaged")?;
        let is_news = task.finish(turn.events);
        if let Some(recorder) = recorder.as_mut().filter(|_| is_news || !turn.is_empty()) {
            recorder.record(task.scans(), &turn, is_news, &stop);
        }
        if let Some((store, retained)) = store.as_ref().zip(task.take_unsaved()) {
            let saved = store.save(retained).map_err(|error| stop.complain(error));
            events = Events::of_saving(retained.revision(), saved.is_ok());
        }
        if is_news {
            print_line(&task.outputs()).context("cannot write the outputs")?;
        }
    }
    if let Some(recorder) = &mut recorder {
        recorder.hold_until(task.scans(), &stop);
    }
    Ok(())
}

fn receive<P>(inputs: &Receiver<anyhow::Result<Input<P>>>, stop: &Stop) -> Option<Input<P>> {
    loop {
        match inputs.recv_timeout(POLL) {
            Err(RecvTimeoutError::Timeout) if !stop.is_requested() => {}
            Err(_) => return None,
            Ok(Err(error)) => stop.complain(error),
            Ok(Ok(input)) => return Some(input),
        }
    }
}
