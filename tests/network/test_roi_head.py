import numpy as np
import pytest

from detect_cli.imaging.loading import load_image
from detect_cli.network.roi_align import ImagePyramid
from detect_cli.network.roi_head import RoIHead
from tests.network.constant_networks import make_constant_network


@pytest.mark.parametrize("box_count", [0, 2, 400])
@pytest.mark.parametrize("class_logits", [(), (1.5, -2.0, 0.25)])
def test_predict_boxes_separates_landmarks_and_class_logits(box_count, class_logits):
    network = make_constant_network(
        landmarks=[(0.25, -0.5)], flip_indices=(0,), class_logits=class_logits
    )
    pyramid = ImagePyramid(load_image(np.zeros((50, 50), np.uint8)))
    xywh = np.tile([10.0, 10.0, 20.0, 20.0], (box_count, 1))
    predictions = RoIHead(network, thread_count=2).predict_boxes(pyramid, xywh, np.eye(2))
    assert predictions.landmarks.tolist() == [[[25, 10]]] * box_count
    assert predictions.class_logits.shape == (box_count, len(class_logits))
    assert predictions.class_logits.tolist() == [list(class_logits)] * box_count
