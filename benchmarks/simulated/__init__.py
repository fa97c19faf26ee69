"""Seeded play on the product's own rules, with no server. Each game has a module with `rows`."""
