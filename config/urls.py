from django.urls import include, path

urlpatterns = [
    path("", include("characters.urls")),
    path("", include("contests.urls")),
]
