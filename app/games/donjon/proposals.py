"""What a character is offered: blows and spells against a target, then all the rest."""

from collections.abc import Iterator

from app.games.donjon import attacks, checks, encumbrance, health, spells, turn
from app.games.donjon.care import Bandage, Bleed, Use
from app.games.donjon.classes import objection
from app.games.donjon.dice import formula
from app.games.donjon.followers import camp_of
from app.games.donjon.gear import MOST_D6, Held, Kind
from app.games.donjon.ground import gap
from app.games.donjon.health import State, is_bleeding, state_of
from app.games.donjon.movement import Move, approach
from app.games.donjon.profile import Profile, profile
from app.games.donjon.weapons import Weapon, weapons_of
from app.games.donjon.words import Characteristic, choices
from app.rules.proposal import Choice, Input, Layout, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, total

MODIFIER = Input("modifier", Text("donjon.modifier"), Widget.NUMBER)
CHARACTERISTIC = Input(
    "characteristic", Text("donjon.column.characteristic"), Widget.ONE_OF, choices(Characteristic)
)
DIFFICULTY = Input(
    "d6",
    Text("donjon.difficulty"),
    Widget.ONE_OF,
    tuple(Choice(count, f"{count}d6") for count in range(1, MOST_D6 + 1)),
    layout=Layout.SCALE,
)


def targets(campaign: Campaign, one: Character) -> list[Character]:
    """Those still standing first, from the nearest."""
    camp = camp_of(campaign, one)
    foes = (profile(campaign, each) for each in campaign.fighters)
    ranked = sorted(
        (f for f in foes if camp_of(campaign, f.character) is not camp and not state_of(f).is_over),
        key=lambda foe: (state_of(foe) is not State.STANDING, gap(campaign, one.id, foe.id)),
    )
    return [foe.character for foe in ranked]


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    """A form is found by its command's type, so the forms come first."""
    one, fighting = profile(campaign, character), turn.turn_of(campaign, character.id)
    if character.absent:
        return
    if state_of(one) is State.STANDING:
        yield from _forms(one, outside_a_fight=not fighting)
    for foe in targets(campaign, character) if fighting else ():
        yield from _against(one, profile(campaign, foe))
    yield from _small_deeds(one)
    if not fighting and is_bleeding(one):
        yield Proposal(Bleed(character=one.id), Text("donjon.do.bleed"), health.RULE, "drop")
    if turn.is_playing(one):
        yield Proposal(turn.EndTurn(character=one.id), Text("donjon.do.end-turn"), icon="arrow")


def check_form(check: checks.Check) -> Proposal:
    label, inputs = Text("donjon.do.check"), (CHARACTERISTIC, DIFFICULTY, MODIFIER)
    return Proposal(check, label, checks.RULE, "aim", Rank.FORM, inputs=inputs)


