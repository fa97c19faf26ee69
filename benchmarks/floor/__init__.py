"""The least that this stack can do for a roll.

It has the product's settings, database, middleware, thread pool and uvicorn. A tap is one insert
and one fixed fragment to each socket at the table: no look-up, no lock, no rule and no template.
It answers at the product's addresses, so one client plays both with the same three taps a roll.
"""
