"""`detect` as a process: signals, pipes, limits, first runs and clusters."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from detect_cli import Detector

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses signals and /proc")

IMAGE_NAMES = [f"{index}.jpg" for index in range(6)]
STATE_PATH = Path("out.txt.detect-partial")
STDIN_ARGUMENTS = ("--files-from", "-", "-o", "out.txt")
LOOPBACK_OPTIONS = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}

INTERRUPTED_UPDATE_SCRIPT = """
import os, resource, signal
from detect_cli.cli import main, progress

def interrupt_run(reporter, result):
    if {is_killed}:
        signal.raise_signal(signal.SIGKILL)
    resource.setrlimit(resource.RLIMIT_FSIZE, [os.stat("out.txt.detect-state").st_size + 50] * 2)

progress.ProgressReporter.record_result = interrupt_run
main()
"""


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def wait_for_records(count):
    wait_until(lambda: STATE_PATH.exists() and STATE_PATH.read_bytes().count(b"\n") > count)


def send_names(process, names):
    process.stdin.write("".join(f"{name}\n" for name in names).encode())
    process.stdin.flush()


def wait_for_exit(process, status=0):
    output, stderr = process.communicate(timeout=600)  # an emulated CPU compiles for minutes
    assert process.returncode == status, stderr
    assert b"Traceback" not in stderr
    return output, stderr


def read_files(directory):
    """Return the bytes of each file except the manifest, by name."""
    paths = (path for path in Path(directory).iterdir() if path.name != ".detect-pictures")
    return {path.name: path.read_bytes() for path in paths}


def read_process_status(process, key):
    lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(key))


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_interrupted_run_keeps_previous_output_and_resumes(
    name, write_images, start_process, run_detect
):
    write_images(*IMAGE_NAMES)
    expected = run_detect(*IMAGE_NAMES).stdout
    Path("out.txt").write_text("previous")
    process = start_process("run", *STDIN_ARGUMENTS, "-j", 2)
    send_names(process, IMAGE_NAMES[:3])
    wait_for_records(3)
    process.send_signal(signal.Signals[name])
    assert process.wait(60) == -signal.Signals[name]
    assert b"Traceback" not in process.stderr.read()
    assert Path("out.txt").read_text() == "previous"

    file_list = "\n".join(IMAGE_NAMES)
    rejection = run_detect(*STDIN_ARGUMENTS, "--resume", "--seed", 1, stdin=file_list, status=2)
    assert "seed was 0, now 1" in rejection.stderr
    # Corrupt a completed image without changing its version: reading it again would fail.
    original_status = Path(IMAGE_NAMES[0]).stat()
    Path(IMAGE_NAMES[0]).write_bytes(bytes(original_status.st_size))
    os.utime(IMAGE_NAMES[0], ns=(original_status.st_atime_ns, original_status.st_mtime_ns))
    assert (
        "6 of 6 images" in run_detect(*STDIN_ARGUMENTS, "--resume", "-j", 1, stdin=file_list).stderr
    )
    assert Path("out.txt").read_text() == expected
    assert not STATE_PATH.exists()


@pytest.mark.parametrize("options", [(), ("--draw", "drawn")])
def test_run_on_full_disk_keeps_previous_output_and_resumes(
    options, write_images, start_process, run_detect
):
    import resource

    write_images(*IMAGE_NAMES)
    expected = run_detect(*IMAGE_NAMES).stdout
    Path("out.txt").write_text("previous")
    process = start_process("run", *STDIN_ARGUMENTS, *options)
    send_names(process, IMAGE_NAMES[:2])
    wait_for_records(2)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, [STATE_PATH.stat().st_size + 50] * 2)
    send_names(process, IMAGE_NAMES[2:])
    assert process.wait(60) == 2
    assert b"--resume" in process.stderr.read()
    assert Path("out.txt").read_text() == "previous"
    run_detect(*STDIN_ARGUMENTS, *options, "--resume", stdin="\n".join(IMAGE_NAMES))
    assert Path("out.txt").read_text() == expected


@pytest.mark.parametrize("failure", ["kill", "full disk"])
def test_interrupted_update_keeps_previous_output_and_continues(failure, write_images, run_detect):
    write_images(*IMAGE_NAMES)
    expected = run_detect(*IMAGE_NAMES, "--crop", "fresh").stdout
    options = "-o", "out.txt", "--crop", "crops", "--update"
    run_detect(IMAGE_NAMES[0], *options)
    previous = Path("out.txt").read_text()
    script = INTERRUPTED_UPDATE_SCRIPT.format(is_killed=failure == "kill")
    process = subprocess.run([sys.executable, "-c", script, "run", *IMAGE_NAMES, *options])
    assert process.returncode == (-signal.SIGKILL if failure == "kill" else 2)
    assert Path("out.txt").read_text() == previous
    assert "2 unchanged" in run_detect(*IMAGE_NAMES, *options).stderr
    assert Path("out.txt").read_text() == expected
    assert read_files("crops") == read_files("fresh")


@pytest.mark.parametrize("jobs", [1, 2])
def test_piped_list_streams_and_closed_stdout_exits_silently(jobs, write_images, start_process):
    write_images("a.jpg", "b.jpg")
    process = start_process("run", "--files-from", "-", "--format", "names", "-q", "-j", jobs)
    send_names(process, ["a.jpg"])
    assert process.stdout.readline() == b"a.jpg\n"
    # With one job there are the main thread and one worker. QEMU adds a thread.
    single_job_thread_count = 3 if sys.executable.endswith("emulated") else 2
    if jobs == 1:
        wait_until(lambda: read_process_status(process, "Threads") == single_job_thread_count)
    else:
        wait_until(lambda: read_process_status(process, "Threads") != single_job_thread_count)
    process.stdout.close()
    send_names(process, ["b.jpg"])
    assert process.wait(60) == -signal.SIGPIPE
    assert process.stderr.read() == b""


def test_file_list_resolves_same_files_in_ascii_locale(write_images, start_process):
    write_images("é.jpg")
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    process = start_process("run", "--files-from", "-", "--format", "names", env=environment)
    send_names(process, ["é.jpg"])
    assert wait_for_exit(process)[0].decode() == "é.jpg\n"


def test_full_stdout_gives_one_error_message(write_images, start_process):
    write_images("a.jpg")
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    with Path("/dev/full").open("wb") as full_device:
        process = start_process("run", "a.jpg", "-q", stdout=full_device, env=environment)
        _, stderr = wait_for_exit(process, status=2)
    assert stderr == b"Error: No space left on device\n"


def test_50_megapixel_image_gives_face_without_tiny_boxes_under_1_gb(sample_path, start_process):
    image = Image.open(sample_path).crop((0, 0, 512, 384))
    image = image.resize((8192, 6144), Image.Resampling.BILINEAR)
    image.save("a.jpg")
    image.save("a.bmp")
    process = start_process(
        "run", "--files-from", "-", "--format", "jsonl", "-j", 1, "--draw", "drawn"
    )
    for name in ("a.jpg", "a.bmp"):
        send_names(process, [name])
        face, *other_boxes = json.loads(process.stdout.readline())["detections"]
        assert (face["x"] + face["width"] / 2) / 16 == pytest.approx(224, abs=12)
        assert all(box["width"] > image.width / 20 for box in other_boxes)
        Path(name).unlink()
    assert read_process_status(process, "VmHWM") < 10**6


def list_imported_modules(start_process, *arguments):
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    _, stderr = wait_for_exit(start_process(*arguments, env=environment))
    return {line.split("|")[-1].strip() for line in stderr.decode().splitlines()}


def test_help_imports_no_heavy_library(start_process):
    imported = list_imported_modules(start_process, "--help")
    assert "click" in imported
    assert not imported & {"numpy", "cv2", "numba", "PIL"}


def test_single_image_run_imports_only_required_libraries(sample_path, start_process):
    wait_for_exit(start_process("run", sample_path))  # fills the kernel cache
    imported = list_imported_modules(start_process, "run", sample_path)
    assert "numpy" in imported
    assert not imported & {"numba", "tqdm", "pillow_heif", "distributed", "scipy", "matplotlib"}
    assert "numpy.ma" not in imported
    assert "detect_cli.batch.store" not in imported


def test_concurrent_first_runs_leave_valid_kernel_cache(write_images, start_process, run_detect):
    write_images("a.jpg")
    arguments = "a.jpg", "-m", "frontalface_alt", "--wobble", 0
    expected = run_detect(*arguments).stdout_bytes
    environment = os.environ | {"DETECT_CACHE_DIR": str(Path("cache").absolute())}
    verbose_process = start_process("run", *arguments, env=environment)
    quiet_process = start_process("run", *arguments, "-q", env=environment)
    output, stderr = wait_for_exit(verbose_process)
    assert wait_for_exit(quiet_process) == (expected, b"")
    assert output == expected
    assert b"ompiling" in stderr
    output, stderr = wait_for_exit(start_process("run", *arguments, env=environment))
    assert output == expected
    assert b"ompiling" not in stderr


def test_run_succeeds_without_writable_cache_directory(write_images, start_process, run_detect):
    write_images("a.jpg")
    arguments = "a.jpg", "-m", "frontalface_alt", "--wobble", 0
    # Even root cannot create a directory under a file.
    variables = ("HOME", "XDG_CACHE_HOME", "DETECT_CACHE_DIR")
    unwritable_directories = dict.fromkeys(variables, str(Path("a.jpg/home").absolute()))
    output, _ = wait_for_exit(
        start_process("run", *arguments, env=os.environ | unwritable_directories)
    )
    assert output == run_detect(*arguments).stdout_bytes


def test_cluster_matches_local_run_after_losing_worker(write_images, start_process, run_detect):
    distributed = pytest.importorskip("distributed")
    names = [f"{index}.jpg" for index in range(64)]
    write_images(*names, "caf\udce9.jpg")
    Path("bad.jpg").touch()
    arguments = ".", "--format", "jsonl", "-o", "out.txt"
    run_detect(*arguments, "-j", 1, "--crop", "local", status=1)
    expected = Path("out.txt").read_bytes()
    Path("out.txt").unlink()

    with distributed.LocalCluster(n_workers=0, **LOOPBACK_OPTIONS) as cluster:
        address = cluster.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny"]
        command += ["--nthreads=1", "--host=127.0.0.1", "--no-dashboard"]
        command += ["--dashboard-address=127.0.0.1:0"]
        workers = [subprocess.Popen(command, cwd="/")]
        try:
            process = start_process("run", *arguments, "--scheduler", address, "--crop", "remote")
            wait_for_records(8)
            workers[0].kill()
            assert not Path("out.txt").exists()
            workers.append(subprocess.Popen(command, cwd="/"))
            wait_for_exit(process, status=1)
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert Path("out.txt").read_bytes() == expected
    assert read_files("remote") == read_files("local")


def test_exception_on_cluster_fails_only_its_image(write_images, run_jsonl, monkeypatch):
    distributed = pytest.importorskip("distributed")
    write_images(*IMAGE_NAMES)  # they fit into one task
    Image.new("L", (50, 50)).save(IMAGE_NAMES[2])
    expected = run_jsonl(*IMAGE_NAMES)
    expected[2] = {"image": IMAGE_NAMES[2], "error": "processing failed (RuntimeError: injected)"}
    detect = Detector.detect

    def detect_or_fail(detector, image):
        if image.width == 50:
            raise RuntimeError("injected")
        return detect(detector, image)

    monkeypatch.setattr(Detector, "detect", detect_or_fail)  # the worker runs in this process
    options = {"n_workers": 1, "threads_per_worker": 1, "processes": False} | LOOPBACK_OPTIONS
    with distributed.LocalCluster(**options) as cluster:
        assert (
            run_jsonl(*IMAGE_NAMES, "--scheduler", cluster.scheduler_address, status=1) == expected
        )


def test_unreachable_scheduler_is_reported(write_images, run_detect):
    dask = pytest.importorskip("dask")
    write_images("a.jpg")
    short_timeout = {"distributed.comm.timeouts.connect": "200ms"}
    with socket.socket() as reserved_socket, dask.config.set(short_timeout):
        reserved_socket.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved_socket.getsockname()[1]}"
        assert "cannot connect" in run_detect("a.jpg", "--scheduler", address, status=2).stderr


@pytest.fixture
def scheduler():
    """Yield the process and the loopback address of a scheduler without workers."""
    pytest.importorskip("distributed")
    command = [sys.executable, "-m", "distributed.cli.dask_scheduler", "--scheduler-file=s.json"]
    command += ["--host=127.0.0.1", "--port=0", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: Path("s.json").exists() and Path("s.json").stat().st_size)
            yield process, json.loads(Path("s.json").read_text())["address"]
        finally:
            process.kill()


@pytest.mark.parametrize(
    "delay_seconds", [0.2, 3], ids=["while reconnecting", "after connect timeout"]
)
def test_scheduler_exit_between_submissions_is_reported(
    delay_seconds, scheduler, write_images, start_process
):
    write_images(*IMAGE_NAMES)
    environment = os.environ | {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "2s"}
    scheduler_process, address = scheduler
    process = start_process("run", *STDIN_ARGUMENTS, "--scheduler", address, env=environment)
    send_names(process, IMAGE_NAMES[:1])
    assert b"Waiting for a worker" in process.stderr.readline()
    scheduler_process.kill()
    time.sleep(delay_seconds)
    send_names(process, IMAGE_NAMES[1:])
    _, stderr = wait_for_exit(process, status=2)
    assert f"the cluster at {address} failed".encode() in stderr


def test_ctrl_c_does_not_wait_for_unresponsive_scheduler(scheduler, write_images, start_process):
    write_images("a.jpg")
    scheduler_process, address = scheduler
    process = start_process("run", "a.jpg", "--scheduler", address)
    assert b"Waiting for a worker" in process.stderr.readline()
    scheduler_process.send_signal(signal.SIGSTOP)
    process.send_signal(signal.SIGINT)
    assert process.wait(10) == -signal.SIGINT


BLOCKING_DECODER_SCRIPT = """
import hashlib
from detect_cli import cli, detector

