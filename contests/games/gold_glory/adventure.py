from contests.rules.adventures import Adventure, Scene, Script
from contests.rules.pictures import Picture

_GOAL = Scene(
    "Bring back the runaway pie",
    "goal",
    {"size": "worthy", "things": "A golden pie dish"},
    Script(
        offers="runaway-pie",
        read="It is the day of the Great Bake. Granny Crumble has made the biggest pie ever seen. "
        "But she mixed up the sugar and the magic dust. The pie grows two legs. It takes one look "
        "at the crowd, and it runs! “Oh, my poor pie!” cries Granny. “Who will bring it home?”",
        do="Ask each child to say who their hero is, and which pie they like best. Then tap "
        "Start. It puts a goal on every screen, with what it pays.",
        meanwhile="Read out the reward. Gold buys gear, and Glory makes heroes better. Any child "
        "can take the goal up for the whole party.",
        success_if="When they take it up",
        success="“Bless your socks!” says Granny. She packs you a bun each. “Be kind to it. It is "
        "only ten minutes old.”",
        miss_if="If they ask for more",
        miss="Granny looks at you over her glasses. “You may lick the spoon as well,” she says. "
        "It is a very big spoon.",
        picture=Picture("fair", cast=("granny", "pie"), caption="The pie has grown legs!"),
        success_picture=Picture(
            "fair", cast=("granny",), things=("bread",), caption="“Bless your socks!”"
        ),
        miss_picture=Picture(
            "fair", cast=("granny",), things=("honey",), caption="It is a very big spoon."
        ),
        succeeds_on="goal",
    ),
)

_CRUMBS = Scene(
    "Follow the crumbs",
    "call",
    {"skill": "notice", "need": 1},
    Script(
        read="The pie has a head start. At the edge of town the road goes three ways. A fat "
        "pigeon sits on the signpost. “I saw nothing,” he says. He has crumbs all down his front.",
        do="Ask how each hero looks for the trail. Do they sniff, peer or listen? Then tap Start.",
        meanwhile="Each child taps Roll. A die with a star is a hit, and one "
        "hit is enough. Let them say what their hero finds.",
        success_if="If anyone succeeds",
        success="There! A drip of plum jam, and a tiny flaky footprint. The pie went left. The "
        "pigeon looks at the sky and hums.",
        miss_if="If everyone misses",
        miss="You search until the pigeon burps. “Oh, all right,” he says. “It went left. I only "
        "had a nibble.”",
        picture=Picture("crossroads", cast=("pigeon",), caption="“I saw nothing.”"),
        success_picture=Picture(
            "crossroads",
            cast=("pigeon",),
            things=("footprints", "berries"),
            caption="The pie went left!",
        ),
        miss_picture=Picture("crossroads", cast=("pigeon",), things=("berries",), caption="Burp!"),
    ),
)

_BOG = Scene(
    "Cross the Wobbly Bog",
    "call",
    {"skill": "athletics", "need": 1, "hidden": True},
    Script(
        read="The trail ends at the Wobbly Bog. It is green. It shines. It smells of lime. The "
        "whole bog is made of jelly! Far away, you see the pie go boing, boing, boing.",
        do="The hits needed are hidden, so only you see the number. Ask each child to show you "
        "their hero's best bounce. Then tap Start.",
        meanwhile="Say BOING for each success, and SPLUT for each miss. If someone taps the wrong "
        "thing, Undo takes it back.",
        success_if="For each success",
        success="You bounce so high that you can see your house. You land on the far side, with "
        "a bow.",
        miss_if="For each miss",
        miss="You sink up to your chin. There is only one way out. You must eat your way across. "
        "Your tongue will be green all day.",
        picture=Picture("bog", cast=("pie",), caption="The whole bog is made of jelly!"),
        success_picture=Picture("meadow", cast=("frog",), things=("medal",), caption="BOING!"),
        miss_picture=Picture("bog", cast=("slime", "frog"), caption="SPLUT!"),
        needs_half=True,
    ),
)

_MUSHROOMS = Scene(
    "The grumpy mushrooms",
    "obstacle",
    {"mushroom": 3, "base": 2},
    Script(
        read="Three mushrooms block the path. One has a footprint on its hat. “First a pie steps "
        "on us, and now this!” it huffs. “Nobody else gets by. Go away, or we shall puff. You "
        "will sneeze for a week.”",
        do="This is an obstacle, so one roll settles it. Tap Start, and let the children vote "
        "for a way in. Tap the one that it will be. Scaring them off is the easiest.",
        meanwhile="One child taps “I will lead”, and the others tap “I will help”. After the roll "
        "they share any lost Endurance, which here is just sneezes. Then tap “On with the story”.",
        success="The mushrooms pull their hats down and shuffle aside. “It went to the old "
        "windmill,” one mutters. “It was crying jam.”",
        miss="PUFF! You all sneeze so hard that you shoot down the path backwards. You land by "
        "an old windmill. There is jam on the step.",
        picture=Picture("forest", cast=("mushroom",) * 3, caption="“Nobody else gets by.”"),
        success_picture=Picture(
            "forest", things=("mushroom", "footprints"), caption="The path is clear."
        ),
        miss_picture=Picture("windmill", things=("footprints",), caption="Ah... ah... ATCHOO!"),
    ),
)

