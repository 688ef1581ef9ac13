"""An attack without what cannot change its odds, so that twenty goblins share one reckoning."""

from dataclasses import replace

from app.games.ruines.attempt import Attempt, Reserves, Strike, Victim
from app.games.ruines.exchange import Attack, Reaction
from app.world.line import Line
from app.world.text import Name, Text

UNTITLED = Line(Text("plain", text=""))
ATTACKER, DEFENDER, BYSTANDER = (Name(role, "") for role in ("attacker", "defender", "bystander"))


def likeness(attack: Attack) -> Attack:
    """Odds take the last reaction, and stop before anything is spent."""
    roles = {attack.attempt.id: ATTACKER, attack.defender.character: DEFENDER}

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
    own = attempt(attack.attempt)
    return replace(attack, title=UNTITLED, attempt=own, defender=DEFENDER, reactions=reactions)
