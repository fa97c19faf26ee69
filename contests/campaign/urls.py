from django.urls import include, path

from contests.campaign import views

gm = [
    path("story/", views.story_so_far, name="story"),
    path("fair-dice/", views.fair_dice, name="fair-dice"),
    path("paper/", views.sheets_and_cards, name="table-paper"),
    path("figures/", views.standing_figures, name="table-figures"),
    path("heroes.zip", views.hero_files, name="table-heroes"),
]
urlpatterns = [
    path("tables/<slug:key>/", include(gm)),
    path("seats/<slug:key>/story/", views.childs_story, name="seat-story"),
    path("log/<slug:kind>/<slug:key>/<int:before>/", views.older, name="older"),
]
