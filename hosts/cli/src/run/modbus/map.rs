//! Where a program's pins lie among the coils and registers.

use crate::run::cyclic::Figures;
use scanmax::{Level, block::MAX_CELLS};
use tokio_modbus::ExceptionCode::{self, IllegalDataAddress, IllegalDataValue};

/// Where the board begins among the holding registers, and the statistics among the input ones.
pub const SECOND_RANGE: usize = 100;
pub const MAX_WRITE_REGISTERS: usize = 123;
/// More than any program has of coils, or of registers in the first range.
const MAX_FIRST_RANGE: usize = 32;

/// A program's inputs and outputs, each list in the order of its addresses from 0.
pub trait Map {
    type Outputs;

    fn coils(&mut self) -> impl Iterator<Item = &mut bool>;

    /// The first range of the holding registers.
    fn settings(&mut self) -> impl Iterator<Item = Setting<'_>>;

    /// The second.
    fn cells(&mut self) -> &mut Vec<i16>;

    fn discrete_inputs(outputs: &Self::Outputs) -> Vec<bool>;

    fn input_registers(outputs: &Self::Outputs) -> Vec<u16>;
}

/// An input in one or two holding registers.
pub enum Setting<'a> {
    Signed(&'a mut i16),
    Unsigned(&'a mut u16),
    Pair(&'a mut u32),
    Level(&'a mut Level),
}

/// The low 32 bits, high word first.
pub fn pair(value: u64) -> [u16; 2] {
    [(value >> 16) as u16, value as u16]
}

impl Setting<'_> {
    fn words(&self) -> impl Iterator<Item = u16> + use<> {
        let (value, skipped) = match self {
            Self::Signed(value) => (**value as u64, 1),
            Self::Unsigned(value) => ((**value).into(), 1),
            Self::Level(level) => (**level as u64, 1),
            Self::Pair(value) => ((**value).into(), 0),
        };
        pair(value).into_iter().skip(skipped)
    }

    fn set(self, words: &mut impl Iterator<Item = u16>) -> Result<(), ExceptionCode> {
        let mut next = || words.next().unwrap_or_default();
        match self {
            Self::Signed(value) => *value = next() as i16,
            Self::Unsigned(value) => *value = next(),
            Self::Pair(value) => *value = u32::from(next()) << 16 | u32::from(next()),
            Self::Level(level) => {
                *level = Level::from_number(next() as i16).ok_or(IllegalDataValue)?
            }
        }
        Ok(())
    }
}

/// Up to `N` values, with no heap.
#[derive(Clone, Copy)]
pub struct Words<const N: usize> {
    words: [u16; N],
    len: usize,
}

impl<const N: usize> Words<N> {
    pub fn as_slice(&self) -> &[u16] {
        &self.words[..self.len]
    }
}

impl<const N: usize> FromIterator<u16> for Words<N> {
    fn from_iter<I: IntoIterator<Item = u16>>(values: I) -> Self {
        let mut words = [0; N];
        let len = words.iter_mut().zip(values).map(|(word, value)| *word = value).count();
        Self { words, len }
    }
}

fn settings(inputs: &mut impl Map) -> Words<MAX_FIRST_RANGE> {
    inputs.settings().flat_map(|setting| setting.words()).collect()
}

/// All that a client can read, as of one scan.
#[derive(Clone, Copy)]
pub struct Status<O> {
    pub coils: Words<MAX_FIRST_RANGE>,
    pub settings: Words<MAX_FIRST_RANGE>,
    pub cells: Words<MAX_CELLS>,
    pub outputs: O,
    pub figures: Figures,
    /// The writes that scans have seen.
    pub writes: u64,
}

impl<O> Status<O> {
    pub fn new(inputs: &mut impl Map, outputs: O, figures: Figures, writes: u64) -> Self {
        let coils = inputs.coils().map(|coil| u16::from(*coil)).collect();
        let cells = inputs.cells().iter().map(|&cell| cell as u16).collect();
        Self { coils, settings: settings(inputs), cells, outputs, figures, writes }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Table {
    Coils,
    HoldingRegisters,
}

/// One request to write, which a scan sees whole.
#[derive(Clone, Copy)]
pub struct Write {
    pub table: Table,
    pub address: usize,
    pub values: Words<MAX_WRITE_REGISTERS>,
}

impl Write {
    #[cfg(test)]
    pub fn coil(address: usize, value: bool) -> Self {
        Self { table: Table::Coils, address, values: Words::from_iter([value.into()]) }
    }

    /// Applies a write that has been [tried](Self::try_on).
    pub fn apply_to(&self, inputs: &mut impl Map, cell_count: usize) {
        let applied = self.try_on(inputs, cell_count);
        debug_assert!(applied.is_ok());
    }

    /// Whether it fails depends on the write alone, so it can be tried on any copy of the inputs.
    pub fn try_on(&self, inputs: &mut impl Map, cell_count: usize) -> Result<(), ExceptionCode> {
        let values = self.values.as_slice();
        if self.table == Table::Coils {
            let coils = inputs.coils().skip(self.address);
            let written = coils.zip(values).map(|(coil, &value)| *coil = value != 0).count();
            return if written == values.len() { Ok(()) } else { Err(IllegalDataAddress) };
        }
        let Some(first) = self.address.checked_sub(SECOND_RANGE) else {
            let Words { mut words, len } = settings(inputs);
            let span = words[..len].get_mut(self.address..self.address + values.len());
            span.ok_or(IllegalDataAddress)?.copy_from_slice(values);
            let mut words = words.into_iter();
            return inputs.settings().try_for_each(|setting| setting.set(&mut words));
        };
        // An image may have left a board of another size.
        inputs.cells().resize(cell_count, 0);
        let span = inputs.cells().get_mut(first..first + values.len()).ok_or(IllegalDataAddress)?;
        span.iter_mut().zip(values).for_each(|(cell, &value)| *cell = value as i16);
        Ok(())
    }
}
