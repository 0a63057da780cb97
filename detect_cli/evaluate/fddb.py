"""The FDDB benchmark: one-to-one matching to ellipses that maximizes the summed IoU."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from detect_cli.errors import DetectError
from detect_cli.evaluate.assignment import iter_optimal_matchings
from detect_cli.evaluate.benchmark import Benchmark
from detect_cli.evaluate.curve import Curve
from detect_cli.evaluate.rasterization import RasterRegion, compute_raster_iou, rasterize_regions
from detect_cli.formats import fddb
from detect_cli.formats.text import read_lines
from detect_cli.imaging.loading import read_oriented_size
from detect_cli.structures.annotations import ImageAnnotations

FOLDS = range(1, 11)
_FALSE_POSITIVES = (50, 100, 284, 500, 1000, 2000)  # over all ten folds
_IOU_THRESHOLD = 0.5


class Fddb(Benchmark):
    """The FDDB benchmark. Rasterized faces are cached between calls of `score`.

    Args:
        data: Directory with `FDDB-folds/`, and `2002/` and `2003/` in it or in `originalPics/`.
        folds: Fold numbers to evaluate, in [1, 10].
    """

    def __init__(self, data: str | Path, folds: Iterable[int] = FOLDS) -> None:
        data = Path(data)
        folds = sorted(set(folds))
        if not folds or not set(folds) <= set(FOLDS):
            raise DetectError(f"folds must be one or more integers in [1, 10], got {folds}")
        paths = {
            fold: data / "FDDB-folds" / f"FDDB-fold-{fold:02}-ellipseList.txt" for fold in FOLDS
        }
        other_paths = [path for fold, path in paths.items() if fold not in folds and path.exists()]
        image_directory = data / "originalPics" if (data / "originalPics").is_dir() else data
        self._faces = _read_ellipses(paths[fold] for fold in folds)
        self._raster_cache: dict[str, tuple[tuple[int, int], list[RasterRegion]]] = {}
        self.files = list(paths.values())
        self.title = "FDDB" if len(folds) == 10 else f"FDDB, folds {' '.join(map(str, folds))}"
        self.images = {name: image_directory / f"{name}.jpg" for name in self._faces}
        self.object_count = sum(len(faces.regions) for faces in self._faces.values())
        self.ignored_names = _read_ellipses(other_paths)
        self.false_positives = [round(count * len(folds) / 10) for count in _FALSE_POSITIVES]

    def match_regions(self, name: str, detections: ImageAnnotations) -> np.ndarray:
        """Match optimally at each score threshold. The match quality is the IoU."""
        if name not in self._raster_cache:
            size = read_oriented_size(self.images[name])
            self._raster_cache[name] = size, rasterize_regions(self._faces[name], *size)
        size, faces = self._raster_cache[name]
        regions = rasterize_regions(detections, *size)
        ious = [[compute_raster_iou(region, face) for face in faces] for region in regions]
        totals = [
            (sum(iou > _IOU_THRESHOLD for iou in matched_ious), sum(matched_ious))
            for matched_ious in iter_optimal_matchings(ious)
        ]
        true_positives, quality = np.diff([(0, 0), *totals], axis=0).T
        return np.column_stack([true_positives, 1 - true_positives, quality])

    def summary(self, curve: Curve) -> dict[str, Any]:
        """Return the discrete and continuous scores at each false-positive count."""
        return {
            "faces": self.object_count,
            "discrete": {n: curve.rate_at(n) for n in self.false_positives},
            "continuous": {n: curve.rate_at(n, continuous=True) for n in self.false_positives},
        }


def _read_ellipses(paths: Iterable[Path]) -> dict[str, ImageAnnotations]:
    """Read the ellipses of each image from FDDB annotation files."""
    return {
        entry.name: entry for path in paths for entry in fddb.read_annotations(read_lines(path))
    }
