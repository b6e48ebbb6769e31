//! Sets of cells, a bit for each, so that a distance spreads over the whole board at once.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of cells in `WORDS` words: 2 for boards up to 11×11, or 6 for any. Rows lie
/// [`SIDE`](Self::SIDE) bits apart whatever the board, which makes every shift a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cells<const WORDS: usize>([u64; WORDS]);

/// The cells that touch a set at least once, and at least twice. Some may be off the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact<const WORDS: usize> {
    pub once: Cells<WORDS>,
    pub twice: Cells<WORDS>,
}

impl<const WORDS: usize> Cells<WORDS> {
    pub const SIDE: usize = (64 * WORDS).isqrt();
    pub const NONE: Self = Self([0; WORDS]);
    const FIRST_COLUMN: Self = Self::column(0);
    const LAST_COLUMN: Self = Self::column(Self::SIDE - 1);

    const fn column(column: usize) -> Self {
        let (mut words, mut bit) = ([0; WORDS], column);
        while bit < 64 * WORDS {
            words[bit / 64] |= 1 << (bit % 64);
            bit += Self::SIDE;
        }
        Self(words)
    }

    /// Flips the cells of a row, given a bit for each column.
    pub fn toggle_row(&mut self, row: usize, columns: u32) {
        let (word, shift) = (row * Self::SIDE / 64, row * Self::SIDE % 64);
        let bits = u128::from(columns) << shift;
        for (word, part) in self.0.iter_mut().skip(word).zip([bits as u64, (bits >> 64) as u64]) {
            *word ^= part;
        }
    }

    #[inline]
    pub fn contains(&self, (row, column): (usize, usize)) -> bool {
        let bit = row * Self::SIDE + column;
        self.0.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 != 0)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// Whether there are at least two.
    #[inline]
    pub fn are_several(&self) -> bool {
        let count =
            |&word: &u64| u32::from(word != 0) + u32::from(word & word.wrapping_sub(1) != 0);
        self.0.iter().map(count).sum::<u32>() > 1
    }

    #[inline]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Removes the first cell, and gives its row and column.
    #[inline]
    pub fn pop(&mut self) -> Option<(usize, usize)> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = 64 * index + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some((bit / Self::SIDE, bit % Self::SIDE))
    }

    /// The first cell alone.
    #[inline]
    pub fn first(self) -> Self {
        let mut rest = self;
        rest.pop();
        self - rest
    }

    #[inline(always)]
    fn build(word: impl Fn(usize) -> u64) -> Self {
        let mut cells = Self::NONE;
        for index in 0..WORDS {
            cells.0[index] = word(index);
        }
        cells
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        if index < WORDS { self.0[index] } else { 0 }
    }

    #[inline(always)]
    fn forward(self, bits: usize) -> Self {
        Self::build(|at| self.word(at) << bits | self.word(at.wrapping_sub(1)) >> (64 - bits))
    }

    #[inline(always)]
    fn back(self, bits: usize) -> Self {
        Self::build(|at| self.word(at) >> bits | self.word(at + 1) << (64 - bits))
    }

    #[inline(always)]
    fn left_and_right(self) -> (Self, Self) {
        ((self - Self::FIRST_COLUMN).back(1), (self - Self::LAST_COLUMN).forward(1))
    }

    /// These cells and all that touch them. Some may be off the board.
    #[inline]
    pub fn halo(self) -> Self {
        let (left, right) = self.left_and_right();
        let (left, right) = (left | self, right | self);
        left | right | right.back(Self::SIDE) | left.forward(Self::SIDE)
    }

    #[inline]
    pub fn contact(self) -> Contact<WORDS> {
        let (left, right) = self.left_and_right();
        let (above, below) = ((self | right).back(Self::SIDE), (self | left).forward(Self::SIDE));
        let pairs = (self & right).back(Self::SIDE) | (self & left).forward(Self::SIDE);
        let (beside, across) = (left | right, above | below);
        Contact {
            once: beside | across,
            twice: pairs | left & right | above & below | beside & across,
        }
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const WORDS: usize> $trait for Cells<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::build(|at| {
                    let ($a, $b) = (self.word(at), other.word(at));
                    $word
                })
            }
        }
    };
}

operator!(BitAnd, bitand, |a, b| a & b);
operator!(BitOr, bitor, |a, b| a | b);
operator!(Sub, sub, |a, b| a & !b);

impl<const WORDS: usize> BitOrAssign for Cells<WORDS> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
