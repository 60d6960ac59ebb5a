"""Who has a socket open on a game, on this server or another."""

from collections import Counter

from coeurs.api import clock


class Presence:
    """`elsewhere` is what the database says: when each player left, or None if they have not."""

    def __init__(self) -> None:
        self.elsewhere: dict[str, int | None] = {}
        self._sockets: Counter[str] = Counter()
        self._left_at: dict[str, int] = {}

    def enter(self, player: str) -> None:
        self._sockets[player] += 1

    def leave(self, player: str) -> None:
        self._sockets[player] -= 1
        self._left_at[player] = clock.stamp()

    def here(self, player: str) -> bool:
        return self._sockets[player] > 0

    def connected(self, player: str) -> bool:
        return self.here(player) or self.elsewhere.get(player, 0) is None

    def left_at(self, player: str) -> int | None:
        """When the player's last socket closed. None if one is open, or none ever was."""
        if self.connected(player):
            return None
        return max(self._left_at.get(player, 0), self.elsewhere.get(player) or 0) or None
