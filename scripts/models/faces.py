"""Rebuild `face`, `face-fast` and `face-best`: python -m scripts.models.faces DATA

They share their weights and differ in search settings. Training has three rounds: the second adds
simulated scans and sketches, and the third adds masks and line drawings. Each round's model is
cached in DATA.
"""

import sys
from dataclasses import replace
from pathlib import Path

from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.train import ModelRecipe, Photo
from detect_cli.train.data.loading import load_backgrounds
from detect_cli.train.model_trainer import split_samples
from detect_cli.train.network.initialization import create_network
from scripts.benchmarks.fddb_images import TUNING_FOLDS
from scripts.benchmarks.hard_faces import is_mafa, read_fddb_faces
from scripts.models import bundling
from scripts.models.augmentations import StylizedSample, simulate_scan, simulate_sketch
from scripts.models.face_datasets import FaceDatasets, select_large_faces
from scripts.models.synthetic_faces import MaskedSample, generate_line_drawings
from scripts.utils import BENCHMARK_DIRECTORY, configure_training

# WIDER FACE's images are large, so training uses about twice the min_size of inference.
FIRST_RECIPE = ModelRecipe(
    effort=8, rotation=50, min_size=32, detail=14, proposals=200, rate=0.012, memory=9000
)
SECOND_RECIPE = replace(FIRST_RECIPE, effort=6.5, rate=0.008, memory=10_000, seed=1)
THIRD_RECIPE = replace(FIRST_RECIPE, effort=8.5, rate=0.006, memory=15_000, seed=2)
FLIP_INDICES = 1, 0, 2, 4, 3  # the landmarks are the eyes, the nose and the mouth corners
INITIAL_NETWORK = replace(create_network(flip_indices=FLIP_INDICES), context_scale=(1.6, 1.6))
BOX_HEIGHT_FACTOR = 1.13  # the labels exclude much of the forehead
CREDIT = """Made by scripts/models/faces.py of detect-cli from WIDER FACE (Yang, Luo, Loy and Tang),
MAFA, PASCAL VOC 2007, Open Images, FairFace and flower images, in part model-labeled by YuNet. For
non-commercial use only: see LICENSE-WIDER-FACE.txt."""


def load_base_samples(datasets: FaceDatasets) -> list[Photo]:
    """Return the samples of the first round."""
    samples = datasets.load_wider_face() + datasets.load_masked_faces() + datasets.load_voc()
    return samples + datasets.load_fairface()[:1500] + datasets.load_flowers()[::4]


def create_stylized_samples(samples: list[Photo]) -> list[Photo]:
    """Return simulated scans and sketches of a subset of `samples`."""
    faces = select_large_faces(samples)
    backgrounds = [sample for sample in samples if sample.is_background]
    scans = StylizedSample.from_samples(faces[::3] + backgrounds[::10], style=simulate_scan)
    sketches = StylizedSample.from_samples(faces[1::5] + backgrounds[1::15], style=simulate_sketch)
    return scans + sketches


def create_hard_samples(samples: list[Photo], datasets: FaceDatasets) -> list[Photo]:
    """Return real masks from `datasets`, synthetic masks on `samples`, and line drawings."""
    # In MAFA, nearly all of YuNet's low-confidence detections are faces.
    masked_faces = datasets.load_masked_faces(min_score=0.4)
    real_masks = [sample for sample in masked_faces if is_mafa(Path(sample.name))]
    synthetic_masks = MaskedSample.from_samples(select_large_faces(samples)[2::8])
    drawings = generate_line_drawings(500)
    scanned_drawings = StylizedSample.from_samples(drawings[1::2], style=simulate_scan)
    return real_masks * 2 + synthetic_masks + drawings[::2] + scanned_drawings


def configure_defaults(model: ModelConfig, threshold_offset: float) -> ModelConfig:
    """Apply the default settings, which find faces 32 pixels wide in an image of any size."""
    model = bundling.configure_search(model, 20, threshold_offset, logit_threshold=-1)
    return replace(
        model, thinning=0.3, megapixels=2, max_growth=1.6, radius=(0.25, 0.5), max_shared=0.6
    )


def create_variants(model: ModelConfig) -> dict[str, ModelConfig]:
    """Return the three configurations of the trained `model`, by name."""
    default = replace(
        configure_defaults(model, threshold_offset=0.5),
        note="all poses; the default",
        source="trained on WIDER FACE (Yang, Luo, Loy, Tang) and others; landmarks model-labelled",
        terms="non-commercial: WIDER FACE is CC BY-NC-ND",
    )
    fast = bundling.configure_search(default, 27, threshold_offset=0.65, logit_threshold=-1)
    fast = replace(fast, note="all poses; quick", thinning=0.25, wobble=1, max_growth=None)
    best = bundling.configure_search(default, 20, threshold_offset=-0.7, logit_threshold=-1.5)
    best = replace(best, note="all poses; thorough", thinning=0.45)
    return {"face": default, "face-fast": fast, "face-best": best}


def main(data_directory: Path) -> None:
    """Train, calibrate and bundle the models."""
    datasets = FaceDatasets(data_directory)
    base_samples = load_base_samples(datasets)
    train_samples, validation_samples = split_samples(base_samples, FIRST_RECIPE.seed)
    train_samples += datasets.load_open_images()
    second_samples = train_samples + create_stylized_samples(train_samples)
    third_samples = second_samples + create_hard_samples(train_samples, datasets)
    rounds = [
        ("face.toml", base_samples, FIRST_RECIPE),
        ("face-second.toml", second_samples, SECOND_RECIPE),
        ("face-third.toml", third_samples, THIRD_RECIPE),
    ]
    network = INITIAL_NETWORK
    for file_name, samples, recipe in rounds:
        model = bundling.load_or_train(data_directory / file_name, "face", samples, recipe, network)
        network = bundling.get_network(model)

    # Scores are calibrated for a collection with about two backgrounds per face image.
    backgrounds = [sample for sample in validation_samples if sample.is_background]
    backgrounds += load_backgrounds(BENCHMARK_DIRECTORY / "backgrounds")
    calibration_samples = [Photo(path, xywh) for path, xywh in read_fddb_faces(TUNING_FOLDS)]
    calibration_samples += backgrounds * 2
    for name, variant in create_variants(model).items():
        scaled = bundling.scale_box_height(variant, BOX_HEIGHT_FACTOR)
        calibrated = bundling.calibrate_model(scaled, calibration_samples)
        # Below the threshold of the best F-measure: many FDDB false positives are unlabeled faces.
        calibrated = replace(calibrated, min_score=0.25)
        bundling.bundle_model(calibrated, name, "face-network.npz", CREDIT)


if __name__ == "__main__":
    configure_training()
    main(Path(sys.argv[1]))
