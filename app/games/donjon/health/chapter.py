"""Hit points, and what comes of losing them."""

from app.games.donjon.health import offers
from app.games.donjon.health.coma import Bleed, bleed_each_round, remove_needless_bandages
from app.games.donjon.health.lasting_injury import RollInjury
from app.games.donjon.health.recovery import night_of_rest
from app.games.donjon.health.staying_dead import Revive, record_deaths
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Rule
from app.world.text import Text


class Health(Chapter):
    title = Text("donjon.section.fights")
    rules = (Rule("donjon.hit-points", has_ruling=True), Rule("donjon.injury", has_ruling=True))
    commands = (Bleed, Revive, RollInjury)

    proposals = staticmethod(offers.proposals)
    begin_round = staticmethod(bleed_each_round)
    pass_day = staticmethod(night_of_rest)

    def after_step(self, draft: Draft, /) -> None:
        record_deaths(draft)
        remove_needless_bandages(draft)
