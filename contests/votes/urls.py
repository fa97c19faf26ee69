from django.urls import path

from contests.votes import views

urlpatterns = [
    path("seats/<slug:key>/votes/<int:number>/", views.vote_for, name="vote"),
    path("tables/<slug:key>/votes/<int:number>/settle/", views.settle, name="settle-vote"),
    path("tables/<slug:key>/votes/<int:number>/call-off/", views.call_off, name="call-off-vote"),
]
