from importlib import import_module

from django.apps import AppConfig
from django.utils import translation

from characters.rules import language


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        """Each game registers itself when imported, so that shared code never imports a game."""
        language.translate_with(translation)
        for folder in ("distant", "gold_glory"):
            import_module(f"characters.games.{folder}.game")
        hero = import_module("characters.models").Hero
        hero.find_damage = import_module("characters.sheets.damage").find
