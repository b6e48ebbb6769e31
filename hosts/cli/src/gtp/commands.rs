//! What each GTP command does.

use super::clock::Clock;
use crate::session::{self, Session};
use crate::setup::{EngineArgs, GameArgs, GameName};
use crate::{picture, think};
use scanmax::{Move, Outcome, Player, notation::MoveCause};
use std::str::FromStr;
use std::time::{Duration, Instant};

const DEFAULT_TIME: Duration = Duration::from_secs(1);
// Controllers match these messages to the letter.
const SYNTAX_ERROR: &str = "syntax error";
const ILLEGAL_MOVE: &str = "illegal move";

type Answer = Result<String, &'static str>;
type Command = fn(&mut Engine, &[&str]) -> Answer;

const COMMANDS: [(&str, Command); 17] = [
    ("boardsize", Engine::boardsize),
    ("clear_board", |engine, _| engine.clear_board()),
    ("final_score", |engine, _| engine.final_score()),
    ("genmove", Engine::genmove),
    ("known_command", |_, words| Ok(command(exactly::<1>(words)?[0]).is_some().to_string())),
    ("komi", |_, words| parsed::<f64>(exactly::<1>(words)?[0]).map(|_| String::new())),
    ("legal_moves", |engine, _| engine.legal_moves()),
    ("list_commands", |_, _| Ok(COMMANDS.map(|(name, _)| name).join("\n"))),
    ("name", |_, _| Ok("scanmax".into())),
    ("play", Engine::play),
    ("protocol_version", |_, _| Ok("2".into())),
    ("quit", |_, _| Ok(String::new())),
    ("showboard", |engine, _| engine.showboard()),
    ("time_left", Engine::time_left),
    ("time_settings", Engine::time_settings),
    ("undo", |engine, _| engine.undo()),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
];

fn command(name: &str) -> Option<Command> {
    COMMANDS.into_iter().find(|&(known, _)| known == name).map(|(_, command)| command)
}

pub struct Engine {
    game: GameArgs,
    engine: EngineArgs,
    session: Box<dyn Session>,
    /// The history's length before each `play` and `genmove`, which may add a pass of their own.
    undo_points: Vec<usize>,
    clocks: [Clock; 2],
    max_time: Option<Duration>,
}

impl Engine {
    pub fn new(
        game: GameArgs,
        engine: EngineArgs,
        max_time: Option<Duration>,
    ) -> anyhow::Result<Self> {
        let session = session::open(&game, &engine)?;
        let clocks = Default::default();
        Ok(Self { game, engine, session, undo_points: Vec::new(), clocks, max_time })
    }

    pub fn answer(&mut self, name: &str, arguments: &[&str]) -> Answer {
        command(name).ok_or("unknown command")?(self, arguments)
    }

    /// Hex programs send both the width and the height.
    fn boardsize(&mut self, words: &[&str]) -> Answer {
        const UNACCEPTABLE: &str = "unacceptable size";
        let (&[width @ height] | &[width, height]) = words else { return Err(SYNTAX_ERROR) };
        let size = parsed(width)?;
        if size != parsed::<usize>(height)? {
            return Err(UNACCEPTABLE);
        }
        if size != self.session.position().width() {
            let game = GameArgs { size: Some(size), ..self.game };
            self.session = session::open(&game, &self.engine).map_err(|_| UNACCEPTABLE)?;
        }
        self.clear_board()
    }

    fn clear_board(&mut self) -> Answer {
        self.session.position_mut().restart();
        self.undo_points.clear();
        self.clocks = self.clocks.map(Clock::rewound);
        Ok(String::new())
    }

    fn play(&mut self, words: &[&str]) -> Answer {
        let [colour, vertex] = exactly(words)?;
        let (side, read) = (side(colour)?, self.session.position().read_move(vertex));
        if read.is_err_and(|error| error.cause() == MoveCause::Unknown) {
            return Err(SYNTAX_ERROR);
        }
        if vertex == "pass" && self.session.position().outcome().is_some() {
            return self.pass_after_the_end().map(|_| String::new());
        }
        self.take_turn(side, ILLEGAL_MOVE, |engine| {
            engine.session.position().read_move(vertex).map_err(|_| ILLEGAL_MOVE)
        })?;
        Ok(String::new())
    }

