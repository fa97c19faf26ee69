from django.urls import include, path, re_path

from characters.views import about, assets, builder, cards, colouring, files, heroes, sheet

hero = [
    path("", sheet.page, name="hero-sheet"),
    path("sheet/<slug:slug>/", sheet.page, name="hero-page"),
    path("do/<slug:slug>/", sheet.deed, name="hero-deed"),
    path("build/", builder.resume, name="build"),
    path("build/<slug:slug>/", builder.step, name="build-step"),
    path("surprise/", builder.surprise, name="hero-surprise"),
    path("finish/", builder.finish, name="hero-finish"),
    path("edit/", builder.edit, name="hero-edit"),
    path("drop-edits/", builder.drop_edits, name="hero-drop-edits"),
    path("rename/", heroes.rename, name="hero-rename"),
    path("delete/", heroes.delete, name="hero-delete"),
    path("bring-back/", heroes.bring_back, name="hero-bring-back"),
    path("copy/", files.copy, name="hero-copy"),
    path("card/", cards.show, name="hero-card"),
    path("card/replace/", cards.replace, name="hero-replace-card"),
]

urlpatterns = [
    path("heroes/", heroes.index, name="heroes"),
    path("heroes/new/", builder.new, name="new-hero"),
    path("heroes/load/", files.load, name="load-hero"),
    path("heroes/load/again/", files.load_again, name="load-hero-again"),
    path("heroes/<slug:key>/", include(hero)),
    path("card/<str:code>/", cards.use, name="use-card"),
    path("privacy/", about.page, {"name": "privacy"}, name="privacy"),
    path("parents/", about.page, {"name": "parents"}, name="parents"),
    path("credits/", about.page, {"name": "credits"}, name="credits"),
    path("colour-in/<slug:code>/", colouring.page, name="colour-in"),
    path("portraits/<slug:code>.svg", assets.portrait, name="portrait"),
    path("outlines/<slug:code>.svg", assets.portrait, {"outline": True}, name="outline"),
    re_path(r"^site\.(?P<digest>\w+)\.(?P<kind>css|js)$", assets.bundle, name="bundle"),
]
