"""Reading and writing model files, in TOML. See docs/model-files.md."""

import json
import logging
import os
import tomllib
from functools import cache
from pathlib import Path
from typing import Any
lazy import difflib

from detect_cli.cascade import read_cascade
from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.errors import DetectError
from detect_cli.pipeline.model_config import NETWORK_SCORING, ModelConfig, NetworkConfig, ViewConfig
from detect_cli.pipeline.options import MIN_BOX_SIZE
from detect_cli.utils.validation import list_settings, prefix_errors, require_true
lazy from detect_cli.network.model import read_network

FORMAT_VERSION = 3
MAX_FILE_BYTES = 1 << 20
MAX_VIEWS = 64
MAX_NETWORKS = 16
MAX_DOTS_PER_LINE = 500  # tomllib's time is quadratic in the length of a dotted key

_logger = logging.getLogger("detect_cli")


def list_bundled_models() -> dict[str, Path]:
    """Return the files of the bundled models by name: this project's, then OpenCV's."""
    return {
        path.stem: path
        for directory in (BUNDLED_DIRECTORY, BUNDLED_DIRECTORY / "opencv")
        for path in sorted(directory.glob("*.toml"), key=lambda path: path.stem)
    }


def load_model(name: str | os.PathLike[str]) -> ModelConfig:
    """Load a model with its cascades and networks.

    Args:
        name: A bundled model's name, a model file or a cascade file. For a cascade file, a model
            file with the same stem that references it is loaded instead, as after training.
    """
    bundled_models = list_bundled_models()
    if isinstance(name, str) and name in bundled_models:
        return _read_model(bundled_models[name])
    path = Path(name)
    if not path.suffix and not path.is_file():
        matches = difflib.get_close_matches(path.name.lower(), bundled_models, n=1, cutoff=0.5)
        hint = f"did you mean {matches[0]!r}? " if matches else ""
        raise DetectError(f"no model or file is named {str(name)!r}; {hint}see `detect models`")
    if path.suffix.lower() == ".toml":
        return _read_model(path)
    if os.path.realpath(path) in list_referenced_files(path.with_suffix(".toml")):
        return _read_model(path.with_suffix(".toml"))
    return ModelConfig(path.stem, path, (ViewConfig(path, read_cascade(path)),))


def list_referenced_files(path: Path) -> set[str]:
    """Return the real paths of the cascades and networks that the TOML file `path` references.

    The set is empty if `path` does not exist or is not a model file.
    """
    if not path.is_file():
        return set()
    with prefix_errors(path):
        document = _parse_toml(path)
        _migrate_network(document)
        views = _pop_tables(document, "views", "cascade") or []
        networks = _pop_tables(document, "networks", "network") or []
        return {os.path.realpath(path.parent / name) for name, _ in views + networks}


def format_toml(model: ModelConfig) -> str:
    """Return the text of the file for `model`, with each setting that differs from its default."""
    directory = model.path.parent.absolute()
    lines = [f"format = {FORMAT_VERSION}", *_format_settings(model)]
    for view in model.views:
        lines += ["", "[[views]]", _format_path("cascade", view.path, directory)]
        lines += _format_settings(view)
    for config in model.networks:
        lines += ["", "[[networks]]", _format_path("network", config.path, directory)]
        lines += _format_settings(config)
    return "\n".join(lines) + "\n"


def _format_settings(config: ModelConfig | ViewConfig | NetworkConfig) -> list[str]:
    return [
        _format_pair(setting.name, getattr(config, setting.name))
        for setting in list_settings(config)
        if getattr(config, setting.name) != setting.default
    ]


def _format_path(key: str, path: Path, directory: Path) -> str:
    path = path.absolute()
    if path.drive == directory.drive:  # Windows has no relative path to another drive
        path = Path(os.path.relpath(path, directory))
    return _format_pair(key, path.as_posix())


