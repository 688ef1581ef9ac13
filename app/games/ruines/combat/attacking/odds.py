"""An attack without what cannot change its odds, so that like attacks share one calculation."""

from dataclasses import replace

from app.games.ruines.combat.attack import Attack, Reaction
from app.games.ruines.rolls.values.attempt import Attempt, Reserves, Strike, Victim
from app.world.line import Line
from app.world.text import Name, Text

UNTITLED = Line(Text("plain", text=""))
ATTACKER, DEFENDER, BYSTANDER = (Name(role, "") for role in ("attacker", "defender", "bystander"))


def reduced_for_odds(attack: Attack) -> Attack:
    """Odds take the last reaction, and stop before anything is spent."""
    roles = {attack.attacker.id: ATTACKER, attack.defender.character: DEFENDER}

    def victim(one: Victim) -> Victim:
        return Victim(roles.get(one.name.character, BYSTANDER), one.protection)

    def strike(one: Strike) -> Strike:
        bystander = victim(one.bystander) if one.bystander else None
        return Strike(victim(one.victim), one.damage, bystander, one.stray_damage)

    def attempt(one: Attempt) -> Attempt:
        blow = strike(one.strike) if one.strike else None
        return replace(one, name=roles[one.id], reserves=Reserves(), strike=blow, fleeting=())

    last = attack.reactions[-1:]
    reactions = tuple(Reaction(one.id, one.attempt and attempt(one.attempt)) for one in last)
    own = attempt(attack.attacker)
    return replace(attack, title=UNTITLED, attacker=own, defender=DEFENDER, reactions=reactions)
