"""The work on one image, which runs on a local thread or on a cluster worker."""

import errno
import os
from dataclasses import dataclass, replace

import numpy as np

from detect_cli.batch.rendering import ImageRenderer
from detect_cli.detector import Detector
from detect_cli.errors import DetectError
from detect_cli.imaging.discovery import REDACTIONS
from detect_cli.structures.boxes import Boxes
from detect_cli.structures.results import ImageResult, ImageSource
lazy from detect_cli.batch.redaction import detect_redaction_boxes

# These would fail every later image too, so they stop the run, which can then be resumed.
_FATAL_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)


@dataclass(frozen=True)
class ImageProcessor:
    """The steps around detection. It contains no model, so it is cheap to pickle.

    Attributes:
        renderer: Stages the output images.
        keep_largest: Whether to keep only the largest box of each class.
        working_directory: The base of relative image paths; empty for the process's own.
    """

    renderer: ImageRenderer
    keep_largest: bool
    working_directory: str = ""

    def process_image(self, detector: Detector, source: ImageSource) -> ImageResult:
        """Return the result of `source`. A failure of this image alone becomes its `error`."""
        if source.error:
            return ImageResult(source, error=source.error)
        path = os.path.join(self.working_directory, source.path)  # noqa: PTH118
        try:
            image = detector.load(path)
            boxes = detector.detect(image)
            hidden_xywh = boxes.xywh
            if REDACTIONS in self.renderer.staging_directories:
                hidden_xywh = np.vstack([hidden_xywh, detect_redaction_boxes(detector, path)])
            if self.keep_largest:
                boxes = _select_largest_boxes(boxes)
            result = ImageResult(source, image.width, image.height, boxes)
            output_files = self.renderer.stage_images(path, image, result, hidden_xywh)
            return replace(result, output_files=output_files)
        except DetectError as error:
            return ImageResult(source, error=str(error).removeprefix(f"{path}: "))
        except MemoryError:
            return ImageResult(source, error="not enough memory")
        except OSError as error:
            return create_write_failure(source, error)
        except Exception as error:  # imaging libraries raise many types on unusual files
            cause = " ".join(str(error).split())
            return ImageResult(source, error=f"processing failed ({type(error).__name__}: {cause})")


def create_write_failure(source: ImageSource, error: OSError | DetectError) -> ImageResult:
    """Return the failed result of an image whose crops or drawing could not be written.

    Raises:
        OSError: `error` itself, if the file system is full or read-only.
    """
    if not isinstance(error, OSError):
        return ImageResult(source, error=str(error))
    if error.errno in _FATAL_ERRNOS:
        raise error
    cause = error.strerror or str(error)  # an encoder's OSError has no strerror
    return ImageResult(source, error=f"cannot write its output image: {cause.lower()}")


def _select_largest_boxes(boxes: Boxes) -> Boxes:
    """Return the box of each class that has the largest area, in the order of `boxes`."""
    areas = boxes.sizes.prod(axis=1)
    keep = np.zeros(len(boxes), bool)
    for class_id in set(boxes.class_ids.tolist()):
        class_areas = np.where(boxes.class_ids == class_id, areas, -np.inf)
        keep[class_areas.argmax()] = True
    return boxes[keep]
