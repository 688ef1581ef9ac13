"""Game files, and the ready heroes that they bring."""

from collections.abc import Mapping
from typing import ClassVar

from app.games.libre.blueprint.blueprint import STATE_KEY
from app.games.libre.files.heroes import KeepHero, RemoveReadyHero
from app.games.libre.files.importing import RULE
from app.games.libre.files.kept import without_kept
from app.games.libre.files.stored import check_design, copy_blueprint
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Files(Chapter):
    title = Text("libre.section")
    rules = (Rule(RULE),)
    commands = (KeepHero, RemoveReadyHero)
    copyable_state: ClassVar[Mapping[str, Text]] = {STATE_KEY: Text("libre.blueprint.whole")}

    shared_state = staticmethod(without_kept)
    copy_state = staticmethod(copy_blueprint)
    check_state = staticmethod(check_design)
