//! What an estimate looks at. A position has a few features, each the index of a weight,
//! and is worth the sum of those weights.

use super::bits::{CORNERS, Discs, around, column_byte, count, diagonal_byte, odd_quadrants};

/// The ways to fill eight cells.
const PATTERNS: usize = 3usize.pow(8);
const EDGE: usize = 0;
const NEXT_TO_EDGE: usize = PATTERNS;
const CORNER: usize = 2 * PATTERNS;
const DIAGONAL: usize = 3 * PATTERNS;

/// A count has a weight for each value and each stage of the game.
const COUNTS: usize = 4 * PATTERNS;
const COUNT_KINDS: usize = 7;
const COUNT_VALUES: usize = 32;
const STAGES: usize = 8;
/// Short stages near the end, where a disc's worth changes fastest.
const STAGE_BY_FOUR_EMPTIES: [u8; 16] = [0, 0, 0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7, 7];

/// The number of weights.
pub const WEIGHTS: usize = COUNTS + STAGES * COUNT_KINDS * COUNT_VALUES;
/// A weight of one disc.
pub const DISC: i32 = 6;

/// The bits of a byte, read as digits in base three.
static TERNARY: [u16; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = 3 * table[byte / 2] + byte as u16 % 2;
        byte += 1;
    }
    table
};

/// Gives `visit` each feature of a position in which the side to move can play `moves`.
#[inline(always)]
pub fn each_feature(discs: Discs, moves: u64, mut visit: impl FnMut(usize)) {
    let (own, other) = (pattern_bytes(discs.own), pattern_bytes(discs.other));
    for (table, (own, other)) in PATTERN_TABLES.into_iter().zip(own.into_iter().zip(other)) {
        visit(table + usize::from(TERNARY[usize::from(own)] + 2 * TERNARY[usize::from(other)]));
    }
    let empties = count(discs.empty()) as usize;
    let stage = usize::from(STAGE_BY_FOUR_EMPTIES[empties / 4 % 16]);
    for (kind, value) in counts(discs, moves, empties).into_iter().enumerate() {
        visit(COUNTS + (stage * COUNT_KINDS + kind) * COUNT_VALUES + value.min(COUNT_VALUES - 1));
    }
}

/// The weights that go with each of the [`pattern_bytes`].
#[rustfmt::skip]
const PATTERN_TABLES: [usize; 14] = [
    EDGE, EDGE, EDGE, EDGE,
    NEXT_TO_EDGE, NEXT_TO_EDGE, NEXT_TO_EDGE, NEXT_TO_EDGE,
    CORNER, CORNER, CORNER, CORNER,
    DIAGONAL, DIAGONAL,
];

#[inline(always)]
#[rustfmt::skip]
fn pattern_bytes(cells: u64) -> [u8; 14] {
    let row = |row: u8| (cells >> (8 * row)) as u8;
    let column = |column: u8| column_byte(cells, column);
    // The three by three cells at `a1`, without `c3`.
    let corner = |cells: u64| (cells & 0o007 | cells >> 5 & 0o070 | cells >> 10 & 0o300) as u8;
    let diagonal = |cells: u64| diagonal_byte(cells & 0x8040_2010_0804_0201);
    let (flipped, turned) = (cells.swap_bytes(), cells.reverse_bits());
    [
        row(0), row(7), column(0), column(7),
        row(1), row(6), column(1), column(6),
        corner(cells), corner(flipped), corner(turned), corner(turned.swap_bytes()),
        diagonal(cells), diagonal(flipped),
    ]
}

/// For each side its mobility and its frontier; then discs, parity, and who can take a corner.
#[inline(always)]
fn counts(discs: Discs, moves: u64, empties: usize) -> [usize; COUNT_KINDS] {
    let (empty, replies) = (discs.empty(), discs.passed().moves());
    let flags = |sets: [u64; 4]| sets.iter().fold(0, |all, &set| 2 * all + usize::from(set != 0));
    let odd = odd_quadrants(empty);
    let (only_own, only_other) = (moves & !replies, replies & !moves);
    let regions = flags([moves & odd, only_own & odd, only_other & odd, moves & !odd]);
    let corners = [moves, replies, only_own, only_other].map(|cells| cells & CORNERS);
    [
        count(moves) as usize,
        count(replies) as usize,
        count(around(discs.other) & empty) as usize,
        count(around(discs.own) & empty) as usize,
        count(discs.own) as usize / 2,
        2 * regions + empties % 2,
        2 * flags(corners) + empties / 2 % 2,
    ]
}
