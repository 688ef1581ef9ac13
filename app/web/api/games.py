"""The games that the server knows, and their rules. FastAPI runs these routes in threads."""

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from app.formats.game_files.starters import starter_files, starters
from app.plugins.loading import game_ids, is_installed, load_game
from app.rules.book.library import Figure, ReadyPile
from app.rules.game import Game
from app.web.api.openapi import ANYONE
from app.web.files.game_files import GIVES_TOML, TOML
from app.web.http.site import attachment, count_visit, language_of
from app.world.cards.card import Design
from app.world.refusal import Missing

router = APIRouter(tags=["games"], dependencies=[Depends(count_visit)])


class GameReply(BaseModel):
    id: str
    name: str
    pitch: str
    credit: str


class StarterReply(BaseModel):
    id: str
    name: str
    pitch: str


class SettingReply(BaseModel):
    id: str
    label: str
    book: int


class RuleReply(BaseModel):
    id: str
    section: str
    title: str
    text: str
    ruling: str | None
    settings: list[SettingReply]


class LibraryReply(BaseModel):
    figures: list[Figure]
    designs: list[Design]
    piles: list[ReadyPile]


@router.get("/games", openapi_extra=ANYONE)
def list_games(request: Request) -> list[GameReply]:
    say = language_of(request).translate
    return [
        GameReply(
            id=id,
            name=say(f"game.{id}.name"),
            pitch=say(f"game.{id}.pitch"),
            credit=say(f"game.{id}.credit"),
        )
        for id in game_ids()
    ]


@router.get("/games/{game}/library", openapi_extra=ANYONE)
def read_library(request: Request, game: str) -> LibraryReply:
    ready = _named(game).library(language_of(request))
    return LibraryReply(
        figures=[*ready.figures.values()],
        designs=[*ready.designs.values()],
        piles=[*ready.piles.values()],
    )


@router.get("/games/{game}/rules", openapi_extra=ANYONE)
def list_rules(request: Request, game: str) -> list[RuleReply]:
    found, say = _named(game), language_of(request)
    return [
        RuleReply(
            id=rule.id,
            section=say(rule.section),
            title=say(rule.title),
            text=say(rule.text),
            ruling=say(rule.ruling) if rule.ruling else None,
            settings=[
                SettingReply(id=setting.id, label=say(setting.label), book=setting.book)
                for setting in found.book.settings
                if setting.rule == rule.id
            ],
        )
        for rule in found.rules
    ]


@router.get("/games/{game}/starters", openapi_extra=ANYONE)
def list_starters(request: Request, game: str) -> list[StarterReply]:
    """The game files that a new campaign can start from. Most games have none."""
    found = starters(_named(game).id, language_of(request).code)
    return [StarterReply(id=id, name=each.name, pitch=each.pitch) for id, each in found.items()]


@router.get(
    "/games/{game}/starters/{starter}",
    openapi_extra=ANYONE,
    response_class=Response,
    responses=GIVES_TOML,
)
def download_starter(game: str, starter: str) -> Response:
    if not (file := starter_files(_named(game).id).get(starter)):
        raise Missing("not-found")
    return Response(file.read_bytes(), 200, attachment(starter, "toml"), TOML)


def _named(id: str) -> Game:
    if not is_installed(id):
        raise Missing("not-found")
    return load_game(id)
