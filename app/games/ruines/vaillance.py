"""Losing and regaining vaillance."""

from app.games.ruines.conditions import JUST_LIT, Condition, is_dead, is_down, stacks
from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import sheet_of, write
from app.games.ruines.turn import note_turn
from app.rules.draft import Draft
from app.rules.effects import condition_on, lift, set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, figures
from app.world.waiting.question import Cost


def sheet_cost(character: str, field: str, amount: int) -> Cost:
    return Cost("characters", character, ("sheet", field), amount, Text(f"ruines.unit.{field}"))


def wound(draft: Draft, id: str, amount: int) -> None:
    """Temporary vaillance goes first, and vaillance stops at 0."""
    character = draft.character(id)
    sheet, was_down = sheet_of(character), is_down(draft.campaign, character)
    absorbed = min(amount, sheet.vaillance_temporary)
    left = max(0, sheet.vaillance - (amount - absorbed))
    write(draft, id, vaillance=left, vaillance_temporary=sheet.vaillance_temporary - absorbed)
    if amount > absorbed:
        lift(draft, id, Condition.EXHAUSTED)
    key = "ruines.wounded-absorbed" if absorbed else "ruines.wounded"
    told = Text(key, name=character.named, before=sheet.vaillance, after=left, n=absorbed)
    told = figures(told, [character.named], Text("ruines.is-hurt", name=character.named))
    draft.note(told, rule="ruines.damage", icon="heart")
    if is_down(draft.campaign, draft.character(id)) and not was_down:
        note_turn(draft, id, actions=0, manoeuvres=0, free_step=False)
        fallen = Text(f"ruines.falls.{character.side}", name=character.named)
        draft.note(fallen, rule="ruines.dying", icon="skull")


def heal(draft: Draft, id: str, amount: int) -> None:
    character = draft.character(id)
    if is_dead(draft.campaign, character):
        draft.note(Text("ruines.past-healing", name=character.named), rule="ruines.dying")
        return
    sheet = sheet_of(character)
    after = max(sheet.vaillance, min(sheet.vaillance_max, sheet.vaillance + amount))
    write(draft, id, vaillance=after)
    told = Text("ruines.healed", name=character.named, before=sheet.vaillance, after=after)
    told = figures(told, [character.named], Text("ruines.recovers", name=character.named))
    draft.note(told, icon="heart")


def exhaust_if_spent(draft: Draft, id: str) -> None:
    """For a hero who has just paid vaillance to surpass themselves."""
    character = draft.character(id)
    if sheet_of(character).vaillance == 0:
        fatigue = numbers_of(draft.campaign).exhaustion_fatigue
        draft.pay(sheet_cost(id, "fatigue", -fatigue))
        set_condition(draft, id, Condition.EXHAUSTED)
        told = Text("ruines.exhausted", name=character.named, n=fatigue)
        draft.note(told, rule="ruines.exhausted", icon="moon")


def bleed_and_burn(draft: Draft) -> None:
    """At the start of a round. Protection stops neither."""
    for fighter in draft.campaign.fighters:
        _suffer(draft, fighter.id, Condition.BLEEDING, "drop")
        burn(draft, fighter.id)


def falls_next_round(campaign: Campaign, one: Character) -> bool:
    sheet = sheet_of(one)
    loss = sum(stacks(campaign, one.id, each) for each in (Condition.BLEEDING, Condition.BURNING))
    left = max(1, sheet.vaillance) + sheet.vaillance_temporary
    return loss >= left and not is_down(campaign, one)


def burn(draft: Draft, id: str) -> None:
    if fire := condition_on(draft.campaign, id, Condition.BURNING):
        _suffer(draft, id, Condition.BURNING, "flame")
        draft.put(fire.but(stacks=min(99, fire.stacks + 1), about=""))


def first_burn(campaign: Campaign, id: str) -> int:
    """What a fire that has not burnt yet takes before it can be put out."""
    fire = condition_on(campaign, id, Condition.BURNING)
    return fire.stacks if fire and fire.about == JUST_LIT else 0


def _suffer(draft: Draft, id: str, condition: Condition, icon: str) -> None:
    one, loss = draft.character(id), stacks(draft.campaign, id, condition)
    if loss and not is_down(draft.campaign, one):
        told = Text("ruines.suffers", name=one.named, cause=condition.label, n=loss)
        draft.note(told, rule=f"ruines.{condition}", icon=icon)
        wound(draft, id, loss)
