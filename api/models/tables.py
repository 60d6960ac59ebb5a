"""What people send and get to share a table."""

from typing import Annotated

from pydantic import Field, StrictInt, StringConstraints

from coeurs.api.models.fields import Model, Name, Request


class Joining(Request):
    """A request for a seat."""

    invite: Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)]
    """As given by someone at the table."""
    name: Name | None = None
    """Becomes your name, and is shown at your seat. By default, the name that you have."""


class Invitation(Model):
    """What lets a friend take a free seat."""

    invite: str
    """To post to `/games/{id}/join`."""
    link: str
    """The page's address, then `#join=`, the game's id, a dot and the invite."""
    qr: str
    """The link's QR code, as an SVG document."""


class Covering(Request):
    """The seat for a computer to play."""

    seat: Annotated[StrictInt, Field(ge=0, le=3)]
    """One of the view's `coverable`."""
