"""Building a model's list of stages, and running it. Detection and training share this."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from detect_cli.imaging.affine import sample_wobble_matrices
from detect_cli.imaging.loading import DecodedImage, ImageInput, load_image
from detect_cli.pipeline.evidence import StageEvidence
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.pipeline.preprocess import ImageVariants, PreprocessedImage
from detect_cli.pipeline.proposals import create_generators
from detect_cli.pipeline.scale_policy import ScalePolicy
from detect_cli.pipeline.stages import (
    BeliefStage,
    CascadeStage,
    NMSStage,
    RefinementStage,
    Stage,
    WholeImageStage,
)
from detect_cli.structures.boxes import Windows

type ImageLike = ImageInput | DecodedImage

MAX_STAGE_SUMS = 16_000_000  # of all windows of one image; bounds the memory
NO_WOBBLES = np.empty((0, 2, 2))


class DetectionPipeline:
    """The stages that find a model's windows. Threads may share one instance.

    Args:
        model: The cascades and networks.
        options: Overrides the model's defaults.
        thread_count: Threads that share one image.

    Attributes:
        stages: All stages, in order.
        proposal_stages: The stages whose windows the last network receives.
        needs_color: Whether a stage reads color, which is slower to decode than gray.
    """

    def __init__(self, model: ModelConfig, options: DetectorOptions, thread_count: int = 1) -> None:
        self.scale_policy = ScalePolicy(model, options)
        self.generators = create_generators(model, options, thread_count)
        self.evidence = StageEvidence(model, self.generators)
        self.wobbles = sample_wobble_matrices(
            model.get_wobble_count(options),
            options.wobble_factor,
            options.wobble_mode,
            options.seed,
        )
        self.proposal_stages: list[Stage] = [
            CascadeStage(self.generators, NO_WOBBLES),
            NMSStage(model.thinning),
        ]
        # Wobble repeats the last classifier: the last network, or else the cascades.
        self.stages: list[Stage] = [CascadeStage(self.generators, self.wobbles)]
        if model.networks:
            whole_image = WholeImageStage(self.scale_policy, self.evidence.get_thresholds(0))
            self.proposal_stages.append(whole_image)
            self.stages = self.proposal_stages + self._build_network_stages(
                model, options, thread_count
            )
            self.proposal_stages = self.stages[:-2]  # without the last network and the beliefs
        self.needs_color = any(isinstance(stage, RefinementStage) for stage in self.stages)

        self._classes = model.class_names
        self._overhang = model.overhang
        self._no_windows = Windows(
            xywh=np.empty((0, 4)),
            beliefs=np.empty(0),
            margins=np.empty(0),
            stage_sums=np.empty((0, self.evidence.stage_count)),
            views=np.empty(0, int),
        )

    def load_image(self, image: ImageLike) -> DecodedImage:
        """Decode `image` with no more resolution or channels than the stages use."""
        if isinstance(image, DecodedImage):
            return image
        return load_image(image, self.scale_policy.get_downscale_factor, color=self.needs_color)

    def preprocess_image(
        self, image: ImageLike | ImageVariants, max_stage_sums: float = MAX_STAGE_SUMS
    ) -> PreprocessedImage:
        """Prepare `image`; its scan fails if the windows have more than `max_stage_sums` sums."""
        variants = (
            image if isinstance(image, ImageVariants) else ImageVariants(self.load_image(image))
        )
        max_window_count = max_stage_sums / self.evidence.stage_count
        return PreprocessedImage(variants, self.scale_policy, self._overhang, max_window_count)

    def detect_windows(self, image: PreprocessedImage) -> Windows:
        """Return the windows of `image` that pass every stage, in its original pixels."""
        return self.run_stages(self.stages, image)

    def generate_proposals(self, image: PreprocessedImage) -> Windows:
        """Return the windows of `image` that the last network receives, in its original pixels."""
        return self.run_stages(self.proposal_stages, image)

    def run_stages(self, stages: Sequence[Stage], image: PreprocessedImage) -> Windows:
        """Return the windows that the last of `stages` gives for `image`."""
        windows = self._no_windows
        for stage in stages:
            windows = stage(image, windows)
        return replace(windows, classes=self._classes)

    def _build_network_stages(
        self, model: ModelConfig, options: DetectorOptions, thread_count: int
    ) -> list[Stage]:
        stages: list[Stage] = []
        for index, config in enumerate(model.networks):
            is_last = index == len(model.networks) - 1
            logit_columns = self.evidence.get_logit_columns(index)
            wobbles = self.wobbles if is_last else NO_WOBBLES
            stages.append(
                RefinementStage(config, logit_columns, wobbles, options, thread_count, is_last)
            )
            stages.append(BeliefStage(self.evidence) if is_last else NMSStage(config.iou_threshold))
        return stages
