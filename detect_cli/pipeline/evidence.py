"""The margin and the trust of every stage of a model, as Dempster's rule needs them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from detect_cli.pipeline.model_config import ModelConfig, NetworkConfig
from detect_cli.pipeline.proposals import ProposalGenerator
from detect_cli.postprocess.belief import compute_beliefs
from detect_cli.structures.boxes import Windows


class StageEvidence:
    """Interprets `Windows.stage_sums`: a view's cascade stages, then one column per network.

    Args:
        model: Supplies the views and networks.
        generators: Hold the cascades' thresholds under the detector's options.

    Attributes:
        stage_count: The number of columns of `Windows.stage_sums`.
    """

    def __init__(self, model: ModelConfig, generators: Sequence[ProposalGenerator]) -> None:
        self._model = model
        self._cascades_by_view = {
            view_index: (generator, cascade_index)
            for generator in generators
            for cascade_index, view_index in enumerate(generator.view_indices.tolist())
        }
        self._cascade_lengths = np.array([view.cascade.stage_count for view in model.views])
        self.stage_count = int(self._cascade_lengths.max()) + len(model.networks)

    def get_logit_columns(self, network_index: int) -> np.ndarray:
        """Return, for each of the V views, the column that holds that network's logit."""
        return self._cascade_lengths + network_index

    def get_thresholds(self, view_index: int) -> np.ndarray:
        """Return the stage thresholds of that view's cascade."""
        generator, cascade_index = self._cascades_by_view[view_index]
        return generator.scanner.prepared_cascades[cascade_index].thresholds

    def compute_margins(self, view_index: int, stage_sums: np.ndarray) -> np.ndarray:
        """Return the `(N, stages)` margins for the `(N, stage_count)` `stage_sums` of one view."""
        generator, cascade_index = self._cascades_by_view[view_index]
        columns = [generator.compute_margins(cascade_index, stage_sums)]
        first_column = self._cascade_lengths[view_index]
        for column, config in enumerate(self._model.networks, first_column):
            columns.append(compute_network_margins(stage_sums[:, column], config))
        return np.column_stack(columns)

    def get_trusts(self, view_index: int) -> np.ndarray:
        """Return the `(stages,)` unnormalized trusts of that view's stages."""
        stage_sizes = self._model.views[view_index].cascade.stage_sizes
        network_trusts = [config.trust * stage_sizes.sum() for config in self._model.networks]
        return np.append(stage_sizes, network_trusts)

    def assign_beliefs(self, windows: Windows) -> Windows:
        """Return `windows` with the beliefs that Dempster's rule gives for their stage sums."""
        beliefs = np.empty(len(windows))
        for view_index in set(windows.views.tolist()):  # np.unique would import numpy.ma
            rows = windows.views == view_index
            margins = self.compute_margins(view_index, windows.stage_sums[rows])
            beliefs[rows] = compute_beliefs(margins, self.get_trusts(view_index))
        return replace(windows, beliefs=beliefs)


def compute_network_margins(logits: np.ndarray, config: NetworkConfig) -> np.ndarray:
    """Return the margins, in [0, 1], for `logits` of the network that `config` describes."""
    return 1 / (1 + np.exp(config.half_margin_logit - logits))
