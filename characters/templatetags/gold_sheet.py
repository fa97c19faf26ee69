"""What the templates of a Gold & Glory hero ask of its rules."""

from django import template

from characters.display.gold_glory import looks, shop
from characters.rules.gold_glory import ledger, skills

register = template.Library()
register.simple_tag(shop.bargain)
register.filter(shop.use_word)
register.filter(looks.hue)
register.filter(skills.faces_that_hit)
register.filter(skills.hits_on)
register.filter("ledger_rows", ledger.rows)
