#!/bin/sh
# Tests the two methods in docs/opencv.md for keeping a desktop build of OpenCV. Needs uv.
set -e
project=$(cd "$(dirname "$0")/../.." && pwd)
temporary_directory=$(mktemp -d)
trap 'rm -rf "$temporary_directory"' EXIT
cd "$temporary_directory"
uv build --quiet --wheel --out-dir . "$project"
wheel=$(ls ./*.whl)

install_with_pip() {
    pip install --quiet --no-deps "$wheel"
    pip install --quiet click matplotlib "numba<0.69" pillow pillow-heif platformdirs ruamel.yaml tqdm
}

install_with_uv() {
    printf '%s; sys_platform == "never"\n' opencv-python opencv-python-headless > no-opencv.txt
    uv pip install --quiet --override no-opencv.txt "$wheel"
}

for method in install_with_pip install_with_uv; do
    uv venv --quiet --seed "$method"
    . "$method/bin/activate"
    uv pip install --quiet opencv-contrib-python
    $method
    python - "$project/docs/samples/astronaut.jpg" <<'PYTHON'
import re, sys, cv2, detect_cli
assert re.search(r"GUI: +(?!NONE)\w", cv2.getBuildInformation()), "the GUI backend is missing"
assert hasattr(cv2.ximgproc, "thinning"), "the contrib modules are missing"
path = detect_cli.data.haarcascades + "haarcascade_frontalface_alt.xml"
assert len(detect_cli.CascadeClassifier(path).detectMultiScale(cv2.imread(sys.argv[1])))
assert len(detect_cli.Detector("frontalface_alt").detect(sys.argv[1]))
PYTHON
    echo "$method: passed"
done
