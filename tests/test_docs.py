"""The examples and links of the manual."""

import re
import shutil
from pathlib import Path

import pytest

from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.pipeline.model_config import ModelConfig, NetworkConfig, ViewConfig
from detect_cli.pipeline.model_file import load_model
from detect_cli.utils.validation import list_settings

ROOT = Path(__file__).parents[1]
PAGES = [
    *(ROOT / name for name in ("README.md", "CHANGELOG.md", "scripts/README.md")),
    *sorted((ROOT / "docs").glob("*.md")),
]


def read_code_blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def list_anchors(path):
    """Return the anchors that GitHub generates for the headings of a Markdown file."""
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/opencv.md"])
def test_python_examples_print_detected_face(page, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    for example in read_code_blocks(page, "python"):
        exec(example, {})
    assert re.search(r"\b1[78]\d\b", capsys.readouterr().out)  # the face's x coordinate


def test_pandas_and_supervision_example_keeps_every_box(monkeypatch):
    monkeypatch.chdir(ROOT)
    [example] = [code for code in read_code_blocks("docs/library.md", "python") if "pandas" in code]
    variables = {}
    exec(example, variables)
    boxes = variables["boxes"]
    assert variables["table"]["class"].tolist() == ["car"] * len(boxes) != []
    assert variables["detections"].box_area == pytest.approx(boxes.sizes.prod(axis=1))


def test_example_model_file_loads(tmp_path):
    shutil.copy(BUNDLED_DIRECTORY / "opencv" / "haarcascade_profileface.xml", tmp_path)
    (tmp_path / "model.toml").write_text(*read_code_blocks("docs/model-files.md", "toml"))
    assert [view.mirror for view in load_model(tmp_path / "model.toml").views] == [False, True]


@pytest.mark.parametrize("config_type", [ModelConfig, ViewConfig, NetworkConfig])
def test_model_file_page_lists_every_setting(config_type):
    text = (ROOT / "docs" / "model-files.md").read_text("utf-8")
    key_cells = " ".join(re.findall(r"^\| ([^|]*)\|", text, re.MULTILINE))
    names = [setting.name for setting in list_settings(config_type)]
    assert [name for name in names if f"`{name}`" not in key_cells] == []


def test_conversion_example_preserves_weak_classifier_count():
    shutil.copy(BUNDLED_DIRECTORY / "face-genki.xml", "old_style.xml")
    exec(*read_code_blocks("docs/cascades.md", "python"), {})
    assert load_model("new_style.xml").views[0].cascade.stage_sizes.sum() == 593


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_relative_links_and_anchors_resolve(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    for relative_path, anchor in links:
        target = page.parent / relative_path if relative_path else page
        assert target.exists(), relative_path
        if anchor:
            assert anchor in list_anchors(target)
