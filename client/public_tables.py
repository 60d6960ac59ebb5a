"""The calls that lead to a table of strangers."""

from urllib.parse import urlencode

from coeurs.api.models.answers import GameView
from coeurs.api.models.public_tables import PublicTables
from coeurs.client.caller import Caller, game_path, given
from coeurs.client.steps import Call, Steps


class PublicTableCalls(Caller):
    @Call
    def quick_game(self, *, name: str | None = None) -> Steps[GameView]:
        """Sit at a public table, new if need be. Computers fill it at the view's `starts_at`."""
        return self._sit("/tables/quick", given(name=name))

    @Call
    def public_tables(
        self, cursor: str | None = None, *, limit: int | None = None
    ) -> Steps[PublicTables]:
        """A page of the public tables with a free seat. `cursor` is the last page's `next`."""
        return self._get(PublicTables, f"/tables?{urlencode(given(cursor=cursor, limit=limit))}")

    @Call
    def sit(
        self, game_id: str, *, name: str | None = None, seat: int | None = None
    ) -> Steps[GameView]:
        """Sit at a public table, perhaps in a chosen open seat, or return to yours."""
        return self._sit(game_path(game_id, "/join"), given(name=name, seat=seat))
