"""Asking a character for a roll. Nothing waits on it: it is an offer that stands until taken."""

from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.line import GM, Audience, Line
from app.world.text import Text
from app.world.waiting.call import Call


def call_for(draft: Draft, roll: Deed, secret: bool = False) -> None:
    character = draft.character(roll.character)
    label = roll.summary(draft.campaign)
    call = Call(
        id=draft.new_id(),
        character=character.id,
        command=roll.to_json(),
        label=label,
        secret=secret,
    )
    told = Text("call.made-secret" if secret else "call.made", name=character.named, roll=label)
    draft.put(call)
    draft.say(Line(told, icon="bell", audience=audience_of(draft.campaign, call)))


def audience_of(campaign: Campaign, call: Call) -> Audience:
    return (GM, campaign.controller(call.character).id) if call.secret else None
