from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from detect_cli.pipeline.model_file import load_model
from detect_cli.train import Photo
from detect_cli.train.data.size_range import ObjectSizeRange


def test_size_range_matches_worked_example():
    # The square roots of the areas are 400 for the image and 50 for the object.
    sample = Photo(np.zeros((200, 800), np.uint8), [[0, 0, 100, 25]])
    with ThreadPoolExecutor(1) as executor:
        size_range = ObjectSizeRange.from_samples([sample], executor)
    square_model = load_model("frontalface_alt")
    wide_view = replace(square_model.views[0], box_size=(1, 0.25))
    model = size_range.configure_model(replace(square_model, views=(wide_view,)))
    assert model.views[0].min_size == 0.8 * 100
    assert model.min_share == 0.8 * 50 / 400
    assert model.megapixels == 2
