from django.utils.safestring import mark_safe

from characters.site.sentences import sentence


def test_a_sentence_escapes_all_that_is_not_marked_safe():
    told = sentence(
        "%(hero)s & %(friend)s: %(hits)d", hero=mark_safe("<b>Pip</b>"), friend="<i>", hits=2
    )
    assert told == "<b>Pip</b> &amp; &lt;i&gt;: 2"


def test_a_sentence_isolates_words_that_run_from_right_to_left():
    told = sentence("%(name)s: %(title)s, %(hits)d", name="שרה<", title="The bell", hits=2)
    assert told == "<bdi>שרה&lt;</bdi>: The bell, 2"
