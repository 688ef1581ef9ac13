"""Which steps rest on a part of an action, or on its target."""

from app.games.libre.blueprint.actions import TARGET, OfferStep, OwnAction, Targets
from app.games.libre.formulas.names import root_of, value_names_in
from app.games.libre.formulas.sites import sites_of
from app.world.refusal import Conflict


def check_unread(action: OwnAction, name: str, besides: int | None = None) -> None:
    """Of an input, a roll, a band or an excess that is to go. Raises `Conflict` if it is read."""
    places: list[int | None] = [
        place
        for place, step in enumerate(action.steps)
        if isinstance(step, OfferStep) and step.offer == name
    ]
    for site in sites_of(action):
        read = (each for each in value_names_in(site.text) if root_of(each) in site.own)
        if any(name in (each, root_of(each)) for each in read):
            places.append(int(site.path[1]) if site.step else None)
    if steps := {place for place in places if place is not None and place != besides}:
        raise naming_steps("libre.read-by-steps", steps)
    if None in places:
        raise Conflict("libre.read-by-settings")


def naming_steps(code: str, places: set[int]) -> Conflict:
    return Conflict(code, n=len(places), steps=tuple(str(place + 1) for place in sorted(places)))


def steps_about_the_target(action: OwnAction) -> set[int]:
    """Their places. A step that reads a roll made for each target is one of them."""
    read: dict[int, set[str]] = {place: set() for place in range(len(action.steps))}
    for site in sites_of(action):
        if site.step:
            read[int(site.path[1])].update(map(root_of, value_names_in(site.text)))
    places, of_targets = set(), {root_of(TARGET)}
    for place, step in enumerate(action.steps):
        names = read[place] | {getattr(step, "offer", "")}
        if step.is_on_target or names & of_targets:
            places.add(place)
        if action.target is Targets.MANY and (step.each or place in places):
            of_targets.update(filter(None, (getattr(step, key, "") for key in ("roll", "excess"))))
    return places


def with_its_targets(action: OwnAction) -> OwnAction:
    """With a target if a step needs one and, among many, with such a step done for each."""
    places = steps_about_the_target(action)
    if places and action.target is Targets.NONE:
        return action.but(target=Targets.ONE)
    if action.target is not Targets.MANY:
        return action
    steps = (step.but(each=True) if n in places else step for n, step in enumerate(action.steps))
    return action.but(steps=tuple(steps))
