"""Directory names for the crops of each class."""

import ntpath
import random
from pathlib import Path

import pytest

from detect_cli.batch.class_directories import assign_class_directories
from detect_cli.imaging.discovery import find_images

FRAGMENTS = ["a", "A", ".", "..", "/", "\\", " ", "_", "~2", ":", "\0", "\n", "nul", "recycler"]
FRAGMENTS += ["\N{GRINNING FACE}" * 70, "写真"]


def test_valid_class_name_keeps_its_directory_name():
    expected = {"a/b": "a_b~2/", "a_b": "a_b/", "traffic light": "traffic light/", "con": "_con/"}
    assert assign_class_directories(tuple(expected)) == expected


@pytest.mark.parametrize("seed", range(3))
def test_any_class_names_give_distinct_portable_visible_directories(seed):
    rng = random.Random(seed)
    classes = ["".join(rng.choices(FRAGMENTS, k=rng.randint(1, 3))) for _ in range(200)]
    prefixes = assign_class_directories(tuple(dict.fromkeys(classes)))
    names = [prefix.removesuffix("/") for prefix in prefixes.values()]
    assert len({name.casefold() for name in names}) == len(set(classes))
    for name in names:
        assert not ntpath.isreserved(name)
        assert ntpath.basename(name) == name
        Path("crops", name).mkdir(parents=True)
        Path("crops", name, "a-1.jpg").touch()
    assert len(list(find_images("crops"))) == len(names)
