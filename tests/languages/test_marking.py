"""Slips in marking that no tour is sure to meet, found by reading the source."""

import ast
import re

from django.template.base import Lexer, TokenType

from tests.languages.kit import ROOT

SOURCES = [
    file
    for app in ("characters", "contests", "config/hosting")
    for file in sorted((ROOT / app).rglob("*.py"))
]
LOOK_UPS = {"gettext", "ngettext", "pgettext"}
SPOKEN = re.compile(r' (?:aria-label|alt|title|placeholder)="([^"]*)"')
# What is left of a template when its own tags are taken out, and is no text.
NOT_TEXT = re.compile(r'<code.*?</code>|<(?:[^>"]|"[^"]*")*>|[\w-]+="[^"]*"|&\w+;|Hearthroll')
CLASSES = {"for-player storybook", "for-player", "for-room", "for-gm", "novalidate"}


def words_left_in(template):
    rest, is_marked = "", False
    for token in Lexer(template).tokenize():
        if token.token_type is TokenType.BLOCK and "blocktranslate" in token.contents:
            is_marked = not token.contents.startswith("end")
        elif token.token_type is TokenType.TEXT and not is_marked:
            rest += token.contents
    texts = (" ".join(each.split()) for each in (*NOT_TEXT.split(rest), *SPOKEN.findall(rest)))
    return [each for each in texts if re.search("[A-Za-z]{2}", each) and each not in CLASSES]


def slips_in(source):
    tree = ast.parse(source)
    imported = (a for n in tree.body if isinstance(n, ast.ImportFrom) for a in n.names)
    look_ups = {each.asname or each.name for each in imported if each.name in (*LOOK_UPS, "_")}

    def called(node):
        return getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""

    def has_words(node):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        texts = (str(each.value) for each in parts if isinstance(each, ast.Constant))
        return any(re.search("[a-z]{2}", each) for each in texts)

    def visit(node, in_function=False, in_f_string=False):
        if called(node) in look_ups and not in_function:
            yield f"{node.lineno}: looked up once, at import"
        if called(node) in (*look_ups, "Text", "N_") and in_f_string and has_words(node.args[0]):
            yield f"{node.lineno}: xgettext does not look inside an f-string"
        if called(node) in ("require", "Refused", "ValidationError") and has_words(node.args[-1]):
            yield f"{node.lineno}: an unmarked refusal"
        in_function |= isinstance(node, ast.FunctionDef | ast.Lambda)
        in_f_string |= isinstance(node, ast.JoinedStr)
        for child in ast.iter_child_nodes(node):
            yield from visit(child, in_function, in_f_string)

    return list(visit(tree))


def test_no_template_has_unmarked_words():
    files = sorted((ROOT / "templates").rglob("*.html"))
    found = {str(file): words_left_in(file.read_text(encoding="utf-8")) for file in files}
    assert {name: words for name, words in found.items() if words} == {}


def test_every_mark_in_the_code_can_work():
    assert [f"{f}:{s}" for f in SOURCES for s in slips_in(f.read_text(encoding="utf-8"))] == []


def test_these_checks_find_each_kind_of_slip():
    template = (
        '<p title="Shh">Oops {% translate "Fine" %}{% blocktranslate %}Fine{% endblocktranslate %}'
    )
    assert words_left_in(template) == ["Oops", "Shh"]
    source = """from django.utils.translation import gettext as _
EARLY = _("Too soon")
def refuse():
    require(False, f"There is no {thing}")
    return f"{_('Lost')}", _("Fine")"""
    assert [each[0] for each in slips_in(source)] == ["2", "4", "5"]
