"""A page as a browser holds it: its text, and what each of its buttons would send."""

from dataclasses import dataclass
from html.parser import HTMLParser
from urllib.parse import urlsplit
from xml.etree.ElementTree import TreeBuilder

from django.urls import resolve

VOID = {"br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag, attrs):
        self.tree.start(tag, {name: value or "" for name, value in attrs})
        if tag in VOID:
            self.tree.end(tag)

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.tree.end(tag)

    def handle_data(self, data):
        self.tree.data(data)


def parse(markup):
    parser = _Parser()
    parser.feed(f"<page>{markup}</page>")
    return parser.tree.close()


def words_in(element):
    """What a person would read. A picture, such as a die, is read by its accessible name."""
    if element.get("role") == "img":
        return element.get("aria-label", "")
    parts = [element.text or ""]
    for each in element:
        gap = "" if each.tag == "bdi" else " "
        parts += [gap, words_in(each), gap, each.tail or ""]
    return " ".join("".join(parts).split())


@dataclass
class Button:
    address: str
    data: dict
    label: str
    form: object

    @property
    def route(self):
        return resolve(urlsplit(self.address).path).url_name


def buttons_on(page):
    """Each button that posts a form, with the form's fields as they stand."""
    for form in page.iterfind(".//form[@method='post']"):
        fields = fields_of(form)
        for button in form.iter("button"):
            if button.get("type") != "button" and "disabled" not in button.attrib:
                own = {button.get("name"): [button.get("value", "")]} if button.get("name") else {}
                address = button.get("formaction") or form.get("action", "")
                yield Button(address, fields | own, words_in(button), form)


def fields_of(form):
    fields = {}
    for field in form.iterfind(".//input[@name]"):
        is_tick = field.get("type") in ("checkbox", "radio")
        if not is_tick or "checked" in field.attrib:
            fields.setdefault(field.get("name"), []).append(field.get("value", "on" * is_tick))
    for field in form.iter("select"):
        chosen = [*field.iterfind(".//option[@selected]"), *field.iter("option")]
        fields[field.get("name")] = [chosen[0].get("value")]
    for field in form.iter("textarea"):
        fields[field.get("name")] = [(field.text or "").removeprefix("\n")]
    return fields
