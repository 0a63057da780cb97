"""Benchmarks and curves.

Each benchmark scores a mapping from image names to `Boxes`, or to arrays with a row
`left, top, width, height, score` for each detection:

>>> import numpy as np
>>> from detect_cli.datasets.loading import LabelSet
>>> from detect_cli.structures.annotations import ImageAnnotations
>>> labels = LabelSet({"a.jpg": ImageAnnotations("line 1", "a.jpg", np.array([[0, 0, 10, 10]]))})
>>> curve = Labelled(labels).score({"a": [[1, 1, 10, 10, 0.9], [50, 50, 10, 10, 0.2]]})
>>> curve.hits.tolist(), curve.false.tolist(), curve.best_min_score
([0, 1, 1], [0, 0, 1], 0.6)
"""

from detect_cli.datasets.loading import read_labels
from detect_cli.evaluate.benchmark import Benchmark
from detect_cli.evaluate.curve import Curve
from detect_cli.evaluate.fddb import Fddb
from detect_cli.evaluate.labelled import Labelled
from detect_cli.evaluate.mit_cmu import MitCmu
from detect_cli.evaluate.uiuc import Uiuc

__all__ = ["Benchmark", "Curve", "Fddb", "Labelled", "MitCmu", "Uiuc", "read_labels"]
