from contests.models.adventures import OwnAdventure, Playthrough
from contests.models.encounters import Encounter
from contests.models.events import Event, Undo
from contests.models.goals import Goal
from contests.models.prepared import Prepared
from contests.models.rolls import Contest, Roll, RollState
from contests.models.seats import Knock, Quote, Seat, SeatStatus
from contests.models.stand_ins import Prizes, StandIn
from contests.models.tables import Interlude, Keeper, Options, Table, Teller
