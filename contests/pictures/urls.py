from django.urls import re_path

from contests.pictures import views

urlpatterns = [
    re_path(r"^places/(?P<key>[-\w]+)/(?P<time>day|night)\.svg$", views.place, name="place")
]