_KNIGHTS = Scene(
    "The gingerbread knights",
    "obstacle",
    {"name": "Gingerbread knight", "threat": 2, "count": 2, "fight": True},
    Script(
        read="Two gingerbread knights guard the windmill. They ran away from last year's Great "
        "Bake. Each one waves a long, soft loaf. “Halt! The pie is our guest. If you want to come "
        "in, you must beat us in a bun fight!”",
        do="This is a full fight, but nobody gets hurt. A knight who is out sits down, dizzy. A "
        "hero who is out is stuck in icing. Each child’s first card is their hero’s best move, and "
        "the others are worth a try. Tap Start.",
        meanwhile="Each hero picks what to do, and rolls. Then you tap “Foes attack”, and heroes "
        "roll to defend. Go round until one side has had enough. If it drags, tap “Call it off”.",
        success_if="If the heroes win",
        success="“Oh, crumbs. Well fought!” The knights pick up their buttons and shake your "
        "hands. “Go in. But be gentle.”",
        miss_if="If they lose, or run",
        miss="“Hooray! We have never won before!” The knights are so pleased that they brush you "
        "down and let you in anyway.",
        picture=Picture(
            "windmill", cast=("gingerbread",) * 2, caption="“Halt! The pie is our guest.”"
        ),
        success_picture=Picture(
            "windmill",
            cast=("gingerbread",) * 2,
            things=("key",),
            caption="“Oh, crumbs. Well fought!”",
        ),
        miss_picture=Picture(
            "windmill",
            cast=("gingerbread",) * 2,
            things=("trophy",),
            caption="“We have never won before!”",
        ),
    ),
)

_PIE = Scene(
    "Cheer up the pie",
    "call",
    {"skill": "talk", "need": 1, "helpers": 1},
    Script(
        read="The pie is hiding behind a sack. It is much bigger than the sack. “I can't go "
        "back,” it sniffs. “They were all looking at me. What if they laugh at my wonky crust? "
        "And why did that man have a fork?”",
        do="Ask each child what their hero says to help it feel brave. Then tap Start. The "
        "knights join in, so every hero gets a bonus die.",
        meanwhile="Answer each hero in a small, wobbly pie voice. Promise that there will be no "
        "forks.",
        success_if="If anyone succeeds",
        success="The pie stands up tall. “You are right. I am a good pie, wonky bits and all.” It "
        "takes your hand, and you all walk home.",
        miss_if="If everyone misses",
        miss="Your words get in a muddle, and the pie starts to giggle. “You are as shy as me! I "
        "will come, so that you are not scared.”",
        picture=Picture("barn", cast=("shy-pie",), caption="“I can’t go back.”"),
        success_picture=Picture(
            "barn", cast=("pie", "gingerbread"), things=("heart",), caption="“I am a good pie!”"
        ),
        miss_picture=Picture(
            "barn", cast=("pie", "gingerbread"), caption="The pie gets the giggles."
        ),
    ),
)

_FEAST = Scene(
    "The Feast",
    "complete",
    {},
    Script(
        read="The whole town cheers as you march in. Granny hugs the pie, and gets jam on her "
        "nose. It wins first prize for Fastest Pie, and it is to live with her for good. “Now,” "
        "she says, “for my heroes!”",
        do="Tap Start. It completes the goal, and pays every hero their Gold and Glory.",
        meanwhile="Open “Feast, rewards and rest” and tap “Call a Feast”. Each child may turn "
        "Gold into Glory. Ask what their hero eats. When all have chosen, tap “End the Feast”.",
        success_if="For heroes who feast",
        success="There is soup, cake and a hill of lime jelly. There is no pie. The knights sing "
        "a song about you, and it has nineteen verses.",
        miss_if="For heroes who save their Gold",
        miss="You sit on the wall with the pie and watch the fireworks. “Thank you for coming to "
        "find me,” it says.",
        pays_for=_GOAL.script.offers,
        picture=Picture(
            "fair",
            cast=("pie", "granny"),
            things=("trophy",),
            caption="First prize for Fastest Pie!",
        ),
        success_picture=Picture(
            "hall",
            night=True,
            cast=("granny", "gingerbread"),
            things=("cake",),
            caption="A feast for the heroes!",
        ),
        miss_picture=Picture(
            "fair",
            night=True,
            cast=("pie",),
            things=("star",),
            caption="“Thank you for finding me.”",
        ),
        succeeds_on="call-feast",
    ),
)

ADVENTURE = Adventure(
    key="runaway-pie",
    title="The Runaway Pie",
    pitch="The prize pie has grown legs and run away.",
    truth="The pie is only shy. Nobody is a villain, nobody eats the pie, and the heroes bring "
    "it home whatever they roll.",
    scenes=(_GOAL, _CRUMBS, _BOG, _MUSHROOMS, _KNIGHTS, _PIE, _FEAST),
    afterwards="Let the children spend their Glory and Gold on their sheets, then start a new day "
    "to rest them. Next time: what else did Granny put the magic dust in?",
)
