"""The rule and commands of avatars."""

from app.games.aqua_somnia.avatars import offers
from app.games.aqua_somnia.avatars.avatar import (
    Admit,
    BecomeAvatar,
    compensate,
    keep_absent_until_admitted,
)
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Avatars(Chapter):
    title = Text("aqua-somnia.section.avatars")
    rules = (Rule("aqua-somnia.avatar", page=10, has_ruling=True),)
    commands = (BecomeAvatar, Admit)

    gm_proposals = staticmethod(offers.gm_proposals)
    chips = staticmethod(offers.chips)
    begin_night = staticmethod(compensate)
    after_step = staticmethod(keep_absent_until_admitted)
