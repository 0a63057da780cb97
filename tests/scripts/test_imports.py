"""The scripts use internal modules, so a refactoring can break them."""

import importlib
from pathlib import Path

import pytest

PROJECT_DIRECTORY = Path(__file__).parents[2]
MODULE_NAMES = [
    ".".join(path.relative_to(PROJECT_DIRECTORY).with_suffix("").parts)
    for path in sorted(PROJECT_DIRECTORY.glob("scripts/**/*.py"))
    if path.name != "opencv_baseline.py"  # it runs on import
]


@pytest.mark.parametrize("module_name", MODULE_NAMES)
def test_script_imports_and_has_docstring(module_name):
    try:
        module = importlib.import_module(module_name)
    except ModuleNotFoundError as error:
        if error.name not in ("scipy", "jax", "optax"):
            raise
        pytest.skip(f"requires {error.name}")
    assert module.__doc__
