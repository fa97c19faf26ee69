"""The routes of a table in either game: a seat's, and the GM's."""

from django.urls import URLPattern, URLResolver, include, path

from contests.views import dialogs, door, rolls, screens, seats, tables

seat = [
    path("", screens.seat, name="seat"),
    path("rolls/<int:roll>/throw/", rolls.throw, name="throw"),
    path("rolls/<int:roll>/pick/", rolls.pick, name="pick"),
    path("rolls/<int:roll>/keep/", rolls.keep, name="keep"),
    path("rolls/<int:roll>/real-dice/", rolls.real_dice, name="real-dice"),
    path("rolls/<int:roll>/answer/", rolls.answer, name="answer"),
    path("rolls/<int:roll>/reveal/", rolls.reveal, name="reveal"),
    path("pause/", seats.pause, name="seat-pause"),
    path("menu/", seats.menu, name="seat-menu"),
    path("leave/", seats.leave, name="seat-leave"),
    path("idea/", seats.idea, name="seat-idea"),
    path("idea/drop/", seats.drop_idea, name="seat-drop-idea"),
    path("adds-up/", seats.adds_up, name="seat-adds-up"),
    # These mirror the routes of a hero who is at no table.
    path("sheet/", screens.sheet, name="seat-sheet"),
    path("sheet/<slug:slug>/", screens.sheet, name="seat-page"),
    path("do/<slug:slug>/", seats.deed, name="seat-deed"),
    path("edit/", seats.edit, name="seat-edit"),
    path("finish/", seats.finish, name="seat-finish"),
    path("rename/", seats.rename, name="seat-rename"),
    path("card/", seats.card, name="seat-card"),
    path("card/replace/", seats.replace_card, name="seat-replace-card"),
]

gm_about_seat = [
    path("let-in/", door.let_in, name="let-in"),
    path("turn-away/", door.turn_away, name="turn-away"),
    path("remove/", door.remove, name="remove"),
    path("let-back/", door.let_back, name="let-back"),
    path("words/", door.judge_words, name="judge-words"),
    path("name/", door.judge_name, name="judge-name"),
    path("change/", door.judge_change, name="judge-change"),
    path("rolls/<int:roll>/cancel/", rolls.cancel, name="cancel"),
    path("rolls/<int:roll>/strike/", rolls.strike, name="strike"),
]

gm: list[URLPattern | URLResolver] = [
    path("", screens.desk, name="table"),
    path("big-screen/", screens.big_screen, name="big-screen"),
    path("ask/<slug:slug>/", dialogs.dialog, name="dialog"),
    path("ask/<slug:slug>/preview/", dialogs.preview, name="dialog-preview"),
    path("seats/<slug:seat>/", include(gm_about_seat)),
    path("knocks/<slug:knock>/", door.answer_knock, name="answer-knock"),
    path("pause/", tables.pause, name="pause"),
    path("resume/", tables.resume, name="resume"),
    path("undo/", tables.undo, name="undo"),
    path("notes/", tables.notes, name="notes"),
    path("settings/", tables.options, name="table-options"),
    path("new-invite/", tables.replace_invite, name="replace-invite"),
    path("new-gm-link/", tables.replace_gm_link, name="replace-gm-link"),
    path("new-screen-link/", tables.replace_screen_link, name="replace-screen-link"),
    path("delete/", tables.delete, name="delete-table"),
    path("bring-back/", tables.bring_back, name="bring-back-table"),
]

urlpatterns = [
    path("seats/<slug:key>/", include(seat)),
    path("tables/<slug:key>/", include(gm)),
]
