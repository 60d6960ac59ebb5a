"""The club's password, which a server may ask of whoever would become a player."""

import hmac
import unicodedata
from hashlib import sha256

from coeurs.api.middleware import rates
from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.engine.words import Text

_WRONG = Text("This is not the club’s password.", "Ce n’est pas le mot de passe du club.")


class Club:
    """With no password, it admits anyone."""

    def __init__(self, password: str | None = None) -> None:
        self._digest = None if password is None else _digest(password)

    def admit(self, password: str | None) -> None:
        """Raises RefusalError."""
        if self._digest is None:
            return
        if not password:
            raise RefusalError(Code.PASSWORD_REQUIRED)
        # Before comparing, or an address past its rate would still learn which guess is right.
        rates.spend(rates.Rate.PASSWORDS)
        if not hmac.compare_digest(_digest(password), self._digest):
            raise RefusalError(Code.PASSWORD_REQUIRED, _WRONG)
        rates.refund(rates.Rate.PASSWORDS)  # A whole club may arrive at once, from one address.


def _digest(password: str) -> bytes:
    """Digests have one length, so the time to compare two tells nothing of the password's.

    Keyboards differ in how they compose accents and apostrophes, and phones add a space to a word.
    """
    plain = unicodedata.normalize("NFKC", password).replace("’", "'").strip()
    return sha256(plain.encode(errors="surrogatepass")).digest()
