"""Prints seeded random games as OpenSpiel referees them, one line of JSON each."""

import json
import random
import sys

import pyspiel


def random_game(game, dice):
    state = game.new_initial_state()
    plies = []
    while not state.is_terminal():
        legal = state.legal_actions()
        played = dice.choice(legal)
        plies.append({"turn": state.current_player(), "legal": legal, "played": played})
        state.apply_action(played)
    returns = state.returns()
    winner = None if returns[0] == returns[1] else returns.index(max(returns))
    return {"plies": plies, "winner": winner}


def main():
    name, count = sys.argv[1:]
    game, dice = pyspiel.load_game(name), random.Random(1)
    for _ in range(int(count)):
        print(json.dumps(random_game(game, dice)))


if __name__ == "__main__":
    main()
