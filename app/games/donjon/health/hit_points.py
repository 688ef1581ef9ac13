"""How many hit points a hero has, and the state that they leave it in."""

from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.profile import Profile
from app.games.donjon.dice import Thrown, dice, throw
from app.games.donjon.health import narration
from app.games.donjon.numbers import numbers_of
from app.games.donjon.sheet import Characteristic, HeroSheet
from app.rules.book.labels import Labelled
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.text import Name, Term


class State(Labelled, prefix="donjon.state"):
    STANDING = "standing"
    GROUNDED = "grounded"
    COMA = "coma"
    DEAD = "dead"
    DEFEATED = "defeated"

    @property
    def is_conscious(self) -> bool:
        return self in (State.STANDING, State.GROUNDED)

    @property
    def is_fallen(self) -> bool:
        """Down, but it can still be saved."""
        return self in (State.GROUNDED, State.COMA)

    @property
    def is_dead_or_defeated(self) -> bool:
        return self in (State.DEAD, State.DEFEATED)


def state_of(one: Profile) -> State:
    """« Règle sur la vie/santé »."""
    hit_points = one.sheet.hp
    if hit_points > 0:
        return State.STANDING
    # Ruling: an adversary is out of the fight at 0.
    if not one.is_hero:
        return State.DEFEATED
    if hit_points == 0:
        return State.GROUNDED
    if hit_points > death_threshold(one):
        return State.COMA
    return State.DEAD


def death_threshold(hero: Profile) -> int:
    """« Règle sur la vie/santé ». A hero dies at −10, less the Constitution bonus."""
    threshold = numbers_of(hero.campaign).death - bonus(hero, Characteristic.CONSTITUTION).amount
    threshold = min(threshold, -1)
    # Ruling: once it has died, no gain of Constitution brings it back.
    if isinstance(hero.sheet, HeroSheet) and hero.sheet.died_at:
        return max(threshold, hero.sheet.died_at)
    return threshold


def roll_hit_points(play: Play, hero: Name, hit_die: int, constitution: Term) -> Thrown:
    """« Règle sur la vie/santé ». At each level, the class's die and the Constitution bonus."""
    # Ruling: at least 1.
    hit_points = throw(play, "hp", dice(1, hit_die), hero, constitution).at_least(1)
    play.say(narration.hit_points_rolled(hit_points, hit_die))
    return hit_points


def require_alive(draft: Draft, one: Profile) -> None:
    is_alive = state_of(one) is not State.DEAD
    draft.require(is_alive, "donjon.dead", "donjon.hit-points", name=one.name)
