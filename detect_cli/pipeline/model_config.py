"""The configuration of a model: its cascades, its networks and its scoring rules."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np

from detect_cli.cascade import Cascade
from detect_cli.pipeline.options import MIN_BOX_SIZE, DetectorOptions
from detect_cli.utils.validation import declare_setting, require_true, validate_settings
lazy from detect_cli.network.model import Network

# The scoring settings that suit windows which a network has refined.
NETWORK_SCORING: dict[str, Any] = {
    "covered_weight": 0.1,  # a refined box inside a better one may be a second object
    "normalize_levels": False,  # NMS keeps the same proposals for any scale factor
    "small_box_fraction": 0.0,  # small false positives are rare, even in a large image
    "penalize_undersized": True,
    "window_belief": 0.5,
    "min_windows": 2.0,
}


@dataclass(frozen=True, eq=False)
class ViewConfig:
    """One cascade, and the orientation of the image that it scans.

    Attributes:
        path: The cascade's file.
        cascade: Its contents.
        mirror: Whether the image is flipped horizontally.
        angle: Clockwise rotation of the image after the flip, in degrees.
        weight: Multiplies the beliefs of this view's windows when they are merged.
        box_shift: Offset of the object's center from the window's, in window widths and heights.
        box_size: Size of the object's box, in window widths and heights.
        min_size: Minimum box width in pixels; `None` selects the model's.
    """

    path: Path
    cascade: Cascade
    mirror: bool = declare_setting(False)
    angle: float = declare_setting(0.0, -180, 180)
    weight: float = declare_setting(1.0, 0, 1000)
    box_shift: tuple[float, float] = declare_setting((0.0, 0.0), -2, 2)
    box_size: tuple[float, float] = declare_setting((1.0, 1.0), 0.05, 10)
    min_size: float | None = declare_setting(None, MIN_BOX_SIZE)

    def __post_init__(self) -> None:
        validate_settings(self)

    @property
    def object_size(self) -> np.ndarray:
        """`(2,)` width and height of the object's box at scale 1, in pixels."""
        return np.multiply((self.cascade.width, self.cascade.height), self.box_size)


@dataclass(frozen=True, eq=False)
class NetworkConfig:
    """One network, as a stage after the cascades.

    Attributes:
        path: The network's file.
        network: Its contents.
        trust: Weight in Dempster's rule, relative to all stages of the cascade together.
        half_margin_logit: The logit whose margin is 0.5. The default is far above 0, so that many
            uncertain windows do not sum to a confident box.
        iou_threshold: Threshold of the NMS between this network and the next.
    """

    path: Path
    network: Network
    trust: float = declare_setting(99.0, 0, 1e6)
    half_margin_logit: float = declare_setting(4.0, -100, 100)
    iou_threshold: float = declare_setting(0.5, 0.05, 1)

    def __post_init__(self) -> None:
        validate_settings(self)


@dataclass(frozen=True, eq=False)
class ModelConfig:
    """A model. Its settings are the keys of a model file, which docs/model-files.md describes.

    Attributes:
        name: The stem of `path`.
        path: The model file, or the cascade file of a standalone cascade.
        views: The cascades that propose windows.
        networks: The networks that reject and refine those windows, in order.
    """

    name: str
    path: Path
    views: tuple[ViewConfig, ...]
    networks: tuple[NetworkConfig, ...] = ()

    object: str = declare_setting("object")
    classes: tuple[str, ...] = declare_setting(())
    note: str = declare_setting("")
    source: str = declare_setting("")
    terms: str = declare_setting("")

    wobble: int = declare_setting(0, 0, 1000)
    promising: float = declare_setting(0.35, 0, 1)
    thinning: float = declare_setting(0.4, 0.05, 1)
    scale_factor: float = declare_setting(1.1, 1.01, 10)
    min_size: float | None = declare_setting(None, MIN_BOX_SIZE)
    min_share: float | None = declare_setting(None, 0.001, 1)
    megapixels: float = declare_setting(2.0, 0.01, 1000)
    max_growth: float | None = declare_setting(None, 1)
    overhang: float = declare_setting(0.0, 0, 0.5)

    radius: tuple[float, float] = declare_setting((0.35, 0.6), 0.05, 2)
    max_shared: float = declare_setting(0.5, 0.1, 1)
    covered_weight: float = declare_setting(0.0, 0, 1)
    normalize_levels: bool = declare_setting(True)
    small_box_fraction: float = declare_setting(0.05, 0, 1)
    penalize_undersized: bool = declare_setting(False)
    window_belief: float | None = declare_setting(None, 0.001, 1)
    min_windows: float = declare_setting(3.5)  # OpenCV's default requires more than 3
    min_score: float | None = declare_setting(None)
    calibration: tuple[float, float] | None = declare_setting(None)

    def __post_init__(self) -> None:
        validate_settings(self)

    def check_classes(self) -> None:
        """Raise `DetectError` unless `classes` names the class outputs of the last network."""
        output_count = sum(config.network.class_count for config in self.networks[-1:])
        require_true(
            len(self.class_names) == max(output_count, 1),
            f"classes must have a name for each of the last network's {output_count} class "
            f"outputs, got {len(self.classes)}",
        )
        are_distinct = all(self.classes) and len(set(self.classes)) == len(self.classes)
        require_true(are_distinct, f"classes must be distinct names, got {list(self.classes)}")

    def attach_networks(self, networks: Sequence[Network]) -> Self:
        """Return the model with `networks` as its last stages, and with `NETWORK_SCORING`."""
        configs = tuple(NetworkConfig(Path(), network) for network in networks)
        return replace(self, networks=configs, **NETWORK_SCORING)

    def get_wobble_count(self, options: DetectorOptions) -> int:
        """Return the number of warped passes under `options`."""
        return self.wobble if options.wobble is None else options.wobble

    @property
    def class_names(self) -> tuple[str, ...]:
        """`classes`, or else the one class that `object` names."""
        return self.classes or (self.object,)

    @property
    def landmark_count(self) -> int:
        """The number of landmarks that each box gets from the last network."""
        return sum(len(config.network.flip_indices) for config in self.networks[-1:])

    @property
    def files(self) -> list[Path]:
        """The model file, then the distinct cascade and network files."""
        paths = [self.path]
        paths += [view.path for view in self.views]
        paths += [config.path for config in self.networks]
        return list(dict.fromkeys(paths))

    @cached_property
    def fingerprint(self) -> str:
        """The SHA-256 digest of the contents of `files`."""
        return hashlib.sha256(b"".join(path.read_bytes() for path in self.files)).hexdigest()
