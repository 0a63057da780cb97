"""The options of a detector. It imports no NumPy, so that `detect --help` can list them."""

import math
from dataclasses import dataclass

from detect_cli.errors import ParameterError
from detect_cli.utils.validation import declare_setting, validate_settings

MERGE_METHODS = ("ds", "ds-score", "ds-position", "meanshift", "density", "opencv", "none")
WOBBLE_MODES = ("affine", "scale")
RESCAN_MODES = ("near", "full")
MIN_BOX_SIZE = 8  # pixels; the work grows with the square of the upscaling that smaller boxes need


@dataclass(frozen=True)
class DetectorOptions:
    """The keywords of `Detector`, which documents them. `None` selects the model's value."""

    channel_order: str = declare_setting("bgr", choices=("bgr", "rgb"))
    wobble: int | None = declare_setting(None, 0, 1000)
    wobble_factor: float = declare_setting(0.1, 0, 0.9)
    wobble_mode: str = declare_setting("affine", choices=WOBBLE_MODES)
    rescan: str = declare_setting("near", choices=RESCAN_MODES)
    seed: int = declare_setting(0)
    merge: str = declare_setting("ds", choices=MERGE_METHODS)
    min_score: float | None = declare_setting(None)
    min_size: float | None = declare_setting(None, MIN_BOX_SIZE)
    max_size: float | None = declare_setting(None, MIN_BOX_SIZE)
    scale_factor: float | None = declare_setting(None, 1.01, 10)
    threshold_multiplier: float = declare_setting(1.0, 0, 10)
    any_side_up: bool = declare_setting(False)
    regions: tuple[tuple[float, ...], ...] = declare_setting((), 0, 1_000_000)

    def __post_init__(self) -> None:
        validate_settings(self)
        for region in self.regions:
            if len(region) != 4 or min(region[2:]) <= 0:
                message = f"regions must be x, y and a positive width and height, got {region}"
                raise ParameterError(message, "regions")
        min_width, max_width = self.width_range
        if min_width > max_width:
            message = f"min_size must be at most max_size ({max_width:g}), got {min_width:g}"
            raise ParameterError(message, "min_size", "max_size")

    @property
    def width_range(self) -> tuple[float, float]:
        """`min_size` and `max_size` in pixels; 0 and infinity where they are not set."""
        return self.min_size or 0, self.max_size or math.inf
