"""The `detect` command: subcommand loading, logging and error handling."""

import glob
import logging
import os
import signal
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from types import FrameType
from typing import Any, NoReturn

import click

from detect_cli.cli.streams import describe_os_error, replace_closed_streams
from detect_cli.errors import DetectError, ParameterError

COMMANDS = ("run", "evaluate", "train", "explain", "models")
_SIGPIPE = 13  # signal.SIGPIPE is undefined on Windows


class _CommandError(click.ClickException):
    """An error that click prints without a traceback."""

    exit_code = 2


class _Terminated(KeyboardInterrupt):
    """Raised on SIGTERM, so that cleanup runs as for SIGINT."""


class _StderrHandler(logging.Handler):
    """Log handler that clears any progress bar before it writes to standard error."""

    def emit(self, record: logging.LogRecord) -> None:
        clear_line = "\r\x1b[K" if sys.stderr and sys.stderr.isatty() else ""
        click.echo(clear_line + record.getMessage(), err=True)


class _LazyGroup(click.Group):
    """Command group that imports a subcommand's module on first use."""

    def main(self, args: Sequence[str] | None = None, *extra_args: Any, **kwargs: Any) -> Any:
        replace_closed_streams()
        if args is None and sys.platform == "win32":
            args = [name for argument in sys.argv[1:] for name in _expand_argument(argument)]
        return super().main(args, *extra_args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return getattr(import_module(f"detect_cli.cli.{cmd_name}"), cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _report_errors():  # --help and --version print while they are parsed
            if not ctx.resilient_parsing:
                _reject_repeated_options(ctx, self, args)
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _report_errors(), _log_to_stderr(), _raise_on_sigterm():
            return super().invoke(ctx)


@contextmanager
def _report_errors() -> Iterator[None]:
    """Convert each expected exception to a message and an exit status."""
    try:
        yield
    except ParameterError as error:
        raise _CommandError(error.format_with_flags()) from error
    except DetectError as error:
        raise _CommandError(str(error)) from error
    except BrokenPipeError:
        _exit_with_signal(_SIGPIPE)
    except OSError as error:
        _flush_or_drop_output()
        raise _CommandError(describe_os_error(error)) from error
    except KeyboardInterrupt as interrupt:
        _exit_with_signal(signal.SIGTERM if isinstance(interrupt, _Terminated) else signal.SIGINT)


def _reject_repeated_options(
    parent: click.Context, command: click.Command, args: list[str]
) -> None:
    """Raise if `args` repeat a single-valued option, of which click would keep only the last."""
    ctx = click.Context(command, parent, resilient_parsing=True)
    _, remaining_args, parameters = command.make_parser(ctx).parse_args(list(args))
    for option in parameters:
        if not isinstance(option, click.Option) or option.multiple:
            continue
        is_switch = option.is_flag and not option.secondary_opts
        count = parameters.count(option)
        if not is_switch and count > 1:
            name = "/".join([*option.opts, *option.secondary_opts])
            raise _CommandError(f"{name} must be given at most once, got it {count} times")
    if isinstance(command, click.Group) and remaining_args:
        subcommand = command.get_command(ctx, remaining_args[0])
        if subcommand:
            _reject_repeated_options(ctx, subcommand, remaining_args[1:])


def _expand_argument(argument: str) -> list[str]:
    """Expand variables and wildcards, as Windows shells do not. Brackets stay literal."""
    if os.path.lexists(argument):
        return [argument]
    argument = os.path.expandvars(os.path.expanduser(argument))  # noqa: PTH111
    return glob.glob(argument.replace("[", "[[]"), recursive=True) or [argument]  # noqa: PTH207


@contextmanager
def _log_to_stderr() -> Iterator[None]:
    """Send the library's log records to standard error."""
    logger = logging.getLogger("detect_cli")
    handler = _StderrHandler()
    logger.setLevel(logging.INFO)
    # The decoders' own messages name no file, and our errors do.
    warnings.filterwarnings("ignore", module="PIL")
    os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


@contextmanager
def _raise_on_sigterm() -> Iterator[None]:
    """Convert SIGTERM to `_Terminated`."""

    def raise_terminated(signal_number: int, frame: FrameType | None) -> NoReturn:
        raise _Terminated

    previous_handler = signal.signal(signal.SIGTERM, raise_terminated)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous_handler)


def _flush_or_drop_output() -> None:
    """Flush standard output, or redirect it to the null device if that fails."""
    try:
        sys.stdout.flush()
    except OSError:  # the interpreter would retry at exit and print a second error
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _exit_with_signal(signal_number: int) -> NoReturn:
    """Exit by signal, which stops a shell loop and waits for no thread or full pipe."""
    if sys.platform != "win32":  # on Windows, every signal gives exit status 3
        signal.signal(signal_number, signal.SIG_DFL)
        signal.raise_signal(signal_number)
    os._exit(128 + signal_number)  # PID 1 in a container ignores its own signals


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="detect-cli", prog_name="detect")
def main() -> None:
    """Find faces and cars in images.

    \b
    Examples:
      detect run photos/ -o faces.txt
      detect run street/ -m car --draw marked/
      detect explain photo.jpg -o why.png
      detect train --positives cars/ --negatives streets/ -o my-cars.xml

    \b
    Shell completion (for zsh or fish, replace bash with its name):
      eval "$(_DETECT_COMPLETE=bash_source detect)"
    """