def _format_pair(key: str, value: object) -> str:
    # JSON's numbers, arrays and strings are valid TOML, except for an unescaped DEL.
    return f"{key} = {json.dumps(value, ensure_ascii=False)}".replace("\x7f", "\\u007f")


def _parse_toml(path: Path) -> dict[str, Any]:
    require_true(path.stat().st_size <= MAX_FILE_BYTES, "a model file must be at most 1 MiB")
    try:
        text = path.read_text("utf-8-sig")
        max_dot_count = max(line.count(".") for line in text.split("\n"))
        require_true(max_dot_count <= MAX_DOTS_PER_LINE, "nested too deeply")
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise DetectError(f"not a TOML file in UTF-8: {error}") from error


def _read_model(path: Path) -> ModelConfig:
    with prefix_errors(path):
        document = _parse_toml(path)
        version = document.pop("format", 1)
        require_true(
            version in range(1, FORMAT_VERSION + 1), f"format {version!r} needs a later release"
        )
        if version == 1:
            _migrate_zeros(path, document)
        _migrate_network(document)
        views = _read_views(document, path.parent)
        networks = _read_networks(document, path.parent)
        model = ModelConfig(path.stem, path, views, networks, **_check_keys(document, ModelConfig))
        model.check_classes()
        return model


def _read_views(document: dict[str, Any], directory: Path) -> tuple[ViewConfig, ...]:
    tables = _pop_tables(document, "views", "cascade")
    if not tables or len(tables) > MAX_VIEWS:
        raise DetectError(f'a model must have 1 to {MAX_VIEWS} [[views]], each with a "cascade"')
    read_once = cache(read_cascade)
    return tuple(
        ViewConfig(directory / name, read_once(directory / name), **_check_keys(table, ViewConfig))
        for name, table in tables
    )


def _read_networks(document: dict[str, Any], directory: Path) -> tuple[NetworkConfig, ...]:
    tables = _pop_tables(document, "networks", "network")
    if tables is None or len(tables) > MAX_NETWORKS:
        raise DetectError(
            f'a model may have {MAX_NETWORKS} [[networks]], each with a "network" file name'
        )
    return tuple(
        NetworkConfig(
            directory / name, read_network(directory / name), **_check_keys(table, NetworkConfig)
        )
        for name, table in tables
    )


def _pop_tables(
    document: dict[str, Any], array_name: str, file_key: str
) -> list[tuple[str, dict[str, Any]]] | None:
    """Remove an array of tables; return each one's file name and settings, or `None` if invalid."""
    tables = document.pop(array_name, [])
    if not isinstance(tables, list):
        return None
    if not all(
        isinstance(table, dict) and isinstance(table.get(file_key), str) for table in tables
    ):
        return None
    return [(table.pop(file_key), table) for table in tables]


def _check_keys(table: dict[str, Any], config_type: type) -> dict[str, Any]:
    """Return `table` if each of its keys is a setting of `config_type`."""
    names = [setting.name for setting in list_settings(config_type)]
    for key in table:
        require_true(key in names, f"unknown setting {key!r}; choose from {', '.join(names)}")
    return table


def _migrate_zeros(path: Path, document: dict[str, Any]) -> None:
    """Migrate format 1, in which 0 means that a setting is absent and `min_size` has no minimum."""
    calibration = document.get("calibration")
    if isinstance(calibration, list) and 0 in calibration:
        del document["calibration"]
    min_size = document.get("min_size")
    if min_size == 0:
        del document["min_size"]
    elif isinstance(min_size, int | float) and 0 < min_size < MIN_BOX_SIZE:
        document["min_size"] = MIN_BOX_SIZE
        _logger.warning("%s: min_size is raised to %d", path, MIN_BOX_SIZE)


def _migrate_network(document: dict[str, Any]) -> None:
    """Migrate format 2, in which one top-level `network` also selects the scoring settings."""
    if "network" in document and "networks" not in document:
        document["networks"] = [{"network": document.pop("network")}]
        document |= NETWORK_SCORING | document
