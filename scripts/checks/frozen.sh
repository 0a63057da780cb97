#!/bin/sh
# Builds the command with PyInstaller, and compares its output with the installed one's. Needs uv.
set -eu
project=$(cd "$(dirname "$0")/../.." && pwd)
temporary_directory=$(mktemp -d)
trap 'rm -rf "$temporary_directory"' EXIT
cd "$temporary_directory"
uv venv --quiet
uv pip install --quiet --python .venv "$project" pyinstaller
cp "$project/detect_cli/__main__.py" detect.py
.venv/bin/pyinstaller --log-level ERROR detect.py

.venv/bin/python - "$project/docs/samples/astronaut.jpg" <<'PYTHON'
import os, sys, pillow_heif, PIL.Image
pillow_heif.register_heif_opener()
os.mkdir("images")
for extension in "jpg png webp avif heic tif bmp gif ppm".split():
    PIL.Image.open(sys.argv[1]).save(f"images/a.{extension}")
PYTHON
export DETECT_CACHE_DIR="$temporary_directory/cache"
.venv/bin/detect run images > expected.txt
for run in compiling cached; do
    dist/detect/detect run images --draw "$run" | cmp - expected.txt
    echo "$run: identical, with $(ls cache | wc -l) files in the cache"
done
dist/detect/detect --version
