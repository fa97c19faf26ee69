"""Databases for real test servers, when the tests run on PostgreSQL."""

import atexit
import os
import secrets
from functools import cache
from importlib import import_module
from urllib.parse import urlsplit

# Never DATABASE_URL itself, which may name somebody's real heroes.
VARIABLE = "TEST_DATABASE_URL"
CLUSTER = os.environ.get(VARIABLE, "")
NEEDED = "Needs PostgreSQL: run `python -m tests.cluster pytest`."


def sql(url, statement, *values):
    with import_module("psycopg").connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None


def new_database():
    name = f"hearthroll_test_{secrets.token_hex(6)}"
    sql(CLUSTER, f"CREATE DATABASE {name}")
    atexit.register(sql, CLUSTER, f"DROP DATABASE {name} WITH (FORCE)")
    return urlsplit(CLUSTER)._replace(path=f"/{name}").geturl()


@cache
def database_of(data_dir):
    """As with SQLite, a folder has the same data at every start. It is "" on SQLite."""
    return new_database() if CLUSTER else ""
