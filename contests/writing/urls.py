from django.urls import include, path

from contests.writing import views

scene = [
    path("", views.scene, name="edit-scene"),
    *(
        path(f"{act}/", views.arrange, {"act": act}, name=f"{act}-scene")
        for act in ("add", "copy", "move", "delete", "bring-back")
    ),
]
urlpatterns = [
    path("adventures/<slug:key>/edit/", views.outline, name="edit-adventure"),
    path("adventures/<slug:key>/scenes/<str:id>/", include(scene)),
]
