"""The exceptions that invalid input raises."""

import re


class DetectError(ValueError):
    """A file or setting is invalid. The message names it and the cause."""


class ParameterError(DetectError):
    """An argument is invalid.

    Args:
        message: Description that spells parameters as Python keywords, such as `min_size`.
        *names: The parameters that `message` mentions.
    """

    def __init__(self, message: str, *names: str) -> None:
        super().__init__(message)
        self.names = names

    def format_with_flags(self) -> str:
        """Return the message with each parameter spelled as a command-line option.

        >>> ParameterError("min_size must be positive, got 0", "min_size").format_with_flags()
        '--min-size must be positive, got 0'
        """
        message = str(self)
        for name in self.names:
            message = re.sub(rf"\b{name}\b", "--" + name.replace("_", "-"), message, count=1)
        return message
