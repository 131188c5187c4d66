dungeon-title = Dungeon run
dungeon-pitch = Orc pirates took your ship and threw you to the goblins. Go down, grow strong, climb back and take it again.
dungeon-leave = Leave
dungeon-kit = Kit
dungeon-resume = ▶ Back to your unfinished run
dungeon-go = ▶ Into the dungeon

command-dungeon-play = Start or resume a dungeon run
command-dungeon-daily = Play today's dungeon, the same for everyone
command-dungeon-party = Open a lobby for a run of up to four
command-dungeon-kit = Choose the hero of your next run
command-dungeon-stats = Show a player's runs
param-kit = Which hero

dungeon-help =
    The orcs on the surface are too strong for you. Go down, gain levels and gear, then climb back and kill them all. Death ends the run.
    Explore, Rest and the stairs play on until something happens. Fight auto-attacks until there is a reason to think.
    A hatched tile is hit next turn: step off it. Q W E R cost mana and cool down.
    The shop is open on any stairs with no enemy in sight. Recommended spends your gold and skill points well.
    A run alone has no clock: /dungeon resumes it. /dungeon kit picks your hero.
dungeon-help-picture = The board shows the tiles around you, enemies and what they are about to do, a minimap, your bars, skills and gear.

dungeon-hint-explore = Explore walks on until there is something to decide.
dungeon-hint-fight = Fight closes in and attacks until the enemies are dead or you are in danger.
dungeon-hint-cast = Q, W, E and R are your skills, and aim themselves. 🚫 has no target, 💧 lacks mana. More… › Skills says what each does.
dungeon-hint-dodge = A heavy attack lands on your tile next turn. Dodge, or pick your own step with the arrows.
dungeon-hint-recommended = Recommended spends your skill points, and at the stairs your gold. It takes no time.
dungeon-hint-goal = To win, grow strong down here, then take More… › To the surface and beat the orcs.

dungeon-surface = The surface
dungeon-depth = Depth { $depth }
dungeon-asked = { $place }: your order
dungeon-waiting = { $place }: waiting for the others
dungeon-following = { $place }: following the leader
dungeon-won = 🏆 { $place }: the ship is yours again
dungeon-died = 💀 { $place }: the run is over
dungeon-gave-up = 🏳 { $place }: the run is given up

dungeon-key-shop = 🛒 Shop
dungeon-key-sell = 💱 Sell…
dungeon-key-skills = 📖 Skills
dungeon-key-hero = 🧍 Hero
dungeon-key-walk = 👣 Walk
dungeon-key-aim = 🎯 Aim
dungeon-key-dodge = 🏃 Dodge
dungeon-shop-page = Page { $page } of { $pages }.
dungeon-key-more = More…
dungeon-key-back = ‹ Back
dungeon-key-sure = Yes, I am sure
dungeon-shop-open = 🛒 You have { $gold } gold. Recommended follows the { $build } build.
dungeon-shop-shut = 🛒 The shop opens on any stairs with no enemy in sight. You have { $gold } gold. Recommended follows the { $build } build.
dungeon-bought = ✅ Bought: { $item }.
dungeon-sold = ✅ Sold: { $item }.
dungeon-points = 📖 Skill points to spend: { $count }
dungeon-sure-surface = You are level { $level }, and the orcs are level { $theirs }. Once they are roused there is no way back. Go on?
dungeon-sure-give-up = Giving up ends the run for good. Go on?
dungeon-done-already = That is done already, so nothing more was spent.
dungeon-kit-chosen = Your next run: { $kit }
dungeon-stats = Deepest floor { $depth }, highest level { $level }, kills { $kills }
dungeon-daily = daily
dungeon-missed = your time ran out. Nothing of yours was spent, and whoever is here leads until you tap. Miss the next turn too and the AI keeps your seat.

## Stats and leaderboards

dungeon-best = depth
dungeon-tally = kills
dungeon-highlight-depth = depth
dungeon-highlight-level = best level
dungeon-highlight-kills = kills

## Settings

label-dungeon-gold = Starting gold
setting-dungeon-gold = The gold that each hero starts with.
label-dungeon-level-cost = Cost of a level
setting-dungeon-level-cost = The experience that level 2 takes. Each further level takes this much more.
label-dungeon-artifact-chance = Artifacts, %
setting-dungeon-artifact-chance = The chance that a floor holds an artifact, in percent.
