//! Function blocks in the PLCopen manner: call one once per scan with its inputs, and read its
//! outputs. They are generic over the engine, and time is passed in.

mod budget;
mod cell;
mod cell_io;
mod cell_retained;
mod cell_sensors;
mod cell_values;
mod clock;
mod search;
mod search_io;

pub use cell::{CellBlock, MAX_CELLS};
pub use cell_io::{CellInputs, CellOutputs, CellState, Fault};
pub use cell_retained::{RestoreError, Retained};
pub use clock::{Clock, NoClock};
pub use search::SearchBlock;
pub use search_io::{BlockError, SearchInputs, SearchOutputs};
