from contests.rules.adventures import Adventure, Scene, Script
from contests.rules.pictures import Picture

# Each of these allows a Trait in which every Archetype has three dice. Two would seldom win.
_TUG_OF_WAR = {"kind": "extended", "difficulty": 10}

_CLUES = Scene(
    "Hunt for clues",
    "call",
    {"trait": "perception", "difficulty": 6},
    Script(
        read="It is nearly noon in Little Dozing, and the whole town is still in its pyjamas. "
        "The Morning Bell did not ring, because the Morning Bell has gone! The Mayor runs up in "
        "one slipper. “Heroes! With no bell there is no morning. With no morning there is no "
        "breakfast. Please find it!”",
        do="Ask each child to say who their hero is, and what their pyjamas look like. Then ask "
        "where they look for clues, and tap Start.",
        meanwhile="Each child may tick a Talent that fits. Then they tap Roll, and “Keep it”. "
        "Let them say what their hero finds.",
        success_if="If anyone succeeds",
        success="You find a tuft of green wool, and a footprint as big as a bath. There is a "
        "note, too. It says: “SORY. WILL BRING IT BAK.” The prints lead to the river.",
        miss_if="If everyone misses",
        miss="You look high. You look low. Then you all fall into a hole. It has toes! It is a "
        "footprint as big as a bath, and more of them lead to the river.",
        picture=Picture("town", cast=("mayor",), caption="“Heroes! Where is our bell?”"),
        success_picture=Picture(
            "footprints", things=("letter",), caption="A clue as big as a bath!"
        ),
        miss_picture=Picture("footprints", caption="That hole has toes!"),
    ),
)

_GOOSE = Scene(
    "Win over the ferry goose",
    "call",
    {"trait": "lineage", "also": ["education"], "difficulty": 8},
    Script(
        read="There is one boat on the river. Its captain is a goose in a very fine hat. "
        "“HONK. I am Admiral Puddle. I only carry important people. Is any of you important? "
        "Who is your granny? What do you know about hats?”",
        do="Be a very proud goose. Let everyone boast, and be amazed by the silliest boast. "
        "Start picks the hero who has waited longest to speak for them all. To choose for "
        "yourself, tap Adjust.",
        meanwhile="The player uses Lineage to boast, or Education to know about hats. After a "
        "near miss they may take a Complication to add 5. It stays until you agree it is mended.",
        success="“Why did you not say so?” The Admiral bows so low that her hat gets wet. She "
        "rows you over. “A giant came by last night,” she says. “He was yawning.”",
        miss="“Never heard of you. You may come, but you must row, and sing my song.” How does "
        "the goose song go? Honk it all the way across!",
        for_one=True,
        picture=Picture("river", cast=("goose",), caption="“HONK. I am Admiral Puddle.”"),
        success_picture=Picture(
            "river", cast=("goose",), things=("medal",), caption="All aboard, important people!"
        ),
        miss_picture=Picture(
            "river", cast=("goose",), things=("paddle", "music"), caption="Row, row, honk, honk!"
        ),
    ),
)

_SHEEP = Scene(
    "Get past the tickle sheep",
    "call",
    {"trait": "athletics", "also": ["burglary", "education", "warcraft"], **_TUG_OF_WAR},
    Script(
        read="The path goes up a hill, and the hill is full of green sheep. These are tickle "
        "sheep. They love visitors. They love them far too much. Forty woolly heads look up. "
        "Forty tails wag. Here they come!",
        do="This is a tug of war that the heroes share. They can run (Athletics), hide "
        "(Burglary), outwit the sheep (Education) or fend them off with pillows (Warcraft). Each "
        "hero's best Trait is picked for them, and they may change it. Tap Start.",
        meanwhile="The table calls each hero in turn. Before each roll, ask “What do you do?” "
        "Then say what the sheep do back. Go on until the rope says who has won. If it ends "
        "before someone's turn, ask what their hero does to help.",
        success_if="If the heroes win",
        success="You hop over the top gate and shut it. The sheep are so sad that they tickle "
        "each other. Ahead is a cottage as tall as a tree.",
        miss_if="If the heroes lose",
        miss="You are tickled until you hiccup. Then the sheep carry you up the hill like a big "
        "green bed. They tip you off by a cottage as tall as a tree.",
        picture=Picture("hill", cast=("sheep",) * 4, caption="Here come the tickle sheep!"),
        success_picture=Picture("cottage", caption="A cottage as tall as a tree."),
        miss_picture=Picture(
            "cottage", cast=("sheep",) * 3, things=("feather",), caption="Tickled all the way up!"
        ),
    ),
)

