"""The state of a run, as `--resume` uses it."""

from dataclasses import replace
from pathlib import Path

import pytest

from detect_cli.batch.run_state import open_state
from detect_cli.errors import DetectError
from detect_cli.structures.boxes import Boxes
from detect_cli.structures.results import ImageResult, ImageSource

OUTPUT_PATH = Path("out.txt")
STATE_PATH = Path("out.txt.detect-partial")
SETTINGS = {"seed": 1}
SOURCES = [ImageSource("", name, name, "1", real_path=name) for name in ("a", "b\udcff\n", "c")]
BOXES = Boxes.from_columns(
    [0.1, 0.2, 1 / 3, 2.0],
    scores=[1e-9],
    beliefs=[0.3],
    landmarks=[[[1, 1 / 7]]],
    class_ids=[1],
    classes=["car", "face"],
)
RESULTS = [ImageResult(source, 4, 3, BOXES) for source in SOURCES]


def convert_to_comparable(results):
    records = []
    for result in results:
        columns = {name: column.tolist() for name, column in result.boxes.get_columns().items()}
        records.append((result.source, result.width, result.height, columns, result.boxes.classes))
    return records


def list_remaining_sources(state, sources):
    return [source for source in sources if not state.find_entry(source)]


@pytest.fixture
def state_content():
    with open_state(OUTPUT_PATH, SETTINGS, resume=False) as state:
        for result in RESULTS:
            state.append_result(result, origin=None)
        return STATE_PATH.read_bytes()


def test_state_truncated_at_any_byte_resumes_to_same_results(state_content):
    for length in range(len(state_content) + 1):
        truncated = state_content[:length]
        STATE_PATH.write_bytes(truncated)
        completed_count = sum(line in truncated for line in state_content.splitlines()[2:])
        with open_state(OUTPUT_PATH, SETTINGS, resume=True) as state:
            assert list_remaining_sources(state, SOURCES) == SOURCES[completed_count:]
            offsets = [entry.offset for entry in state.entries.values()]
            offsets += [state.append_result(result, None) for result in RESULTS[completed_count:]]
            results = map(state.read_result, offsets, SOURCES, strict=True)
            assert convert_to_comparable(results) == convert_to_comparable(RESULTS)
        assert not STATE_PATH.exists()


def test_resume_repeats_only_changed_image(state_content):
    STATE_PATH.write_bytes(state_content)
    sources = [SOURCES[0], replace(SOURCES[1], version="2"), SOURCES[2]]
    with open_state(OUTPUT_PATH, SETTINGS, resume=True) as state:
        assert list_remaining_sources(state, sources) == [sources[1]]


def test_resume_rejects_changed_settings_and_keeps_state(state_content):
    STATE_PATH.write_bytes(state_content)
    with (
        pytest.raises(DetectError, match="seed was 1, now 2"),
        open_state(OUTPUT_PATH, {"seed": 2}, resume=True),
    ):
        pass
    assert STATE_PATH.read_bytes() == state_content


def test_state_rejects_concurrent_run_with_same_output():
    with (
        open_state(OUTPUT_PATH, {}, resume=False),
        pytest.raises(DetectError, match="another run"),
        open_state(OUTPUT_PATH, {}, resume=False),
    ):
        pass
