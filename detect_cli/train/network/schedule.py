"""Choose which networks a model gets, and how long each is trained."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from detect_cli.network.model import Network
from detect_cli.train.data.sample import Photo

REFERENCE_COUNT = 150  # the step counts below are for this many images, with one object each
MAX_CLASS_COUNT = 6  # more classes come with more images, which lengthen the training already
RANDOM_STEP_COUNT = 1200
FIRST_STEP_COUNT = 600
LAST_STEP_COUNT = 600
MAX_ROUND_STEP_COUNT = 200
STEPS_PER_DRAW = 25  # batches that are sampled with the same proposal weights


class StageSchedule(NamedTuple):
    """How one network is trained.

    Attributes:
        network: The initial weights, in float32.
        step_count: Minimum number of optimizer steps.
    """

    network: Network
    step_count: float

    @property
    def frozen_count(self) -> int:
        """The number of leading layers that keep their weights; see `count_frozen_layers`."""
        return count_frozen_layers(self.network)

    @property
    def batch_size(self) -> int:
        """The number of crops in a step."""
        return 32 if self.frozen_count else 128

    @property
    def round_count(self) -> int:
        """The number of rounds, between which hard examples are mined."""
        return math.ceil(self.step_count / MAX_ROUND_STEP_COUNT)

    @property
    def draws_per_round(self) -> int:
        """The number of groups of `STEPS_PER_DRAW` steps in a round."""
        return math.ceil(self.step_count / self.round_count / STEPS_PER_DRAW)


def count_frozen_layers(network: Network) -> int:
    """Return the number of layers before the block of the last strided depthwise convolution.

    Depthwise layers train slowly on a CPU, most of all on large feature maps, and the early
    features of a pretrained body suit any object. A network without them is trained whole.
    """
    frozen_count = 0
    block_start = 0
    for index, layer in enumerate(network.layers):
        if layer.residual:
            block_start = index + 1
        elif layer.depthwise and layer.stride > 1:
            frozen_count = block_start
    return frozen_count


def plan_stages(
    networks: Sequence[Network], samples: Sequence[Photo], effort: float, is_pretrained: bool
) -> list[StageSchedule]:
    """Return a schedule for each of `networks`.

    Args:
        networks: The initial weights of each stage.
        samples: The labeled images or crops.
        effort: Multiplies the number of steps.
        is_pretrained: Whether these are the bundled weights, which need fewer steps.
    """
    object_counts = np.array([sample.object_count for sample in samples])
    schedules = []
    for network in networks:
        class_factor = np.clip(network.class_count, 1, MAX_CLASS_COUNT) ** 0.5
        if is_pretrained:
            # The objects of one image are correlated, so only the images count.
            image_count = max(int(np.count_nonzero(object_counts)), REFERENCE_COUNT)
            base_count = LAST_STEP_COUNT if network is networks[-1] else FIRST_STEP_COUNT
            step_count = base_count * (image_count / REFERENCE_COUNT) ** 0.4
        else:
            step_count = RANDOM_STEP_COUNT * (object_counts.sum() / REFERENCE_COUNT) ** 0.3
        schedules.append(StageSchedule(network, float(effort * step_count * class_factor)))
    return schedules
