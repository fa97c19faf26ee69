from django.urls import path

from characters.cards import views

urlpatterns = [
    path("heroes/<slug:key>/card/", views.show, name="hero-card"),
    path("heroes/<slug:key>/card/replace/", views.replace, name="hero-replace-card"),
    path("card/<str:code>/", views.use, name="use-card"),
]
