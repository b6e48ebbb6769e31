//! The three levels: hard never loses at tic-tac-toe, and a child can beat easy.

mod port;

use scanmax::{
    Best, Engine, Game, Level, Limits, Move, Opponent, Outcome, Player, Progress, SearchError,
    games::{connect4::*, tictactoe::*},
    search::Bucket,
    st::StackMinimax,
};
use std::collections::BTreeSet;

fn solver() -> Opponent<impl Engine<Game = TicTacToe>> {
    Opponent::new(TicTacToeSolver::<_>::new(TicTacToeEvaluator::new(), [Bucket::EMPTY; 64]))
}

fn connect4() -> Opponent<impl Engine<Game = Connect4>> {
    Opponent::new(Connect4Solver::<_>::new(Connect4Evaluator::new(), [Bucket::EMPTY; 64]))
}

fn answer<E: Engine>(engine: &mut E, position: &E::Game, limits: Limits, budget: u32) -> Best {
    engine.start(position, limits).unwrap();
    loop {
        let allowed = engine.steps() + u64::from(budget);
        let progress = engine.step(budget);
        assert!(engine.steps() <= allowed);
        match progress {
            Progress::Running => {}
            Progress::Done(best) => return best,
            other => panic!("the search is {other:?}"),
        }
    }
}

fn after(mut position: TicTacToe, mv: Move) -> TicTacToe {
    assert!(position.is_legal(mv));
    position.play(mv);
    position
}

/// The lines of play in which the engine, as `side`, loses.
fn lost_lines(engine: &mut impl Engine<Game = TicTacToe>, side: Player, at: TicTacToe) -> usize {
    match at.outcome() {
        Some(outcome) => usize::from(outcome == Outcome::Win(side.opponent())),
        None if at.turn() == side => {
            let mv = answer(engine, &at, Limits::NONE, 1000).mv;
            lost_lines(engine, side, after(at, mv))
        }
        None => at.legal_moves().map(|mv| lost_lines(engine, side, after(at, mv))).sum(),
    }
}

fn lost_lines_at(mut opponent: Opponent<impl Engine<Game = TicTacToe>>, level: Level) -> usize {
    let mut lost = 0;
    for (seed, first) in [(1, Player::X), (2, Player::O)] {
        opponent.set_level(level, seed);
        for side in [Player::X, Player::O] {
            lost += lost_lines(&mut opponent, side, port::position(".../.../...", first));
        }
    }
    lost
}

#[test]
fn hard_loses_no_line_of_play_and_each_lower_level_loses_more() {
    let [easy, medium, hard] =
        [Level::Easy, Level::Medium, Level::Hard].map(|level| lost_lines_at(solver(), level));
    assert!(hard == 0 && medium > 0 && easy > medium, "{easy}, {medium}, {hard}");
    assert_eq!(lost_lines_at(Opponent::new(StackMinimax::default()), Level::Hard), 0);
}

#[test]
fn a_child_who_only_sees_a_win_in_one_beats_easy_more_often_than_not() {
    let child = |at: TicTacToe, whim: u32| {
        let moves: Vec<_> = at.legal_moves().collect();
        let win = moves.iter().find(|&&mv| after(at, mv).outcome().is_some());
        *win.unwrap_or(&moves[whim as usize % moves.len()])
    };
    let mut easy = solver();
    let won = (0..315).filter(|&seed| {
        easy.set_level(Level::Easy, seed);
        let mut at = TicTacToe::new();
        while at.outcome().is_none() {
            at = after(
                at,
                match at.turn() {
                    Player::X => child(at, seed),
                    Player::O => answer(&mut easy, &at, Limits::NONE, 1000).mv,
                },
            );
        }
        at.outcome() == Some(Outcome::Win(Player::X))
    });
    let won = won.count();
    assert!(won > 315 / 2, "{won} of 315");
}

#[test]
fn a_seed_gives_one_move_however_it_is_sliced_and_seeds_give_them_all() {
    let mut easy = connect4();
    let moves = (0..100).map(|seed| {
        easy.set_level(Level::Easy, seed);
        let [whole, sliced] =
            [1000, 1].map(|budget| answer(&mut easy, &Connect4::new(), Limits::NONE, budget));
        assert_eq!(whole, sliced);
        whole.mv
    });
    assert_eq!(moves.collect::<BTreeSet<_>>().len(), 7);
}

#[test]
fn a_large_game_is_answered_within_the_allowance_unless_the_caller_sets_a_limit() {
    let (mut hard, start) = (connect4(), Connect4::new());
    let [whole, sliced] = [u32::MAX, 777]
        .map(|budget| (answer(&mut hard, &start, Limits::NONE, budget), hard.steps()));
    assert_eq!((whole, whole.1), (sliced, 500_000));

    hard.start(&start, Limits::NONE.with_deadline(true)).unwrap();
    assert_eq!((hard.step(500_001), hard.steps()), (Progress::Running, 500_001));
    assert_eq!(answer(&mut hard, &start, Limits::NONE.with_max_depth(3), 1000).depth, 3);
}

#[test]
fn at_every_level_it_is_idle_after_a_stop_or_a_refusal() {
    for (level, seed) in Level::ALL.iter().copied().cycle().zip(0..30) {
        let mut opponent = solver();
        opponent.set_level(level, seed);
        let best = answer(&mut opponent, &TicTacToe::new(), Limits::NONE, 1000);
        opponent.stop();
        assert_eq!((opponent.step(1), opponent.best()), (Progress::Idle, Some(best)));
        let won = port::position("XXX/OO./...", Player::O);
        assert_eq!(opponent.start(&won, Limits::NONE), Err(SearchError::GameOver));
        assert_eq!((opponent.step(1), opponent.best()), (Progress::Idle, None));
    }
}
