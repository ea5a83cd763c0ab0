"""Play `tefuda janken` against the 43 bots of the RoShamBo programming competition.

Needs PyPI's open_spiel and a release build of tefuda. docs/methods.md has the method.
"""

import argparse
import ctypes
import math
import statistics
import subprocess
import sys
from pathlib import Path

try:
    import pyspiel  # type: ignore[import-not-found, import-untyped, unused-ignore]
except ImportError:
    sys.exit("roshambo: the bots are missing: pip install open_spiel")

ROUNDS = 1000
THROWS = "RPS"
GAME = f"repeated_game(stage_game=matrix_rps(),num_repetitions={ROUNDS})"
RELEASE_BUILD = Path(__file__).resolve().parent.parent / "target/release/tefuda"


def play_tefuda(tefuda: Path, strategy: str, bot_name: str, seed: int) -> float:
    """Our wins less our losses in one match."""
    bot = pyspiel.make_roshambo_bot(1, bot_name, ROUNDS)
    state = pyspiel.load_game(GAME).new_initial_state()
    options = [f"--strategy={strategy}", f"--seed={seed}", f"--rounds={ROUNDS}"]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [str(tefuda), "janken", *options], stdin=pipe, stdout=pipe, text=True, bufsize=1
    ) as process:
        assert process.stdin and process.stdout
        while not state.is_terminal():
            line = process.stdout.readline()
            if not line:
                sys.exit(f"roshambo: tefuda stopped in its match with {bot_name}")
            theirs = bot.step(state)
            process.stdin.write(THROWS[theirs] + "\n")
            state.apply_actions([THROWS.index(line.strip()), theirs])
    return float(state.returns()[0])


def play_bots(first: str, second: str) -> float:
    """The first bot's wins less its losses in one match."""
    bots = [
        pyspiel.make_roshambo_bot(0, first, ROUNDS),
        pyspiel.make_roshambo_bot(1, second, ROUNDS),
    ]
    state = pyspiel.load_game(GAME).new_initial_state()
    while not state.is_terminal():
        state.apply_actions([bot.step(state) for bot in bots])
    return float(state.returns()[0])


def summary(leads: list[float]) -> str:
    """The mean and its standard error."""
    error = statistics.stdev(leads) / math.sqrt(len(leads))
    return f"{statistics.mean(leads):+7.1f} ± {error:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tefuda", type=Path, default=RELEASE_BUILD)
    parser.add_argument("--strategy", default="champion", help="ours, or a bot to compare with")
    parser.add_argument("--matches", type=int, default=100, help="against each bot")
    parser.add_argument("--first-seed", type=int, default=1_000_000)
    args = parser.parse_args()
    if args.matches < 2:
        parser.error("a standard error needs at least 2 matches")
    names = pyspiel.roshambo_bot_names()
    if args.strategy not in names and not args.tefuda.is_file():
        parser.error(f"no {args.tefuda}: run cargo build --release -p tefuda-cli")

    def play(name: str, seed: int) -> float:
        # The bots draw on the C library's generator.
        ctypes.CDLL(None).srandom(seed)
        if args.strategy in names:
            return play_bots(args.strategy, name)
        return play_tefuda(args.tefuda.resolve(), args.strategy, name, seed)

    leads: dict[str, list[float]] = {}
    for place, name in enumerate(names):
        first = args.first_seed + place * args.matches
        leads[name] = [play(name, seed) for seed in range(first, first + args.matches)]
        print(f"{name:<16} {summary(leads[name])}", flush=True)

    # One match against every bot is one sample of the average.
    sweeps = [statistics.mean(sweep) for sweep in zip(*leads.values(), strict=True)]
    worst = min(leads, key=lambda name: statistics.mean(leads[name]))
    print(f"{'average':<16} {summary(sweeps)}")
    print(f"{'worst':<16} {summary(leads[worst])}  {worst}")


if __name__ == "__main__":
    main()
