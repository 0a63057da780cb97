"""The result of a training, and its serialization."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from detect_cli.cascade import Cascade, npz_format, opencv_writer
from detect_cli.network.model import serialize_network
from detect_cli.pipeline.model_config import ModelConfig, ViewConfig
from detect_cli.pipeline.model_file import format_toml
from detect_cli.train.model_files import (
    ModelWriter,
    list_cascade_paths,
    list_network_paths,
    list_output_paths,
    lock_model,
)
from detect_cli.train.validation import ValidationResult
from detect_cli.utils.validation import prefix_errors, require_true


@dataclass(frozen=True, eq=False)
class TrainingResult:
    """A trained model. `Detector(result.model)` runs it.

    Attributes:
        trial: The model and its results on the validation set.
        name: The name of the class.
    """

    trial: ValidationResult
    name: str = "object"

    @property
    def model(self) -> ModelConfig:
        """The trained model."""
        return self.trial.model

    @property
    def cascade(self) -> Cascade:
        """The cascade of the first view."""
        return self.model.views[0].cascade

    def save(
        self, path: str | os.PathLike[str], name: str | None = None, comment: str = ""
    ) -> Path:
        """Write the model file and the files that it references, and return the former's path.

        Args:
            path: The model file or, for a standalone cascade, the cascade's file.
            name: The class name to store. Defaults to `self.name`.
            comment: Text to store in each cascade and network file.

        Raises:
            DetectError: If that would replace a modified file, or one of another model.
        """
        with lock_model(Path(path)) as writer:
            return self.write_model(writer, name, comment)

    def write_model(self, writer: ModelWriter, name: str | None = None, comment: str = "") -> Path:
        """Like `save`, for a caller that already holds the lock."""
        output = writer.output
        cascade_paths = list_cascade_paths(output)
        views = tuple(
            replace(view, path=cascade_paths[index]) for index, view in enumerate(self.model.views)
        )
        network_paths = list_network_paths(output, len(self.model.networks))
        networks = tuple(
            replace(config, path=path)
            for config, path in zip(self.model.networks, network_paths, strict=True)
        )
        contents = {view.path: _encode_cascade(view, comment) for view in views}
        contents |= {config.path: serialize_network(config.network, comment) for config in networks}
        model_path = list_output_paths(output)[0]
        model = replace(
            self.model, path=model_path, views=views, networks=networks, object=name or self.name
        )
        writer.write_files(format_toml(model), contents)
        return model_path


def _encode_cascade(view: ViewConfig, comment: str) -> bytes:
    """Serialize the cascade of `view` in the format that its suffix selects."""
    with prefix_errors(view.path):
        suffix = view.path.suffix.lower()
        require_true(suffix in (".xml", ".npz"), "the name must end in .toml, .xml or .npz")
        if suffix == ".npz":
            return npz_format.serialize_npz(view.cascade, comment)
        return opencv_writer.serialize_xml(view.cascade, comment).encode()
