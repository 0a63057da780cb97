"""Rebuild `face-open`: python -m scripts.models.face_open DATA

It uses no data whose license forbids commercial use, so its network is trained from scratch. FDDB
is read only to exclude its images from training.
"""

import sys
from dataclasses import replace
from pathlib import Path

from detect_cli.train import ModelRecipe, Photo
from detect_cli.train.model_trainer import split_samples
from scripts.models import bundling, faces
from scripts.models.face_datasets import FaceDatasets, paste_faces
from scripts.utils import configure_training

RECIPE = ModelRecipe(
    effort=4, rotation=50, min_size=20, detail=14, proposals=200, rate=0.012, memory=7000
)
CLOSE_UP_COUNT = 800  # FairFace crops that are used whole; the rest are pasted on backgrounds
CREDIT = """Made by scripts/models/face_open.py of detect-cli from FairFace (Karkkainen and Joo,
CC BY 4.0), and images of Open Images and TensorFlow's flowers (their photographers, CC BY 2.0),
all model-labeled by YuNet. docs/models.md gives the credits."""


def create_training_samples(open_images: list[Photo], datasets: FaceDatasets) -> list[Photo]:
    """Combine the samples `open_images` with the flower and FairFace images of `datasets`."""
    flowers = datasets.load_flowers()
    close_ups = datasets.load_fairface()
    backgrounds = [sample for sample in open_images + flowers[::3] if sample.is_background]
    positives = [sample for sample in open_images + flowers if sample.object_count]
    # Only these positives show a face in its real context, so they are oversampled.
    samples = positives * 3 + backgrounds + close_ups[:CLOSE_UP_COUNT]
    return samples + paste_faces(close_ups[CLOSE_UP_COUNT:], backgrounds)


def main(data_directory: Path) -> None:
    """Train, calibrate and bundle the model."""
    datasets = FaceDatasets(data_directory)
    open_images, validation_samples = split_samples(datasets.load_open_images(), seed=0)
    samples = create_training_samples(open_images, datasets)
    model_path = data_directory / "face-open.toml"
    model = bundling.load_or_train(model_path, "face", samples, RECIPE, faces.INITIAL_NETWORK)
    model = replace(
        faces.configure_defaults(model, threshold_offset=0),
        note="all poses; for commercial use",
        source="trained on FairFace, Open Images and flower photos, model-labelled by YuNet",
        terms="MIT; credit those sets, which are CC BY",
    )
    model = bundling.scale_box_height(model, faces.BOX_HEIGHT_FACTOR)
    model = bundling.calibrate_model(model, validation_samples)
    bundling.bundle_model(model, "face-open", "face-open-network.npz", CREDIT)


if __name__ == "__main__":
    configure_training()
    main(Path(sys.argv[1]))
