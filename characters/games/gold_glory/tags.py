"""The template tags and filters of a Gold & Glory sheet."""

from django import template

from characters.games.gold_glory.display import hues, pages, pictures
from characters.rules.gold_glory import balance, skills

register = template.Library()
register.simple_tag(pages.bargain)
register.simple_tag(pages.ledger_part)
register.filter(pages.use_word)
register.filter(hues.hue)
register.filter(pictures.picture)
register.filter(pictures.pictured_things)
register.filter(skills.faces_that_hit)
register.filter(skills.hits_on)


@register.simple_tag
def gold_balances() -> dict[str, balance.Balance]:
    return {"old": balance.FIRST, "new": balance.LATEST}
