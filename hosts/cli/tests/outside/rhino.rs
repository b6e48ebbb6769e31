//! Whole games of Othello against GRhino, over GTP.

use crate::common::{Peer, command};
use std::process::Command;

const COLOURS: [&str; 2] = ["black", "white"];

/// The cells on which an engine lets this colour play.
fn accepted(engine: &mut Peer, colour: &str) -> Vec<String> {
    let cells = ('1'..='8').flat_map(|row| ('a'..='h').map(move |column| format!("{column}{row}")));
    let is_legal = |cell: &String| {
        engine
            .gtp(&format!("play {colour} {cell}"))
            .inspect(|_| _ = engine.gtp("undo").unwrap())
            .is_ok()
    };
    cells.filter(is_legal).collect()
}

/// Passes are left out, since GRhino takes none. Returns how many there were.
fn play(ours: &mut Peer, rhino: &mut Peer, our_colour: &str) -> usize {
    let (mut passes, mut has_passed) = (0, false);
    for colour in COLOURS.into_iter().cycle() {
        let legal = accepted(rhino, colour);
        assert_eq!(accepted(ours, colour), legal, "{}", ours.gtp("showboard").unwrap());
        match (legal.is_empty(), has_passed) {
            (true, true) => break,
            (true, false) => {}
            (false, _) => {
                let [mover, other] = if colour == our_colour {
                    [&mut *ours, &mut *rhino]
                } else {
                    [&mut *rhino, &mut *ours]
                };
                let vertex = mover.gtp(&format!("genmove {colour}")).unwrap();
                other.gtp(&format!("play {colour} {vertex}")).unwrap();
                passes += usize::from(has_passed);
            }
        }
        has_passed = legal.is_empty();
    }
    passes
}

#[test]
#[ignore = "needs gtp-rhino"]
fn legality_and_the_result_agree() {
    let mut ours = Peer::start(&mut command("gtp --game othello --time 50ms"));
    for level in ["1", "2", "3"] {
        let mut rhino = Peer::start(Command::new("gtp-rhino").args(["-l", level]));
        for our_colour in COLOURS {
            for engine in [&mut ours, &mut rhino] {
                engine.gtp("boardsize 8").unwrap();
                engine.gtp("clear_board").unwrap();
            }
            let passes = play(&mut ours, &mut rhino, our_colour);
            let score = ours.gtp("final_score").unwrap();
            assert_eq!(
                rhino.gtp("final_score").unwrap(),
                score,
                "{}",
                ours.gtp("showboard").unwrap()
            );
            println!("as {our_colour} against level {level}: {score}, {passes} passes");
        }
    }
}
