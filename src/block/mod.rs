//! Function blocks in the PLCopen manner: call one once per scan with its inputs, and read its
//! outputs. They are generic over the engine, and time is passed in.

mod budget;
mod clock;
mod search;
mod search_io;

pub use clock::{Clock, NoClock};
pub use search::SearchBlock;
pub use search_io::{BlockError, SearchInputs, SearchOutputs};
