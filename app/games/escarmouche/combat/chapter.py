"""Rounds, distances, moves, attacks, the three techniques, and vehicles."""

from app.games.escarmouche.combat.attack import Attack
from app.games.escarmouche.combat.movement.move import CloseIn, Move
from app.games.escarmouche.combat.offers.gm import gm_combat_offers
from app.games.escarmouche.combat.rounds.order_of_play import (
    Reorder,
    RollOrder,
    roll_order_when_due,
)
from app.games.escarmouche.combat.rounds.round import Hold, PassTheTurn, update_who_is_waiting
from app.games.escarmouche.combat.techniques.back_to_back import BackToBack
from app.games.escarmouche.combat.techniques.charge import Charge
from app.games.escarmouche.combat.techniques.declaring import Renounce
from app.games.escarmouche.combat.techniques.take_cover import TakeCover
from app.games.escarmouche.combat.vehicles import skip_techniques_for_vehicles
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Combat(Chapter):
    title = Text("escarmouche.section.fights")
    rules = (
        Rule("escarmouche.round", has_ruling=True),
        Rule("escarmouche.range", has_ruling=True),
        Rule("escarmouche.movement", has_ruling=True),
        Rule("escarmouche.attack", has_ruling=True),
        Rule("escarmouche.unarmed", has_ruling=True),
        Rule("escarmouche.charge", has_ruling=True),
        Rule("escarmouche.take-cover", has_ruling=True),
        Rule("escarmouche.back-to-back", has_ruling=True),
        Rule("escarmouche.vehicles", has_ruling=True),
    )
    commands = (
        RollOrder,
        Reorder,
        Hold,
        PassTheTurn,
        Move,
        CloseIn,
        Attack,
        Charge,
        TakeCover,
        BackToBack,
        Renounce,
    )

    gm_proposals = staticmethod(gm_combat_offers)
    begin_round = staticmethod(skip_techniques_for_vehicles)
    begin_turn = staticmethod(roll_order_when_due)
    after_step = staticmethod(update_who_is_waiting)
