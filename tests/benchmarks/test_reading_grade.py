import pytest

from benchmarks import reading


def test_the_formula_gives_a_known_grade():
    # 13 words and 24 syllables.
    platypus = "The Australian platypus is seemingly a hybrid of a mammal and reptilian creature."
    assert reading.grade([platypus]) == pytest.approx(11.3, abs=0.05)


def test_only_sentences_that_are_shown_are_counted(tmp_path):
    code, page = tmp_path / "rule.py", tmp_path / "page.html"
    code.write_text(
        '"""A docstring here."""\nsay(f"You need {n} more. Try again!", "Light armour")'
    )
    page.write_text(
        '{# A comment here. #}{% translate "Roll" %}'
        "{% blocktranslate with a=b %}<b>Well done.</b> Go, {{ a }}!{% endblocktranslate %}"
    )
    assert list(reading.sentences_in(code)) == ["You need Blank more.", "Try again!"]
    assert list(reading.sentences_in(page)) == ["Well done.", "Go, Blank!"]


def test_every_group_of_text_for_children_reads_below_grade_4():
    grades = {name: reading.grade(text) for name, text in reading.grouped().items() if text}
    assert max(grades.values()) < 4, grades
