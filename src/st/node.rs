//! One element of the stack, and the test for the end of the game.

use crate::{Board, Game, games::tictactoe::TicTacToe};

const EMPTY: u8 = 0;
pub(super) const MINIMISER: u8 = 1;
pub(super) const MAXIMISER: u8 = 2;
pub(super) const NO_PARENT: i8 = -1;
pub(super) const NO_MOVE: i8 = -1;

/// The listing's `MinimaxNode`. Its `INT`s are narrowed, so that the stack fits in 2 KB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct MinimaxNode {
    /// The cells: 0 empty, 1 X (the listing's human), 2 O (its computer).
    pub board: [u8; 9],
    /// The side to move: 1 minimises, 2 maximises.
    pub current_player: u8,
    /// The parent's place on the stack, or -1 at the root.
    pub parent_index: i8,
    /// Children whose scores have come back.
    pub processed_children: u8,
    /// The best of those scores, seen from O; -999 or 999 before the first.
    pub temp_score: i16,
    /// Whether the node has been scored or has had its children pushed.
    pub is_expanded: bool,
    /// The move that led here, or -1 at the root, until a child overwrites it: see
    /// [`Variant`](super::Variant).
    pub move_pos: i8,
}

impl MinimaxNode {
    pub(super) fn root(position: &TicTacToe) -> Self {
        let board = core::array::from_fn(|cell| position.cell(cell) as u8);
        Self::unexpanded(board, position.turn().number() as u8, NO_PARENT, NO_MOVE)
    }

    /// The node after a move to `cell`, when this one lies at `index`.
    pub(super) fn child(&self, index: usize, cell: usize) -> Self {
        let mut board = self.board;
        if let Some(mark) = board.get_mut(cell) {
            *mark = self.current_player;
        }
        Self::unexpanded(board, 3 - self.current_player, index as i8, cell as i8)
    }

    fn unexpanded(board: [u8; 9], current_player: u8, parent_index: i8, move_pos: i8) -> Self {
        Self {
            board,
            current_player,
            parent_index,
            processed_children: 0,
            temp_score: if current_player == MAXIMISER { -999 } else { 999 },
            is_expanded: false,
            move_pos,
        }
    }

    pub(super) fn empty_cells(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.board.iter().enumerate().filter(|&(_, &mark)| mark == EMPTY).map(|(cell, _)| cell)
    }

    /// The score if the game has ended.
    pub(super) fn final_score(&self) -> Option<i16> {
        match check_game_result(&self.board) {
            GameResult::ComputerWins => Some(10),
            GameResult::HumanWins => Some(-10),
            GameResult::Draw => Some(0),
            GameResult::Ongoing => None,
        }
    }

    /// Whether a child's score is strictly better for the side to move.
    pub(super) fn prefers(&self, score: i16) -> bool {
        if self.current_player == MAXIMISER {
            score > self.temp_score
        } else {
            score < self.temp_score
        }
    }
}

/// The codes of the listing's `CheckGameResult`.
enum GameResult {
    HumanWins = -1,
    Draw = 0,
    ComputerWins = 1,
    Ongoing = 2,
}

/// Tests rows, columns, diagonals and then fullness.
fn check_game_result(board: &[u8; 9]) -> GameResult {
    let [a1, b1, c1, a2, b2, c2, a3, b3, c3] = *board;
    let line = |first, second, third| {
        (first != EMPTY && first == second && first == third).then_some(first)
    };
    let rows = || line(a1, b1, c1).or(line(a2, b2, c2)).or(line(a3, b3, c3));
    let columns = || line(a1, a2, a3).or(line(b1, b2, b3)).or(line(c1, c2, c3));
    let diagonals = || line(a1, b2, c3).or(line(c1, b2, a3));
    match rows().or_else(columns).or_else(diagonals) {
        Some(MINIMISER) => GameResult::HumanWins,
        Some(_) => GameResult::ComputerWins,
        None if board.iter().all(|&mark| mark != EMPTY) => GameResult::Draw,
        None => GameResult::Ongoing,
    }
}
