"""Training settings. This module imports nothing heavy, since `detect train --help` needs it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from detect_cli.utils.validation import declare_setting, validate_settings

if TYPE_CHECKING:
    from detect_cli.cascade.model import FeatureType

FEATURES = ("haar", "lbp", "channels")
BOOSTING = ("gentle", "discrete")
MAX_CASCADE_COUNT = 3  # one for each range of aspect ratios


@dataclass(frozen=True)
class Recipe:
    """Settings of a standalone cascade. `detect train --help` describes each field."""

    features: FeatureType = declare_setting("haar", choices=FEATURES)
    window: tuple[int, int] | None = declare_setting(None, 8, 128)
    context: float = declare_setting(0.0, 0, 1)
    boosting: str = declare_setting("gentle", choices=BOOSTING)
    depth: int = declare_setting(1, 1, 6)
    shrinkage: float | None = declare_setting(None, 0.01, 1)

    stages: int = declare_setting(16, 1, 100)
    stage_sizes: tuple[int, ...] = declare_setting((), 1, 2000)
    hit_rate: float = declare_setting(0.997, 0.5, 1)
    false_alarm: float = declare_setting(0.3, 0.01, 0.99)
    least_pass: float = declare_setting(0.0, 0, 0.99)
    max_stage_size: int = declare_setting(200, 1, 2000)
    pruning: float = declare_setting(0.05, 0, 0.9)

    mirror: bool = declare_setting(True)
    copies: int = declare_setting(8, 0, 100)
    jitter: float = declare_setting(0.1, 0, 0.5)
    rotation: float = declare_setting(0.0, 0, 180)
    wear: float = declare_setting(0.0, 0, 1)
    max_positives: int = declare_setting(20_000, 100, 1_000_000)

    stage_negatives: int = declare_setting(5000, 100, 1_000_000)
    passes: float = declare_setting(2.0, 0.01, 1000)
    pool: int = declare_setting(4096, 64, 65536)
    seed: int = declare_setting(0, 0, 2**63)

    def __post_init__(self) -> None:
        validate_settings(self)

    @property
    def carries_sums(self) -> bool:
        """Whether each stage continues the previous stage's sum, which XML cannot express."""
        return self.features == "channels"

    @property
    def stage_count(self) -> int:
        """The maximum number of stages."""
        return len(self.stage_sizes) or self.stages


@dataclass(frozen=True)
class ModelRecipe:
    """Settings of proposal cascades and a network.

    Attributes:
        effort: Multiplier of the training length.
        mirror: Whether to augment with horizontal flips.
        rotation: Maximum augmentation angle in either direction, in degrees.
        min_size: Width of the smallest box to detect, in pixels. Derived from the labels if None.
        detail: Maximum square root of an object's area in a cascade's window, in pixels.
        proposals: Maximum mean number of proposals in an image.
        pretrained: Whether to start from the bundled pretrained weights.
        rate: Peak learning rate.
        memory: Limit of the image cache, in MiB.
        seed: Seed of every random choice.
    """

    effort: float = declare_setting(1.0, 0.01, 1000)
    mirror: bool = declare_setting(True)
    rotation: float = declare_setting(15.0, 0, 180)
    min_size: float | None = declare_setting(None, 8)
    detail: int = declare_setting(22, 8, 64)
    proposals: int = declare_setting(150, 1, 10_000)
    pretrained: bool = declare_setting(True)
    rate: float = declare_setting(0.004, 1e-5, 1)
    memory: int = declare_setting(500, 1, 10**6)
    seed: int = declare_setting(0, 0, 2**63)

    def __post_init__(self) -> None:
        validate_settings(self)

    @property
    def memory_bytes(self) -> int:
        """`memory` in bytes."""
        return self.memory << 20
