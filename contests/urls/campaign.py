"""The GM's routes for what lasts from one evening to the next."""

from django.urls import URLPattern, URLResolver, include, path, re_path

from contests.views import memory, paper, prepared, world

_OWN = r"(?P<content>own-[a-z0-9]{1,12})"

own_world = [
    path("", world.offer, name="world"),
    re_path(rf"^archetype/{_OWN}/$", world.write, {"kind": "archetype"}, name="write-archetype"),
    re_path(
        rf"^inheritance/{_OWN}/$", world.write, {"kind": "inheritance"}, name="write-inheritance"
    ),
    re_path(rf"^delete/{_OWN}/$", world.delete, name="delete-content"),
]

one_prepared = [
    path("start/", prepared.start, name="start-prepared"),
    path("finish/", prepared.finish, name="finish-scene"),
    path("return/", prepared.return_to, name="return-to-scene"),
    path("remove/", prepared.remove, name="remove-prepared"),
]

gm: list[URLPattern | URLResolver] = [
    path("world/", include(own_world)),
    path("prepared/<int:pk>/", include(one_prepared)),
    path("adventure/", prepared.read_adventure, name="adventure"),
    path("adventure/load/", prepared.load_adventure, name="load-adventure"),
    path("adventure/put-away/", prepared.put_adventure_away, name="put-adventure-away"),
    path("story/", memory.story_so_far, name="story"),
    path("fair-dice/", memory.fair_dice, name="fair-dice"),
    path("paper/", paper.sheets_and_cards, name="table-paper"),
    path("heroes.zip", paper.hero_files, name="table-heroes"),
]

urlpatterns = [path("tables/<slug:key>/", include(gm))]
