//! Connect6's rules, and its evaluator against plain minimax.

mod in_a_row;

use in_a_row::{
    check_conformance, check_reuse, check_rules, check_solver, name, position, search,
    steps_to_a_first_move,
};
use scanmax::games::connect6::{Connect6, Connect6Evaluator, Connect6Solver};
use scanmax::search::Bucket;
use scanmax::{Best, Board, Game, Limits, Move, Outcome, Player, PositionError, Score};

const START: Connect6 = Connect6::new();

fn sized(size: usize) -> Connect6 {
    Connect6::with_size(size).unwrap()
}

fn best(game: &Connect6) -> Best {
    let mut solver = Connect6Solver::<_>::new(Connect6Evaluator::new(), vec![Bucket::EMPTY; 1024]);
    search(&mut solver, game, Limits::NONE.with_deadline(true), 100_000)
}

#[test]
fn random_games_follow_the_rules() {
    for (size, games) in [(6, 40), (9, 40), (19, 4)] {
        check_rules(&sized(size), games, |run| run >= 6);
    }
}

#[test]
fn sizes_are_checked() {
    for size in [0, 5, 20, 262] {
        let error = Connect6::with_size(size).unwrap_err();
        assert_eq!((error.size, error.min, error.max), (size, 6, 19));
    }
}

#[test]
fn one_stone_then_two_a_turn() {
    let mut game = START;
    for (cell, player) in (0..).zip("XOOXXOOX".chars()) {
        assert_eq!(game.turn().to_string(), player.to_string());
        game.play(Move::new(cell));
    }
}

#[test]
fn a_winning_first_stone_ends_the_turn_and_the_game() {
    let mut game = position(&START, "j10 a1 c1 k10 l10 e1 g1 m10 n10 a3 c3 o10");
    assert_eq!((game.outcome(), game.turn()), (Some(Outcome::Win(Player::X)), Player::O));
    let mut cells: Vec<i16> = game.cells().collect();
    assert_eq!(game.set_up(&cells, Player::O), Ok(()));
    assert_eq!(game.set_up(&cells, Player::X), Err(PositionError::AlreadyWon(Player::X)));
    cells[359..].copy_from_slice(&[1, 2]);
    assert!(matches!(game.set_up(&cells, Player::O), Err(PositionError::Impossible(_))));
}

#[test]
fn stone_counts_must_fit_the_turn() {
    for (stones, x, o, turn) in
        [([1, 2, 0], 1, 1, Player::X), ([1, 1, 2], 2, 1, Player::X), ([2, 0, 0], 0, 1, Player::O)]
    {
        let mut cells = [0; 36];
        cells[..3].copy_from_slice(&stones);
        assert_eq!(sized(6).set_up(&cells, turn), Err(PositionError::StoneCounts { x, o, turn }));
    }
}

#[test]
fn two_stones_make_six_from_four() {
    let game = position(&START, "j10 a1 c1 k10 l10 e1 g1 m10 s19 a3 c3");
    let best = best(&game);
    assert_eq!(game.legal_moves().count(), 350);
    assert!(["h10", "i10", "n10", "o10"].contains(&name(&game, best).as_str()));
    assert_eq!((best.score, best.exact), (Score::win_in(2), true));
}

#[test]
fn five_is_no_win_and_is_blocked_at_both_ends() {
    let mut game = position(&START, "j10 a1 c1 k10 l10 e1 g1 m10 n10");
    assert_eq!(game.legal_moves().count(), 352);
    for _ in 0..2 {
        game.play(best(&game).mv);
    }
    assert_eq!([game.cell(9 * 19 + 8), game.cell(9 * 19 + 14)], [2, 2]);
}

#[test]
fn more_threats_than_two_stones_can_block_are_a_proven_loss() {
    let game = position(&START, "j10 a1 s1 k10 l10 a19 s19 e5 e6 a10 s10 e7 p3 j1 j19 e8 m10");
    let best = best(&game);
    assert_eq!((best.score, best.exact), (Score::loss_in(4), true));
}

#[test]
fn crowded_boards_are_solved_exactly() {
    let values = check_solver::<_, Connect6Evaluator>(&[6, 7, 8, 9].map(sized), 6, 160);
    for value in [Score::DRAW, Score::win_in(2), Score::win_in(6), Score::loss_in(4)] {
        assert!(values.contains(&value), "no position was worth {value:?}");
    }
}

#[test]
fn nothing_is_left_from_an_earlier_search() {
    let others = [position(&START, "s19 r18 j10"), sized(8)];
    check_reuse::<_, Connect6Evaluator>(&others, &position(&sized(13), "g7 h8 h7 f7"));
}

#[test]
fn it_fits_a_microcontroller() {
    assert!(size_of::<Connect6>() <= 200);
    assert!(size_of::<Connect6Solver<[Bucket; 0]>>() < 45_000);
}

#[test]
fn it_conforms() {
    check_conformance::<_, Connect6Evaluator>(&START, &sized(8), 6);
}

#[test]
fn forced_lines_do_not_hold_up_the_first_move() {
    let steps = steps_to_a_first_move::<_, Connect6Evaluator>(&START, 6);
    assert!(steps < 10_000, "{steps}");
}
