"""The rules and commands of archetypes, familiars and fetishes."""

from app.games.aqua_somnia.archetypes.artefact.monk import LendDie
from app.games.aqua_somnia.archetypes.artefact.priest.prayer import Pray
from app.games.aqua_somnia.archetypes.artefact.summoner.contract import SignPact
from app.games.aqua_somnia.archetypes.artefact.summoner.loss_of_control import (
    SummonerControl,
    check_summoned_creatures,
)
from app.games.aqua_somnia.archetypes.artefact.summoner.orders import Order
from app.games.aqua_somnia.archetypes.artefact.summoner.summoning import Summon
from app.games.aqua_somnia.archetypes.choosing import TakeArchetype
from app.games.aqua_somnia.archetypes.fetish import (
    DamageFetish,
    MakeFetish,
    MendFetish,
    refill_fetishes,
)
from app.games.aqua_somnia.archetypes.giving_pv import GivePv
from app.games.aqua_somnia.archetypes.kit.dresseur import TakeFamiliar
from app.games.aqua_somnia.archetypes.offers.chips import archetype_chips
from app.games.aqua_somnia.archetypes.offers.powers import archetype_proposals
from app.games.aqua_somnia.archetypes.passive.berserker import Frenzy, end_fear_and_mind_control
from app.games.aqua_somnia.archetypes.passive.change_forme import ChangeForm
from app.games.aqua_somnia.archetypes.passive.loss_of_control import (
    KeepControl,
    check_control_after_wounds,
    pick_new_prey,
)
from app.games.aqua_somnia.archetypes.passive.symbiote import (
    EnterHost,
    LeaveHost,
    part_symbiotes_from_hosts,
)
from app.games.aqua_somnia.archetypes.stances import TakeStance
from app.games.aqua_somnia.fights.wounds.taking_the_blow import Interpose
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Rule
from app.world.text import Text


class Archetypes(Chapter):
    title = Text("aqua-somnia.section.archetypes")
    rules = (
        Rule("aqua-somnia.archetypes", page=12, has_ruling=True),
        Rule("aqua-somnia.berserker", page=12, has_ruling=True),
        Rule("aqua-somnia.assassin", page=12),
        Rule("aqua-somnia.summoner", page=12, has_ruling=True),
        Rule("aqua-somnia.priest", page=12, has_ruling=True),
        Rule("aqua-somnia.monk", page=12, has_ruling=True),
        Rule("aqua-somnia.familiar", page=12, has_ruling=True),
        Rule("aqua-somnia.fetish", page=8, has_ruling=True),
    )
    commands = (
        *(TakeArchetype, TakeStance, LendDie, Interpose, GivePv, Pray),
        *(TakeFamiliar, SignPact, Summon, Frenzy, ChangeForm, KeepControl),
        *(Order, SummonerControl, EnterHost, LeaveHost, MakeFetish, DamageFetish, MendFetish),
    )

    proposals = staticmethod(archetype_proposals)
    chips = staticmethod(archetype_chips)
    begin_round = staticmethod(pick_new_prey)
    pass_day = staticmethod(refill_fetishes)

    def after_step(self, draft: Draft) -> None:
        end_fear_and_mind_control(draft)
        part_symbiotes_from_hosts(draft)
        check_summoned_creatures(draft)
        check_control_after_wounds(draft)
