"""Compare a model's networks in float32 and in 8 bits: CPU time, output error and AP.

The 8-bit networks are calibrated on the training split, or on FDDB fold 1.
"""

import argparse
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from detect_cli import Detector
from detect_cli.evaluate import Benchmark, Fddb, Labelled, read_labels
from detect_cli.imaging.loading import load_image
from detect_cli.network.engine import InferenceEngine
from detect_cli.network.model import LOGIT, Network
from detect_cli.network.quantization import dequantize_network, quantize_network
from detect_cli.network.roi_align import ImagePyramid
from detect_cli.network.roi_head import compute_pixel_steps
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.model_file import load_model
from scripts.utils import print_table

CALIBRATION_IMAGE_COUNT = 64
CROPS_PER_IMAGE = 8
TIMED_CROP_COUNT = 12
ROUND_COUNT = 50


def extract_crops(model: ModelConfig, network: Network, paths: Sequence[Path]) -> np.ndarray:
    """Return the crops of windows that `model` accepts at any score, objects and background."""
    detector = Detector(model)
    rng = np.random.default_rng(0)
    crops = []
    for path in paths:
        xywh = rng.permutation(detector.windows(path).xywh)[:CROPS_PER_IMAGE]
        centers = xywh[:, :2] + xywh[:, 2:] / 2
        axes = np.eye(2) * np.sqrt(xywh[:, 2] * xywh[:, 3])[:, None, None]
        steps = compute_pixel_steps(axes, network)
        pyramid = ImagePyramid(load_image(path, color=True))
        crops.append(pyramid.extract_crops(centers, steps, network.input_size))
    return np.concatenate(crops)


def compare_networks(networks: Sequence[Network], crops: np.ndarray) -> list[float]:
    """Return each of two networks' microseconds per crop, the speedup, and the RMS logit error."""
    engines = [InferenceEngine(network) for network in networks]
    expected, actual = (engine.run_inference(crops)[:, LOGIT] for engine in engines)
    batch = crops[:TIMED_CROP_COUNT]
    seconds = np.empty((ROUND_COUNT, len(engines)))
    for round_index, engine_index in np.ndindex(seconds.shape):
        start_time = time.thread_time()
        engines[engine_index].run_inference(batch)
        seconds[round_index, engine_index] = time.thread_time() - start_time
    float_time, int8_time = (1e6 * seconds.min(axis=0) / len(batch)).tolist()
    rms_error = float(np.sqrt(np.mean((actual - expected) ** 2)))
    return [float_time, int8_time, float_time / int8_time, rms_error]


def compute_average_precision(model: ModelConfig, benchmark: Benchmark) -> float:
    """Return the AP of `model` on `benchmark`, in percentage points."""
    detector = Detector(model, min_score=0)
    detections = {name: detector.detect(path) for name, path in benchmark.images.items()}
    return 100 * benchmark.score(detections).average_precision


def main() -> None:
    """Print the comparison for the model and data set on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a bundled model's name, or a model file")
    parser.add_argument("data", type=Path, help="FDDB's directory (folds 6-10), or labels")
    parser.add_argument("--category", action="append", default=[])
    parser.add_argument("--split", help="the split to evaluate")
    arguments = parser.parse_args()
    benchmark: Benchmark
    calibration: Benchmark
    if (arguments.data / "FDDB-folds").is_dir():
        calibration = Fddb(arguments.data, [1])
        benchmark = Fddb(arguments.data, range(6, 11))
    else:
        calibration = Labelled(read_labels(arguments.data, arguments.category, "train"))
        benchmark = Labelled(read_labels(arguments.data, arguments.category, arguments.split))
    calibration_paths = list(calibration.images.values())[:CALIBRATION_IMAGE_COUNT]
    test_paths = list(benchmark.images.values())[:CALIBRATION_IMAGE_COUNT]

    model = load_model(arguments.model)
    float_configs, int8_configs, rows = [], [], []
    for config in model.networks:
        network = dequantize_network(config.network)
        quantized = quantize_network(network, extract_crops(model, network, calibration_paths))
        float_configs.append(replace(config, network=network))
        int8_configs.append(replace(config, network=quantized))
        crops = extract_crops(model, network, test_paths)
        rows.append([config.path.name, *compare_networks([network, quantized], crops)])
    header = ["", "float32", "8-bit", "speedup", "RMS logit error"]
    print_table("Microseconds of CPU time per crop", header, rows)

    models = [replace(model, networks=tuple(each)) for each in (float_configs, int8_configs)]
    precisions = [compute_average_precision(each, benchmark) for each in models]
    print_table(f"AP on {len(benchmark.images)} images", ["float32", "8-bit"], [precisions])


if __name__ == "__main__":
    main()
