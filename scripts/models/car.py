"""Rebuild `car`: python -m scripts.models.car DATA UIUC

Training has two rounds; the second adds dashcam frames. Each round's model is cached in DATA.
"""

import sys
from dataclasses import replace
from pathlib import Path

from detect_cli.network.model import read_network
from detect_cli.train import ModelRecipe, Photo
from detect_cli.train.data.copy_paste import make_copy_paste_samples
from detect_cli.train.model_trainer import split_samples
from detect_cli.train.network.initialization import adapt_network
from scripts.models import bundling, car_datasets
from scripts.models.augmentations import StylizedSample, simulate_scan
from scripts.models.start import MEDIUM_PATH
from scripts.utils import configure_training

MIN_SQRT_AREA = 22  # 24 pixels wide for the narrower view, 31 for the wider
FIRST_RECIPE = ModelRecipe(
    effort=9, rotation=12, min_size=24, detail=16, proposals=200, rate=0.012, memory=8000
)
SECOND_RECIPE = replace(FIRST_RECIPE, effort=7.5, rate=0.009, memory=9500, seed=1)
CREDIT = """Made by scripts/models/car.py of detect-cli from PASCAL VOC 2007 trainval (Everingham,
Van Gool, Williams, Winn and Zisserman), BDD100K (Berkeley DeepDrive), Open Images, UIUC (Agarwal,
Awan and Roth), and traffic images from Dhaka, Manaus and Universitas Tidar. For non-commercial use
only: docs/models.md gives their licenses."""


def create_base_samples(
    voc_samples: list[Photo], uiuc_directory: Path, min_copy_paste_count: int
) -> list[Photo]:
    """Return `voc_samples` resampled, and at least `min_copy_paste_count` images of UIUC crops."""
    positives = [sample for sample in voc_samples if sample.object_count]
    backgrounds = [sample for sample in voc_samples if sample.is_background]
    crops = [Photo(path) for path in sorted(uiuc_directory.glob("TrainImages/pos-*"))]
    copy_paste_samples = make_copy_paste_samples(crops, backgrounds, min_copy_paste_count, 0)
    # VOC is the most diverse source, so its positives are oversampled.
    return positives * 3 + backgrounds[::2] + copy_paste_samples


def main(data_directory: Path, uiuc_directory: Path) -> None:
    """Train, calibrate and bundle the model."""
    voc_samples, validation_samples = split_samples(car_datasets.load_voc(data_directory), seed=0)
    traffic_samples = car_datasets.load_traffic(data_directory)
    samples = create_base_samples(voc_samples, uiuc_directory, 0) + traffic_samples
    network = adapt_network(read_network(MEDIUM_PATH), samples, is_symmetric=True)
    model = bundling.load_or_train(
        data_directory / "car.toml", "car", samples, FIRST_RECIPE, network
    )

    dashcam_samples, _ = car_datasets.load_bdd100k(data_directory)
    positives = [sample for sample in voc_samples if sample.object_count]
    samples = create_base_samples(voc_samples, uiuc_directory, 1200)
    samples += traffic_samples[::2] + dashcam_samples
    samples += StylizedSample.from_samples(positives + voc_samples[::20], style=simulate_scan)
    model_path = data_directory / "car-second.toml"
    network = bundling.get_network(model)
    model = bundling.load_or_train(model_path, "car", samples, SECOND_RECIPE, network)

    model = replace(
        bundling.configure_search(model, MIN_SQRT_AREA, threshold_offset=-0.1, logit_threshold=-2),
        radius=(0.25, 0.5),
        max_shared=0.9,
        note="from any side",
        source="trained on PASCAL VOC 2007, BDD100K, Open Images, UIUC and three traffic sets",
        terms="non-commercial: BDD100K is for research and not-for-profit use",
    )
    model = bundling.calibrate_model(model, validation_samples)
    # Above the threshold of the best F-measure, for a precision of about 7/8.
    model = replace(model, min_score=0.55)
    bundling.bundle_model(model, "car", "car-network.npz", CREDIT)


if __name__ == "__main__":
    configure_training()
    main(*map(Path, sys.argv[1:]))
