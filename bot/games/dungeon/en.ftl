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
command-dungeon-difficulty = Choose how hard your next run is
command-dungeon-feats = Show your feats, and what they open
command-dungeon-stats = Show a player's runs
param-kit = Which hero
param-tier = Which difficulty, from 0
usage-tier = number

dungeon-help =
    The orcs on the surface are too strong for you, and grow with each day. Go down, grow faster, then climb back and kill them all. Death ends the run.
    You walk and win easy fights by yourself. You choose the way down, talents, items and when to climb.
    In a real fight, pick whom to attack or hold a narrow gap. Q W E R cost mana and cool down. Keep one for a blow with a countdown.
    Health does not come back between fights, and rests are few.
    A run alone has no clock: /dungeon resumes it. /dungeon kit picks your hero.
dungeon-help-picture = The board shows the tiles around you, enemies and what they are about to do, a minimap, your bars, skills and gear.

dungeon-hint-fight = Fight attacks the nearest enemy and steps out of heavy blows. 🎯 picks another enemy. Hold a gap lets fewer reach you.
dungeon-hint-cast = Q, W, E and R are your skills: ⏳ is cooling down, 💧 lacks mana and 🚫 has no target. Mana comes back after each fight.
dungeon-hint-advice = ⭐ marks a good choice during your first run. More… turns that on or off.
dungeon-hint-wide = The number on an enemy counts down to a huge blow. Keep a skill and its mana, and cast it when your tile turns red.
dungeon-hint-rest = Health does not come back by itself. A rest uses up supplies, and gives the orcs time to grow.
dungeon-hint-goal = The orcs' row says what your chances are. Climb once you are a match for them.

dungeon-surface = The surface
dungeon-depth = Depth { $depth }
dungeon-asked = { $place }: your order
dungeon-waiting = { $place }: waiting for the others
dungeon-following = { $place }: following the leader
dungeon-bosses-left = { $place } · { $count } { $count ->
        [one] boss
       *[other] bosses
    } to beat
dungeon-won-short = 🏆 { $place }: the bosses are beaten
dungeon-won = 🏆 { $place }: the ship is yours again
dungeon-died = 💀 { $place }: the run is over
dungeon-gave-up = 🏳 { $place }: the run is given up

dungeon-key-shop = 🛒 Shop
dungeon-key-sell = 💱 Sell…
dungeon-key-buy = 🛒 Buy…
dungeon-key-trade = Confirm: { $trade }
dungeon-key-skills = 📖 Skills
dungeon-key-talents = 🌟 Talents
dungeon-key-goal = 📌 Save up for…
dungeon-key-advice-on = ⭐ Turn advice on
dungeon-key-advice-off = Turn advice off
dungeon-key-difficulty = 🔥 Difficulty { $n }
dungeon-key-feats = 🏅 Feats
dungeon-key-kit = ‹ Heroes
dungeon-key-hero = 🧍 Hero
dungeon-key-walk = 👣 Move
dungeon-key-aim = 🎯 Aim
dungeon-key-dodge = 🏃 Dodge
dungeon-shop-page = Page { $page } of { $pages }.
dungeon-key-more = More…
dungeon-key-back = ‹ Back
dungeon-key-sure = Yes, I am sure
dungeon-shop-open = 🛒 You have { $gold } gold. Auto-buy follows the { $build } build.
dungeon-shop-shut = 🛒 The shop opens on any stairs with no enemy in sight. You have { $gold } gold. Auto-buy follows the { $build } build.
dungeon-bought = 🧾 Last bought: { $item }.
dungeon-sold = 🧾 Last sold: { $item }.
dungeon-points = 📖 Skill points are spent for you. ➕ gives a skill the next ones.
dungeon-sure-surface = You are level { $level }, and the orcs are level { $theirs }. Once they are roused there is no way back. Go on?
dungeon-sure-give-up = Giving up ends the run for good. Go on?
dungeon-done-already = That is done already, so nothing more was spent.
dungeon-kit-chosen = Your next run: { $kit }
dungeon-stats = Deepest floor { $depth }, highest level { $level }, kills { $kills }
dungeon-stats-career = Feats: { $done } of { $all }. Hardest difficulty open: { $n }
dungeon-difficulty-title = { $kit }: difficulty { $n }
dungeon-difficulty-how = A win opens the next difficulty for that hero. Each adds its rule to those before it. A party plays the lowest that its players chose.
dungeon-difficulty-shut = Difficulty { $n } is not open yet.
dungeon-difficulty-opened = Difficulty { $n } is open for this hero.
dungeon-feats-title = Feats: { $done } of { $all }
dungeon-feats-how = Do each within one run, won or lost.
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
