"""Validation of settings, and of values read from files."""

import math
import os
import reprlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import Field, field, fields
from numbers import Integral, Real
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin

from detect_cli.errors import DetectError, ParameterError

MAX_FILE_BYTES = 64 * 2**20  # of a cascade or network, after decompression
_UNBOUNDED = 1e100  # finite, so that infinity and integers that overflow a float are rejected


class Limits(NamedTuple):
    """The valid values of a setting: an inclusive range, or `choices` if there are any."""

    minimum: float
    maximum: float
    choices: tuple[str, ...]


def declare_setting(
    default: Any, minimum: float = 0, maximum: float = _UNBOUNDED, choices: tuple[str, ...] = ()
) -> Any:
    """Return a dataclass field that `validate_settings` checks against its type annotation.

    Args:
        default: Default value. If it is `None`, then `None` is valid.
        minimum: Smallest valid number, or tuple element.
        maximum: Largest valid number, or tuple element.
        choices: The valid strings, if they are restricted.
    """
    return field(default=default, metadata={"limits": Limits(minimum, maximum, choices)})


def list_settings(dataclass: Any) -> list[Field[Any]]:
    """Return the fields of `dataclass`, a type or an instance, that `declare_setting` made."""
    return [setting for setting in fields(dataclass) if setting.metadata]


def get_setting_type(setting: Field[Any]) -> Any:
    """Return the annotated type of `setting`, without `| None`."""
    return get_args(setting.type)[0] if isinstance(setting.type, UnionType) else setting.type


def validate_settings(instance: Any) -> None:
    """Convert each setting of the dataclass `instance` to its annotated type, in place.

    Raises:
        ParameterError: A value has the wrong type or is outside its limits.
    """
    for setting in list_settings(instance):
        value = getattr(instance, setting.name)
        if value is None and setting.default is None:
            continue
        try:
            converted = _convert_value(value, get_setting_type(setting), setting.metadata["limits"])
        except DetectError as requirement:
            message = f"{setting.name} must be {requirement}, got {reprlib.repr(value)}"
            raise ParameterError(message, setting.name) from None
        vars(instance)[setting.name] = converted  # the dataclass may be frozen


def _convert_value(value: Any, value_type: Any, limits: Limits) -> Any:
    """Return `value` as `value_type`, or raise a DetectError that states the requirement."""
    if get_origin(value_type) is tuple:
        item_type, second_type = get_args(value_type)
        is_pair = second_type is not ...
        is_sequence = hasattr(value, "__len__") and not isinstance(value, str | dict)
        is_valid = is_sequence and (not is_pair or len(value) == 2)
        require_true(is_valid, "a pair of numbers" if is_pair else "a sequence")
        return tuple(_convert_value(item, item_type, limits) for item in value)
    if limits.choices:
        require_true(value in limits.choices, f"one of {', '.join(limits.choices)}")
    elif value_type is str:
        require_true(isinstance(value, str), "a string")
    elif value_type is bool:
        require_true(isinstance(value, bool), "a boolean")
    elif value_type in (int, float):
        return _convert_number(value, value_type, limits)
    return value


def _convert_number(value: Any, number_type: type, limits: Limits) -> Any:
    abstract_type, description = (
        (Integral, "an integer") if number_type is int else (Real, "a number")
    )
    require_true(isinstance(value, abstract_type) and not isinstance(value, bool), description)
    if limits.minimum <= value <= limits.maximum:
        return number_type(value)
    if limits.maximum == _UNBOUNDED:
        raise DetectError(f"in [{limits.minimum}, inf)")
    raise DetectError(f"in [{limits.minimum}, {limits.maximum}]")


def require_true(condition: Any, message: str) -> None:
    """Raise DetectError with `message` unless `condition`, or every element of it, is true."""
    if not (condition.all() if hasattr(condition, "all") else condition):
        raise DetectError(message)


@contextmanager
def prefix_errors(path: str | os.PathLike[str]) -> Iterator[None]:
    """Convert an OSError or ValueError to a DetectError whose message starts with `path`."""
    try:
        yield
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DetectError(f"{os.fspath(path)}: {cause}") from error


def parse_numbers(tokens: Iterable[Any]) -> list[float]:
    """Return `tokens` as finite floats, or an empty list if any of them is not one."""
    try:
        values = [float(token) for token in tokens]
    except TypeError, ValueError, OverflowError:
        return []
    return values if all(map(math.isfinite, values)) else []


def check_file_size(byte_count: int) -> None:
    """Raise `DetectError` if `byte_count` exceeds `MAX_FILE_BYTES`."""
    if byte_count > MAX_FILE_BYTES:
        raise DetectError(
            f"the file is too large: the limit is {MAX_FILE_BYTES >> 20} MiB after decompression"
        )
