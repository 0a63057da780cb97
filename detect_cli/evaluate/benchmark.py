"""The base class of benchmarks, which converts detections to a curve."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from detect_cli.datasets.loading import read_results
from detect_cli.errors import DetectError
from detect_cli.evaluate.curve import Curve
from detect_cli.formats.class_filter import NO_CLASSES, ClassFilter
from detect_cli.formats.name_matching import NameMatcher
from detect_cli.structures.annotations import (
    ELLIPSE_COLUMN_COUNT,
    RECTANGLE_COLUMN_COUNT,
    ImageAnnotations,
    RegionType,
    index_unique,
)
from detect_cli.structures.boxes import Boxes

_REGION_TYPES: dict[tuple[int, ...], RegionType] = {
    (RECTANGLE_COLUMN_COUNT,): "rectangle",
    (ELLIPSE_COLUMN_COUNT,): "ellipse",
}


class Benchmark(ABC):
    """A set of annotated images with a rule for matching detections.

    Attributes:
        title: Heading of tables and plots.
        images: Path of each evaluated image, by name.
        object_count: Number of ground-truth objects.
        false_positives: False-positive counts at which the true-positive rate is reported.
        ignored_names: Images that belong to the dataset but are not evaluated.
        ids: Image name for each COCO image ID.
        class_filter: Maps the classes of detections to the evaluated classes.
        files: The annotation files.
        column_count: Number of columns that `match_regions` returns.
    """

    title: str
    images: dict[str, Path]
    object_count: int
    false_positives: Sequence[int] = ()
    ignored_names: Collection[str] = ()
    ids: Mapping[Any, str] | None = None
    class_filter: ClassFilter = NO_CLASSES
    files: Sequence[Path] = ()
    column_count = 3

    @abstractmethod
    def match_regions(self, name: str, detections: ImageAnnotations) -> np.ndarray:
        """Match `detections`, sorted by decreasing score, to the objects of the image `name`.

        Returns:
            `(N, column_count)` array. Its first three columns are the increments of true
            positives, false positives and match quality that each region causes.
        """

    @abstractmethod
    def summary(self, curve: Curve) -> dict[str, Any]:
        """Return the benchmark's standard metrics for `curve`, starting with the object count."""

    def score(self, found: Mapping[str, Boxes | ImageAnnotations | ArrayLike]) -> Curve:
        """Evaluate detections.

        Args:
            found: For each image name, `Boxes`, `(N, 5)` rectangles or `(N, 6)` ellipses, with
                the score last. An omitted image has no detections. Arrays have no classes, so
                they require labels of one class.
        """
        entries = [_to_annotations(name, detections) for name, detections in found.items()]
        by_name = self._index_by_name(self.class_filter.map_detections("results", entries))
        matches = [np.empty((0, 1 + self.column_count))]
        for name in self.images:
            detections = by_name.get(name)
            if detections is None or not len(detections.regions):
                continue
            scores = detections.regions[:, -1]
            order = np.argsort(-scores, kind="stable")
            increments = self.match_regions(name, detections.select_rows(order))
            matches.append(np.column_stack([scores[order], increments]))
        return self._build_curve(np.concatenate(matches))

    def read_detections(self, paths: Iterable[str | Path]) -> dict[str, ImageAnnotations]:
        """Read one run's result files or fold directories, keyed by the names in `images`."""
        entries = []
        for path in iter_result_files(paths):
            results = read_results(path, self.ids, self.class_filter.names_by_id)
            entries += self.class_filter.map_detections(path, results)
        return self._index_by_name(entries)

    def _build_curve(self, matches: np.ndarray) -> Curve:
        """Build the curve from rows of a score followed by the columns of `match_regions`."""
        return Curve.from_matches(self.object_count, matches)

    def _resolve_names(
        self, entries: Iterable[ImageAnnotations]
    ) -> list[tuple[str, ImageAnnotations]]:
        """Pair each entry with the benchmark's name for its image."""
        return [
            (self._name_matcher.find_name(entry.name, entry.location), entry) for entry in entries
        ]

    @cached_property
    def _name_matcher(self) -> NameMatcher:
        return NameMatcher([*self.images, *self.ignored_names])

    def _index_by_name(self, entries: Iterable[ImageAnnotations]) -> dict[str, ImageAnnotations]:
        """Return the entry of each evaluated image, by name."""
        index = index_unique(self._resolve_names(entries))
        return {name: entry for name, entry in index.items() if name in self.images}


def iter_result_files(paths: Iterable[str | Path]) -> Iterator[Path]:
    """Yield `paths`, with each directory replaced by its FDDB fold files."""
    for path in map(Path, paths):
        files = sorted(path.glob("fold-*-out.txt")) if path.is_dir() else [path]
        if not files:
            raise DetectError(f"{path}: the directory contains no fold-NN-out.txt file")
        yield from files


def _to_annotations(
    name: str, detections: Boxes | ImageAnnotations | ArrayLike
) -> ImageAnnotations:
    """Convert the detections of the image `name`. An array's shape gives its region type."""
    if isinstance(detections, ImageAnnotations):
        return detections._replace(name=name)
    if isinstance(detections, Boxes):
        regions = np.column_stack([detections.xywh, detections.scores])
        return ImageAnnotations(
            "results", name, regions, classes=detections.classes, class_ids=detections.class_ids
        )
    regions = np.asarray(detections, float)
    if not regions.size:
        regions = np.empty((0, RECTANGLE_COLUMN_COUNT))
    if regions.shape[1:] not in _REGION_TYPES:
        raise DetectError(f"{name}: regions must have shape (N, 5) or (N, 6), got {regions.shape}")
    return ImageAnnotations("results", name, regions, region_type=_REGION_TYPES[regions.shape[1:]])


def match_greedily(is_match: np.ndarray, quality: np.ndarray | None = None) -> np.ndarray:
    """Assign each detection to its first unmatched object, for `Benchmark.match_regions`.

    Args:
        is_match: `(detections, objects)` mask of the pairs that satisfy the matching rule.
        quality: `(detections, objects)` match quality. The default is 0.
    """
    increments = np.tile([0.0, 1, 0], (len(is_match), 1))
    is_unmatched = np.ones(is_match.shape[1], bool)
    for row in np.flatnonzero(is_match.any(axis=1)):
        candidates = np.flatnonzero(is_match[row] & is_unmatched)
        if len(candidates):
            increments[row] = 1, 0, 0 if quality is None else quality[row, candidates[0]]
            is_unmatched[candidates[0]] = False
    return increments
