use super::{Hex, MAX_SIZE};
use crate::{Board, Evaluator, Game, Node, Player, Score};
use core::task::Poll;

/// Knows how far each side is from joining its edges.
#[derive(Clone, Debug, Default)]
pub struct HexEvaluator {
    /// For the side to move and its opponent, the least number of stones that it still needs.
    needed: [u16; 2],
}

impl HexEvaluator {
    /// The evaluator.
    pub const fn new() -> Self {
        Self { needed: [0; 2] }
    }
}

/// The rows (for O, the columns) in which the player has no stone. Each takes a move to cross.
fn bare_lines(game: &Hex, player: Player) -> u16 {
    let rows: &[u32; MAX_SIZE] = &game.rows[player.index()];
    let held = match player {
        Player::X => rows.iter().map(|&row| u32::from(row != 0)).sum(),
        Player::O => rows.iter().fold(0, |all, row| all | row).count_ones(),
    };
    u16::from(game.size) - held as u16
}

impl Evaluator<Hex> for HexEvaluator {
    fn moves_left(&self, game: &Hex) -> Option<u16> {
        Some(game.cell_count() as u16 - game.stones)
    }

    fn assess(&mut self, game: &Hex, node: &mut impl Node) -> Poll<()> {
        self.needed = [game.turn(), game.turn().opponent()].map(|it| bare_lines(game, it).max(1));
        node.at_most(Score::win_in(2 * self.needed[0] - 1));
        node.at_least(Score::loss_in(2 * self.needed[1]));
        Poll::Ready(())
    }

    fn estimate(&mut self, _: &Hex, _: &mut impl Node) -> Poll<i32> {
        Poll::Ready(i32::from(self.needed[1]) - i32::from(self.needed[0]))
    }
}
