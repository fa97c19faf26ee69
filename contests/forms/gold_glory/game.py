from contests.forms.dialog import ReadyMadeForm
from contests.forms.encounters import foes
from contests.forms.game import GameForms
from contests.forms.gold_glory import call, party
from contests.forms.gold_glory.options import GoldOptions

FORMS = GameForms(
    dialogs={
        "ready-made": ReadyMadeForm,
        "call": call.CallForm,
        "correct": call.CorrectForm,
        **party.DIALOGS,
        **foes.DIALOGS,
    },
    options=GoldOptions,
    things_to_try=call.SKILLS,
)
