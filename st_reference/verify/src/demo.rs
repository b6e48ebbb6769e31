//! Plays `PRG_TicTacToe` through its buttons and lamps.

use crate::bench::{Cells, Inputs};
use crate::{alphabeta::best_move, runner::Runner};
use anyhow::{Context, Result, bail, ensure};

const HUMAN_BEGINS: usize = 9;
const PLC_BEGINS: usize = 10;
/// The figure in the README: the longest search at 100 steps a scan.
const MOST_SCANS: usize = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Lamps {
    board: Cells,
    your_turn: bool,
    plc_won: bool,
    draw: bool,
}

/// Every game that a person can play, with either side beginning, and the ways to fumble.
pub fn play_every_game(runner: &[&str]) -> Result<()> {
    let mut panel = Panel { plc: Runner::start(runner)? };
    panel.fumble()?;
    let mut games = 0;
    for opening in [HUMAN_BEGINS, PLC_BEGINS] {
        let mut pending = vec![vec![opening]];
        while let Some(buttons) = pending.pop() {
            let lamps = panel.play(&buttons)?;
            games += usize::from(!lamps.your_turn);
            let open = (0..9).filter(|&cell| lamps.your_turn && lamps.board[cell] == 0);
            pending.extend(open.map(|cell| [&buttons[..], &[cell]].concat()));
        }
    }
    println!("PRG_TicTacToe plays as the oracle does in all {games} games, and loses none");
    Ok(())
}

/// The lamps once the PLC has replied to this board, if it can.
fn after_reply(mut board: Cells) -> Result<Lamps> {
    let position = |board, player| Inputs { board, player, ..Inputs::default() }.position();
    let Some(before) = position(board, 2) else {
        ensure!(!board.contains(&0), "the person has won: {board:?}");
        return Ok(Lamps { board, your_turn: false, plc_won: false, draw: true });
    };
    let reply = best_move(&before).context("the oracle has no move")?;
    board[reply] = 2;
    let your_turn = position(board, 1).is_some();
    let plc_won = !your_turn && scanmax::oracle::value(&before).is_win();
    Ok(Lamps { board, your_turn, plc_won, draw: !your_turn && !plc_won })
}

struct Panel {
    plc: Runner,
}

impl Panel {
    const FRESH: Lamps = Lamps { board: [0; 9], your_turn: true, plc_won: false, draw: false };

    /// One scan with these buttons down.
    fn scan(&mut self, down: &[usize]) -> Result<Lamps> {
        let buttons: [i32; 11] = std::array::from_fn(|button| down.contains(&button).into());
        let [cells @ .., your_turn, plc_won, draw, fault] = self.plc.scan::<22>(&buttons)?;
        ensure!(fault == 0, "the fault lamp is on in scan {}", self.plc.scans);
        let board = std::array::from_fn(|cell| (cells[cell] + 2 * cells[9 + cell]) as i16);
        Ok(Lamps { board, your_turn: your_turn != 0, plc_won: plc_won != 0, draw: draw != 0 })
    }

    /// Presses for one scan, then holds `held` until the PLC has stopped thinking.
    fn press(&mut self, down: &[usize], held: &[usize], expected: Lamps) -> Result<()> {
        self.scan(down)?;
        for _ in 0..MOST_SCANS {
            let lamps = self.scan(held)?;
            if lamps.your_turn || lamps.plc_won || lamps.draw {
                ensure!(lamps == expected, "mismatch after {down:?}\n{lamps:?}\nnot {expected:?}");
                return Ok(());
            }
        }
        bail!("no reply to {down:?} within {MOST_SCANS} scans")
    }

    /// Presses the buttons one after another, each as soon as the PLC has replied.
    fn play(&mut self, buttons: &[usize]) -> Result<Lamps> {
        let mut lamps = Self::FRESH;
        for &button in buttons {
            lamps = match button {
                HUMAN_BEGINS => Self::FRESH,
                PLC_BEGINS => after_reply([0; 9])?,
                cell => {
                    lamps.board[cell] = 1;
                    after_reply(lamps.board)?
                }
            };
            self.press(&[button], &[], lamps)?;
        }
        if !lamps.your_turn {
            (0..9).try_for_each(|cell| self.press(&[cell], &[], lamps))?;
        }
        Ok(lamps)
    }

    /// Presses that must not count as moves.
    fn fumble(&mut self) -> Result<()> {
        // Nothing after power-up; two buttons at once; one of the two let go late.
        self.press(&[], &[], Self::FRESH)?;
        self.press(&[0, 1], &[0], Self::FRESH)?;
        // A button pressed while the PLC thinks, and held into the person's turn; a taken cell.
        let opened = after_reply([0; 9])?;
        self.press(&[PLC_BEGINS], &[0], opened)?;
        self.press(&[0], &[], opened)?;
        self.press(&[4], &[], opened)?;
        // A new game in the middle of a search.
        self.scan(&[PLC_BEGINS])?;
        self.scan(&[])?;
        self.press(&[HUMAN_BEGINS], &[], Self::FRESH)?;
        (0..MOST_SCANS).try_for_each(|_| self.press(&[], &[], Self::FRESH))
    }
}
