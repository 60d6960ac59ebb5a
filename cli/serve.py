"""`coeurs serve`."""

import io
import re
import threading
import webbrowser
from contextlib import suppress
from ipaddress import ip_network
from typing import Annotated

import typer

from coeurs.api.tables.retention import DEFAULT, Retention
from coeurs.cli.club_password import club_password_option
from coeurs.cli.database_option import DatabaseUrl
from coeurs.cli.retention import KeepEmpty, KeepFinished, KeepPlayers, KeepUnfinished

LOOPBACK = "127.0.0.1"

_PAGE_ADDRESS = re.compile(r"https?://([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?(/[\w.~%/-]*)?", re.I)


def _page_address(text: str) -> str:
    if len(text) > 200 or not _PAGE_ADDRESS.fullmatch(text):
        raise typer.BadParameter("give the page's whole address, such as https://example.org")
    return text.rstrip("/") + "/"


def _proxies(text: str) -> str:
    try:
        return ",".join(str(ip_network(each.strip())) for each in text.split(","))
    except ValueError:
        raise typer.BadParameter("give IP addresses or networks: 127.0.0.1,10.0.0.0/8") from None


def serve(
    host: Annotated[
        str, typer.Option(envvar="COEURS_HOST", help="The address to listen on.")
    ] = LOOPBACK,
    port: Annotated[
        int,
        typer.Option(envvar="COEURS_PORT", min=0, max=65535, help="The port; 0 takes a free one."),
    ] = 8000,
    database: DatabaseUrl = None,
    workers: Annotated[
        int,
        typer.Option(envvar="COEURS_WORKERS", min=1, help="Server processes; SQLite allows one."),
    ] = 1,
    pool_size: Annotated[
        int | None,
        typer.Option(
            envvar="COEURS_POOL_SIZE",
            min=1,
            max=61,  # The most that Windows allows.
            help="Processes in which Expert thinks, for each server process.",
            show_default="from 1 to 4, as cores and memory allow",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="COEURS_PUBLIC_URL",
            metavar="URL",
            parser=_page_address,
            help="The address that players use, behind a proxy. Links and QR codes give it.",
        ),
    ] = None,
    trusted_proxy: Annotated[
        str | None,
        typer.Option(
            envvar="COEURS_TRUSTED_PROXY",
            metavar="ADDRESSES",
            parser=_proxies,
            help="The proxies whose X-Forwarded-For and -Proto count, separated by commas.",
        ),
    ] = None,
    club_password: Annotated[
        str | None, club_password_option("Ask every new player for this password.")
    ] = None,
    rate_limit: Annotated[
        bool, typer.Option(envvar="COEURS_RATE_LIMIT", help="Limit what one address may ask for.")
    ] = True,
    public_tables: Annotated[
        bool, typer.Option(envvar="COEURS_PUBLIC_TABLES", help="Let strangers share a table.")
    ] = True,
    boards: Annotated[
        bool,
        typer.Option(envvar="COEURS_BOARDS", help="Show the leaderboard and the daily board."),
    ] = True,
    keep_empty: KeepEmpty = DEFAULT.empty,
    keep_unfinished: KeepUnfinished = DEFAULT.unfinished,
    keep_finished: KeepFinished = DEFAULT.finished,
    keep_players: KeepPlayers = DEFAULT.players,
    no_browser: Annotated[
        bool,
        typer.Option("--no-browser", envvar="COEURS_NO_BROWSER", help="Do not open the page."),
    ] = False,
) -> None:
    """Serve the page and the API."""
    # Imported late, so that --help and the other commands do not wait for the server's libraries.
    from coeurs.api.hosting.server import Options, StartError, run
    from coeurs.api.routes.addresses import Addresses

    def announce(addresses: Addresses) -> None:
        local = addresses.local.rstrip("/")
        typer.echo(f"Coeurs is ready at {local} (Ctrl-C stops it)")
        if shared := [addresses.public] if addresses.public else addresses.network:
            typer.echo(f"Other devices can open {' or '.join(shared)}")
            _show_qr(shared[0])
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(local,), daemon=True).start()

    proxies = tuple(trusted_proxy.split(",")) if trusted_proxy else ()
    options = Options(
        host,
        port,
        database,
        workers,
        pool_size,
        public_url,
        proxies,
        rate_limit,
        Retention(keep_empty, keep_unfinished, keep_finished, keep_players),
        club_password=club_password,
        public_tables=public_tables,
        boards=boards,
    )
    try:
        run(options, announce)
    except StartError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


def _show_qr(address: str) -> None:
    import segno

    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, compact=True)
    with suppress(
        UnicodeEncodeError
    ):  # Where there are no blocks to draw with, the address will do.
        for line in drawing.getvalue().splitlines():
            # The blocks are the light squares, whatever the terminal's own colours.
            typer.secho(line, fg="bright_white", bg="black")
