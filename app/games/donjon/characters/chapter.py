"""What a class may use, and what each characteristic gives."""

from app.games.donjon.characters.followers import Follow
from app.games.donjon.characters.forbidden_cards import Allow
from app.games.donjon.characters.priest_memory import refresh_memories
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Characters(Chapter):
    title = Text("donjon.section.heroes")
    rules = (Rule("donjon.bonuses", has_ruling=True), Rule("donjon.classes", has_ruling=True))
    commands = (Allow, Follow)

    pass_day = staticmethod(refresh_memories)
