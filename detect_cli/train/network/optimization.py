"""Train a network's weights with JAX."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from detect_cli.network.engine import InferenceEngine
from detect_cli.network.model import LOGIT, Network, round_to_float16
from detect_cli.network.quantization import quantize_network
from detect_cli.train.network import forward
from detect_cli.train.network.losses import Targets, compute_loss
from detect_cli.train.network.optimizer import create_optimizer
from detect_cli.train.network.sampler import Batch

# Logits must move much further than box deltas, so these multiply their learning rates.
LOGIT_GAIN, CLASS_GAIN = 3, 8
MOMENT_DECAY = 0.9  # per step, of the batch statistics that an exported network uses


class _State(NamedTuple):
    """All that a step changes. `moment_sums / moment_weight` are the running moments."""

    parameters: list[forward.LayerParameters]
    optimizer_state: Any
    moment_sums: list[Any]
    moment_weight: Any


class NetworkTrainer:
    """Optimizes a network's layers, with batch normalization after each hidden one.

    Args:
        network: The initial weights, in float32.
        frozen_count: Number of leading layers that keep their weights. The inference engine runs
            them in 8 bits, several times faster than JAX would.
        batches: Typical batches, on which normalization is initialized.
        step_count: Length of the learning rate schedule.
        learning_rate: Its peak.
    """

    def __init__(
        self,
        network: Network,
        frozen_count: int,
        batches: Sequence[Batch],
        step_count: int,
        learning_rate: float,
    ) -> None:
        self._network = network
        self._frozen_layers = network.layers[:frozen_count]
        self._layers = network.layers[frozen_count:]
        self._engine = None
        self._input_size = network.input_size
        if frozen_count:
            crops = np.concatenate([batch.crops for batch in batches])
            prefix = quantize_network(replace(network, layers=self._frozen_layers), crops)
            self._frozen_layers = prefix.layers
            self._engine = InferenceEngine(prefix)
            for layer in self._frozen_layers:
                self._input_size = layer.get_output_size(self._input_size)

        # Each class logit is learned as an offset from the object logit, so that the classes share
        # what they learn about background.
        self._mixing = np.eye(network.class_columns.stop, dtype=np.float32)
        self._mixing[LOGIT, network.class_columns] = 1
        self._mixing[LOGIT] *= LOGIT_GAIN
        self._mixing[network.class_columns] *= CLASS_GAIN
        inputs = np.concatenate([self._compute_inputs(batch.crops) for batch in batches])
        *hidden, head = forward.unfold_batch_norm(self._layers, inputs)
        parameters = [*hidden, _mix_outputs(head, np.linalg.inv(self._mixing))]

        moments = [np.zeros((2, len(layer.biases)), np.float32) for layer in self._layers]
        self._optimizer = create_optimizer(self._layers, step_count, learning_rate)
        optimizer_state = jax.jit(self._optimizer.init)(parameters)
        self._state = jax.device_put(_State(parameters, optimizer_state, moments, np.float32(0)))
        self._jitted_update = jax.jit(self._update_state, donate_argnums=0)

    def run_step(self, batch: Batch) -> tuple[Any, Any, Any]:
        """Start a step. Return its loss, `(N,)` logits and `(N, C)` class logits as futures."""
        inputs = self._compute_inputs(batch.crops)
        self._state, result = self._jitted_update(self._state, inputs, batch.targets)
        return result

    def to_arrays(self) -> dict[str, np.ndarray]:
        """Return the parameters and the optimizer's state, for a checkpoint."""
        leaves = jax.tree.leaves(self._state)
        return {f"state_{index}": np.asarray(leaf) for index, leaf in enumerate(leaves)}

    def restore_arrays(self, arrays: dict[str, np.ndarray]) -> None:
        """Restore the state from `arrays`, which includes the result of `to_arrays`."""
        leaves = [jnp.asarray(arrays[name]) for name in self.to_arrays()]
        self._state = jax.tree.unflatten(jax.tree.structure(self._state), leaves)

    def export_network(self) -> Network:
        """Return the network, with normalization folded in by the statistics of the last steps."""
        state = jax.device_get(self._state)
        *hidden, head = state.parameters
        parameters = [*hidden, _mix_outputs(head, self._mixing)]
        moments = [forward.Moments(*sums / state.moment_weight) for sums in state.moment_sums]
        layers = [
            layer._replace(weights=round_to_float16(layer.weights))
            for layer in forward.fold_batch_norm(self._layers, parameters, moments)
        ]
        return replace(self._network, layers=(*self._frozen_layers, *layers))

    def _compute_inputs(self, crops: np.ndarray) -> np.ndarray:
        """Return the `(N, H, W, C)` input of the first trained layer."""
        if not self._engine:
            return crops.transpose(0, 2, 3, 1)
        features = self._engine.run_inference(crops)
        return features.reshape(len(crops), self._input_size, self._input_size, -1)

    def _compute_loss(self, parameters: Any, inputs: Any, targets: Targets) -> Any:
        """Return the loss, with the outputs and the moments."""
        activations, moments = forward.run_layers(self._layers, parameters, inputs)
        outputs = activations[-1][:, 0, 0] @ self._mixing
        return compute_loss(outputs, targets), (outputs, moments)

    def _update_state(self, state: _State, inputs: Any, targets: Targets) -> Any:
        """Return the state after one step, and the result of `run_step`."""
        compute_gradients = jax.value_and_grad(self._compute_loss, has_aux=True)
        (loss, (outputs, moments)), gradients = compute_gradients(state.parameters, inputs, targets)
        updates, optimizer_state = self._optimizer.update(
            gradients, state.optimizer_state, state.parameters
        )
        moment_sums = [
            MOMENT_DECAY * sums + jnp.array(batch_moments)
            for sums, batch_moments in zip(state.moment_sums, moments, strict=True)
        ]
        parameters = optax.apply_updates(state.parameters, updates)
        moment_weight = MOMENT_DECAY * state.moment_weight + 1
        result = loss, outputs[:, LOGIT], outputs[:, self._network.class_columns]
        return _State(parameters, optimizer_state, moment_sums, moment_weight), result


def _mix_outputs(head: forward.LayerParameters, matrix: np.ndarray) -> forward.LayerParameters:
    """Return the parameters of a last layer whose outputs are those of `head` times `matrix`."""
    return {name: array @ matrix for name, array in head.items()}
