"""Choosing a database, and what no database is asked to store."""

import pytest

from config import database
from config.errors import FatalError


def test_workers_are_refused_on_sqlite(refused, tmp_path):
    assert "needs PostgreSQL" in refused("--port", 0, "--workers", 2)
    assert not (tmp_path / "default").exists()


def test_a_move_needs_somewhere_to_go(refused):
    assert "Set DATABASE_URL" in refused("move-to-postgresql")


@pytest.mark.parametrize(
    "address",
    [
        "mysql://me:sesame@127.0.0.1/heroes",
        "postgresql://me:sesame@127.0.0.1:many/heroes",
        "postgresql://me:sesame@127.0.0.1/",
        "postgresql://me:sesame@127.0.0.1",
        "sesame",
    ],
)
def test_a_bad_address_is_refused_without_being_quoted(address):
    with pytest.raises(FatalError, match="DATABASE_URL must look like") as refusal:
        database.postgresql(address)
    assert "sesame" not in str(refusal.value)


def test_the_address_may_set_options():
    chosen = database.postgresql("postgres://me:a%40b@127.0.0.1/heroes?connect_timeout=9")
    assert (chosen["PASSWORD"], chosen["OPTIONS"]["connect_timeout"]) == ("a@b", 9)


@pytest.mark.parametrize(
    ("address", "body", "status"),
    [
        ("/join/BB%00B/", "", 404),
        ("/join/?next=%00", "", 422),
        ("/join/", "code=B%00B&code=BB", 422),
        ("/join/", "co%00de=BB", 422),
    ],
)
def test_what_cannot_be_stored_is_refused_at_the_door(client, address, body, status):
    """This test is given no database, so a request that reached one would fail it."""
    reply = client.post(address, body, "application/x-www-form-urlencoded")
    assert reply.status_code == status
    assert "again" in reply.text


def test_a_file_may_hold_any_byte_but_its_fields_may_not(web):
    headers = {"X-CSRFToken": web.get("/probe/").json()["token"]}
    for words, status in (("Pip", 200), ("P\0p", 422)):
        reply = web.post("/probe/", headers=headers, data={"name": words}, files={"hero": b"\0"})
        assert reply.status_code == status
