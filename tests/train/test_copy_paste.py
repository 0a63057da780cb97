import numpy as np

from detect_cli.train import Photo
from detect_cli.train.data.copy_paste import make_copy_paste_samples


def test_copy_paste_labels_every_crop_and_no_distractor():
    gray_levels = [200, 210, 220, 230]
    crops = [Photo(np.full((20, 40), level, np.uint8)) for level in gray_levels]
    background = Photo(np.zeros((90, 90), np.uint8), [])
    levels_in_boxes = []
    for sample in make_copy_paste_samples(crops, [background], min_count=1, seed=0):
        pixels = sample.load_image().gray
        for x, y, width, height in sample.gt_boxes.astype(int):
            levels_in_boxes.append(np.unique(pixels[y : y + height, x : x + width]).tolist())
    assert sorted(levels_in_boxes) == [[level] for level in gray_levels]
