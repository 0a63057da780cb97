"""Load the car data sets, and map their different classes to one.

`data_directory` has the layout that scripts/README.md describes.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from detect_cli.imaging import loading
from detect_cli.train import Photo
from detect_cli.train.data.loading import load_training_set

DHAKA_CAR_CLASSES = "car", "minivan", "policecar", "suv", "taxi"
DHAKA_IGNORED_CLASSES = "pickup", "van", "minibus"
ROBOFLOW_SPLITS = "train", "valid", "test"
FRAME_SIZE = 704, 396
MIN_CAR_SIZE = 20, 15  # pixels at FRAME_SIZE; smaller cars are ignored
MAX_NIGHT_BRIGHTNESS = 60  # mean gray level of the top of a frame
NIGHT_TRAIN_COUNT = 1400
DAY_TRAIN_COUNT = 800


@dataclass(frozen=True, eq=False)
class WideFrameSample(Photo):
    """A 16:9 frame that was stored as a square. It loads at `FRAME_SIZE`."""

    def get_size(self) -> tuple[int, int]:
        """Return the width and height in pixels."""
        return FRAME_SIZE

    def load_image(
        self, max_downscale: loading.DownscalePolicy | None = None, color: bool = False
    ) -> loading.DecodedImage:
        """Decode the frame, and restore its aspect ratio."""
        square = super().load_image(color=True).color
        assert square is not None
        rgb = cv2.resize(square, FRAME_SIZE, interpolation=cv2.INTER_AREA)
        gray = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
        return loading.DecodedImage(gray, *FRAME_SIZE, rgb if color else None)


def load_voc(data_directory: Path) -> list[Photo]:
    """Return PASCAL VOC 2007 trainval."""
    return _load_samples(data_directory / "voc-trainval" / "VOC2007", ["car"], split="trainval")


def load_traffic(data_directory: Path) -> list[Photo]:
    """Return the samples of the Dhaka, vehicles, highway and Manaus data sets."""
    samples = []
    dhaka_path = data_directory / "dhaka" / "data.yaml"
    for split in ("train", "val"):
        dhaka = _load_samples(dhaka_path, DHAKA_CAR_CLASSES, DHAKA_IGNORED_CLASSES, split)
        samples += _subsample_negatives(dhaka)
    for split in ROBOFLOW_SPLITS:
        # This data set's class names are permuted: cars are "bus", and trucks are "motorbike".
        samples += _load_samples(data_directory / "vehicles" / split, ["bus"], ["motorbike"])
        highway = _load_samples(data_directory / "more" / "highway" / split, ["car"], ["truck"])
        samples += _subsample_negatives(highway)
    manaus = _load_samples(data_directory / "more" / "manaus" / "train", ["car"], ["truck"])
    # Only its traffic camera frames are fully labeled.
    return samples + [sample for sample in manaus if "frame" in sample.name]


def load_bdd100k(data_directory: Path) -> tuple[list[Photo], dict[str, list[Photo]]]:
    """Load one frame of each video in BDD100K's validation set.

    Returns:
        The training samples, and the test samples under the keys "night" and "day".
    """
    frames_by_video: dict[str, Photo] = {}
    for split in ROBOFLOW_SPLITS:
        for frame in _load_samples(data_directory / "bdd" / split, ["car"], ["truck"]):
            frames_by_video.setdefault(Path(frame.name).name[:8], frame)
    night: list[Photo] = []
    day: list[Photo] = []
    for frame in frames_by_video.values():
        box_scale = np.tile(np.divide(FRAME_SIZE, frame.get_size()), 2)
        xywh = frame.gt_boxes * box_scale
        # A car whose box is taller than wide is heavily occluded or truncated.
        is_valid = (xywh[:, 2:] >= MIN_CAR_SIZE).all(axis=1) & (xywh[:, 2] > 0.9 * xywh[:, 3])
        ignored = np.vstack([frame.ignored * box_scale, xywh[~is_valid]])
        sky = frame.load_scaled(downscale_factor=8).pixels[:32]
        group = night if sky.mean() < MAX_NIGHT_BRIGHTNESS else day
        group.append(WideFrameSample(frame.image, xywh[is_valid], ignored))
    train_samples = night[:NIGHT_TRAIN_COUNT] + day[:DAY_TRAIN_COUNT]
    return train_samples, {"night": night[NIGHT_TRAIN_COUNT:], "day": day[DAY_TRAIN_COUNT:]}


def _subsample_negatives(samples: list[Photo]) -> list[Photo]:
    """Keep the samples that contain a car, and a third of the others."""
    return [sample for index, sample in enumerate(samples) if sample.object_count or index % 3 == 0]


def _load_samples(
    label_path: Path,
    car_classes: Sequence[str],
    ignored_classes: Sequence[str] = (),
    split: str | None = None,
) -> list[Photo]:
    """Load a data set, keeping one of the augmented copies that Roboflow makes of an image."""
    samples = load_training_set(label_path, None, car_classes, split).samples
    if ignored_classes:
        ignored_samples = load_training_set(label_path, None, ignored_classes, split).samples
        samples = [
            replace(sample, ignored=np.vstack([sample.ignored, other.gt_boxes]))
            for sample, other in zip(samples, ignored_samples, strict=True)
        ]
    samples_by_source = {Path(sample.name).name.split(".rf.")[0]: sample for sample in samples}
    return list(samples_by_source.values())
