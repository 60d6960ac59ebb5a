"""All that a call to the server can raise."""


class CoeursError(Exception):
    """The root of the client's errors."""


class RefusedError(CoeursError):
    """The server said no, and nothing has changed, unless `code` is `internal_error`.

    `code` equals a member of `Code`, or is one that a later server has added. `detail` is a
    sentence for a player. `status` is that of HTTP, or None on the socket.
    """

    def __init__(self, code: str, detail: str, status: int | None = None) -> None:
        super().__init__(code, detail, status)
        self.code, self.detail, self.status = code, detail, status

    def __str__(self) -> str:
        return f"{self.detail} ({self.code})"


class BusyError(RefusedError):
    """Still `busy` or `rate_limited` when patience ran out. `retry_after` is in seconds."""

    retry_after: float = 0


class UnreachableError(CoeursError):
    """No answer came, or `outcome_unknown`. If `maybe_done`, the call may have acted."""

    def __init__(self, message: str, maybe_done: bool = False) -> None:
        super().__init__(message)
        self.maybe_done = maybe_done


class BadAnswerError(CoeursError):
    """What came back is no answer of a Cœurs server, or none that this client can read."""
