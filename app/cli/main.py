"""The subcommands and their options. Each imports its own work late, so `--help` is quick."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from app.hosting.garbage_collection import collector_paused
from app.settings import CannotStart, Settings

cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


def _option(metavar: str, help: str, default: str | bool = False) -> Any:
    return typer.Option(metavar=metavar, help=help, show_default=default)


Data = Annotated[
    Path | None, _option("DIR", "Where campaigns are kept.", "your user's data folder")
]
DatabaseUrl = Annotated[
    str | None,
    _option("URL", "A sqlite:/// or postgresql:// address.", "a file in the data folder"),
]
File = Annotated[Path, typer.Argument(metavar="FILE")]


@cli.callback()
def tablee() -> None:
    """Tablée, a self-hosted virtual tabletop that referees the game."""


@cli.command()
def serve(
    data: Data = None,
    host: Annotated[
        str | None,
        _option("ADDR", "The address to listen on. 0.0.0.0 is all of them.", "127.0.0.1"),
    ] = None,
    port: Annotated[str | None, _option("N", "0 picks a free one.", "8000")] = None,
    public_url: Annotated[
        str | None, _option("URL", "The address that players use, behind a proxy or a tunnel.")
    ] = None,
    database: DatabaseUrl = None,
    synchronous: Annotated[
        str | None,
        _option("MODE", "NORMAL is faster, and a power cut can lose the last commands.", "FULL"),
    ] = None,
    proxies: Annotated[
        str | None, _option("ADDRS", "Whose X-Forwarded-For is believed.", "127.0.0.1,::1")
    ] = None,
    rate_limit: Annotated[
        str | None, _option("FACTOR", "Multiplies the rate limits. 0 lifts them.", "1")
    ] = None,
    backups: Annotated[
        bool | None, typer.Option("--backups/--no-backups", help="Back up each hour of play.")
    ] = None,
    open: Annotated[
        bool | None,
        typer.Option("--open/--no-open", help="On a desktop, open the browser signed in."),
    ] = None,
) -> None:
    """Upgrade the data, serve, and print the host's sign-in link.

    Each option is also a variable, such as TABLEE_PUBLIC_URL. TABLEE_HOST_KEY sets the host key.
    """
    # Imported late, so that `--help` does not wait for the whole server to load.
    with collector_paused():
        from app.cli.serve import run

    with _exit_on_error():
        run(
            _settings(
                data=data,
                host=host,
                port=port,
                public_url=public_url,
                database=database,
                synchronous=synchronous,
                proxies=proxies,
                rate_limit=rate_limit,
                backups=backups,
                open=open,
            )
        )


@cli.command()
def backup(file: File, data: Data = None, database: DatabaseUrl = None) -> None:
    """Write the whole server to one file, pictures included. It can be serving."""
    from app.cli.backups import back_up

    with _exit_on_error():
        typer.echo(back_up(_settings(data=data, database=database), file.absolute()))


@cli.command()
def restore(file: File, data: Data = None, database: DatabaseUrl = None) -> None:
    """Put a backup in the place of a stopped server's data, and keep what it replaces."""
    from app.cli.backups import restore_backup

    with _exit_on_error():
        typer.echo(restore_backup(_settings(data=data, database=database), file.absolute()))


# An expression may start with a minus sign.
@cli.command(context_settings={"ignore_unknown_options": True})
def roll(expression: Annotated[list[str], typer.Argument(metavar="EXPR")]) -> None:
    """Roll dice, such as 4d6kh3, and show each one."""
    from app.cli.dice import print_roll

    print_roll(" ".join(expression))


@cli.command(context_settings={"ignore_unknown_options": True})
def odds(
    expressions: Annotated[list[str], typer.Argument(metavar="EXPR...")],
    as_json: Annotated[bool, typer.Option("--json", help="One line for each expression.")] = False,
) -> None:
    """Draw the odds of each total."""
    from app.cli.dice import print_odds

    print_odds(expressions, as_json)


@contextmanager
def _exit_on_error() -> Iterator[None]:
    try:
        yield
    except CannotStart as error:
        typer.echo(f"tablee: {error}", err=True)
        raise typer.Exit(1) from None


def _settings(**flags: Any) -> Settings:
    """A flag outranks its variable. Raises `CannotStart`, naming the one that is wrong."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        name, cause = str(first["loc"][0]), first["msg"].removeprefix("Value error, ")
        flag, variable = f"--{name.replace('_', '-')}", f"TABLEE_{name.upper()}"
        raise CannotStart(f"{variable if flags.get(name) is None else flag}: {cause}") from None


def main() -> None:
    atexit.register(gc.freeze)  # The last collection takes half a second, and serves nothing.
    cli(prog_name="tablee")
