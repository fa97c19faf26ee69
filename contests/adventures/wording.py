"""What the desk, the booklet and the editor call a scene's step and its outcomes."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from characters.site.picture_cards import Card
from contests.rules.adventures.shape import Kind, Outcome, Scene, When, Who

KINDS = {
    Kind.TELL: (_("Just read"), "open-book", "brown"),
    Kind.CHOICE: (_("Choice"), "three-friends", "blue"),
    Kind.ROLL: (pgettext_lazy("kind of scene", "Roll"), "rolling-dices", "green"),
    Kind.CONTEST: (_("Tug of war"), "rope-coil", "orange"),
    Kind.OBSTACLE: (_("Obstacle"), "hazard-sign", "orange"),
    Kind.FIGHT: (pgettext_lazy("kind of scene", "Fight"), "crossed-swords", "red"),
    Kind.GOAL: (_("Goal"), "flag-objective", "indigo"),
    Kind.PAYMENT: (_("Payment"), "two-coins", "gold"),
    Kind.FEAST: (_("Feast"), "hot-meal", "pink"),
    Kind.GIFT: (_("Gift"), "sparkles", "purple"),
}
WHO = {
    Who.ALL: _("Everyone, and one success will do"),
    Who.HALF: _("Everyone, and half must succeed"),
    Who.ONE: _("One hero"),
}
DIFFICULTIES = {"easy": _("Easy"), "fair": pgettext_lazy("difficulty", "Fair"), "hard": _("Hard")}
HUES = {When.MISS: "purple", When.LOST: "purple", When.CARD: "blue"}

_ROLLS = {
    Who.ALL: {When.SUCCESS: _("If anyone succeeds"), When.MISS: _("If everyone misses")},
    Who.HALF: {When.SUCCESS: _("If half or more succeed"), When.MISS: _("If most miss")},
    Who.ONE: {When.SUCCESS: _("On a success"), When.MISS: _("On a miss")},
}
HEADINGS = {
    **_ROLLS[Who.ONE],
    When.THEN: _("Then"),
    When.CARD: _("A card"),
    When.WON: _("If the heroes win"),
    When.LOST: _("If the heroes lose"),
    When.CAPTURE: _("If they win by Capture"),
    When.TAKEDOWN: _("If they win by a Sneaky takedown"),
}
# For a scene that has no `meanwhile` of its own.
_MEANWHILE = {
    Kind.CHOICE: _("Let them talk, and vote. Then tap the card that it will be."),
    Kind.ROLL: _("Ask what each hero does. Then they tap Roll."),
    Kind.CONTEST: _(
        "The table calls each hero in turn. Ask “What do you do?” before each roll, and go on "
        "until the rope says who has won."
    ),
    Kind.OBSTACLE: _(
        "They vote for a way in, and you tap the one that it will be. One child leads and the "
        "others help. After the roll they share any lost Endurance."
    ),
    Kind.FIGHT: _(
        "Each hero picks what to do, and rolls. Then you tap “Foes attack”, and heroes roll to "
        "defend. If it drags, tap “Call it off”."
    ),
    Kind.GOAL: _("Read out the reward. Any child can take the goal up for the whole party."),
    Kind.FEAST: _("Each child may turn Gold into Glory. Ask what their hero eats."),
}


def kind_card(kind: Kind) -> Card:
    title, icon, hue = KINDS[kind]
    return Card(str(title), icon, hue=hue)


def heading(scene: Scene, outcome: Outcome) -> str:
    return outcome.label or str((HEADINGS | _ROLLS[scene.step.who])[outcome.when])


def meanwhile(scene: Scene) -> str:
    return scene.meanwhile or str(_MEANWHILE.get(scene.step.kind, ""))
