from importlib import import_module

from django.apps import AppConfig


class ContestsConfig(AppConfig):
    name = "contests"

    def ready(self) -> None:
        """Each game registers itself when imported, so that shared code never imports a game."""
        for folder in ("distant", "gold_glory"):
            import_module(f"contests.games.{folder}.game")
        # This imports every feature, so that a socket can read every kind of log entry at once.
        import_module("contests.urls")
