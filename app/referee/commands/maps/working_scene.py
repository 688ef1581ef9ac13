"""Which scene a command works on. The GM can prepare one while the players are on another."""

from app.rules.cards.ready_copies import next_names, on_shelf
from app.rules.draft import Draft
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.line import GM, Line, Style
from app.world.refusal import Missing
from app.world.scene import Scene, Token
from app.world.text import Text
from app.world.waiting.call import Call


def working_on(draft: Draft, id: str) -> Scene:
    """By default the current scene. Only the GM can work on another, or is told of it."""
    scene = draft.find(draft.campaign.scenes, id or draft.campaign.setup.scene)
    if scene.id != draft.campaign.setup.scene:
        if not draft.seat.is_gm:
            raise Missing("not-found")
        draft.audience = (GM,)
    return scene


def shelf_on(draft: Draft, scene: Scene) -> str:
    """Whoever is added to another scene than the current one waits there, unseen."""
    return "" if scene.id == draft.campaign.setup.scene else scene.id


def bring_waiting_into_play(draft: Draft) -> None:
    """They come into play once theirs is the current scene, under a name that nobody else has."""
    for one in _waiting_here(draft.campaign):
        taken = {other.name for other in draft.campaign.cast}
        [name] = next_names(one.name, taken) if one.name in taken else [one.name]
        draft.put(one.but(shelf="", name=name))


def leave_adversaries_behind(draft: Draft) -> None:
    """Those of a scene under fog wait on it, as they are, until the table comes back.

    One that a player plays, that follows a hero or that also stands on another scene stays in play.
    """
    campaign = draft.campaign
    for id in list(campaign.placed) if campaign.is_under_fog else ():
        one = campaign.characters[id]
        master = campaign.characters.get(one.master, one)
        is_of_the_party = one.is_hero or master.is_hero or not campaign.controller(id).is_gm
        if not is_of_the_party and len(campaign.where(Token, "character", id)) == 1:
            ties = (effect for effect in campaign.effects_about(id) if effect.other)
            draft.remove(*ties, *campaign.where(Call, "character", id))
            draft.put(one.but(shelf=campaign.setup.scene))


@derived
def _waiting_here(campaign: Campaign) -> list[Character]:
    return on_shelf(campaign, campaign.setup.scene)


def log_quietly(draft: Draft, text: Text) -> None:
    """For the GM's undo, and too small a thing for the feed."""
    draft.say(Line(text, Style.QUIET, audience=(GM,)))
