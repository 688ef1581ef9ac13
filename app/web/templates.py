"""Renders templates, with one Jinja environment for each language."""

import re
from collections.abc import MutableMapping
from functools import partial
from typing import Any

from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
)
from jinja2.ext import Extension
from markupsafe import Markup

from app.folders import TEMPLATES, of_each_game
from app.hosting.addresses import Addresses
from app.hosting.network import reach_of
from app.i18n.language import LANGUAGES, Language
from app.rules.effects import describe
from app.rules.narration import wording
from app.web import cards
from app.web.assets import Assets
from app.web.board import drawing, words
from app.web.chat import speech, tray
from app.web.markdown import markdown
from app.web.night.cue import cue_for
from app.web.parts import part, parts
from app.web.pictures import links
from app.web.prose import with_names_in_bold
from app.web.qr import qr_code
from app.web.rendering import PassingContext, rendered
from app.web.table import grids, notes, preparing, talk
from app.web.table.units import units
from app.world.journal.keywords import FILTERS

LINK = Markup('<link rel="stylesheet" href="{}">')
"""static/js/stylesheets.js looks for it in each push."""


class Unindented(Extension):
    """Indentation is for whoever reads a template. Users' text keeps its own."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


class FlatEnvironment(Environment):
    """Jinja chains each template's globals to these, and is slow to copy a chain at each render."""

    context_class = PassingContext

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}


class Templates:
    def __init__(self, addresses: Addresses, assets: Assets) -> None:
        self._environments: dict[str, Environment] = {}
        self._globals = {
            "url": addresses.path,
            "asset": lambda name: addresses.path(assets.path(name)),
            "stylesheet": lambda name: LINK.format(addresses.path(assets.stylesheet(name))),
            "sprite": Markup(assets.files["icons/sprite.svg"].content.decode()),
            "languages": LANGUAGES,
            "board": drawing,
            "pictures": links,
            "cards": cards,
            "part": part,
            "parts": parts,
            "units": units,
            "grids": grids,
            "notes": notes,
            "cue_for": cue_for,
            "preparing": preparing,
            "talk": talk,
            "speech": speech,
            "tray": tray,
            "chat_filters": FILTERS,
            "words": words,
            "describe": describe,
            "wording": wording,
            "qr_code": qr_code,
            "reach_of": reach_of,
        }

    def render(self, language: Language, name: str, /, **context: object) -> str:
        return rendered(self.environment(language).get_template(name), context)

    def environment(self, language: Language) -> Environment:
        if language.code not in self._environments:
            self._environments[language.code] = self._build(language)
        return self._environments[language.code]

    def _build(self, language: Language) -> Environment:
        environment = FlatEnvironment(
            loader=_loader(),
            extensions=[Unindented],
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        environment.globals.update(self._globals, t=language.translate, lang=language.code)
        environment.filters.update(say=language, percent=language.percent, markdown=markdown)
        environment.filters.update(size=language.size, date=language.date)
        environment.filters.update(prose=partial(with_names_in_bold, language))
        return environment


def _loader() -> BaseLoader:
    """A game's own templates are `games/<id>/…`."""
    games = {id: FileSystemLoader(folder) for id, folder in of_each_game("templates").items()}
    return ChoiceLoader([FileSystemLoader(TEMPLATES), PrefixLoader({"games": PrefixLoader(games)})])
