"""Standard streams that the shell has closed, as with `>&-`."""

import errno
import os
import sys

# Name in `sys`, file mode, and flags of the null device that replaces the stream. Input and output
# get the wrong direction, so that using them fails with EBADF; messages are discarded.
_REPLACEMENTS = (
    ("stdin", "r", os.O_WRONLY),
    ("stdout", "w", os.O_RDONLY),
    ("stderr", "w", os.O_WRONLY),
)


def replace_closed_streams() -> None:
    """Open the null device for each closed stream, so that no output file gets its descriptor."""
    for name, mode, flags in _REPLACEMENTS:
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, flags)
            setattr(sys, name, os.fdopen(descriptor, mode, errors="backslashreplace"))


def describe_os_error(error: OSError) -> str:
    """Return a message that names the file, or the closed stream, and the cause of `error`."""
    cause = error.strerror or str(error)
    if error.filename:
        return f"{error.filename}: {cause}"
    if error.errno == errno.EBADF and sys.__stdout__ is None:
        return "standard output is closed"
    if error.errno == errno.EBADF and sys.__stdin__ is None:
        return "standard input is closed"
    return cause
