"""What a player or the GM does next, at random. Much of it is refused."""

import json

from app.referee.offers import offers
from tests.web.leaks.dungeon import GM_ONLY, HARM, MARK, MONSTERS, OPENINGS, ROOMS, spot
from tests.web.leaks.oracle import on_scene, wall_segments


class Chances:
    """It names anything of the campaign, as would a player who guessed every id."""

    def __init__(self, crawl, luck):
        self.crawl, self.campaign, self.luck = crawl, crawl.campaign, luck
        campaign = crawl.campaign
        self.hero = luck.choice(campaign.party).id
        self.token = campaign.placed[self.hero]
        monsters = [one.id for one in campaign.characters.values() if one.name in MONSTERS]
        self.monster = self._one_of(monsters)
        self.its_token = f"{campaign.scene.id}-{self.monster}"
        self.door = self._one_of(campaign.doors)
        self.feature = self._one_of(campaign.features)
        self.anywhere = spot(campaign, luck)
        self.nearby = spot(campaign, luck, self.token.point)
        self.point = tuple(luck.choice((self.anywhere, self.nearby, self.nearby)).values())

    def by_a_player(self):
        luck, source = self.luck, self.luck.choice((self.feature, self.feature, self.monster))
        monster = self.campaign.placed.get(self.monster, self.token)
        return self._any(
            *[("token.move", {"token": self.token.id, **self.nearby})] * 3,
            ("token.move", {"token": self.token.id, **self.anywhere}),
            ("token.move", {"token": self.token.id, "x": monster.x, "y": monster.y}),
            ("token.move", {"token": self.its_token, **self.nearby}),
            *[("door.set", {"door": self.door, "open": luck.random() < 0.7})] * 3,
            ("stairs.take", {"stairs": self._of_kind("stairs")}),
            ("loot.open", {"source": source}),
            ("loot.open", {"source": self._of_kind("chest"), "character": self.hero}),
            ("loot.take-all", {"source": source}),
            ("loot.take", {"source": source, "card": self._one_of(self.campaign.cards)}),
            ("card.move", {"card": self._one_of(self.campaign.cards), "character": self.hero}),
            (luck.choice(("torch.light", "torch.put-out")), {"character": self.hero}),
            ("torch.put-out", {"character": self.monster}),
            ("card.use", {"card": self._bomb(), "aim": self.point}),
            ("drawing.delete", {"drawings": [self._one_of(self.campaign.drawings)]}),
            ("journal.undo", {}),
            ("journal.undo", {"seq": self.campaign.seq - luck.randrange(4)}),
            *[lambda: self._offer("player", self.hero)] * 4,
        )

    def by_the_gm_in_the_open(self):
        turn = self.campaign.fight and self.campaign.fight.turn
        return self._any(
            *[("fight.next", {})] * 3,
            ("fight.start", {}),
            ("journal.undo", {}),
            ("journal.undo", {"seq": self.campaign.seq - self.luck.randrange(4)}),
            ("journal.correct", {"seq": self.campaign.seq, "modifier": 2}),
            ("token.move", {"token": self.token.id, **self.nearby}),
            ("character.affect", {"aim": self.point, "area": {"size": 3}, "impact": HARM}),
            *[lambda: self._offer("gm", turn if turn in self.campaign.placed else self.monster)]
            * 2,
        )

    def by_the_gm_on_the_map(self):
        luck, monster, chest = self.luck, self.monster, self._of_kind("chest")
        (x, y), new = self.anywhere.values(), f"{MARK}{self.campaign.seq}x"
        walls = [key for each in on_scene(self.campaign, "walls") for key in each.segments]
        lamp, zone = self._one_of(self.campaign.lights), self._one_of(self.campaign.zones)
        kind, flag = luck.choice(("trap", "chest", "stairs")), luck.random() < 0.5
        shut = (
            it.id for it in self.campaign.features.values() if it.kind == "chest" and not it.opened
        )
        blow = HARM | {"amount": luck.choice((1, 99))}
        stranger = {"name": new, "side": "adversary", "place": True, "point": self.point}
        return self._any(
            *[("token.move", {"token": self.its_token, "x": x, "y": y})] * 2,
            *[("token.move", {"token": self.its_token, **self.nearby})] * 2,
            ("token.resize", {"tokens": [self.its_token], "size": 0.5}),
            ("token.remove", {"token": self.its_token}),
            ("character.create", stranger | {"hidden": flag}),
            ("character.hide", {"character": monster, "hidden": flag}),
            ("character.delete", {"character": monster}),
            ("character.affect", {"characters": [monster], "impact": blow}),
            ("card.give", {"character": monster, "design": {"name": new}}),
            ("torch.light" if flag else "torch.put-out", {"character": monster}),
            (
                "fight.remove" if self.campaign.is_fighting(monster) else "fight.add",
                {"character": monster},
            ),
            *[("door.set", {"door": self.door, "open": flag})] * 2,
            ("door.set", {"door": self.door, "locked": True}),
            ("door.set", {"door": self.door, "kind": luck.choice(("door", "window", "secret"))}),
            ("door.create", {"ends": self._along_a_wall(), "kind": "secret"}),
            ("door.create", {"ends": self._along_a_wall(), **luck.choice(OPENINGS)}),
            ("door.delete", {"door": self.door}),
            ("wall.create", {"points": [(round(x), round(y)), (round(x) + flag, round(y) + 2)]}),
            ("wall.delete", {"walls": [self._one_of(walls)]}),
            ("light.create", {"x": x, "y": y, "bright": 1.5}),
            ("light.edit", {"light": lamp, "lit": flag}),
            ("feature.create", {"kind": kind, "name": new, **self.anywhere}),
            ("feature.create", {"kind": "trap", "name": new, **self.nearby}),
            ("feature.edit", {"feature": self.feature, **self.anywhere}),
            ("feature.edit", {"feature": self.feature, "secret": flag}),
            ("feature.edit", {"feature": self._of_kind("stairs"), "barred": True}),
            ("feature.delete", {"feature": luck.choice((self.feature, self._of_kind("stairs")))}),
            ("chest.stock", {"chest": chest, "design": {"name": new}}),
            (
                "chest.draw",
                {"chest": self._one_of(shut), "pile": self._one_of(self.campaign.piles)},
            ),
            ("chest.edit", {"chest": chest, "locked" if flag else "opened": True}),
            ("zone.edit", {"zone": zone, "name": new}),
            ("zone.delete", {"zone": zone}),
            ("drawing.create", {"points": [(x, y), (x + 1, y + 1)], "label": new * flag}),
            ("drawing.create", {"points": [self.point], "label": GM_ONLY, "secret": True}),
        )

    def focus(self):
        aiming = json.dumps({"type": "card.use", "card": self._bomb()})
        return {"character": self.hero} | self.luck.choice(
            [
                *[{"walker": self.hero, "goal": self.point}] * 3,
                *[{"aiming": aiming, "aim": self.point}] * 2,
                *[{"drawer": "words", "target": self.monster}] * 2,
                {"token": self.luck.choice((self.its_token, self.token.id))},
                {"drawer": "feature", "subject": self.feature},
                {"drawer": "body", "subject": self.monster},
                {"drawer": "why", "subject": str(self.campaign.seq)},
                {"tab": "journal", "find": self.luck.choice((*MONSTERS, *ROOMS, "door"))[2:]},
                {"tab": "sheets", "character": self.monster},
                {"tab": "cards"},
            ]
        )

    def gesture(self):
        """Who holds it, and what: a monster, a hero or an area."""
        held = {"scene": self.campaign.scene.id, "points": [self.point]}
        return self.luck.choice(
            [
                ("gm", held | {"tokens": [self.its_token]}),
                ("player", held | {"tokens": [self.token.id]}),
                ("player", held | {"area": {"size": 4}}),
            ]
        )

    def _any(self, *choices):
        chosen = self.luck.choice(choices)
        return chosen() if callable(chosen) else {"type": chosen[0], **chosen[1]}

    def _one_of(self, ids):
        return self.luck.choice(sorted(ids) or ["none"])

    def _of_kind(self, kind):
        return self._one_of(it.id for it in on_scene(self.campaign, "features") if it.kind == kind)

    def _bomb(self):
        held = (each for hero in self.campaign.party for each in self.campaign.held_by(hero.id))
        return self._one_of(card.id for card, design in held if design.area)

    def _along_a_wall(self):
        x, y, u, v = self.luck.choice(wall_segments(self.campaign) or [(1, 1, 1, 3)])
        length = max(abs(u - x), abs(v - y), 1)
        start = self.luck.randrange(int(length))
        shares = (start / length, (start + 1) / length)
        return [round(at, 6) for n in shares for at in (x + (u - x) * n, y + (v - y) * n)]

    def _offer(self, by, character):
        """An answer comes first. Some are turned on another target, or another point."""
        seen = self.crawl.view(by)
        asked = (question.prompt.character for _, question in seen.questions)
        found = offers(seen, next(filter(seen.controls, asked), character))
        kept = [each for each in found if each.kind == "answer" or each.proposal.target] or found
        command = self.luck.choice(kept).postable.to_json() if kept else {"type": "journal.undo"}
        for name, other in (("target", self.monster), ("aim", self.point)):
            if command.get(name) and self.luck.random() < 0.3:
                command[name] = other
        return command