def block_in_native_code(*args, **kwargs):
    print(flush=True)
    hashlib.pbkdf2_hmac("sha256", b"", b"", 2**31 - 1)  # one long call into compiled code

detector.load_image = block_in_native_code
cli.main()
"""


@pytest.mark.parametrize(
    "arguments", ["run -j 1 --crop c", "run b.jpg -j 2 --crop c", "explain -o why.png"]
)
def test_ctrl_c_interrupts_compiled_code_and_leaves_no_temporary_files(arguments, write_images):
    write_images("a.jpg", "b.jpg")
    command = [sys.executable, "-c", BLOCKING_DECODER_SCRIPT, *arguments.split(), "a.jpg"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"\n"
            time.sleep(0.1)
            process.send_signal(signal.SIGINT)
            assert process.wait(10) == -signal.SIGINT
        finally:
            process.kill()
    assert {path.name for path in Path().rglob("*")} <= {"a.jpg", "b.jpg", "c", ".detect-pictures"}


def test_resume_removes_temporary_files_of_run_killed_while_saving(write_images, run_detect):
    write_images("a.jpg")
    script = "import os, detect_cli.cli as cli; os.fsync = lambda _: os._exit(9); cli.main()"
    killed = subprocess.run([sys.executable, "-c", script, "run", "a.jpg", "-o", "out.txt"])
    assert killed.returncode == 9
    run_detect("a.jpg", "-o", "out.txt", "--resume")
    assert {path.name for path in Path().iterdir()} == {"a.jpg", "out.txt"}
