"""The stages of the pipeline. Each maps an image and the windows so far to new windows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from detect_cli.imaging.affine import make_rotation_matrix
from detect_cli.pipeline.evidence import StageEvidence, compute_network_margins
from detect_cli.pipeline.model_config import NetworkConfig
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.pipeline.preprocess import PreprocessedImage
from detect_cli.pipeline.proposals import ProposalGenerator
from detect_cli.pipeline.scale_policy import ScalePolicy
from detect_cli.postprocess.nms import apply_nms
from detect_cli.structures.boxes import Windows
lazy from detect_cli.network.roi_head import RoIHead

type Stage = Callable[[PreprocessedImage, Windows], Windows]

SIZE_TOLERANCE = 1.1  # a refined box is rejected if it exceeds the size limits by a larger factor


@dataclass(frozen=True, eq=False)
class CascadeStage:
    """Adds the windows that the cascades accept.

    Attributes:
        generators: Run the model's views.
        wobbles: `(W, 2, 2)` matrices of the passes that follow the unwarped one.
    """

    generators: Sequence[ProposalGenerator]
    wobbles: np.ndarray

    def __call__(self, image: PreprocessedImage, windows: Windows) -> Windows:
        parts = [windows]  # even if empty, it pads `stage_sums` to the pipeline's width
        for generator in self.generators:
            for accepted in generator.generate_windows(image, self.wobbles):
                parts.append(accepted)
                image.remaining_capacity -= len(accepted)
        return Windows.concatenate(parts)


@dataclass(frozen=True)
class NMSStage:
    """Applies non-maximum suppression by margin, with no limit on the number of windows.

    Attributes:
        iou_threshold: A window is removed if its IoU with a better one exceeds this.
    """

    iou_threshold: float

    def __call__(self, image: PreprocessedImage, windows: Windows) -> Windows:
        return windows[apply_nms(windows.xywh, windows.margins, self.iou_threshold)]


@dataclass(frozen=True, eq=False)
class WholeImageStage:
    """Adds the whole image as a window, since no scanned window fits an object that overfills it.

    Attributes:
        policy: The window is added only if the image's shorter side is within its size limits.
        thresholds: Of the first view's cascade. As stage sums, they give the window no margin.
    """

    policy: ScalePolicy
    thresholds: np.ndarray

    def __call__(self, image: PreprocessedImage, windows: Windows) -> Windows:
        width, height = image.decoded.width, image.decoded.height
        min_size = self.policy.get_min_sqrt_area(width, height)
        if not min_size <= min(width, height) <= self.policy.max_width:
            return windows
        stage_sums = np.full((1, windows.stage_sums.shape[1]), np.nan)
        stage_sums[0, : len(self.thresholds)] = self.thresholds
        whole_image = Windows(
            xywh=np.array([[0.0, 0.0, width, height]]),
            beliefs=np.zeros(1),
            margins=np.zeros(1),
            stage_sums=stage_sums,
            views=np.zeros(1, int),
        )
        return Windows.concatenate([windows, whole_image])


class RefinementStage:
    """Runs a network on each window, to reject it or to refine its box.

    Each wobbled pass predicts again at the boxes that the previous pass refined, horizontally
    flipped in every second pass. The result has the accepted windows of all passes. If
    `classifies`, it has a window once for each class whose logit reaches the threshold.

    Args:
        config: The network.
        logit_columns: `(V,)` column of `stage_sums` that receives the logit, for each view.
        wobbles: `(W, 2, 2)` matrices of the passes that follow the unwarped one.
        options: Supplies `threshold_multiplier`, `rescan` and the size limits.
        thread_count: Threads that share one pass.
        classifies: Whether to use the network's class logits, if it has any.
    """

    def __init__(
        self,
        config: NetworkConfig,
        logit_columns: np.ndarray,
        wobbles: np.ndarray,
        options: DetectorOptions,
        thread_count: int,
        classifies: bool = False,
    ) -> None:
        network = config.network
        self._classifies = classifies and network.class_count > 0
        self._config = config
        self._logit_columns = logit_columns
        self._head = RoIHead(network, thread_count)
        self._retries_rejected = options.rescan == "full"
        flip = make_rotation_matrix(0, network.symmetric)
        self._matrices = [
            matrix @ flip if index % 2 else matrix
            for index, matrix in enumerate([np.eye(2), *wobbles])
        ]
        threshold_offset = (options.threshold_multiplier - 1) * abs(network.logit_threshold)
        self._logit_threshold = network.logit_threshold + threshold_offset
        min_width, max_width = options.width_range
        self._min_width = min_width / SIZE_TOLERANCE
        self._max_width = max_width * SIZE_TOLERANCE

    def __call__(self, image: PreprocessedImage, windows: Windows) -> Windows:
        accepted_parts = []
        accepted_logits = []
        for matrix in self._matrices:
            predictions = self._head.predict_boxes(image.pyramid, windows.xywh, matrix)
            refined = replace(windows, xywh=predictions.xywh, landmarks=predictions.landmarks)
            logits = predictions.class_logits if self._classifies else predictions.logits[:, None]
            keep = (logits >= self._logit_threshold) & self._is_in_range(image, refined)[:, None]
            rows, class_ids = np.nonzero(keep)
            accepted_parts.append(refined[rows])
            accepted_parts[-1].class_ids[:] = class_ids
            accepted_logits.append(logits[keep])
            if self._retries_rejected:
                windows = refined
            else:
                windows = refined[keep.any(axis=1)] if self._classifies else accepted_parts[-1]

        accepted = Windows.concatenate(accepted_parts)
        logits = np.concatenate(accepted_logits)
        accepted.stage_sums[np.arange(len(logits)), self._logit_columns[accepted.views]] = logits
        accepted.margins[:] = compute_network_margins(logits, self._config)
        return accepted

    def _is_in_range(self, image: PreprocessedImage, windows: Windows) -> np.ndarray:
        """Return the mask of the windows centered in the image and within the size limits."""
        centers = windows.centers
        widths = windows.xywh[:, 2]
        is_inside = ((centers > 0) & (centers < image.pyramid.original_size)).all(axis=1)
        return is_inside & (widths >= self._min_width) & (widths <= self._max_width)


@dataclass(frozen=True, eq=False)
class BeliefStage:
    """Combines each window's stage sums into its belief, by Dempster's rule.

    Attributes:
        evidence: Gives each stage's margins and trust.
    """

    evidence: StageEvidence

    def __call__(self, image: PreprocessedImage, windows: Windows) -> Windows:
        return self.evidence.assign_beliefs(windows)
