"""A table of Gold & Glory, played through the test client."""

from dataclasses import replace

from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.choices import Choices
from characters.rules.gold_glory.creation import new_hero
from characters.rules.gold_glory.skills import Skill, Specialization
from tests.kit import GM, text_of


def adventurer(*gear, special="Hiding"):
    """Might 4, Agility 3, Grit 5, Wits 2, Heart 1. Fight, Sneak and Talk 2, Lore and Wilds 1."""
    skills = {Skill.FIGHT: 2, Skill.SNEAK: 2, Skill.TALK: 2, Skill.LORE: 1, Skill.WILDS: 1}
    choices = Choices(
        dict(zip(Attribute, (4, 3, 5, 2, 1), strict=True)),
        skills,
        ("shadow-step", "lucky-escape"),
        Specialization(Skill.SNEAK, special),
    )
    return new_hero(choices, gear)


def with_ranks(sheet, **ranks):
    """Any ranks at all, whatever a new hero could afford."""
    choices = sheet.choices
    attributes = {each: ranks.get(each.value, choices.rank(each)) for each in Attribute}
    skills = {each: ranks.get(each.value, choices.rank(each)) for each in Skill}
    return replace(sheet, choices=replace(choices, attributes=attributes, skills=skills))


class GoldGM(GM):
    def __init__(self):
        super().__init__("gold")

    def call(self, *children, **answers):
        usual = {"skill": "sneak", "need": 2}
        return self.send("call", seats=[child.key for child in children], **usual | answers)

    def offer(self, title="Find the ring", query="", **answers):
        """Puts a goal on the board, and gives its id."""
        response = self.send("goal", query=query, title=title, **{"size": "worthy"} | answers)
        assert response.status_code == 204, text_of(response)
        return self.newest_goal

    @property
    def newest_goal(self):
        return self.table.goals.latest("pk").pk

    def complete(self, goal, *children):
        return self.send("complete", query=f"goal={goal}", seats=[each.key for each in children])


def purse(child):
    sheet = child.hero.gold
    return sheet.gold, sheet.glory
