from django.urls import include, path

from contests.bookshelf import views

one = [
    path("", views.read, name="read-adventure"),
    path("file/", views.save_copy, name="adventure-file"),
    path("copy/", views.copy, name="copy-adventure"),
    path("delete/", views.delete, name="delete-adventure"),
    path("bring-back/", views.bring_back, name="bring-back-adventure"),
]
urlpatterns = [
    path("adventures/", views.shelf, name="adventures"),
    path("adventures/new/", views.write, name="write-adventure"),
    path("adventures/load/", views.load, name="load-adventure-file"),
    path("adventures/load/anyway/", views.load_anyway, name="load-adventure-anyway"),
    path("adventures/<slug:key>/", include(one)),
    path("tables/<slug:key>/adventure/", views.read_at_table, name="adventure"),
    path("tables/<slug:key>/adventure/play/<slug:book>/", views.play_here, name="play-adventure"),
]
