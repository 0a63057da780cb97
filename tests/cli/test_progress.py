"""Progress messages and the closing summary."""

import logging
import time

from PIL import Image

from detect_cli.cli.progress import log_heartbeat


def test_heartbeat_logs_after_silent_interval(caplog):
    with caplog.at_level(logging.INFO, "detect_cli"), log_heartbeat(0.01):
        deadline = time.monotonic() + 60
        while "still running" not in caplog.text:
            assert time.monotonic() < deadline


def test_summary_reports_min_size_raised_by_large_image(run_detect):
    Image.new("L", (4000, 2000)).save("a.png")
    arguments = "a.png", "-m", "lbp_frontalface"
    assert "scanned with --min-size 48 " in run_detect(*arguments).stderr
    assert "min-size" not in run_detect(*arguments, "--min-size", 99).stderr


def test_min_score_above_one_is_rejected_for_probabilities(write_images, run_detect):
    write_images("a.jpg")
    assert "scores probabilities" in run_detect("a.jpg", "--min-score", 4, status=2).stderr
    run_detect("a.jpg", "--min-score", 4, "--merge", "meanshift")
