"""The OpenCV 4 equivalent of `detect run`: python opencv_baseline.py CASCADE DIRECTORY

It prints FDDB results. It is timed as a whole process, so it imports nothing from this project.
"""

import sys
from pathlib import Path

import cv2

classifier = cv2.CascadeClassifier(sys.argv[1])  # type: ignore[attr-defined]
for path in sorted(Path(sys.argv[2]).iterdir()):
    gray = cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)
    boxes, neighbor_counts = classifier.detectMultiScale2(gray, 1.1, 3)
    print(path.stem, len(boxes), sep="\n")
    for box, neighbor_count in zip(boxes, neighbor_counts, strict=True):
        print(*box, neighbor_count)