def quick_rolls(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    for each in Characteristic:
        check = checks.Check(character=one.id, characteristic=each)
        yield Proposal(check, each.label, checks.RULE, "die", inputs=(DIFFICULTY, MODIFIER))


def _forms(one: Profile, outside_a_fight: bool) -> Iterator[Proposal]:
    yield check_form(checks.Check(character=one.id))
    others = tuple(Choice(each.id, each.name) for each in one.campaign.company_of(one.character))
    if known := sorted(_spells(one), key=lambda held: held.is_hostile):
        target = _likeliest_foe(one) if known[0].is_hostile else one.id
        cast = spells.Cast(character=one.id, card=known[0].card.id, target=target)
        inputs = (
            _pick("card", *(Choice(held.card.id, held.design.name) for held in known)),
            _pick("target", Choice(one.id, one.character.name), *others),
            MODIFIER,
        )
        yield Proposal(cast, Text("donjon.do.cast"), spells.RULE, "wand", Rank.FORM, inputs=inputs)
    if others and outside_a_fight:
        weapons = weapons_of(one)
        blow = attacks.Attack(character=one.id, target=_likeliest_foe(one), weapon=weapons[0].id)
        arms = (Choice(weapon.id, weapon.name) for weapon in weapons)
        inputs = _pick("weapon", *arms), _pick("target", *others), MODIFIER
        label = Text("donjon.do.attack")
        yield Proposal(blow, label, attacks.RULE, "cross", Rank.FORM, inputs=inputs)


def _likeliest_foe(one: Profile) -> str:
    """For a form to open on. An ally only if there is nobody else, and oneself only if alone."""
    campaign, camp = one.campaign, camp_of(one.campaign, one.character)

    def unlikeliness(other: Character) -> tuple[bool, bool, int]:
        is_over = state_of(profile(campaign, other)).is_over
        return camp_of(campaign, other) is camp, is_over, gap(campaign, one.id, other.id)

    return min(campaign.company_of(one.character), key=unlikeliness, default=one.character).id


def _against(one: Profile, foe: Profile) -> Iterator[Proposal]:
    """What can reach comes first. An armed hero's fist is offered only at close quarters."""
    away, weapons = gap(one.campaign, one.id, foe.id), weapons_of(one)
    armed = any(w.held and not objection(one, w.held) for w in weapons)
    if one.character.is_hero and armed and away > 1:
        weapons.pop()
    harmful = {h.design.id: h for h in reversed(_spells(one)) if h.is_hostile}
    ways = [
        *((h.traits.range, _spell(one, foe, h)) for h in reversed(harmful.values())),
        *((weapon.range, _blow(one, foe, weapon)) for weapon in weapons),
    ]
    within = [proposal for range, proposal in ways if away <= max(1, range)]
    yield from within
    if squares := approach(one, foe.id):
        move, rank = Move(character=one.id, target=foe.id), Rank.MINOR if within else Rank.MAIN
        so_far = turn.turn_of(one.campaign, one.id) or turn.Turn()
        acts = turn.may_act(one, so_far.but(moved=so_far.moved + squares))
        hint = Text("donjon.approach.then-act" if acts else "donjon.approach.only", n=squares)
        yield Proposal(move, Text("donjon.do.approach"), turn.RULE, "boot", rank, hint, foe.id)
    yield from (proposal for range, proposal in ways if away > max(1, range))


def _blow(one: Profile, foe: Profile, weapon: Weapon) -> Proposal:
    hint = Text("donjon.fact.damage", n=weapon.damage)
    if not foe.character.veiled:
        needed = total(attacks.needed_against(one, foe))
        hint = Text("donjon.hint.blow", n=needed, damage=hint)
    blow = attacks.Attack(character=one.id, target=foe.id, weapon=weapon.id)
    label = Text("plain", text=weapon.name)
    return Proposal(blow, label, attacks.RULE, weapon.icon, Rank.MAIN, hint, foe.id, (MODIFIER,))


def _spell(one: Profile, foe: Profile, held: Held) -> Proposal:
    design, damage = held.design, formula(held.traits.damage)
    hint = Text("donjon.fact.damage", n=str(damage.plus(total(spells.power_of(one)))))
    hint = hint if damage else Text("donjon.fact.resist", n=held.traits.resist)
    hint = hint if held.traits.permanent else Text("donjon.hint.once", what=hint)
    cast = spells.Cast(character=one.id, card=held.card.id, target=foe.id)
    label = Text("plain", text=design.name)
    return Proposal(cast, label, spells.RULE, design.icon, Rank.MAIN, hint, foe.id, (MODIFIER,))


def _small_deeds(one: Profile) -> Iterator[Proposal]:
    campaign = one.campaign
    for hero in campaign.party:
        if hero.id != one.id and is_bleeding(profile(campaign, hero)):
            bandage, label = Bandage(character=one.id, target=hero.id), "donjon.do.bandage"
            yield Proposal(bandage, Text(label, name=hero.named), health.RULE, "heart")
    potions = {h.design.name: h.card.id for h in one.cards if h.design.kind == Kind.POTION}
    for name, card in potions.items():
        drink = Use(character=one.id, card=card)
        yield Proposal(drink, Text("donjon.do.drink", card=name), health.RULE, "flask")
    if over := encumbrance.excess(one):
        shed = encumbrance.Shed(character=one.id)
        yield Proposal(shed, Text("donjon.do.shed", n=over), encumbrance.RULE, "trash")


def _spells(one: Profile) -> list[Held]:
    """Those that it can cast. The GM passes the others from the card itself."""
    return [h for h in one.cards if h.design.kind == Kind.SPELL and not objection(one, h)]


def _pick(name: str, *among: Choice) -> Input:
    return Input(name, Text(f"donjon.pick.{name}"), Widget.ONE_OF, among)
