"""Declare what PyInstaller's static analysis misses: model files and dynamic imports."""

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from detect_cli.data import BUNDLED_DIRECTORY

datas = [(str(BUNDLED_DIRECTORY), "detect_cli/cascades"), *copy_metadata("detect-cli")]
hiddenimports = collect_submodules("detect_cli", lambda name: "._pyinstaller" not in name)
