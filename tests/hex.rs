//! Hex: its rules, its evaluator's claims, and the solver against the oracle.

use scanmax::conformance::Check;
use scanmax::games::hex::{Hex, HexEvaluator};

fn empty(size: usize) -> Hex {
    Hex::with_size(size).unwrap()
}

#[test]
fn rules_and_evaluator_conform() {
    for (size, playouts) in [(1, 1), (2, 10), (3, 20), (4, 20), (5, 10), (11, 2), (12, 1), (19, 1)]
    {
        let check = Check::new().with_playouts(playouts).with_oracle_nodes(2_000);
        check.board(&empty(size)).unwrap();
        check.evaluator(&empty(size), &mut HexEvaluator::new()).unwrap();
    }
}
