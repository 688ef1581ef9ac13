"""Renders templates, with one Jinja environment for each language."""

import re
from collections.abc import Mapping, MutableMapping
from functools import partial
from typing import Any

from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    DictLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
)
from jinja2.ext import Extension
from markupsafe import Markup

from app.folders import TEMPLATES, of_each_game
from app.hosting.addresses import Addresses
from app.i18n.catalogues import LANGUAGES
from app.i18n.language import Language
from app.plugins.template_hooks import HOOKS, Need
from app.web.rendering import picture_links
from app.web.rendering.assets import Assets
from app.web.rendering.contexts import PassingContext, rendered
from app.web.rendering.markdown import markdown
from app.web.rendering.paging import paged
from app.web.rendering.parts import part, parts
from app.web.rendering.prose import with_names_in_bold
from app.web.rendering.qr import qr_code

LINK = Markup('<link rel="stylesheet" href="{}">')
"""static/js/page/loading.js looks for it in each push."""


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
    def __init__(self, addresses: Addresses, assets: Assets, names: Mapping[str, object]) -> None:
        self._environments: dict[str, Environment] = {}
        self._globals = {
            "url": addresses.path,
            "asset": lambda name: addresses.path(assets.path(name)),
            "stylesheet": lambda name: LINK.format(addresses.path(assets.stylesheet(name))),
            "sprite": Markup(assets.files["icons/sprite.svg"].content.decode()),
            "languages": LANGUAGES,
            "part": part,
            "parts": parts,
            "paged": paged,
            "pictures": picture_links,
            "qr_code": qr_code,
            **names,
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
            cache_size=-1,  # It keeps them all, and then takes no lock to find one.
        )
        environment.globals.update(self._globals, t=language.translate, lang=language.code)
        environment.filters.update(say=language, percent=language.percent, markdown=markdown)
        environment.filters.update(size=language.size, date=language.date)
        environment.filters.update(name_of_game=language.name_of_game)
        environment.filters.update(prose=partial(with_names_in_bold, language))
        return environment


def _loader() -> BaseLoader:
    """A game's own templates are `games/<id>/…`. An optional hook that it lacks is empty."""
    empty = DictLoader({hook.file: "" for hook in HOOKS if hook.need is Need.OPTIONAL})
    folders = of_each_game("templates").items()
    games = {id: ChoiceLoader([FileSystemLoader(folder), empty]) for id, folder in folders}
    return ChoiceLoader([FileSystemLoader(TEMPLATES), PrefixLoader({"games": PrefixLoader(games)})])
