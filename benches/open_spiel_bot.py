"""OpenSpiel's C++ Monte Carlo bot behind a pipe: a line of moves in, the next move out.

Arguments: OpenSpiel's name for the game, and a seed.
"""

import sys

import pyspiel  # type: ignore[import-not-found, unused-ignore]


def main(game_name: str, seed: int) -> None:
    game = pyspiel.load_game(game_name)
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
        uct_c=2.0,
        max_simulations=10_000,
        max_memory_mb=1_000,
        solve=True,
        seed=seed,
        verbose=False,
    )
    for line in sys.stdin:
        state = game.new_initial_state()
        for move in line.split():
            state.apply_action(int(move))
        print(bot.step(state), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
