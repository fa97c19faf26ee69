from django.urls import path

from contests.rulebook import views

urlpatterns = [
    path("rules/", views.index, name="rules"),
    path("rules/<slug:game>/", views.chapter, name="rulebook"),
    path("rules/<slug:game>/blank-sheet/", views.page, {"name": "blank"}, name="blank-sheet"),
    path("rules/<slug:game>/reminder/", views.page, {"name": "reminder"}, name="rules-reminder"),
    path("rules/<slug:game>/<slug:slug>/", views.chapter, name="rules-chapter"),
]
