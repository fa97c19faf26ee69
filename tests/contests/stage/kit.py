import re

from tests.pages import parse


def scene(person):
    """The spoken name of the picture on this person's screen."""
    page = parse(person.page().text)
    (picture,) = page.findall(".//section[@aria-label='Scene']//*[@role='img']")
    return picture.get("aria-label")


def poses(person):
    """Each hero in the picture, with the classes of their figure."""
    figures = parse(person.page().text).iterfind(".//img[@data-name]")
    return {each.get("data-name"): each.get("class").removeprefix("figure ") for each in figures}


def art_in(markup):
    """The keys of the places and the cast that a page or a push would have a browser fetch."""
    return set(re.findall(r"(?:/places/|art/cast/)([\w-]+)", markup))


def on_show(person):
    """What a screen shows, up to its log."""
    return person.sees().split("What has happened")[0]
