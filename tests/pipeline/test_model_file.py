import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from detect_cli import DetectError
from detect_cli.cli import main
from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.network.model import serialize_network
from detect_cli.pipeline.model_config import ModelConfig, NetworkConfig
from detect_cli.pipeline.model_file import (
    format_toml,
    list_bundled_models,
    list_referenced_files,
    load_model,
)
from detect_cli.utils.validation import list_settings
from tests.network.constant_networks import make_constant_network, save_network_model

VIEW = '[[views]]\ncascade = "mine.xml"\n'


@pytest.fixture(autouse=True)
def model_parts(tmp_path):
    shutil.copy(BUNDLED_DIRECTORY / "opencv/lbpcascade_frontalface.xml", tmp_path / "mine.xml")
    (tmp_path / "mine.npz").write_bytes(serialize_network(make_constant_network()))


def load_text(text):
    Path("model.toml").write_text(text, "utf-8")
    return load_model("model.toml")


def get_settings(model):
    configs = [model, *model.views, *model.networks]
    values = [getattr(config, field.name) for config in configs for field in list_settings(config)]
    return values, [path.resolve() for path in model.files[1:]]


def test_models_command_lists_source_and_license_of_each_model():
    lines = CliRunner().invoke(main, ["models"]).output.splitlines()[1:]
    names = list(list_bundled_models())
    assert [line.split()[0] for line in lines] == names
    for line, model in zip(lines, map(load_model, names), strict=True):
        assert model.source and model.source in line
        assert model.terms and model.terms in line
    assert "side views" in lines[names.index("car-side")]


def test_models_command_shows_defaults_of_named_model():
    lines = CliRunner().invoke(main, ["models", "face"]).output.splitlines()
    values = {caption: value.strip() for caption, value in (line.split("  ", 1) for line in lines)}
    assert (values["classes"], values["--wobble"], values["--min-score"]) == ("face", "2", "0.25")
    assert values["--min-size"] == "18 at 640x480, 18 at 1920x1080, 28 at 4000x3000"
    assert "non-commercial" in values["license"]


def test_misspelled_name_suggests_closest_model():
    with pytest.raises(DetectError, match="did you mean 'frontalface_alt'"):
        load_model("frontlface_alt")


def test_cascade_loads_sibling_model_file_only_if_referenced():
    Path("mine.toml").write_text("[tool.other]\nsetting = 1\n")
    assert load_model("mine.xml").object == "object"
    Path("mine.toml").write_bytes(("\ufeffobject = 'cat'\r\n\r\n" + VIEW).encode())
    assert load_model("mine.xml").object == "cat"


def test_cascade_ignores_model_file_of_similarly_named_cascade():
    shutil.copy(BUNDLED_DIRECTORY / "opencv/lbpcascade_silverware.xml", "old-mine.xml")
    Path("mine.toml").write_text("# not mine.xml\n" + VIEW.replace("mine", "old-mine"))
    assert load_model("mine.xml").files == [Path("mine.xml")]


def test_model_file_round_trips_every_setting():
    (view,) = load_model("mine.xml").views
    custom_view = replace(view, mirror=True, angle=9, weight=2, box_shift=(1, 0), box_size=(2, 3))
    network = NetworkConfig(Path("mine.npz"), make_constant_network())
    custom_network = replace(network, trust=3, half_margin_logit=-1, iou_threshold=0.7)
    strings = dict.fromkeys(("object", "note", "source", "terms"), 'a "b"\n\\\x7f é = 1')
    numbers = {"wobble": 1, "promising": 1, "scale_factor": 2, "min_size": 9, "overhang": 0.1}
    numbers |= {"radius": (1, 1), "min_score": 0, "calibration": (1e-7, 2)}
    custom_model = ModelConfig(
        "", Path(), (custom_view, view), (custom_network, network), **strings, **numbers
    )
    for model in (custom_model, *map(load_model, list_bundled_models())):
        text = format_toml(replace(model, path=Path("model.toml")))
        assert get_settings(load_text(text)) == get_settings(model)


