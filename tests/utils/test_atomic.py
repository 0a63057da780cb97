import os
from pathlib import Path

import pytest

from detect_cli.errors import DetectError
from detect_cli.utils.atomic import check_inputs_not_overwritten


@pytest.mark.parametrize("output", ["input", "./input", "new/../input", "hard_link"])
def test_overwrite_check_matches_any_path_to_input(output):
    Path("input").touch()
    os.link("input", "hard_link")
    with pytest.raises(DetectError, match=f"writing {output} would overwrite the input input"):
        check_inputs_not_overwritten(["absent", output], ["missing", Path("input")])
    with Path("input").open() as file, pytest.raises(DetectError, match="redirected"):
        check_inputs_not_overwritten([output], [file.fileno()])


def test_overwrite_check_matches_only_same_regular_file():
    Path("input").touch()
    Path("copy").touch()
    outputs = ["copy", "absent", os.devnull]
    inputs = ["absent", os.devnull, "a\0", "input"]
    # The only conflict is with the last input, so any false match changes the message.
    with pytest.raises(DetectError, match=r"^writing input would overwrite the input input$"):
        check_inputs_not_overwritten(["input", *outputs], inputs)
