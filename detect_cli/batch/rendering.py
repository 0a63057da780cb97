"""Rendering the output images of an input image, on the thread or worker that processed it."""

import io
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from detect_cli.batch.staging import stage_file
from detect_cli.imaging import loading
from detect_cli.imaging.crop import Cropper
from detect_cli.imaging.discovery import CROPS, DRAWINGS, REDACTIONS
from detect_cli.structures.results import ImageResult, OutputFile
lazy from detect_cli.batch.class_directories import assign_class_directories
lazy from detect_cli.imaging.redaction import redact_image
lazy from detect_cli.utils.paths import get_relative_output_path
lazy from detect_cli.visualization.draw import draw_boxes

_OUTPUT_SUFFIXES = (".jpg", ".jpeg", ".png")


@dataclass(frozen=True)
class ImageRenderer:
    """Encodes output images into staged files.

    Attributes:
        staging_directories: The directory of each requested output type, such as `CROPS`.
        cropper: The crop settings.
    """

    staging_directories: dict[str, Path]
    cropper: Cropper

    def stage_images(
        self, path: str, decoded: loading.DecodedImage, result: ImageResult, hidden_xywh: np.ndarray
    ) -> dict[str, list[OutputFile]]:
        """Return the staged output images of one input image, by output type.

        Args:
            path: The image file.
            decoded: The image as it was decoded for detection.
            result: Its detections.
            hidden_xywh: The `(N, 4)` boxes that a redacted copy hides.
        """
        files: dict[str, list[OutputFile]] = {name: [] for name in self.staging_directories}
        has_crops = CROPS in files and len(result.boxes) > 0
        if not has_crops and files.keys() <= {CROPS}:
            return files
        image = self._load_color_image(path, decoded, result)
        icc_profile = image.info.get("icc_profile")

        def stage_image(output_type: str, name: str, output_image: Image.Image) -> None:
            content = _encode_image(
                output_image, name, None if output_type == REDACTIONS else icc_profile
            )
            directory = self.staging_directories[output_type]
            files[output_type].append(stage_file(directory, name, content))

        if has_crops:
            for name, crop in self._extract_crops(image, result):
                stage_image(CROPS, name, crop)
        name = get_relative_output_path(result.source.name + _get_added_suffix(path))
        if REDACTIONS in files:
            stage_image(REDACTIONS, name, redact_image(image, hidden_xywh))
        if DRAWINGS in files:  # last, because it may modify `image`
            drawing = loading.composite_on_white(image)
            draw_boxes(drawing, result.boxes)
            stage_image(DRAWINGS, name, drawing)
        return files

    def _load_color_image(
        self, path: str, decoded: loading.DecodedImage, result: ImageResult
    ) -> Image.Image:
        """Return the pixels of `decoded`, or decode again if the outputs need a larger image."""
        downscale_factor = 1.0
        if self.staging_directories.keys() == {CROPS}:
            downscale_factor = max(self.cropper.get_downscale_factor(result.boxes), 1)
        image = decoded.decoded
        if image and image.width * downscale_factor >= result.width:
            return image
        return loading.load_color_image(path, downscale_factor)

    def _extract_crops(
        self, image: Image.Image, result: ImageResult
    ) -> Iterator[tuple[str, Image.Image]]:
        """Yield the file name and the pixels of each box's crop."""
        is_png = image.mode == "RGBA" or result.source.name.lower().endswith(".png")
        suffix = ".png" if is_png else ".jpg"
        directories = assign_class_directories(result.boxes.classes)
        ranks: Counter[str] = Counter()
        crops = self.cropper.extract_crops(image, (result.width, result.height), result.boxes)
        for class_name, crop in zip(result.boxes.class_names, crops, strict=True):
            ranks[class_name] += 1
            name = f"{result.source.short_name}-{ranks[class_name]}{suffix}"
            yield directories[class_name] + get_relative_output_path(name), crop


def _get_added_suffix(path: str) -> str:
    """Return the suffix that makes `path` a JPEG or PNG name that no sibling file has."""
    if path.lower().endswith(_OUTPUT_SUFFIXES):
        return ""
    suffix = ".jpg"
    while Path(path + suffix).exists():
        suffix = ".drawn" + suffix
    return suffix


def _encode_image(image: Image.Image, name: str, icc_profile: bytes | None) -> bytes:
    """Return `image` as PNG if `name` has that suffix, and otherwise as JPEG."""
    buffer = io.BytesIO()
    if name.lower().endswith(".png"):
        image.save(buffer, "PNG", compress_level=1, icc_profile=icc_profile)
    else:
        image.save(buffer, "JPEG", quality=92, icc_profile=icc_profile)
    return buffer.getvalue()
