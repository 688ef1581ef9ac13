"""How many hit points a hero has, and the state that they leave it in."""

from app.games.donjon.characters.profile import Profile
from app.games.donjon.dice import Thrown, dice, throw
from app.games.donjon.effects import Condition
from app.games.donjon.health import narration
from app.games.donjon.health.death import death_threshold
from app.rules.book.labels import Labelled
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.text import Name, Term


class HealthState(Labelled, prefix="donjon.state"):
    STANDING = "standing"
    GROUNDED = "grounded"
    COMA = "coma"
    DEAD = "dead"
    DEFEATED = "defeated"

    @property
    def is_conscious(self) -> bool:
        return self in (HealthState.STANDING, HealthState.GROUNDED)

    @property
    def is_fallen(self) -> bool:
        """Down, but it can still be saved."""
        return self in (HealthState.GROUNDED, HealthState.COMA)

    @property
    def is_dead_or_defeated(self) -> bool:
        return self in (HealthState.DEAD, HealthState.DEFEATED)


def state_of(one: Profile) -> HealthState:
    """« Règle sur la vie/santé ». On the ground at 0, in a coma from −1, then dead."""
    hit_points = one.sheet.hp
    if hit_points > 0:
        return HealthState.STANDING
    # Ruling: an adversary is out of the fight at 0.
    if not one.is_hero:
        return HealthState.DEFEATED
    if hit_points == 0:
        return HealthState.GROUNDED
    if hit_points > death_threshold(one):
        return HealthState.COMA
    return HealthState.DEAD


def can_fight(one: Profile) -> bool:
    """« Règle sur la vie/santé ». From 0 hit points down, no move, no defence and no attack."""
    return state_of(one) is HealthState.STANDING and not one.has(Condition.STUNNED)


def roll_hit_points(play: Play, hero: Name, hit_die: int, constitution: Term) -> Thrown:
    """« Règle sur la vie/santé » and « CONSTITUTION ». Each level: the class's die + the bonus."""
    # Ruling: at least 1.
    hit_points = throw(play, "hp", dice(1, hit_die), hero, constitution).at_least(1)
    play.say(narration.hit_points_rolled(hit_points, hit_die))
    return hit_points


def require_standing(draft: Draft, one: Profile) -> None:
    state = state_of(one)
    draft.require(
        state is HealthState.STANDING, f"donjon.{state}", "donjon.hit-points", name=one.name
    )


def require_conscious(draft: Draft, one: Profile) -> None:
    state = state_of(one)
    draft.require(state.is_conscious, f"donjon.{state}", "donjon.hit-points", name=one.name)


def require_alive(draft: Draft, one: Profile) -> None:
    is_alive = state_of(one) is not HealthState.DEAD
    draft.require(is_alive, "donjon.dead", "donjon.hit-points", name=one.name)
