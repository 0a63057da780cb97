"""The ownership rule for trained models and checkpoints."""

import hashlib
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from click.testing import CliRunner
from matplotlib.figure import Figure

from detect_cli.cascade import write_cascade
from detect_cli.cli import main
from detect_cli.errors import DetectError
from detect_cli.network.model import serialize_network
from detect_cli.pipeline.model_file import load_model
from detect_cli.train import checkpoint
from detect_cli.train.model_files import ERROR_GRID_PURPOSE, lock_model
from detect_cli.train.result import TrainingResult
from detect_cli.utils.ownership import NotOwnedError
from detect_cli.visualization import plots


def make_result(output, cascade_count=1):
    model = load_model("face" if output.endswith(".toml") else "frontalface_alt")
    return TrainingResult(
        SimpleNamespace(model=replace(model, views=model.views[:1] * cascade_count))
    )


def save_model(output, comment="", cascade_count=1):
    return make_result(output, cascade_count).save(output, comment=comment)


def save_release_model():
    """Write m.toml and its parts in the format of version 0.2.0."""
    model = make_result("m.toml").model
    view = replace(model.views[0], path=Path("m-1.npz"))
    text = 'format = 2\nnetwork = "m-network.npz"\n\n[[views]]\ncascade = "m-1.npz"\n'
    digest = hashlib.sha256(text.encode()).hexdigest()[:16]
    signature = f"# Training replaces this file only while it is unedited: {digest}\n"
    Path("m.toml").write_text(signature + text, "utf-8")
    write_cascade(view.cascade, view.path)
    Path("m-network.npz").write_bytes(serialize_network(model.networks[0].network))
    Figure().savefig("m-mistakes.jpg")


def read_files(directory="."):
    return {path.name: path.read_bytes() for path in Path(directory).iterdir() if path.is_file()}


def assert_rejected(output, name):
    expected = read_files()
    with pytest.raises(NotOwnedError, match=name):
        save_model(output, "new")
    assert read_files() == expected


@pytest.mark.parametrize("output", ["m.toml", "m.xml", "m.npz"])
def test_unmodified_model_is_replaced_and_modified_model_is_not(output):
    Path(output).touch()
    save_model(output, "first")
    first = read_files()
    save_model(output, "second")
    second = read_files()
    assert second.keys() == first.keys()
    for name, content in second.items():
        assert content != first[name]
        Path(name).write_bytes(content + b"\n")
        assert_rejected(output, name)
        Path(name).write_bytes(content)


@pytest.mark.parametrize(
    ("output", "name"), [("m.xml", "m.xml"), ("m.toml", "m-2.npz"), ("m.toml", "m-mistakes.jpg")]
)
def test_user_file_is_not_replaced(output, name):
    Path(name).write_text("user data")
    assert_rejected(output, name)
    Path(name).unlink()
    save_model(output)
    Path(name).write_text("user data")
    assert_rejected(output, name)


def test_parts_of_another_model_are_not_replaced():
    save_model("m.toml")
    assert_rejected("m-1.npz", "m-1.npz")
    assert_rejected("m.xml", "m.toml")
    save_model("other.toml", "other")
    shutil.copy("other-network.npz", "m-network.npz")
    assert_rejected("m.toml", "m-network.npz")


def test_copied_model_with_error_grid_is_replaced_and_obsolete_parts_are_removed():
    save_model("old/m.toml", cascade_count=2)
    plots.save_figure(Figure(), Path("old/m-mistakes.jpg"), purpose=ERROR_GRID_PURPOSE)
    shutil.copytree("old", "new")
    save_model("new/m.toml")
    assert read_files("old").keys() - read_files("new").keys() == {"m-2.npz"}


def test_release_model_is_backed_up_once_and_replaced():
    save_release_model()
    expected = read_files()
    save_model("m.toml", "first")
    save_model("m.toml", "second")
    assert read_files("m.toml.backup-1") == expected
    names = {path.name for path in Path().iterdir()}
    assert names == {"m.toml", "m-1.npz", "m-network.npz", "m.toml.backup-1"}


def test_release_model_does_not_own_parts_that_it_does_not_reference():
    save_release_model()
    shutil.copy("m-1.npz", "m-2.npz")
    assert_rejected("m.toml", "m-2.npz")


