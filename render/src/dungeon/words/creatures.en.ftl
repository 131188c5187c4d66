## Names keep to 14 characters, so that buttons hold them.

creature-stabber = Stabber
creature-slinger = Slinger
creature-basher = Basher
creature-bomber = Bomber
creature-shaman = Shaman
creature-shieldbearer = Shieldbearer
creature-netter = Netter
creature-lurker = Lurker
creature-wolf_rider = Wolf rider
creature-drummer = Drummer
creature-whelp = Whelp
creature-chieftain = Chieftain
creature-hexer = Hexer
creature-butcher = Butcher
creature-firebrand = Firebrand
creature-boar_knight = Boar knight
creature-orc_deckhand = Orc deckhand
creature-orc_gunner = Orc gunner
creature-orc_bosun = Orc bosun
creature-orc_seer = Sea witch
creature-orc_captain = Orc captain

## Creatures' skills

power-smash = Smash
power-blast = Blast
power-mend = Mend
power-net = Net
power-charge = Charge
power-war_drum = War drum
power-call_whelps = Call whelps
power-sweep = Sweep
power-shriek = Shriek
power-hex = Jinx
power-carve = Carve
power-hook = Hook
power-firestorm = Firestorm
power-flame_jet = Flame jet
power-close_ranks = Close ranks
power-stomp = Stomp
power-trample = Trample
power-aimed_shot = Aimed shot
power-anchor = Anchor
power-lash = Lash
power-lightning = Lightning
power-brine = Brine
power-broadside = Broadside
power-lunge = Lunge

## What each does, and what to do about it. The bare key serves creatures that an operator adds.

abilities = Little is known of it. Keep off the tiles that it marks.
abilities-stabber = Weak alone, and never alone. In a corridor they come one at a time.
abilities-slinger = Shoots from afar and backs away. Run him down, or step behind a wall.
abilities-basher = Marks your tile, then stuns with his club. Step aside: you still strike as you move.
abilities-bomber = Runs up and blows up all around him. Kill him first, or step back and let it hit his friends.
abilities-shaman = Heals the others from the back. Go for him first.
abilities-shieldbearer = Blades barely scratch his shield. Magic and true damage go through.
abilities-netter = Throws a net that pins you down for the others. Step out diagonally.
abilities-lurker = Unseen until he is close, and his cuts bleed. Rest before you explore.
abilities-wolf_rider = Too fast to run from, and charges in a straight line. Step off the line.
abilities-drummer = His drum makes the whole pack hit harder. Silence him first.
abilities-whelp = Comes at the chieftain's call, with no gold or experience. Hit the chieftain instead.
abilities-chieftain = Calls whelps and sweeps a wide arc. Step off the marks, and spend your skills on him.
abilities-hexer = Her jinx slows from afar: step straight, not diagonally. Up close, her shriek makes you flee.
abilities-butcher = Hooks you in along a line, then carves wounds that bleed. Step off the marks, or stun him.
abilities-firebrand = Sets the floor alight in lines and checkers. One straight step leaves the checkers; then close in.
abilities-boar_knight = Shields his pack, tramples a line, stuns all around. Step off the marks; magic beats his armour.
abilities-orc_deckhand = No tricks, only muscle and a cutlass. Do not let the crew surround you.
abilities-orc_gunner = Shoots from afar, and his aimed shot pierces a whole line. Step off it and close in.
abilities-orc_bosun = His anchor stuns in an arc, and his lash makes the crew hit harder. Never stay under the anchor.
abilities-orc_seer = Heals the crew, and her lightning slows. Step straight, not diagonally, and kill her early.
abilities-orc_captain = Lunges along a line and calls down the ship's guns. Keep off the marks, and save your stuns for him.

## The bestiary's last line

lore = Those who have met it disagree on everything, except that once was enough.
lore-stabber = Every goblin is given a knife at birth, and the survivors are given a second. He has never cleaned his. He says that the rust does half the work.
lore-slinger = He lives in a cave made entirely of ammunition, and still fears running out. He has named each stone, and goes looking for them after the fight.
lore-basher = He has room for one thought at a time, and the club takes most of it. Once he has chosen a spot, he hits that spot. Whether you are still on it is your own affair.
lore-bomber = The best-paid trade in the caves, with wages due the morning after. No bomber has ever complained. He was told that the keg is a lantern.
lore-shaman = His cure is to describe the next cure, at which the patient gets up and says he feels fine. The skull on the staff belonged to his teacher, who still disagrees with him.
lore-shieldbearer = Somewhere a tavern has no door. He has carried it for years and never seen a battle, though he has heard several. Knocking only makes him ask who is there.
lore-netter = He comes of a long line of fishermen, in a cave with no water. The family never let that stop them. You are the biggest he has caught, and you will be bigger in the telling.
lore-lurker = He hides so well that the tribe has held his funeral twice. He attended both. Nobody saves him any supper, which explains the temper.
lore-wolf_rider = The goblin believes that he has tamed a wolf. The wolf believes that it is carrying its lunch. So far they have always wanted to go the same way.
lore-drummer = He knows one rhythm, and not well. The pack fights like fury when he plays, because he has promised to stop when the battle is over.
lore-whelp = Too young for a knife, so he has a stick and ambitions. The chieftain calls them all by the same name. It saves time, and so many come.
lore-chieftain = The crown is made of earlier chieftains, and grows a little with each election. He is a father to his people. In most cases this is simply a fact.
lore-hexer = She keeps her grudges in the lantern, and it has never needed oil. She cursed you before you came in, on principle. The shriek is how she says good morning.
lore-butcher = The only goblin who is glad of every visitor. He never lets a customer walk past, and is proud that his meat is always fresh. Some of it is still arguing.
lore-firebrand = He was asked to light the stove once, and found his calling. The tribe has moved down six floors since. He thinks of himself as an artist, working mainly in other people.
lore-boar_knight = He found a book about chivalry and ate only half. His armour is the tribe's one cauldron, so every war must end by supper. The boar has begun to suspect why he is kept so near it.
lore-orc_deckhand = He signed on for plunder and the open sea, and has spent a month watching a hole. He bets on how long each captive will last. You have cost him a week's rum.
lore-orc_gunner = He shuts one eye to aim, and has only the one. That he hits anything is put down to the size of the musket. The crew stands well behind him.
lore-orc_bosun = He was once told to weigh anchor, and found it rather light. He has not put it down since. When the ship needs to stop, they throw him in too.
lore-orc_seer = She has drowned three times, and each time the sea brought her back with its apologies. She foretold that you would return. The captain does not pay for bad news.
lore-orc_captain = He took Jor Jarrus's ship, then his coat, then his hat. The ship might have been forgiven. He sends captives down for gold, and never asked himself what sort would come back up.
