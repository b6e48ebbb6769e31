//! The check of a [`Board`].

use super::playout::{Playout, View};
use super::violation::{Fault, Violation, numbers, require};
use super::{Coverage, Rule};
use crate::{Board, Move, Player, PositionError};
use std::{collections::HashMap, format, vec::Vec};

/// For each key, the first board that had it and the moves to that.
pub(super) type Seen = HashMap<u64, ((Vec<i16>, Player), Vec<Move>)>;

pub(super) fn check<G: Board>(
    playout: &Playout<G>,
    seen: &mut Seen,
) -> Result<Coverage, Violation> {
    for (ply, position) in playout.positions.iter().enumerate() {
        // A block sets up over whatever position it held before.
        for earlier in [0, playout.moves.len()] {
            playout.at(ply, round_trips(position, playout.positions[earlier].clone()))?;
        }
        playout.at(ply, key_is_its_own(position, &playout.moves[..ply], seen))?;
    }
    playout.at(0, counts_cells(&playout.positions[0]))?;
    playout.at(0, checks_values(&playout.positions[0]))?;
    Ok(Coverage { positions: playout.positions.len() as u64, solved: 0 })
}

fn round_trips<G: Board>(position: &G, mut rebuilt: G) -> Result<(), Fault> {
    let cells: Vec<i16> = position.cells().collect();
    rebuilt
        .set_up(&cells, position.turn())
        .map_err(|error| Fault(Rule::BoardRoundTrips, format!("it refuses {cells:?}: {error}")))?;
    let found: Vec<i16> = rebuilt.cells().collect();
    require!(found == cells, BoardRoundTrips, "it turns {cells:?} into {found:?}");
    let (found, expected) = (View::of(&rebuilt)?, View::of(position)?);
    require!(found == expected, BoardRoundTrips, "it gives {found:?}, not {expected:?}");
    let (found, expected) = (rebuilt.key(), position.key());
    require!(found == expected, KeysAgree, "the key is {expected:#x}, and by set_up {found:#x}");
    Ok(())
}

fn key_is_its_own(position: &impl Board, line: &[Move], seen: &mut Seen) -> Result<(), Fault> {
    let board = (position.cells().collect::<Vec<_>>(), position.turn());
    let (first, way) = seen.entry(position.key()).or_insert((board.clone(), line.to_vec()));
    require!(*first == board, KeysDiffer, "the key is the same as after {:?}", numbers(way));
    Ok(())
}

fn counts_cells(position: &impl Board) -> Result<(), Fault> {
    let expected = position.cell_count();
    for actual in [expected + 1, expected.saturating_sub(1)] {
        let cells: Vec<i16> = position.cells().chain([0]).take(actual).collect();
        let answer = position.clone().set_up(&cells, position.turn());
        let refused = answer == Err(PositionError::CellCount { expected, actual });
        require!(refused, BoardCountsCells, "it answers {answer:?} to {actual} cells");
    }
    Ok(())
}

/// The images mark an unreadable cell with this value, and rely on the game to refuse it.
fn checks_values(position: &impl Board) -> Result<(), Fault> {
    let value = i16::MIN;
    for cell in 0..position.cell_count() {
        let mut cells: Vec<i16> = position.cells().collect();
        cells[cell] = value;
        let answer = position.clone().set_up(&cells, position.turn());
        let refused = answer == Err(PositionError::CellValue { cell, value });
        require!(refused, BoardChecksValues, "it answers {answer:?} to {value} in cell {cell}");
    }
    Ok(())
}
