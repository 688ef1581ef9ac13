"""What goes with a blueprint when a part is deleted, or when another takes its place."""

from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of, save_blueprint
from app.games.libre.blueprint.conditions import Reminder
from app.games.libre.checks.blueprint import check_no_action_waits
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.effect import Effect
from app.world.waiting.call import Call


def replace_blueprint(draft: Draft, new: Blueprint) -> None:
    """Sheets keep all their values, and those that have no field any more are set aside."""
    check_no_action_waits(draft, new)
    draft.remove(*lost_effects(draft.campaign, new), *lost_calls(draft.campaign, new))
    save_blueprint(draft, new)


def lost_effects(campaign: Campaign, new: Blueprint) -> list[Effect]:
    gone = blueprint_of(campaign).conditions_by_name.keys() - {*new.conditions_by_name, *Reminder}
    return [effect for effect in campaign.effects.values() if effect.condition in gone]


def lost_calls(campaign: Campaign, new: Blueprint) -> list[Call]:
    old = blueprint_of(campaign)
    return [call for call in campaign.calls.values() if _asked(call, old) != _asked(call, new)]


def _asked(call: Call, blueprint: Blueprint) -> object:
    """All that the call's command relies on."""
    named = call.command.get("roll") or call.command.get("field")
    field = blueprint.fields_by_name.get(str(named or ""))
    action = blueprint.actions_by_name.get(str(call.command.get("action", "")))
    return (
        field and (field.kind, field.action),
        action and (action.target, action.card, action.side, [each.key for each in action.inputs]),
    )
