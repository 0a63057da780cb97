"""The work on images that another process does, on this machine or in a Dask cluster."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Self

import cv2

from detect_cli.batch.processor import ImageProcessor
from detect_cli.detector import Detector
from detect_cli.errors import DetectError
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.structures.results import ImageResult, ImageSource


@dataclass(frozen=True)
class _DetectorSpec:
    """What a worker needs to build the client's detector."""

    models: tuple[str, ...]
    classes: tuple[str, ...]
    fingerprints: tuple[str, ...]  # of the models that have one of `classes`
    options: DetectorOptions


@dataclass(frozen=True)
class WorkerTask:
    """A picklable function from a chunk of images to their results."""

    processor: ImageProcessor
    detector_spec: _DetectorSpec

    @classmethod
    def from_detector(
        cls, models: Sequence[str], detector: Detector, processor: ImageProcessor
    ) -> Self:
        """Create a task that does not depend on the worker's working directory.

        Args:
            models: The names or paths that `detector` was created from.
            detector: The detector that each worker recreates.
            processor: The work to do on each image.
        """
        absolute_models = tuple(
            str(Path(model).absolute()) if Path(model).is_file() else model for model in models
        )
        fingerprints = tuple(model.fingerprint for model in detector.models)
        spec = _DetectorSpec(absolute_models, detector.classes, fingerprints, detector.options)
        return cls(replace(processor, working_directory=str(Path.cwd())), spec)

    def __call__(self, sources: Iterable[ImageSource]) -> list[ImageResult]:
        detector = _load_detector(self.detector_spec)
        return [self.processor.process_image(detector, source) for source in sources]


@lru_cache(maxsize=4)
def _load_detector(spec: _DetectorSpec) -> Detector:
    """Build the detector of `spec`, once in each worker process."""
    cv2.setNumThreads(1)  # every core already has a worker
    detector = Detector(spec.models, classes=spec.classes, **asdict(spec.options))
    for model in detector.models:
        if model.fingerprint not in spec.fingerprints:
            raise DetectError(f"a worker has a different version of the model {model.path}")
    return detector