KILLED_SAVE = """
import os, sys
from pathlib import Path
from detect_cli.train.model_files import lock_model

remaining, replace = int(sys.argv[1]), Path.replace

def replace_then_exit(source, target):
    global remaining
    replace(source, target)
    remaining -= 1
    if remaining == 0:
        os._exit(9)

Path.replace = replace_then_exit
with lock_model(Path("m.toml")) as writer:
    contents = {Path("m-1.npz"): b"cascade", Path("m-network.npz"): b"network"}
    writer.write_files('[[views]]\\ncascade = "m-1.npz"\\n', contents)
"""


@pytest.mark.parametrize("rename_count", [1, 2, 3])
@pytest.mark.parametrize("previous", ["none", "current", "release"])
def test_save_succeeds_after_process_was_killed_between_renames(previous, rename_count):
    if previous == "current":
        save_model("m.toml", cascade_count=2)
    elif previous == "release":
        save_release_model()
    assert subprocess.run([sys.executable, "-c", KILLED_SAVE, str(rename_count)]).returncode == 9
    save_model("m.toml")
    assert read_files().keys() == {"m.toml", "m-1.npz", "m-network.npz"}
    assert len(load_model("m.toml").networks) == 1


def run_rejected_training(output):
    result = CliRunner().invoke(main, ["train", "--positives", ".", "-o", output])
    assert result.exit_code == 2
    return result.stderr


@pytest.mark.parametrize("output", ["m.xml", "m.npz"])
def test_second_concurrent_training_is_rejected(output):
    with lock_model(Path("m.xml")):
        assert "another run is writing m.toml" in run_rejected_training(output)
        with pytest.raises(DetectError, match="another run"):
            save_model(output)
    assert not any(Path().iterdir())


def test_user_file_at_checkpoint_path_is_preserved():
    path = Path("n.xml.partial")
    path.write_text("user data")
    assert "n.xml.partial" in run_rejected_training("n.xml")
    with pytest.raises(NotOwnedError):
        checkpoint.save_arrays(path, "fingerprint", {})
    checkpoint.remove_files(path)
    assert read_files() == {path.name: b"user data"}


def test_checkpoint_directory_keeps_user_files():
    directory = Path("m.toml.partial")
    checkpoint.save_arrays(directory / "cascade-0", "fingerprint", {})
    (directory / "network").write_text("user data")
    with pytest.raises(NotOwnedError, match="network"):
        checkpoint.check_ownership(directory, is_directory=True)
    checkpoint.remove_files(directory)
    assert read_files(directory) == {"network": b"user data"}


def test_corrupt_checkpoint_is_never_resumed():
    path, arrays = Path("state"), {"sums": np.arange(3)}
    checkpoint.save_arrays(path, "abc", arrays)
    assert checkpoint.load_arrays(path, "abc")["sums"].tolist() == [0, 1, 2]
    assert checkpoint.load_arrays(path, "other") is None
    content = path.read_bytes()
    for index in range(45, len(content), 3):  # The first 45 bytes identify the file type.
        flipped = content[:index] + bytes([content[index] ^ 1]) + content[index + 1 :]
        for corrupt in (content[:index], flipped):
            path.write_bytes(corrupt)
            assert checkpoint.load_arrays(path, "abc") is None
    for other_arrays in ({}, {"sums": np.zeros((2, 2))}):
        with path.open("wb") as file:
            np.savez(file, fingerprint="abc", **other_arrays)
        assert checkpoint.load_arrays(path, "abc") is None
    checkpoint.save_arrays(path, "abc", arrays)
    assert checkpoint.load_arrays(path, "abc") is not None


def test_several_networks_are_saved_and_obsolete_ones_are_removed():
    model = load_model("face")
    result = TrainingResult(SimpleNamespace(model=replace(model, networks=model.networks[-1:] * 3)))
    Path("m-network-2.npz").write_text("user data")
    with pytest.raises(NotOwnedError, match="m-network-2"):
        result.save("m.toml")
    Path("m-network-2.npz").unlink()
    networks = load_model(result.save("m.toml")).networks
    expected = ["m-network-1.npz", "m-network-2.npz", "m-network.npz"]
    assert [config.path.name for config in networks] == expected
    save_model("m.toml")
    assert read_files().keys() == {"m.toml", "m-1.npz", "m-network.npz"}
