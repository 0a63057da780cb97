"""Load the face data sets. Boxes are their authors' or YuNet's; all landmarks are YuNet's."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from scipy.io import loadmat  # type: ignore[import-untyped]

from detect_cli import Boxes
from detect_cli.datasets.loading import read_labels
from detect_cli.structures.box_ops import compute_pairwise_iou
from detect_cli.train import Photo
from detect_cli.train.data.copy_paste import CopyPasteSample, make_copy_paste_samples
from scripts.baselines import YuNet
from scripts.benchmarks.fddb_images import FDDB_DIRECTORY
from scripts.benchmarks.hard_faces import is_mafa_test_image
from scripts.utils import read_image

# A YuNet detection with a score between these two is ignored: neither positive nor negative.
POSITIVE_SCORE = 0.7
IGNORED_SCORE = 0.3
MIN_LARGE_FACE_WIDTH = 45  # pixels
DUPLICATE_CORRELATION = 0.95  # between two thumbnails
FAIRFACE_COUNT = 12_000


class FaceDatasets:
    """The face data sets, without the images that duplicate one of FDDB's.

    Args:
        data_directory: Has the layout of scripts/README.md. YuNet's detections are cached there.
    """

    def __init__(self, data_directory: Path) -> None:
        self._data_directory = data_directory
        self._yunet = YuNet(data_directory / "yunet" / "yunet_n_640_640.onnx", IGNORED_SCORE)
        fddb_paths = FDDB_DIRECTORY.rglob("*.jpg")
        fddb_images = (read_image(path, cv2.IMREAD_REDUCED_GRAYSCALE_4) for path in fddb_paths)
        self._fddb_descriptors = np.array([_compute_descriptor(gray) for gray in fddb_images])

    def load_wider_face(self) -> list[Photo]:
        """Return each WIDER FACE image in any of the mirrors, with its authors' boxes."""
        annotations = _read_wider_annotations(self._data_directory)
        candidates = self._find_jpegs("masks-*") + self._find_jpegs("wider-*")
        paths = {path.stem: path for path in candidates if path.stem in annotations}
        samples = []
        for path, detections in self._load_detections("wider", paths.values(), 640):
            assert detections.landmarks is not None
            xywh, is_ignored = annotations[path.stem]
            is_confident = detections.scores > POSITIVE_SCORE
            iou = compute_pairwise_iou(xywh, detections.xywh) * is_confident
            landmarks = np.full((len(xywh), 5, 2), np.nan)
            is_matched = iou.max(axis=1, initial=0) > 0.5
            if is_matched.any():
                landmarks[is_matched] = detections.landmarks[iou[is_matched].argmax(axis=1)]
            is_unlabeled = (iou.max(axis=0, initial=0) < 0.2) & is_confident
            ignored = np.vstack([xywh[is_ignored], detections.xywh[is_unlabeled]])
            sample = Photo(path, xywh[~is_ignored], ignored, landmarks=landmarks[~is_ignored])
            samples.append(sample)
        return samples

    def load_masked_faces(self, min_score: float = POSITIVE_SCORE) -> list[Photo]:
        """Return the mask data sets' other images, with YuNet's boxes above `min_score`.

        The data sets' own boxes are too loose.
        """
        wider = _read_wider_annotations(self._data_directory)
        paths = {path.stem: path for path in self._find_jpegs("masks-*") if path.stem not in wider}
        samples = self._label_images(
            "masked", paths.values(), 416, has_negatives=False, min_score=min_score
        )
        return [sample for sample in samples if not is_mafa_test_image(Path(sample.name))]

    def load_voc(self) -> list[Photo]:
        """Return VOC 2007 trainval, in which an image without a person is a background."""
        person_paths, background_paths = split_voc_by_person(self._data_directory, "trainval")
        backgrounds = [Photo(path, np.empty((0, 4))) for path in background_paths]
        return backgrounds + self._label_images("voc", person_paths, 500)

    def load_fairface(self) -> list[Photo]:
        """Return FairFace's close-ups."""
        paths = self._find_jpegs("fairface/train")[:FAIRFACE_COUNT]
        return self._label_images(f"fairface-{FAIRFACE_COUNT}", paths, 96, has_negatives=False)

    def load_flowers(self) -> list[Photo]:
        """Return TensorFlow's flower images, which are mostly backgrounds."""
        return self._label_images("flowers", self._find_jpegs("flowers"), 320)

    def load_open_images(self) -> list[Photo]:
        """Return the images from Open Images, many of which show people."""
        return self._label_images("open-images", self._find_jpegs("open-images"), 640)

    def _label_images(
        self,
        cache_name: str,
        paths: Iterable[Path],
        max_side_length: int,
        has_negatives: bool = True,
        min_score: float = POSITIVE_SCORE,
    ) -> list[Photo]:
        """Label `paths` with YuNet. Clear `has_negatives` where it is likely to miss faces."""
        samples = []
        for path, detections in self._load_detections(cache_name, paths, max_side_length):
            is_positive = detections.scores > min_score
            faces = detections[is_positive]
            if has_negatives or len(faces):
                ignored = detections.xywh[~is_positive]
                samples.append(Photo(path, faces.xywh, ignored, has_negatives, faces.landmarks))
        return samples

    def _find_jpegs(self, directory_pattern: str) -> list[Path]:
        """Return the JPEG files under the directories that match `directory_pattern`."""
        return sorted(self._data_directory.glob(f"{directory_pattern}/**/*.jpg"))

    def _load_detections(
        self, cache_name: str, paths: Iterable[Path], max_side_length: int
    ) -> Iterator[tuple[Path, Boxes]]:
        """Yield each path with YuNet's detections, which are computed once and cached."""
        cache_path = self._data_directory / f"yunet-{cache_name}.json"
        if not cache_path.exists():
            cache_path.write_text(json.dumps(self._detect_faces(paths, max_side_length)))
        for relative_path, columns in json.loads(cache_path.read_text()).items():
            columns["landmarks"] = np.reshape(columns["landmarks"], (-1, 5, 2))
            yield self._data_directory / relative_path, Boxes.from_columns(**columns)

    def _detect_faces(self, paths: Iterable[Path], max_side_length: int) -> dict[str, dict]:
        """Return YuNet's columns by relative path, skipping unreadable files and FDDB images."""
        results = {}
        for path in paths:
            bgr = cv2.imread(str(path))
            if bgr is None:
                continue
            descriptor = _compute_descriptor(cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY))
            if (self._fddb_descriptors @ descriptor).max() > DUPLICATE_CORRELATION:
                print(f"{path}: skipped as a duplicate of an FDDB image")
                continue
            columns = self._yunet.detect(bgr, max_side_length).get_columns()
            relative_path = str(path.relative_to(self._data_directory))
            results[relative_path] = {name: values.tolist() for name, values in columns.items()}
        return results


