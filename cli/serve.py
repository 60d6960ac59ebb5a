"""`coeurs serve`."""

import threading
import webbrowser
from typing import Annotated

import typer

LOOPBACK = "127.0.0.1"


def serve(
    host: Annotated[
        str, typer.Option(envvar="COEURS_HOST", help="The address to listen on.")
    ] = LOOPBACK,
    port: Annotated[
        int,
        typer.Option(envvar="COEURS_PORT", min=0, max=65535, help="The port; 0 takes a free one."),
    ] = 8000,
    database: Annotated[
        str | None,
        typer.Option(
            envvar="COEURS_DATABASE",
            metavar="URL",
            help="Where games are kept: sqlite:///path.",
            show_default="coeurs.db in your data folder",
        ),
    ] = None,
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
            help="Processes in which Expert thinks.",
            show_default="one less than the cores, from 1 to 4",
        ),
    ] = None,
    no_browser: Annotated[
        bool,
        typer.Option("--no-browser", envvar="COEURS_NO_BROWSER", help="Do not open the page."),
    ] = False,
) -> None:
    """Serve the page and the API."""
    # Imported late, so that --help and the other commands do not wait for the server's libraries.
    from coeurs.api.server import StartError, run

    def announce(address: str) -> None:
        typer.echo(f"Coeurs is ready at {address} (Ctrl-C stops it)")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    try:
        run(
            host=host,
            port=port,
            database=database,
            workers=workers,
            pool_size=pool_size,
            on_ready=announce,
        )
    except StartError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
