from django.urls import path

from contests.views import rulebook

urlpatterns = [path("", rulebook.index, name="rules")]
