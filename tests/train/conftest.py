import json

import cv2
import numpy as np
import pytest

from tests.synthetic_images import draw_clutter, draw_sign_image

IMAGE_COUNT = 60


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    """Synthetic signs: labeled `photos/`, their `crops/`, and `empty/` background images."""
    directory = tmp_path_factory.mktemp("signs")
    for name in ("crops", "photos", "empty"):
        (directory / name).mkdir()
    rng = np.random.default_rng(0)
    opencv_lines = []
    fddb_lines = []
    coco = {"images": [], "annotations": [], "categories": [{"id": 1, "name": "sign"}]}
    for index in range(IMAGE_COUNT):
        pixels, box = draw_sign_image(rng)
        x, y, width, height = box
        cv2.imwrite(str(directory / f"photos/{index}.png"), pixels)
        cv2.imwrite(str(directory / f"crops/{index}.png"), pixels[y : y + height, x : x + width])
        cv2.imwrite(str(directory / f"empty/{index}.png"), draw_clutter(rng))
        opencv_lines.append(f"photos/{index}.png 1 {x} {y} {width} {height}\n")
        fddb_lines.append(f"photos/{index}\n1\n{x} {y} {width} {height} 1\n")
        coco["images"].append({"id": index, "file_name": f"photos/{index}.png"})
        coco["annotations"].append({"image_id": index, "category_id": 1, "bbox": box})
    (directory / "info.dat").write_text("".join(opencv_lines))
    (directory / "fddb.txt").write_text("".join(fddb_lines))
    (directory / "coco.json").write_text(json.dumps(coco))
    return directory
