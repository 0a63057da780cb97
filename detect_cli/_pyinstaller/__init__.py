"""PyInstaller support, registered through the `pyinstaller40` entry point."""

from pathlib import Path


def get_hook_dirs() -> list[str]:
    """Return the directories that contain this package's PyInstaller hooks."""
    return [str(Path(__file__).parent)]
