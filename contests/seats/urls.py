from django.urls import include, path

from contests.seats import views

seat = [
    path("menu/", views.menu, name="seat-menu"),
    path("idea/", views.idea, name="seat-idea"),
    path("idea/drop/", views.drop_idea, name="seat-drop-idea"),
    path("heard/", views.dismiss_kind_words, name="seat-heard"),
    path("presents/<int:number>/", views.put_present_away, name="seat-present"),
    path("adds-up/", views.adds_up, name="seat-adds-up"),
    # These mirror the routes of a hero who is at no table.
    path("do/<slug:slug>/", views.use_sheet, name="seat-deed"),
    path("edit/", views.edit, name="seat-edit"),
    path("finish/", views.finish, name="seat-finish"),
    path("rename/", views.rename, name="seat-rename"),
    path("card/", views.card, name="seat-card"),
    path("card/replace/", views.replace_card, name="seat-replace-card"),
]
urlpatterns = [path("seats/<slug:key>/", include(seat))]
