//! The threads that wait on pipes and disks, so that the scan need not.

use crate::run::feed::{Feed, Input};
use crate::run::program::Program;
use crate::run::recording::{Events, Recorder};
use crate::run::stop::{POLL, Stop};
use crate::run::{retained::Store, task::Turn};
use rtrb::{Consumer, Producer, PushError, RingBuffer};
use scanmax::block::Retained;
use std::io;
use std::mem::MaybeUninit;
use std::sync::Arc;
use std::sync::atomic::{Ordering::Acquire, fence};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const IMAGES_AHEAD: usize = 256;
const OUTLET_SLOTS: usize = 4096;
/// At the end, an outlet that takes nothing for this long is given up.
const STALLED: Duration = Duration::from_secs(1);
const NAP: Duration = Duration::from_millis(1);

/// A queue whose pages have all been touched, so that no scan meets a page fault in it.
pub fn ring<T>(slots: usize) -> (Producer<T>, Consumer<T>) {
    let (mut producer, consumer) = RingBuffer::new(slots);
    if let Ok(mut all) = producer.write_chunk_uninit(slots) {
        all.as_mut_slices().0.fill_with(MaybeUninit::zeroed);
    }
    (producer, consumer)
}

fn spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    thread::Builder::new().name(name.into()).spawn(work)
}

/// Images from the thread that reads them.
pub struct Inlet<P> {
    fresh: Consumer<Input<P>>,
    spent: Producer<Input<P>>,
}

impl<P: Program> Inlet<P> {
    pub fn open(feed: Feed<P>, stop: Arc<Stop>) -> io::Result<Self> {
        let (mut sender, fresh) = ring(IMAGES_AHEAD);
        // The reader empties it before each image, so it holds no more than were on their way.
        let (spent, mut returned) = ring(IMAGES_AHEAD + 2);
        spawn("reader", move || {
            for input in feed.filter_map(|input| input.map_err(|error| stop.complain(error)).ok()) {
                while sender.is_full() && !sender.is_abandoned() {
                    thread::sleep(NAP);
                }
                while returned.pop().is_ok() {}
                if sender.push(input).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { fresh, spent })
    }

    /// Waits for the first image, so that it meets the first scan.
    pub fn wait(&self, patience: Duration) {
        let began = Instant::now();
        while !self.is_ready() && !self.has_ended() && began.elapsed() < patience {
            thread::sleep(NAP);
        }
    }

    pub fn is_ready(&self) -> bool {
        !self.fresh.is_empty()
    }

    /// Whether the reader has come to the end of the input.
    pub fn is_read(&self) -> bool {
        let is_abandoned = self.fresh.is_abandoned();
        // That test does not itself make the reader's last image visible.
        fence(Acquire);
        is_abandoned
    }

    pub fn has_ended(&self) -> bool {
        self.is_read() && !self.is_ready()
    }

    pub fn take(&mut self) -> Option<Input<P>> {
        self.fresh.pop().ok()
    }

    pub fn give_back(&mut self, input: Input<P>) {
        let given = self.spent.push(input);
        debug_assert!(given.is_ok());
    }
}

/// Items for a thread that may be slow to take them.
pub struct Outlet<T> {
    queue: Producer<Message<T>>,
    thread: JoinHandle<()>,
    has_lost: bool,
}

enum Message<T> {
    Item(T),
    End,
}

impl<T: Send + 'static> Outlet<T> {
    pub fn open(name: &str, mut take: impl FnMut(T) + Send + 'static) -> io::Result<Self> {
        let (queue, mut items) = ring(OUTLET_SLOTS);
        let thread = spawn(name, move || {
            loop {
                match items.pop() {
                    Ok(Message::Item(item)) => take(item),
                    Ok(Message::End) => return,
                    Err(_) => thread::park(),
                }
            }
        })?;
        Ok(Self { queue, thread, has_lost: false })
    }

    /// Gives the item back if the queue is full.
    pub fn send(&mut self, item: T) -> Result<(), T> {
        if let Err(PushError::Full(Message::Item(item))) = self.queue.push(Message::Item(item)) {
            self.has_lost = true;
            return Err(item);
        }
        self.thread.thread().unpark();
        Ok(())
    }

    pub fn has_lost(&self) -> bool {
        self.has_lost
    }

    /// Waits while the thread gets on, and counts the items that it has not dealt with.
    pub fn close(mut self, stop: &Stop) -> u64 {
        let (mut has_ended, mut left, mut moved) = (false, usize::MAX, Instant::now());
        while !self.thread.is_finished() {
            has_ended = has_ended || self.queue.push(Message::End).is_ok();
            self.thread.thread().unpark();
            // One more is in the thread's hands.
            let now_left = OUTLET_SLOTS - self.queue.slots() + 1 - usize::from(has_ended);
            if now_left < left && !stop.is_requested() {
                moved = Instant::now();
            } else if moved.elapsed() > STALLED {
                return now_left as u64;
            }
            left = now_left;
            thread::sleep(NAP);
        }
        0
    }
}

/// A scan for the recorder.
pub struct Entry<P> {
    pub scan: u64,
    pub turn: Turn<P>,
    pub is_news: bool,
}

pub fn journal<P: Program>(
    mut recorder: Recorder<P>,
    stop: Arc<Stop>,
) -> io::Result<Outlet<Entry<P>>> {
    Outlet::open("recorder", move |entry: Entry<P>| {
        recorder.record(entry.scan, &entry.turn, entry.is_news, &stop);
    })
}

/// Retained data for the thread that saves it. Only the newest waits.
pub struct Saver {
    newest: triple_buffer::Input<Retained>,
    outcomes: Consumer<Events>,
    thread: JoinHandle<()>,
}

impl Saver {
    pub fn open(store: Store, stop: Arc<Stop>) -> io::Result<Self> {
        let (newest, mut offered) = triple_buffer::triple_buffer(&Retained::NEW);
        let (mut sender, outcomes) = ring(8);
        let thread = spawn("saver", move || {
            loop {
                let is_last_call = sender.is_abandoned();
                fence(Acquire);
                if offered.updated() {
                    let retained = offered.read();
                    let saved = store.save(retained);
                    let outcome = Events::of_saving(retained.revision(), saved.is_ok());
                    while sender.push(outcome).is_err() && !sender.is_abandoned() {
                        thread::sleep(POLL);
                    }
                    saved.unwrap_or_else(|error| stop.complain(error));
                } else if is_last_call {
                    return;
                } else {
                    thread::park();
                }
            }
        })?;
        Ok(Self { newest, outcomes, thread })
    }

    pub fn offer(&mut self, retained: &Retained) {
        self.newest.write(*retained);
        self.thread.thread().unpark();
    }

    /// How a write has ended, if one has.
    pub fn outcome(&mut self) -> Events {
        self.outcomes.pop().unwrap_or_default()
    }

    /// Waits for the last offer to be saved.
    pub fn close(self) {
        drop(self.outcomes);
        self.thread.thread().unpark();
        let _ = self.thread.join();
    }
}
