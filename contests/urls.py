from django.urls import include, path

from contests.engine.games import GAMES

# Routes are tried in order, so those of a roll come first.
_FEATURES = ["rolls", "tables", "dialogs", "lobby", "seats", "adventures", "campaign", "rulebook"]
_FEATURES += ["stage", "pictures", "votes", "evenings", "bookshelf", "writing", "storybook"]

urlpatterns = [
    *(path("", include(f"contests.{feature}.urls")) for feature in _FEATURES),
    *(path("", include(list(game.urls))) for game in GAMES.values()),
]
