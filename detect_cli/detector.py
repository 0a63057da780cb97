"""`Detector`, the library's entry point."""

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace
from functools import partial

import numpy as np

from detect_cli.errors import DetectError, ParameterError
from detect_cli.imaging.loading import DecodedImage, load_image
from detect_cli.pipeline.detection import ImageLike
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.model_file import load_model
from detect_cli.pipeline.model_runner import ModelRunner
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.pipeline.preprocess import ImageVariants
from detect_cli.pipeline.scale_policy import ScalePolicy
from detect_cli.structures.boxes import Boxes, Windows
from detect_cli.utils.parallel import get_cpu_count, map_in_threads
lazy from detect_cli.pipeline.rotation import (
    ROTATION_ANGLES,
    rotate_image,
    rotate_regions,
    unrotate_windows,
)

type ModelLike = str | os.PathLike[str] | ModelConfig

_logger = logging.getLogger("detect_cli")


class Detector:
    """Detects the objects of one or more models in images. Threads may share one instance.

    A keyword that is `None` takes each model's own value.

    Args:
        model: A bundled model's name, a model file or a cascade file; or a list of them.
        classes: Keep only these classes. By default, all classes of all models.
        channel_order: Of color arrays: "bgr" as in OpenCV, or "rgb" as in Pillow and scikit-image.
        threads: Threads that share each image. The result does not depend on it.
        min_score: Boxes with a lower score are dropped; 0 keeps all.
        min_size: Minimum box width, in pixels.
        max_size: Maximum box width, in pixels.
        scale_factor: Ratio between consecutive pyramid levels.
        threshold_multiplier: Above 1 raises the stage thresholds, below 1 lowers them.
        merge: How windows become boxes: "ds", "ds-score", "ds-position", "meanshift", "density",
            "opencv" or "none".
        wobble: Number of warped passes after the unwarped one.
        wobble_factor: Strength of the warps.
        wobble_mode: "affine", or "scale" to stretch along the axes only.
        rescan: Warped passes search "near" the unwarped pass's best windows, or in "full".
        seed: Seed of the warps.
        any_side_up: Also search the image rotated by 90, 180 and 270 degrees.
        regions: Scan only these (x, y, width, height), in pixels, and keep boxes centered in one.

    Attributes:
        classes: The class names that `class_ids` index.
        min_score: The threshold in effect; for several models, a tuple with one for each.
        models: The models that have one of `classes`.

    >>> Detector("face").detect(np.zeros((48, 64), np.uint8)).xywh.shape
    (0, 4)
    """

    def __init__(
        self,
        model: ModelLike | Sequence[ModelLike] = "face",
        *,
        classes: Sequence[str] | None = None,
        channel_order: str = DetectorOptions.channel_order,
        threads: int = 1,
        min_score: float | None = None,
        min_size: float | None = None,
        max_size: float | None = None,
        scale_factor: float | None = None,
        threshold_multiplier: float = DetectorOptions.threshold_multiplier,
        merge: str = DetectorOptions.merge,
        wobble: int | None = None,
        wobble_factor: float = DetectorOptions.wobble_factor,
        wobble_mode: str = DetectorOptions.wobble_mode,
        rescan: str = DetectorOptions.rescan,
        seed: int = DetectorOptions.seed,
        any_side_up: bool = DetectorOptions.any_side_up,
        regions: Sequence[Sequence[float]] = DetectorOptions.regions,
    ) -> None:
        arguments = locals()
        option_names = [option.name for option in fields(DetectorOptions)]
        self.options = DetectorOptions(**{name: arguments[name] for name in option_names})
        self._regions = np.array(self.options.regions) if self.options.regions else None
        models = _load_models(model)
        self.classes = _select_classes(models, classes)
        self.models = tuple(each for each in models if set(each.class_names) & set(self.classes))
        self._runners = [ModelRunner(each, self.options, threads) for each in self.models]
        self._first_views = np.cumsum([0, *(len(each.views) for each in self.models)])
        thresholds = tuple(runner.scorer.min_score for runner in self._runners)
        self.min_score = thresholds[0] if len(thresholds) == 1 else thresholds

    @property
    def model(self) -> ModelConfig:
        """The first model."""
        return self.models[0]

    @property
    def scale_policy(self) -> ScalePolicy:
        """The sizes that the first model searches for."""
        return self._runners[0].pipeline.scale_policy

    def detect(self, image: ImageLike, min_score: float | None = None) -> Boxes:
        """Return the boxes in `image` by decreasing score, in pixels of the oriented image.

        Args:
            image: A path, a file's contents, a binary file, a PIL image, an array in
                `channel_order`, or the result of `load`.
            min_score: The threshold for this call alone.
        """
        thresholds = self.min_score
        if min_score is not None:
            thresholds = float(replace(self.options, min_score=min_score).min_score or 0)
            for runner in self._runners:
                runner.scorer.check_threshold(thresholds)
        decoded = self.load(image)
        size = decoded.width, decoded.height
        return self._merge_models(self._detect_windows(decoded), size, thresholds)

    def detect_batch(
        self, images: Iterable[ImageLike], min_score: float | None = None
    ) -> Iterator[Boxes]:
        """Yield `detect(image, min_score)` for each of `images`, in order, using all cores.

        Only a few images are taken ahead of the results, so `images` may be endless. Each array
        must stay unchanged until its result is yielded.
        """
        if isinstance(images, str | bytes | os.PathLike):
            raise ParameterError(f"images must be an iterable of images, got {images!r:.80}")
        return map_in_threads(partial(self.detect, min_score=min_score), images, get_cpu_count())

    def load(self, image: ImageLike) -> DecodedImage:
        """Decode `image` once for all models, at no higher resolution than they need."""
        if isinstance(image, DecodedImage):
            return image
        is_rgb = self.options.channel_order == "rgb"
        if is_rgb and isinstance(image, np.ndarray) and image.shape[2:] in ((3,), (4,)):
            image = image.take([2, 1, 0, 3][: image.shape[2]], axis=2)
        pipelines = [runner.pipeline for runner in self._runners]

        def get_downscale_factor(width: int, height: int) -> float:
            return min(each.scale_policy.get_downscale_factor(width, height) for each in pipelines)

        needs_color = any(pipeline.needs_color for pipeline in pipelines)
        return load_image(image, get_downscale_factor, color=needs_color)

    def windows(self, image: ImageLike) -> Windows:
        """Return the accepted windows of all views and passes in `image`, in the object's shape."""
        parts = []
        for index, part in enumerate(self._detect_windows(self.load(image))):
            part = replace(part, views=part.views + self._first_views[index])
            parts.append(part.select_classes(self.classes))
        return Windows.concatenate(parts)

    def merge(self, windows: Windows, size: tuple[int, int]) -> Boxes:
        """Merge the `windows` of an image of `size` (width, height), and apply `min_score`."""
        return self._merge_models(self._split_windows(windows), size, self.min_score)

    def candidates(self, windows: Windows, size: tuple[int, int]) -> Boxes:
        """Merge the `windows` of an image of `size` (width, height), and keep every score."""
        return self._merge_models(self._split_windows(windows), size, 0)

    def stage_masses(self, window: Windows) -> np.ndarray:
        """Return `(stages, 3)` object, background and unknown masses of `window`'s first row."""
        index = self._first_views.searchsorted(window.views[0], side="right") - 1
        view_index = window.views[0] - self._first_views[index]
        return self._runners[index].compute_stage_masses(view_index, window.stage_sums[0])

    def _detect_windows(self, image: DecodedImage) -> list[Windows]:
        """Return the windows of each model."""
        if not self.options.any_side_up:
            variants = ImageVariants(image, self._regions)
            return [runner.detect_windows(variants) for runner in self._runners]
        parts_by_model: list[list[Windows]] = [[] for _ in self._runners]
        for angle in ROTATION_ANGLES:
            regions = None if self._regions is None else rotate_regions(self._regions, image, angle)
            variants = ImageVariants(rotate_image(image, angle), regions)
            for parts, runner in zip(parts_by_model, self._runners, strict=True):
                parts.append(unrotate_windows(runner.detect_windows(variants), image, angle))
        return [Windows.concatenate(parts) for parts in parts_by_model]

    def _split_windows(self, windows: Windows) -> Iterator[Windows]:
        """Yield each model's part of `windows`, with that model's view indices and class ids."""
        for model, first_view in zip(self.models, self._first_views, strict=False):
            views = windows.views - first_view
            part = replace(windows, views=views)[(views >= 0) & (views < len(model.views))]
            if len(model.class_names) == 1:  # the windows may be another detector's
                yield replace(part, class_ids=np.zeros(len(part), int), classes=model.class_names)
            else:
                yield part.select_classes(model.class_names)

    def _merge_models(
        self,
        windows_by_model: Iterable[Windows],
        size: tuple[int, int],
        min_score: float | tuple[float, ...],
    ) -> Boxes:
        """Merge each model's windows, and apply its threshold or the common one."""
        thresholds = min_score if isinstance(min_score, tuple) else [min_score] * len(self.models)
        parts = []
        for runner, windows, threshold in zip(
            self._runners, windows_by_model, thresholds, strict=True
        ):
            boxes = runner.merge_windows(windows, size)
            keep = boxes.scores >= threshold
            if self._regions is not None:
                offsets = boxes.centers[:, None] - self._regions[:, :2]
                keep &= ((offsets >= 0) & (offsets < self._regions[:, 2:])).all(axis=2).any(axis=1)
            parts.append(boxes[keep].select_classes(self.classes))
        return parts[0] if len(parts) == 1 else Boxes.concatenate(parts).sort_by_score()


