"""The checks that every journey relies on do notice a page that misbehaves."""

import pytest


@pytest.mark.parametrize(
    ("mischief", "fault"),
    [
        ("document.body.setAttribute('style', 'color: red')", "CSP violation: style-src"),
        ("setTimeout(() => { throw new Error('Oops') })", "Page error"),
    ],
)
def test_a_fault_is_noticed(new_page, page_faults, mischief, fault):
    page = new_page()
    page.goto("/no-such-page/")
    with page.expect_console_message(lambda message: message.text == "done"):
        page.evaluate(f"() => {{ {mischief}; setTimeout(() => console.log('done'), 200) }}")
    assert any(noticed.startswith(fault) for noticed in page_faults)
    page_faults.clear()
