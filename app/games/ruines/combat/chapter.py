"""Fights, pages 22 to 31. Every chapter spends actions and manoeuvres, in `../turn.py`."""

from app.games.ruines.combat.all_attack import AllAttack, Charge
from app.games.ruines.combat.assault import Assault
from app.games.ruines.combat.dodge import Dodge, Pursuit
from app.games.ruines.combat.manoeuvres.cover import TakeCover
from app.games.ruines.combat.manoeuvres.stand_up import StandUp
from app.games.ruines.combat.manoeuvres.swap_weapon import SwapWeapon
from app.games.ruines.combat.manoeuvres.use_item import UseItem
from app.games.ruines.combat.manoeuvres.wear import Wear
from app.games.ruines.combat.movement.advance import Advance, Halt
from app.games.ruines.combat.movement.disengagement import PartingBlow
from app.games.ruines.combat.movement.flee import Flee
from app.games.ruines.combat.movement.move import Arrive, Move
from app.games.ruines.combat.offers.all_attack import all_attack_button, all_attack_form
from app.games.ruines.combat.offers.fighter import fighter_proposals
from app.games.ruines.combat.rounds.initiative import has_won
from app.games.ruines.combat.rounds.lapsing import (
    remove_what_ends_with_the_fight,
    remove_what_has_lapsed,
)
from app.games.ruines.combat.shooting.ammunition import pick_up_thrown_weapons
from app.games.ruines.combat.shot import Shot
from app.games.ruines.combat.zones.engagement import Engage, Release
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Rule
from app.world.character import Side
from app.world.text import Text


class Combat(Chapter):
    title = Text("ruines.section.fights")
    rules = (
        Rule("ruines.turn", page=22, has_ruling=True),
        Rule("ruines.zones", page=24, has_ruling=True),
        Rule("ruines.engage", page=24, has_ruling=True),
        Rule("ruines.disengage", page=24, has_ruling=True),
        Rule("ruines.dodge", page=26, has_ruling=True),
        Rule("ruines.assault", page=26, has_ruling=True),
        Rule("ruines.damage", page=26, has_ruling=True),
        Rule("ruines.defence-score", page=30, has_ruling=True),
        Rule("ruines.free-attack", page=30, has_ruling=True),
        Rule("ruines.surprise", page=30, has_ruling=True),
        Rule("ruines.shot", page=27, has_ruling=True),
        Rule("ruines.shot-modifiers", page=29, has_ruling=True),
        Rule("ruines.friendly-fire", page=29, has_ruling=True),
        Rule("ruines.cover", page=23, has_ruling=True),
        Rule("ruines.weak-spot", page=23, has_ruling=True),
        Rule("ruines.swap-weapon", page=23, has_ruling=True),
        Rule("ruines.use-item", page=22, has_ruling=True),
        Rule("ruines.stand-up", page=23, has_ruling=True),
        Rule("ruines.prediction", page=28, has_ruling=True),
        Rule("ruines.feats", page=29, has_ruling=True),
        Rule("ruines.tactical", page=30, has_ruling=True),
        Rule("ruines.flee", page=24, has_ruling=True),
    )
    commands = (
        Assault,
        Shot,
        PartingBlow,
        Dodge,
        Pursuit,
        AllAttack,
        Charge,
        Move,
        Arrive,
        Advance,
        Halt,
        Engage,
        Release,
        TakeCover,
        StandUp,
        SwapWeapon,
        Wear,
        UseItem,
        Flee,
    )
    precedence = 3
    proposals = staticmethod(fighter_proposals)
    gm_proposals = staticmethod(all_attack_form)
    gm_buttons = staticmethod(all_attack_button)
    after_step = staticmethod(remove_what_has_lapsed)

    def end_fight(self, draft: Draft) -> None:
        pick_up_thrown_weapons(draft, [side for side in Side if has_won(draft.campaign, side)])
        remove_what_ends_with_the_fight(draft)
