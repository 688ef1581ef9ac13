"""Game files, and the ready heroes that they bring."""

from app.games.libre.files.importing import RULE
from app.games.libre.files.kept import without_kept
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Files(Chapter):
    title = Text("libre.section")
    rules = (Rule(RULE),)

    shared_state = staticmethod(without_kept)
