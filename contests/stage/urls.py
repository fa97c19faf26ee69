from django.urls import path

from contests.stage import views

urlpatterns = [path("seats/<slug:key>/cheer/", views.cheer, name="cheer")]
