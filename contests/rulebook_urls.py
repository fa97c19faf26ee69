from django.urls import path

from contests.views import rulebook

urlpatterns = [
    path("", rulebook.index, name="rules"),
    path("<slug:game>/", rulebook.chapter, name="rulebook"),
    path("<slug:game>/blank-sheet/", rulebook.paper, {"leaf": "blank"}, name="blank-sheet"),
    path("<slug:game>/reminder/", rulebook.paper, {"leaf": "reminder"}, name="rules-reminder"),
    path("<slug:game>/<slug:slug>/", rulebook.chapter, name="rules-chapter"),
]
