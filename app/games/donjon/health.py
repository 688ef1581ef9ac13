"""Hit points: on the ground at 0, a coma below, and death at −10 less the Constitution bonus."""

from dataclasses import replace

from app.games.donjon.gifts import Knack
from app.games.donjon.injuries import risk_injury
from app.games.donjon.profile import Profile, look_up, profile
from app.games.donjon.sheet import write
from app.games.donjon.tables.fights import RECOVERY
from app.games.donjon.words import Condition, Word
from app.rules.draft import Draft
from app.rules.effects import lift, set_condition
from app.world.effect import Until
from app.world.line import Line, Style
from app.world.text import Text, figures

RULE = "donjon.hit-points"


class State(Word):
    STANDING = "standing"
    GROUNDED = "grounded"
    COMA = "coma"
    DEAD = "dead"
    DEFEATED = "defeated"
    """An adversary at 0."""

    @property
    def is_conscious(self) -> bool:
        return self in (State.STANDING, State.GROUNDED)

    @property
    def is_over(self) -> bool:
        return self in (State.DEAD, State.DEFEATED)


def state_of(one: Profile) -> State:
    hp = one.sheet.hp
    if hp > 0:
        return State.STANDING
    if not one.character.is_hero:
        return State.DEFEATED
    return State.GROUNDED if hp == 0 else State.COMA if hp > one.death else State.DEAD


def is_bleeding(one: Profile) -> bool:
    return state_of(one) is State.COMA and not one.has(Condition.BANDAGED)


def strike(draft: Draft, character: str, amount: int) -> None:
    """Damage from a weapon or a spell, with which a thief can roll."""
    one, amount = look_up(draft, character), max(0, amount)
    if amount > 1 and one.knows(Knack.TUMBLE) and state_of(one) is State.STANDING:
        amount = half(amount)
        told = Text("donjon.tumbled", name=one.name, gift=Knack.TUMBLE.label)
        draft.note(told, rule="donjon.gifts", icon="dodge")
    wound(draft, character, amount, Style.VERDICT)


def half(amount: int) -> int:
    return (amount + 1) // 2


def wound(draft: Draft, character: str, amount: int, style: Style = Style.NOTE) -> None:
    one = look_up(draft, character)
    if not amount or state_of(one).is_over:
        unhurt = Text("donjon.unhurt", name=one.name)
        return draft.say(Line(unhurt, style, rule="donjon.damage", icon="shield"))
    lift(draft, character, Condition.BANDAGED)
    floor = one.death if one.character.is_hero else 0
    told = Line(Text("donjon.wounded", name=one.name, n=amount), style, icon="drop")
    return _change(draft, one, max(floor, one.sheet.hp - amount), told)


def heal(draft: Draft, character: str, amount: int, style: Style = Style.NOTE) -> None:
    """Any healing also stops the bleeding."""
    one = look_up(draft, character)
    if state_of(one) is State.DEAD:
        return draft.note(Text("refusal.donjon.dead", name=one.name), rule=RULE, icon="skull")
    gained = max(0, min(amount, one.sheet.hp_max - one.sheet.hp))
    if gained and one.sheet.hp + gained < 0:
        set_condition(draft, character, Condition.BANDAGED)
    told = Line(Text("donjon.healed", name=one.name, n=gained), style, icon="heart")
    return _change(draft, one, one.sheet.hp + gained, told)


def bleed(draft: Draft, one: Profile) -> None:
    _change(draft, one, one.sheet.hp - 1, Line(Text("donjon.bled", name=one.name), icon="drop"))


def pass_day(draft: Draft) -> None:
    """A night does nothing for wounds that nobody has bandaged."""
    campaign, brief = draft.campaign, (Until.TURN, Until.ROUND)
    draft.remove(*(effect for effect in campaign.effects.values() if effect.until in brief))
    rested = False
    for one in (profile(campaign, hero) for hero in campaign.cast if hero.is_hero):
        if is_bleeding(one):
            draft.note(Text("donjon.untended", name=one.name), rule=RULE, icon="drop")
        elif one.sheet.hp < one.sheet.hp_max and not state_of(one).is_over:
            level = max(1, one.sheet.level)
            row = RECOVERY.row_for(campaign, level)
            heal(draft, one.id, level * row.number("each") + row.number("more"))
            rested = True
    if rested:
        draft.note(RECOVERY.cited(campaign), rule=RULE, icon="book")


def _change(draft: Draft, one: Profile, hp: int, told: Line) -> None:
    write(draft, one.id, hp=hp)
    draft.say(replace(told, detail=figures(Text("donjon.now-at", n=hp), [one.name]), rule=RULE))
    was, now = state_of(one), state_of(look_up(draft, one.id))
    if now is not was:
        icon = "heart" if hp > one.sheet.hp else "skull"
        draft.note(Text(f"donjon.becomes.{now}", name=one.name), rule=RULE, icon=icon)
        if now is State.COMA:
            risk_injury(draft, one)
        elif now is State.DEAD:
            write(draft, one.id, died_at=hp)
