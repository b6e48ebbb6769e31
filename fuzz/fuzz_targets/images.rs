//! Any bytes give the same images and errors, whether they come whole or a byte at a time.
#![no_main]

use scanmax::block::{CellInputs, SearchInputs};
use scanmax::games::tictactoe::TicTacToe;
use scanmax::image::{Inputs, Reader};
use std::{fmt::Debug, io, io::Read};

struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

fn transcript<I: Inputs + Debug>(bytes: impl Read, mut inputs: I) -> Vec<String> {
    let images: Vec<_> = Reader::new(bytes, &TicTacToe::new(), &inputs).collect();
    let entries = images.into_iter().map(|image| match image {
        Ok(image) => {
            image.apply_to(&mut inputs);
            format!("{inputs:?} {:?}", image.hold())
        }
        Err(error) => error.to_string(),
    });
    entries.collect()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let search = SearchInputs::at_start(&TicTacToe::new());
    assert_eq!(transcript(data, search.clone()), transcript(Trickle(data), search));
    transcript(data, CellInputs::at_start(&TicTacToe::new()));
});
