"""Rebuild cascades/face-genki.xml, the detector of Ehlers et al.: 10 stages, 593 stumps.

    python -m scripts.models.face_genki DATA     # contains genki4k/ and backgrounds/

GENKI-4K has no boxes. They are model-labeled here, by OpenCV's frontalface_alt cascade.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from detect_cli import Detector
from detect_cli.cascade import write_cascade
from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.imaging.discovery import find_images
from detect_cli.train import Photo, Recipe, train
from scripts.utils import configure_training

RECIPE = Recipe(
    window=(24, 24),
    boosting="discrete",
    stage_sizes=(6, 12, 20, 30, 45, 60, 80, 100, 115, 125),
    hit_rate=0.998,
    copies=4,
    jitter=0.06,
    stage_negatives=15_000,
    passes=4,
    pool=8192,
)
CREDIT = """Frontal faces. Trained by scripts/models/face_genki.py of detect-cli on GENKI-4K
(MPLab, UC San Diego; boxes model-labeled) and background images collected at face.urtho.net.
MIT license; GENKI's authors ask for credit."""


def label_portraits(image_directory: Path) -> list[Photo]:
    """Return the images in `image_directory`, each labeled with its top-scoring face."""
    detector = Detector("frontalface_alt", min_size=40)

    def label_image(path: Path) -> Photo:
        return Photo(path, detector.detect(path).xywh[:1], has_negatives=False)

    with ThreadPoolExecutor() as executor:
        return list(executor.map(label_image, find_images(image_directory)))


def main(data_directory: Path) -> None:
    """Train the cascade, and write it among the bundled models."""
    positives = label_portraits(data_directory / "genki4k" / "files")
    result = train(positives, data_directory / "backgrounds", RECIPE)
    write_cascade(result.cascade, BUNDLED_DIRECTORY / "face-genki.xml", CREDIT)


if __name__ == "__main__":
    configure_training()
    main(Path(sys.argv[1]))
