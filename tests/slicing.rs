//! Slicing never changes the answer, and neither does what the solver did before.

mod common;

use common::random_tree::{Capricious, RandomTree};
use common::*;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use scanmax::search::{Bucket, Solver};
use scanmax::{Engine, Evaluator, Game, Limits, Progress};

const STEPS: u64 = 3000;

fn assert_slicing_is_free<G: Game>(
    solver: &mut Solver<G, impl Evaluator<G>, Vec<Bucket>>,
    position: &G,
    budgets: &[u32],
) {
    solver.start(position, Limits::NONE).unwrap();
    let progress = solver.step(STEPS as u32);
    let whole = (progress, solver.best(), solver.line().to_vec(), solver.steps(), solver.nodes());

    solver.start(position, Limits::NONE).unwrap();
    let mut progress = Progress::Running;
    for &budget in budgets.iter().chain(&[1]).cycle() {
        let before = solver.steps();
        if before == STEPS || progress != Progress::Running {
            break;
        }
        let budget = u64::from(budget).min(STEPS - before);
        progress = solver.step(budget as u32);
        let taken = solver.steps() - before;
        assert!(taken == budget || (taken < budget && progress != Progress::Running));
    }
    assert_eq!(
        (progress, solver.best(), solver.line().to_vec(), solver.steps(), solver.nodes()),
        whole
    );
}

fn any_budgets() -> impl Strategy<Value = Vec<u32>> {
    prop::collection::vec(0..40_u32, 0..8)
}

fn any_split<G: Game>(start: G, evaluator: impl Evaluator<G>) {
    let solver = std::cell::RefCell::new(Solver::new(evaluator, table(16)));
    let cases = (any::<u64>(), any::<prop::sample::Index>(), any_budgets());
    let outcome = TestRunner::new(seeded(24)).run(&cases, |(seed, ply, budgets)| {
        let positions = random_game(&start, seed);
        assert_slicing_is_free(&mut solver.borrow_mut(), ply.get(&positions), &budgets);
        Ok(())
    });
    outcome.unwrap();
}

for_each_game!(any_split);

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_split_on_a_random_tree(seed: u64, budgets in any_budgets()) {
        let mut solver = Solver::new(Capricious::default(), table(2));
        assert_slicing_is_free(&mut solver, &RandomTree::new(seed), &budgets);
    }

    #[test]
    fn a_stop_keeps_the_best_move_and_takes_no_more_steps(seed: u64, steps in 0..200_u32) {
        let mut solver: Solver<_, _, _> = Solver::new(Capricious::default(), table(2));
        solver.start(&RandomTree::new(seed), Limits::NONE).unwrap();
        let _ = solver.step(steps);
        let before = (solver.best(), solver.steps());
        solver.stop();
        prop_assert_eq!(solver.step(10), Progress::Idle);
        prop_assert_eq!((solver.best(), solver.steps()), before);
    }
}