    fn genmove(&mut self, words: &[&str]) -> Answer {
        let (asked, side) = (Instant::now(), side(exactly::<1>(words)?[0])?);
        if let Some(outcome) = self.session.position().outcome() {
            let resigns = self.game.game == GameName::Hex && outcome.winner() != Some(side);
            return if resigns { Ok("resign".into()) } else { self.pass_after_the_end() };
        }
        let limit = self.time_for(side);
        let mv = self.take_turn(side, "it is the other side's turn", |engine| {
            think::move_within(&mut *engine.session, asked, limit).map_err(|_| "the search failed")
        })?;
        self.clocks[side.index()].spend(asked.elapsed());
        Ok(self.session.position().move_name(mv).to_string())
    }

    /// Plays a move for `side`, after the other's pass if that was left out. An error changes nothing.
    fn take_turn(
        &mut self,
        side: Player,
        out_of_turn: &'static str,
        choose: impl FnOnce(&mut Self) -> Result<Move, &'static str>,
    ) -> Result<Move, &'static str> {
        let position = self.session.position_mut();
        let undo_point = position.history().len();
        if position.turn() != side {
            position.play(position.forced_pass().ok_or(out_of_turn)?);
        }
        let mv = choose(self).inspect_err(|_| self.session.position_mut().rewind(undo_point))?;
        self.session.position_mut().play(mv);
        self.undo_points.push(undo_point);
        Ok(mv)
    }

    /// A controller that does not know the rules plays on until both sides have passed.
    fn pass_after_the_end(&mut self) -> Answer {
        self.undo_points.push(self.session.position().history().len());
        Ok("pass".into())
    }

    fn time_for(&self, side: Player) -> Duration {
        let moves_to_go = self.session.position().empty_cells().div_ceil(2) as u32;
        let share = self.clocks[side.index()].share(moves_to_go);
        share.into_iter().chain(self.max_time).min().unwrap_or(DEFAULT_TIME)
    }

    fn undo(&mut self) -> Answer {
        let undo_point = self.undo_points.pop().ok_or("cannot undo")?;
        self.session.position_mut().rewind(undo_point);
        Ok(String::new())
    }

    fn time_settings(&mut self, words: &[&str]) -> Answer {
        let [main_time, period, stones] = exactly(words)?;
        self.clocks = [Clock::new(seconds(main_time)?, seconds(period)?, parsed(stones)?); 2];
        Ok(String::new())
    }

    fn time_left(&mut self, words: &[&str]) -> Answer {
        let [colour, time, stones] = exactly(words)?;
        self.clocks[side(colour)?.index()].set(seconds(time)?, parsed(stones)?);
        Ok(String::new())
    }

    fn final_score(&self) -> Answer {
        let outcome = self.session.position().outcome().ok_or("cannot score")?;
        let Some(winner) = outcome.winner() else { return Ok("0".into()) };
        let colour = if winner == Player::X { 'B' } else { 'W' };
        Ok(match outcome {
            Outcome::Margin(margin) => format!("{colour}+{}", margin.abs()),
            _ => format!("{colour}+"),
        })
    }

    fn legal_moves(&self) -> Answer {
        let position = self.session.position();
        Ok(position.move_names(&position.legal_moves()))
    }

    fn showboard(&self) -> Answer {
        let picture = picture::draw(self.session.position(), self.game.game);
        Ok(format!("\n{}", anstream::adapter::strip_str(&picture)))
    }
}

fn exactly<'a, const N: usize>(words: &[&'a str]) -> Result<[&'a str; N], &'static str> {
    words.try_into().map_err(|_| SYNTAX_ERROR)
}

fn parsed<T: FromStr>(word: &str) -> Result<T, &'static str> {
    word.parse().map_err(|_| SYNTAX_ERROR)
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    parsed::<u32>(word).map(|seconds| Duration::from_secs(seconds.into()))
}

fn side(colour: &str) -> Result<Player, &'static str> {
    match colour {
        "b" | "black" => Ok(Player::X),
        "w" | "white" => Ok(Player::O),
        _ => Err(SYNTAX_ERROR),
    }
}
