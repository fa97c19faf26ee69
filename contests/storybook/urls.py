from django.urls import include, path

from contests.storybook import views

one = [
    path("", views.storybook, name="storybook"),
    path("go-on/", views.go_on, name="go-on"),
    path("menu/", views.menu, name="storybook-menu"),
    path("adds-up/<slug:seat>/", views.adds_up, name="storybook-adds-up"),
    path("book/", views.book, name="storybook-book"),
    path("throw-away/", views.throw_away, name="throw-story-away"),
]
urlpatterns = [
    path("play/", views.pick, name="play-a-story"),
    path("play/together/", views.together, name="play-together"),
    path("play/<slug:key>/", include(one)),
]
