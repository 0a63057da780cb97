from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import pytest

from detect_cli.imaging import loading
from detect_cli.train import ModelRecipe, Photo, Recipe, train, train_model
from detect_cli.train.cascade import mining, trainer
from detect_cli.train.data.decoding import DecodedSample, decode_samples
from detect_cli.train.network.initialization import create_network

RECIPE = Recipe(features="channels", stage_sizes=(2, 2), copies=2, stage_negatives=200, pool=64)


@pytest.fixture
def decode_counts(monkeypatch):
    counts = Counter()
    load_image = loading.load_image

    def count_and_load(image, *arguments, **keywords):
        if isinstance(image, Path):
            counts[image] += 1
        return load_image(image, *arguments, **keywords)

    monkeypatch.setattr(loading, "load_image", count_and_load)
    return counts


@pytest.mark.parametrize("positives", ["coco.json", "crops"])
def test_train_decodes_each_image_once(data, decode_counts, positives):
    train(data / positives, data / "empty", RECIPE, jobs=1)
    assert list(decode_counts.values()) == [1] * 120


def test_train_gives_same_cascade_without_caches(data, decode_counts, monkeypatch):
    expected = train(data / "coco.json", recipe=RECIPE, jobs=1).cascade
    decode_counts.clear()
    monkeypatch.setattr(trainer, "MAX_DECODED_BYTES", 0)
    monkeypatch.setattr(mining, "MAX_CACHE_BYTES", 0)
    cascade = train(data / "coco.json", recipe=RECIPE, jobs=1).cascade
    assert min(decode_counts.values()) > 1
    assert cascade.nodes.tobytes() == expected.nodes.tobytes()
    assert cascade.stage_thresholds.tolist() == expected.stage_thresholds.tolist()


def test_decode_samples_respects_memory_limit_and_keeps_color(tmp_path):
    path = tmp_path / "red.png"
    cv2.imwrite(str(path), np.full((10, 10, 3), (0, 0, 255), np.uint8))
    background = Photo(path, [])
    first, second, third = (Photo(path) for _ in range(3))
    with ThreadPoolExecutor(1) as executor:
        samples = decode_samples([background, first, first, second, third], 200, executor)
    is_decoded = [isinstance(sample, DecodedSample) for sample in samples]
    assert is_decoded == [False, True, True, True, False]
    assert samples[1].load_image(color=True).color[0, 0].tolist() == [255, 0, 0]


def test_train_model_decodes_each_image_once(data, decode_counts):
    pytest.importorskip("optax")
    network = create_network([(8, 8, 1, 0)], input_size=8)
    train_model(data / "coco.json", data / "empty", ModelRecipe(effort=0.02), start=network, jobs=1)
    assert list(decode_counts.values()) == [1] * 120
