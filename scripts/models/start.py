"""Rebuild one of the pretrained networks that trainings start from.

`tiny` and `medium` learn to localize and classify COCO's 80 classes; SOURCE is a directory with
images/, and labels/ in YOLO format. For `mobilenet`, SOURCE is `model.safetensors` of
timm/mobilenetv4_conv_small.e2400_r224_in1k, whose weights are imported unchanged.
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.network.model import BOX_DELTAS, Network, serialize_network
from detect_cli.structures.box_ops import centers_to_xywh
from detect_cli.train import ModelRecipe, Photo
from detect_cli.train.network.image_cache import ImageCache, ImageProposals
from detect_cli.train.network.initialization import (
    LOGIT_THRESHOLD,
    PRETRAINED_PATHS,
    create_layers,
    create_network,
    set_class_count,
)
from detect_cli.train.network.loop import train_steps
from detect_cli.train.network.optimization import NetworkTrainer
from detect_cli.train.network.sampler import RoISampler
from detect_cli.train.network.schedule import STEPS_PER_DRAW
from scripts.models import mobilenet
from scripts.utils import configure_training

CLASS_COUNT = 80
IMAGES_PER_CLASS = 1400
MIN_SIZE_RATIO = 0.21  # square root of an object's area over that of its image
MIN_PROPOSAL_RATIO = 0.7 * MIN_SIZE_RATIO
PROPOSALS_PER_IMAGE = 16
LOG_INTERVAL = 250  # steps
BATCH_SIZE = 256
OBJECT_FRACTION = 0.75
TINY_LAYERS = (4, 32, 4, 0), (3, 32, 1, 1), (3, 64, 2, 1), (3, 64, 1, 0)
TINY_INPUT_SIZE = 24
MOBILENET_HEAD = ((3, 256, 1, 0),)  # a dense layer over the body's 3x3 output
MOBILENET_INPUT_SIZE = 96
MOBILENET_CONTEXT_SCALE = 1.4  # its boxes are already refined, so more pixels go to the object
CACHE_BYTES = 8 << 30
MEDIUM_PATH = BUNDLED_DIRECTORY / "start.npz"  # from which `car` starts
CREDIT = """Pretrained weights. Made by scripts/models/start.py of detect-cli from COCO 2017 train
(Lin and others), whose labels are CC BY 4.0 and whose images keep their Flickr licenses."""
MOBILENET_CREDIT = """The body is MobileNetV4-Conv-Small (Qin and others) with the ImageNet weights
of timm (Wightman), which are Apache-2.0. Converted by scripts/models/start.py of detect-cli."""


def load_samples(coco_directory: Path) -> Iterator[Photo]:
    """Yield each image that has a large object of a class with under `IMAGES_PER_CLASS` images."""
    image_counts = np.zeros(CLASS_COUNT, int)
    image_paths = {path.stem: path for path in (coco_directory / "images").iterdir()}
    for label_path in sorted((coco_directory / "labels").iterdir()):
        rows = np.loadtxt(label_path, ndmin=2)
        rows = rows[rows[:, 3:].all(axis=1)]
        class_ids = rows[:, 0].astype(int)
        normalized_xywh = centers_to_xywh(rows[:, 1:3], rows[:, 3:])
        is_large = normalized_xywh[:, 2:].prod(axis=1) > MIN_PROPOSAL_RATIO**2
        if (image_counts[class_ids[is_large]] < IMAGES_PER_CLASS).any():
            image_counts[class_ids[is_large]] += 1
            image_path = image_paths[label_path.stem]
            xywh = normalized_xywh * np.tile(Photo(image_path).get_size(), 2)
            yield Photo(image_path, xywh, class_ids=class_ids)


def sample_random_proposals(sample: Photo) -> ImageProposals:
    """Return random boxes as proposals, since one cascade cannot propose 80 classes."""
    image = sample.load_image(color=True)
    rng = np.random.default_rng(int(Path(sample.name).stem))
    size_ratios = MIN_PROPOSAL_RATIO ** (1 - rng.random((PROPOSALS_PER_IMAGE, 1)) ** 1.5)
    image_size = np.array([image.width, image.height])
    margins = size_ratios / 3
    centers = image_size * rng.uniform(margins, 1 - margins, (PROPOSALS_PER_IMAGE, 2))
    min_size = MIN_SIZE_RATIO * image_size.prod() ** 0.5
    return ImageProposals(image, min_size, centers_to_xywh(centers, size_ratios * image_size))


def create_mobilenet(weights_path: Path) -> Network:
    """Return the last stage: the ImageNet body in `weights_path`, and a random head."""
    body = mobilenet.import_body(weights_path)
    head = create_layers(MOBILENET_HEAD, len(body[-1].biases), BOX_DELTAS.stop)
    context_scale = MOBILENET_CONTEXT_SCALE, MOBILENET_CONTEXT_SCALE
    return Network((*body, *head), MOBILENET_INPUT_SIZE, context_scale, LOGIT_THRESHOLD)


def pretrain_network(
    coco_directory: Path, initial: Network, step_count: int, learning_rate: float
) -> Network:
    """Return `initial` after training on `coco_directory`, without class logits."""
    network = set_class_count(initial, CLASS_COUNT)
    rng = np.random.default_rng(0)
    cache = ImageCache(CACHE_BYTES, sample_random_proposals, network)
    with ThreadPoolExecutor(2) as executor:
        cache.load_samples(load_samples(coco_directory), executor)
    object_count = cache.ground_truth.is_real.sum()
    print(f"{len(cache.original_sizes):,} images, {object_count:,} objects", flush=True)

    sampler = RoISampler(cache, network, ModelRecipe(), BATCH_SIZE, OBJECT_FRACTION)
    sampler.is_flip_invariant[:] = True
    batches = sampler.sample_batches(4, rng)
    trainer = NetworkTrainer(network, 0, batches, step_count, learning_rate)
    for step in range(LOG_INTERVAL, step_count + 1, LOG_INTERVAL):
        draws = range(LOG_INTERVAL // STEPS_PER_DRAW)
        losses = [train_steps(trainer, sampler, rng)[0] for _ in draws]
        print(f"step {step:,}, loss {np.mean(losses):.3f}", flush=True)
    return set_class_count(trainer.export_network(), 0)


def main() -> None:
    """Rebuild the network that the command line selects."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["tiny", "medium", "mobilenet"])
    parser.add_argument("source", type=Path, metavar="SOURCE")
    arguments = parser.parse_args()
    configure_training()
    tiny_path, mobilenet_path = PRETRAINED_PATHS
    if arguments.network == "tiny":
        initial = create_network(TINY_LAYERS, TINY_INPUT_SIZE)
        network = pretrain_network(arguments.source, initial, 4000, learning_rate=0.012)
        tiny_path.write_bytes(serialize_network(network, CREDIT))
    elif arguments.network == "medium":
        network = pretrain_network(arguments.source, create_network(), 30_000, learning_rate=0.006)
        MEDIUM_PATH.write_bytes(serialize_network(network, CREDIT))
    else:
        network = create_mobilenet(arguments.source)
        mobilenet_path.write_bytes(serialize_network(network, MOBILENET_CREDIT))


if __name__ == "__main__":
    main()
