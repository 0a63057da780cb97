"""The command line that the two papers' scripts share."""

import argparse
from collections.abc import Callable, Mapping
from pathlib import Path

from scripts.utils import FIGURE_DIRECTORY


def run_experiments(
    description: str, experiments: Mapping[str, Callable[[Path, Path], None]]
) -> None:
    """Call the `experiments` that `--only` names, with the data and the plot directory."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="contains fddb/, mit-cmu/, uiuc/ and backgrounds/")
    parser.add_argument("--plots", type=Path, default=FIGURE_DIRECTORY, help="output directory")
    parser.add_argument("--only", nargs="+", choices=experiments, default=list(experiments))
    arguments = parser.parse_args()
    arguments.plots.mkdir(parents=True, exist_ok=True)
    for name in arguments.only:
        experiments[name](arguments.data, arguments.plots)
