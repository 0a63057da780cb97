"""Networks whose outputs are known."""

from dataclasses import replace

import numpy as np

from detect_cli.network.model import ConvLayer, Network, serialize_network
from detect_cli.pipeline.model_file import format_toml, load_model


def make_constant_network(
    logit=2.0, shift=(0, 0), size=(1, 1), landmarks=(), flip_indices=(), class_logits=()
):
    """Return a network whose outputs are the same for every crop."""
    biases = np.float32([logit, *shift, *np.log(size), *np.ravel(landmarks), *class_logits])
    layer = ConvLayer(np.zeros((8, 8, 3, len(biases)), np.float32), biases, 1, 0, relu=False)
    return Network((layer,), 8, (2.0, 2.0), -3.0, True, flip_indices, len(class_logits))


def make_network_model(*networks, name="frontalface_alt", **settings):
    """Return the bundled model `name` with `networks` after its cascades."""
    return replace(load_model(name).attach_networks(networks), **settings)


def save_network_model(network, directory):
    """Write model.toml and net.npz to `directory`, and return the path of the former."""
    model = make_network_model(network, path=directory / "model.toml")
    config = replace(model.networks[0], path=directory / "net.npz")
    config.path.write_bytes(serialize_network(network))
    model.path.write_text(format_toml(replace(model, networks=(config,))), "utf-8")
    return model.path
