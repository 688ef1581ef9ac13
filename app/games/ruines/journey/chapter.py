"""Journeys, pages 16 to 21."""

from app.games.ruines.journey.adversity import FaceDanger, ForceDanger, GoRound, PressOn, RollDanger
from app.games.ruines.journey.bivouac import Bivouac, night_on_the_road
from app.games.ruines.journey.forage import Gather, Hunt, Scavenge
from app.games.ruines.journey.hunger import Hunger
from app.games.ruines.journey.offers import steps
from app.games.ruines.journey.progress import Orient, TakeRoute
from app.games.ruines.journey.provisions import PassFood
from app.games.ruines.journey.stages import Abandon, EndStage, SetAside, SetOut, Unpack
from app.games.ruines.journey.state import forget_arrival
from app.games.ruines.journey.terrains import TERRAINS
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Journeys(Chapter):
    title = Text("ruines.section.journeys")
    rules = (
        Rule("ruines.provisions", page=16, has_ruling=True),
        Rule("ruines.adversity", page=16),
        Rule("ruines.progress", page=16, has_ruling=True),
        Rule("ruines.forage", page=17, has_ruling=True),
        Rule("ruines.bivouac", page=17, has_ruling=True),
        Rule("ruines.hunger", page=21, has_ruling=True),
    )
    commands = (
        SetOut,
        EndStage,
        SetAside,
        Unpack,
        Abandon,
        PassFood,
        RollDanger,
        FaceDanger,
        ForceDanger,
        GoRound,
        PressOn,
        Orient,
        TakeRoute,
        Bivouac,
        Hunt,
        Gather,
        Scavenge,
        Hunger,
    )
    tables = (TERRAINS,)
    proposals = staticmethod(steps.proposals)
    gm_proposals = staticmethod(steps.gm_proposals)
    pass_day = staticmethod(night_on_the_road)
    begin_scene = staticmethod(forget_arrival)
    end_fight = staticmethod(forget_arrival)