def split_voc_by_person(data_directory: Path, split: str) -> tuple[list[Path], list[Path]]:
    """Return the images of a VOC 2007 `split` that contain a person, and those that do not."""
    labels = read_labels(data_directory / f"voc-{split}" / "VOC2007", ["person"], split)
    person_paths: list[Path] = []
    background_paths: list[Path] = []
    for annotations in labels.images.values():
        assert annotations.image is not None
        person_count = len(annotations.regions) + len(annotations.difficult)
        group = person_paths if person_count else background_paths
        group.append(annotations.image)
    return person_paths, background_paths


def paste_faces(close_ups: list[Photo], backgrounds: list[Photo]) -> list[Photo]:
    """Paste the single-face `close_ups` on `backgrounds`, with their boxes and landmarks."""
    faces_by_name = {face.name: face for face in close_ups if face.object_count == 1}
    crops = [Photo(face.image) for face in faces_by_name.values()]
    samples: list[Photo] = []
    for sample in make_copy_paste_samples(crops, backgrounds, 0, 0):
        assert isinstance(sample, CopyPasteSample)
        xywh = []
        landmarks = []
        for crop, destination in sample.patches[: sample.object_count]:
            face = faces_by_name[crop.name]
            assert face.landmarks is not None
            origin = destination[:2]
            scale = destination[2:] / crop.get_size()
            xywh.append(face.gt_boxes[0] * np.tile(scale, 2) + (*origin, 0, 0))
            landmarks.append(face.landmarks[0] * scale + origin)
        samples.append(replace(sample, xywh=np.array(xywh), landmarks=np.array(landmarks)))
    return samples


def select_large_faces(samples: list[Photo]) -> list[Photo]:
    """Return the `samples` with a large face that has landmarks, with other faces ignored."""
    selected = []
    for sample in samples:
        if sample.landmarks is None or not sample.object_count:
            continue
        xywh = sample.gt_boxes
        widths = xywh[:, 2] * np.isfinite(sample.landmarks).all(axis=(1, 2))
        is_large = widths >= max(MIN_LARGE_FACE_WIDTH, 0.6 * widths.max())
        if is_large.any():
            ignored = np.vstack([sample.ignored, xywh[~is_large]])
            landmarks = sample.landmarks[is_large]
            large_faces = replace(sample, xywh=xywh[is_large], ignored=ignored, landmarks=landmarks)
            selected.append(large_faces)
    return selected


@cache
def _read_wider_annotations(data_directory: Path) -> dict[str, tuple[np.ndarray, np.ndarray]]:
    """Return each image's boxes, and a mask of those too occluded or blurred to train on."""
    annotations = {}
    keys = "file", "face_bbx", "invalid_label", "occlusion_label", "blur_label"
    for split in ("train", "val"):
        path = data_directory / "wider-part" / "wider_face_split" / f"wider_face_{split}.mat"
        columns = loadmat(path, simplify_cells=True)
        for event in zip(*(columns[f"{key}_list"] for key in keys), strict=True):
            for name, boxes, invalid, occlusion, blur in zip(*event, strict=True):
                xywh = np.reshape(boxes, (-1, 4)).astype(float)
                is_ignored = np.atleast_1d((invalid > 0) | (occlusion + blur > 3))
                has_area = (xywh[:, 2:] > 1).all(axis=1)
                annotations[name] = xywh[has_area], is_ignored[has_area]
    return annotations


def _compute_descriptor(gray: np.ndarray) -> np.ndarray:
    """Return a 16 x 16 thumbnail as a vector of mean 0 and norm 1."""
    step = max(min(gray.shape) // 64, 1)
    thumbnail = cv2.resize(gray[::step, ::step], (16, 16), interpolation=cv2.INTER_AREA).ravel()
    centered = thumbnail - thumbnail.mean()
    return centered / (np.linalg.norm(centered) + 1e-9)
