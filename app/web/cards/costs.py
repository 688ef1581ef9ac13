"""What a move would cost, read from its rehearsal, so that no game has to say it twice."""

from collections.abc import Iterator
from dataclasses import replace

from app.referee.commands.cards.shops import Trade
from app.referee.rehearsal import Rehearsal, scratch_draft
from app.rules.cards.money import balance, worded
from app.web.page.buttons import Button
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def with_cost(button: Button) -> Button:
    """The button, with the cost as its hint."""
    rehearsed = button.offer.rehearsed
    if rehearsed is None or not (costs := tuple(_costs(rehearsed))):
        return button
    proposal = replace(button.proposal, hint=Text("plain", text=costs))
    return replace(button, offer=replace(button.offer, proposal=proposal))


def with_price(button: Button) -> Button:
    """A trade is sent with the total that its button was drawn for, so it can cost no other."""
    trade, rehearsed = button.proposal.command, button.offer.rehearsed
    if not (rehearsed and isinstance(trade, Trade)):
        return button
    draft = scratch_draft(rehearsed.view)
    priced = trade.but(price=trade.total(draft, trade.find(draft)))
    return replace(
        button, offer=replace(button.offer, proposal=replace(button.proposal, command=priced))
    )


def _costs(rehearsed: Rehearsal) -> Iterator[Text]:
    view, after = rehearsed.view, rehearsed.after
    game, before = view.game, view.campaign
    for one in view.mine if after.purses is not before.purses else ():
        gains = {
            each.id: _wealth(after, one, each.id) - _wealth(before, one, each.id)
            for each in game.cards.currencies
        }
        if paid := {id: -amount for id, amount in gains.items() if amount < 0}:
            yield Text("cards.costs", coins=worded(game, paid))
        if earned := {id: amount for id, amount in gains.items() if amount > 0}:
            yield Text("cards.change" if paid else "cards.earns", coins=worded(game, earned))
    if actor := after.characters.get(rehearsed.command.subject(before)):
        left = game.status(after, actor).budget
        if left and left != game.status(before, before.characters[actor.id]).budget:
            yield Text("cards.leaves", budget=left)


def _wealth(campaign: Campaign, one: Character, currency: str) -> int:
    return sum(balance(campaign, one.id, currency, banked) for banked in (False, True))
