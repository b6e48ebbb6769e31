//! Retained data on disk.

mod format;
mod store;

pub use format::{DecodeError, Snapshot, decode, encode};
pub(super) use store::Store;