_TIPTOE = Scene(
    "Tiptoe across the kitchen",
    "call",
    {"trait": "burglary", "also": ["perception"], "difficulty": 9, "hidden": True},
    Script(
        read="You climb in through the cat flap. A giant is asleep with his cheek in a bowl of "
        "porridge. The floor is covered in squeaky toys, each as big as a pony. And from the "
        "next room comes a soft ding... ding... ding.",
        do="The difficulty is hidden, so only you see the number. Whisper this whole scene. Ask "
        "how each hero gets across, then tap Start.",
        meanwhile="They can sneak (Burglary) or watch their step (Perception). Make a loud "
        "SQUEAK for every miss. If someone taps the wrong thing, Undo takes it back.",
        success_if="If half or more succeed",
        success="Not a peep! You peek next door. There is the bell, in the fist of a giant baby. "
        "Behind you, someone yawns. “Oh. Hello. I am Humphrey. I can explain.”",
        miss_if="If most miss",
        miss="SQUEAK! The giant sits up, wearing the bowl. “Shh! I am Humphrey. Please do not "
        "wake the baby!” Next door lies a giant baby. She is holding the bell.",
        picture=Picture(
            "kitchen", cast=("sleeping-giant",), things=("teddy",), caption="Shh! Mind the toys."
        ),
        success_picture=Picture("kitchen", cast=("baby", "giant"), caption="There is the bell!"),
        miss_picture=Picture("kitchen", cast=("baby", "bowl-giant"), caption="SQUEAK!"),
        needs_half=True,
    ),
)

_RATTLE = Scene(
    "Make a better rattle",
    "call",
    {"trait": "education", "also": ["athletics", "perception"], "difficulty": 10},
    Script(
        read="“This is Button,” says Humphrey. “She lost her rattle, and she cried for nine "
        "nights. Your bell is the only thing she likes. I am so sorry. And I am so, so tired.” "
        "You look round. There are pots, spoons, barrels and beans...",
        do="Let the children invent a new rattle, and draw it if they like. Give each hero a "
        "job: plan it (Education), lift things (Athletics) or find parts (Perception). Tap Start.",
        meanwhile="Each success adds a lovely noise to the rattle. Each miss adds a rude one. "
        "Ask the player to make their noise.",
        success_if="If anyone succeeds",
        success="Button stares. Button giggles. She drops the bell, hugs her new rattle, and "
        "falls fast asleep. Humphrey cries one happy tear. It fills a bucket.",
        miss_if="If everyone misses",
        miss="The rattle goes PARP and falls to bits. Button has never seen anything so funny. "
        "She laughs until she drops the bell, and then she falls fast asleep.",
        picture=Picture(
            "nursery", cast=("baby", "giant"), things=("pan",), caption="Button needs a new rattle."
        ),
        success_picture=Picture(
            "nursery",
            cast=("sleeping-baby", "giant"),
            things=("bell",),
            caption="Fast asleep at last.",
        ),
        miss_picture=Picture(
            "nursery", cast=("sleeping-baby", "giant"), things=("music", "bell"), caption="PARP!"
        ),
    ),
)

_RIDE = Scene(
    "Ride the bell home",
    "call",
    {"trait": "athletics", "also": ["burglary", "lineage", "perception"], **_TUG_OF_WAR},
    Script(
        read="The sun is going down, and the town has still not had its morning! Humphrey turns "
        "the bell over. “Hop in,” he says, and he gives it a tiny push. A tiny push for a giant. "
        "Wheeee! Mind the sheep! Mind the river! Mind the goose!",
        do="One last tug of war. Heroes can steer (Athletics), duck (Burglary), call to friends "
        "(Lineage) or look out (Perception). Have everyone lean left and right, then tap Start.",
        meanwhile="Put something in the way on each turn: a haystack, a washing line, the "
        "Admiral's boat. When it ends, the table says who tells the ending.",
        success_if="If the heroes win",
        success="You fly off a haystack, and the bell lands on its own hook. DONG! “Good "
        "morning!” cries the town, as the stars come out. There are pancakes for all.",
        miss_if="If the heroes lose",
        miss="You land in the duck pond. DONG-glug! It is loud enough. “Good morning!” cries the "
        "town, as the stars come out. There are towels and pancakes for all.",
        picture=Picture(
            "hill", night=True, cast=("sheep", "goose"), things=("bell",), caption="Wheeee!"
        ),
        success_picture=Picture(
            "bell-tower", night=True, cast=("cook", "mayor"), caption="DONG! Pancakes for all!"
        ),
        miss_picture=Picture(
            "pond", night=True, cast=("cook", "mayor"), caption="DONG-glug! Pancakes for all!"
        ),
    ),
)

ADVENTURE = Adventure(
    key="morning-bell",
    title="The Morning Bell",
    pitch="The town's bell has gone, so nobody can have breakfast.",
    truth="A kind, tired giant borrowed the bell as a rattle for his baby. Nobody is a villain, "
    "and the heroes bring the bell home whatever they roll.",
    scenes=(_CLUES, _GOOSE, _SHEEP, _TIPTOE, _RATTLE, _RIDE),
    afterwards="Ask each child for their best moment, and give their hero a Talent to match, such "
    "as Sheep Dodging. Pancakes mend any Complications. Next time: who took Button's first rattle?",
)
