"""One exception for each hex_status. Each is also the built-in exception of its kind."""


class Error(Exception):
    """Any failure that the library reports."""


class ArgumentError(Error, ValueError):
    """A value is out of range or malformed."""


class TooLargeError(Error, ValueError):
    """The request is past one of the library's limits."""


class OutOfMemoryError(Error, MemoryError):
    """An allocation failed."""


class IllegalMoveError(Error, ValueError):
    """The rules forbid the move."""


class FormatError(Error, ValueError):
    """A file or a list of moves cannot be read."""


class FileError(Error, OSError):
    """The system refused to read or write."""


class UnsupportedError(Error, ValueError):
    """The request does not apply to this board, format or machine."""