@pytest.mark.parametrize(("min_size", "expected"), [(0, None), (0.1, 8), (9, 9)])
def test_format_1_migrates_zeros_and_small_min_size(min_size, expected):
    model = load_text(f"min_size = {min_size}\ncalibration = [0, 0]\n{VIEW}")
    assert (model.min_size, model.calibration) == (expected, None)


def test_format_1_keeps_all_settings():
    model = load_text(
        'format = 1\nobject = "cat"\nwobble = 2\noverhang = 0.2\nradius = [0.25, 0.4]\n'
        f"min_score = 0.7\ncalibration = [2, 3]\n{VIEW}mirror = true\nbox_size = [0.9, 1]\n"
    )
    assert (model.wobble, model.overhang, model.radius) == (2, 0.2, (0.25, 0.4))
    assert (model.min_score, model.calibration) == (0.7, (2, 3))
    assert (model.views[0].mirror, model.views[0].box_size) == (True, (0.9, 1))


def test_format_2_network_migrates_with_its_scoring_rules():
    model = load_text(f'format = 2\nnetwork = "mine.npz"\nthinning = 0.3\n{VIEW}')
    (config,) = model.networks
    assert (config.path, config.trust, config.half_margin_logit) == (Path("mine.npz"), 99, 4)
    assert (model.thinning, model.covered_weight, model.small_box_fraction) == (0.3, 0.1, 0)
    assert (model.normalize_levels, model.penalize_undersized) == (False, True)
    assert (model.window_belief, model.min_windows) == (0.5, 2)


def test_fingerprint_covers_network_file(tmp_path):
    paths = (save_network_model(make_constant_network(logit), tmp_path) for logit in (1, 2, 1))
    first, second, third = (load_model(path).fingerprint for path in paths)
    assert first == third != second


def test_corrupt_network_error_names_both_files(tmp_path):
    path = save_network_model(make_constant_network(), tmp_path)
    Path("net.npz").write_bytes(b"corrupt")
    with pytest.raises(DetectError, match=r"model.toml: .*net.npz: truncated"):
        load_model(path)


def test_referenced_files_include_network_and_cascade(tmp_path):
    path = save_network_model(make_constant_network(), tmp_path)
    expected = tmp_path / "net.npz", load_model("frontalface_alt").views[0].path
    assert list_referenced_files(path) == {str(part.resolve()) for part in expected}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("wobble = ", "not a TOML file"),
        ("wobble = 1", "views"),
        ("format = 4\n" + VIEW, "later release"),
        ("woble = 1\n" + VIEW, "unknown setting 'woble'"),
        ("wobble = 1.5\n" + VIEW, "wobble must be an integer, got 1.5"),
        ("min_score = nan\n" + VIEW, "min_score must be"),
        ("radius = 0.3\n" + VIEW, "pair of numbers"),
        ("network = 1\n" + VIEW, '"network" file name'),
        (VIEW + "mirror = 'yes'", "mirror must be a boolean"),
        (VIEW + "box_size = [0, 1]", r"box_size must be in \[0.05, 10\], got \[0, 1\]"),
        (VIEW + "[[networks]]\nnetwork = 'mine.npz'\ntrust = -1", "trust must be"),
        ('[[views]]\ncascade = "missing.xml"', "missing.xml: No such file"),
        (f"min_size = {10**400}\n" + VIEW, "min_size must be"),
        ("radius = " + "[" * 9000, "not a TOML file"),
        ("a." * 99_999 + "a = 1", "nested too deeply"),
    ],
    ids=lambda text: text[:20],
)
def test_invalid_model_file_error_names_file_and_cause(text, expected):
    with pytest.raises(DetectError, match=f"model.toml: .*{expected}"):
        load_text(text)
