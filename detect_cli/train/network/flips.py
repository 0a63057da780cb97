"""Find the classes that a horizontal flip preserves. It turns a left arrow into a right one."""

import numpy as np

MAX_CONFUSION_RATE = 0.3  # of the flipped crops of one class with any one other class
MIN_CROP_COUNT = 10  # flipped crops of a class, below which nothing is concluded


def count_confusions(class_ids: np.ndarray, class_logits: np.ndarray) -> np.ndarray:
    """Return the `(C, C)` counts by true and predicted class.

    Args:
        class_ids: `(N,)` true classes; -1 for a crop that is not counted.
        class_logits: `(N, C)` predictions.
    """
    counts = np.zeros((class_logits.shape[1],) * 2, int)
    if class_logits.size:
        keep = class_ids >= 0
        np.add.at(counts, (class_ids[keep], class_logits[keep].argmax(axis=1)), 1)
    return counts


def find_flip_invariant_classes(confusions: np.ndarray) -> np.ndarray:
    """Return the `(C,)` mask of the classes whose flipped crops keep their class.

    A mirrored pair is confused both by a network that has learned the difference, and by one that
    has not yet, so the test is valid at any time of training.

    Args:
        confusions: `(C, C)` counts of flipped crops by true and predicted class, from a network
            that has learned the classes from unflipped crops only.
    """
    crop_counts = confusions.sum(axis=1)
    is_confused = confusions > MAX_CONFUSION_RATE * crop_counts[:, None]
    np.fill_diagonal(is_confused, False)
    is_in_pair = is_confused.any(axis=0) | is_confused.any(axis=1)
    is_recognized = 2 * confusions.diagonal() > crop_counts
    return (crop_counts >= MIN_CROP_COUNT) & is_recognized & ~is_in_pair