def _load_models(model: ModelLike | Sequence[ModelLike]) -> list[ModelConfig]:
    """Load one model or several distinct ones."""
    sources = model if isinstance(model, Sequence) and not isinstance(model, str) else [model]
    if not sources:
        raise ParameterError("model must name at least one model, got none", "model")
    models: list[ModelConfig] = []
    for source in sources:
        loaded = source if isinstance(source, ModelConfig) else load_model(source)
        for earlier in models:
            if loaded is earlier or (
                loaded is not source and loaded.path.resolve() == earlier.path.resolve()
            ):
                raise DetectError(f"the model {loaded.name} is given twice")
            if common := sorted(set(earlier.class_names) & set(loaded.class_names)):
                _logger.warning(
                    "%s and %s both detect %r, so one object may get a box from each",
                    earlier.name,
                    loaded.name,
                    common[0],
                )
        models.append(loaded)
    return models


def _select_classes(models: list[ModelConfig], requested: Sequence[str] | None) -> tuple[str, ...]:
    """Return the `requested` classes, or all of them, in the order of `models`."""
    available = tuple(dict.fromkeys(name for model in models for name in model.class_names))
    if not requested:
        return available
    names = [requested] if isinstance(requested, str) else requested
    for name in names:
        if name not in available:
            raise DetectError(
                f"no model has the class {name!r}; choose from {', '.join(available)}"
            )
    return tuple(name for name in available if name in names)
