"""Magic, pages 34 to 36."""

from app.games.ruines.magic import offers
from app.games.ruines.magic.casting import Cast
from app.games.ruines.magic.further_targets import Spread, Twin
from app.games.ruines.magic.meditation import Meditate
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Magic(Chapter):
    title = Text("ruines.section.magic")
    rules = (
        Rule("ruines.mastery", page=34, has_ruling=True),
        Rule("ruines.spell", page=35, has_ruling=True),
        Rule("ruines.distraction", page=35, has_ruling=True),
        Rule("ruines.rage", page=36, has_ruling=True),
        Rule("ruines.magic-feats", page=36, has_ruling=True),
        Rule("ruines.meditate", page=36, has_ruling=True),
    )
    commands = (Cast, Spread, Twin, Meditate)
    precedence = 1
    proposals = staticmethod(offers.proposals)
