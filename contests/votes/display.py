"""A vote's cards, with the faces of those who have picked each."""

from django.urls import reverse

from contests.live.regions import Context, Viewpoint
from contests.stage.drawing import actor_url, place_url
from contests.votes.records import Choice, vote_at, voters


def picture_of(card: Choice) -> str:
    if card.place:
        return place_url(card.place)
    return actor_url(card.actor) if card.actor else reverse("thing", args=[card.thing])


def vote(view: Viewpoint) -> Context:
    asked = vote_at(view.tabletop.table)
    if asked is None or (view.about and view.about.absent):
        return {}
    by_answer = voters(view.tabletop, asked.key)
    cards = [
        {"choice": card, "picture": picture_of(card), "voters": by_answer[str(place)]}
        for place, card in enumerate(asked.cards)
    ]
    return {"vote": asked, "cards": cards}
