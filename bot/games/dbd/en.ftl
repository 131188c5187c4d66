dbd-title = DbD trial
dbd-pitch = One killer hunts four survivors in the fog. Repair five generators and get out, or see that nobody does.
dbd-leave = Leave
dbd-perks = Perks
dbd-mode-drawn = Killer: one of us
dbd-mode-survivor = Killer: AI

command-dbd-play = Open a lobby for a 4 v 1 trial
command-dbd-ai = Play a trial with the AI at once
command-dbd-join = Join the open trial lobby
command-dbd-leave = Leave your trial
command-dbd-perks = Choose your perks and your item
command-dbd-shop = Spend bloodpoints on killers, add-ons and outfits
command-dbd-stats = Show a player's trials and bloodpoints
param-side = The side to play; leave it out to draw
param-player = Whose; leave it out for your own
usage-player = @…

dbd-help =
    Four survivors repair 5 of 7 generators, then open a gate and leave. The killer hits them twice, carries them to a hook and keeps rescuers away. Two escapes win; four deaths win for the killer.
    Each round is 20 s in which everyone acts at once, on one secret order. You see only your own place, and what you hear. A job goes on by itself, and you are asked again when something changes.
    In a chase both sides pick in secret, and a table shows where each pair of choices would end. A gap of 0 is a hit, and 24 m is a getaway. Strong loops help the survivor, and wear out.
    /dbd perks picks what you bring, and /dbd shop sells killers and outfits.

dbd-hint-order = Tap one order. It goes on by itself, and you are asked again when something changes. Elsewhere… has the rest.
dbd-hint-advice = ⭐ marks a good answer in your first trial on each side. /dbd perks can keep it on.
dbd-hint-careful = Bold is fast, but leaves marks for the killer. Careful sneaks, and hides you when the killer is near.
dbd-hint-signal = A signal tells your team where you are, and does not use up your order.
dbd-hint-check = Commit when the odds are good. A miss is loud, so ease off when the killer is near.
dbd-hint-evade = Your moves are the rows of the table, and the killer picks a column in secret. Find the row that beats what they favour.
dbd-hint-loop = Stars are the strength of a loop, and each vault takes one. When this one is worn, run to a better one.
dbd-hint-read = Your opponent sees your past moves too, and punishes one that you keep making.
dbd-hint-crawl = You can only crawl until an ally lifts you. Signal them to come.
dbd-hint-hunt = Patrol follows leads and tours the generators. Search a place when you know better.
dbd-hint-attack = Your moves are the columns of the table, and the survivor picks a row in secret. Find the column that hits what they favour.
dbd-hint-carry = Pick a hook that you can reach before they wiggle free.

dbd-asked = Round { $round }: your order
dbd-waiting = Round { $round }: waiting for the others
dbd-watching = DbD trial, round { $round }
dbd-killer-wins = 🏆 The killer wins
dbd-survivors-win = 🏆 The survivors win
dbd-elsewhere = Elsewhere…
dbd-back = ‹ Back
dbd-more = More { $page }/{ $pages }
dbd-not-now = That can't be done now. Pick one of the orders on your view.
dbd-done-already = That is done already.

dbd-page-survivor = Survivor perks
dbd-page-killer = Killer perks
dbd-page-item = Item
dbd-page-perks = Perks
dbd-page-shop = Shop
dbd-page-killers = Killers
dbd-page-outfits = Outfits
dbd-perks-how = You bring the four marked ✓, from your next trial on.
dbd-swap-perk = Take { $new }, drop { $old }
dbd-pick-perks = Pick four perks
dbd-pick-item = Pick an item
dbd-pick-add-on = Pick an add-on
dbd-pick-killer = Pick a killer
dbd-pick-outfit = Pick an outfit
dbd-items-how = You have { $points } { $points ->
        [one] bloodpoint
       *[other] bloodpoints
    }. The item and add-on marked ✓ are bought as each trial starts, if you are a survivor and can pay.
dbd-advice_on = ⭐ Advice: on
dbd-advice_off = ⭐ Advice: off
dbd-no-item = Nothing
dbd-no-outfit = No outfit
dbd-no-add-on = No add-on
dbd-price = Costs { $price }.
dbd-price-too-high = Costs { $price }, more than you have.
dbd-killers-how = Bloodpoints: { $points }. You hunt as the killer marked ✓. An add-on marked ✓ is bought each time that you do. The last line under each says how survivors beat them.
dbd-outfits-how = Bloodpoints: { $points }. Everyone sees the outfit marked ✓, on either side.
dbd-tag-chosen = chosen
dbd-tag-owned = yours
dbd-buy = Buy: { $name } · 🩸{ $price }
dbd-bought = ✅ { $name } is yours.
dbd-owned-already = { $name } is yours already.
dbd-too-dear = ❌ { $name } costs { $lacking } more than you have.
dbd-balance-changed = ❌ Your balance has changed, so nothing was bought. Pick it again.

dbd-stats-points = Bloodpoints: { $now } to spend, { $earned } earned in all
dbd-stats-earned = Bloodpoints: { $earned } earned in all
dbd-stats-standard = In trials by the standard rules, on every server:
dbd-stats-survivor = As a survivor: trials { $trials }, escapes { $successes }, generators { $generators }, rescues { $rescues }
dbd-stats-killer = As the killer: trials { $trials }, kills { $successes }, hookings { $hooks }, hits { $hits }
dbd-gain-bloodpoints = +🩸{ $amount }
dbd-gain-refund = 🩸{ $amount } back for what you brought

## Stats and leaderboards

dbd-best = best score
dbd-tally = escapes and kills
dbd-highlight-escapes = escapes
dbd-highlight-kills = kills
dbd-highlight-points = bloodpoints

## Admins' commands

command-dbdadmin-forcestart = For admins: start the lobby's trial now
command-dbdadmin-stop = For admins: stop a trial, with no result
command-dbdadmin-setkiller = For admins: name the lobby's killer
dbd-picked = Done: that player will be the killer in this trial. The lobby does not show it.

## Settings

section-dbd-lobby = Lobby
section-dbd-killer = Killer
section-dbd-survivors = Survivors
section-dbd-generators = Generators
section-dbd-ending = Hooks and way out
value-random = Random
value-last_survivor = For the last one
value-by_generators = By generators
clash-players = dbd.min_players ({ $min }) cannot be above dbd.max_players ({ $max }). Change the other one first.
clash-generators = dbd.required_generators ({ $required }) cannot be above dbd.total_generators ({ $total }).
clash-map = dbd.map is { $map }, and there is no such map.
label-dbd-map = Map
setting-dbd-map = The map of every trial, or a random one each time.
label-dbd-min-players = Auto-start at
setting-dbd-min-players = With this many seats taken, the lobby's countdown begins.
label-dbd-max-players = Max players
setting-dbd-max-players = How many people a lobby seats. A trial always has five seats, and the AI takes the rest.
label-dbd-countdown-seconds = Countdown, s
setting-dbd-countdown-seconds = Seconds until a lobby with enough players starts by itself.
label-dbd-killer-speed = Speed, %
setting-dbd-killer-speed = The killer's speed, in percent of a running survivor's.
label-dbd-terror-radius = Heartbeat, m
setting-dbd-terror-radius = Metres within which survivors hear the heartbeat. Zones are 16 m apart.
label-dbd-attack-cooldown = After a hit, s
setting-dbd-attack-cooldown = Seconds that the killer needs to recover from a hit.
label-dbd-carry-speed = Carrying, %
setting-dbd-carry-speed = The killer's speed with a survivor on the shoulder, in percent.
label-dbd-wiggle-duration = Wiggling free, s
setting-dbd-wiggle-duration = Seconds in which a carried survivor wiggles free.
label-dbd-sprint-duration = Sprint, s
setting-dbd-sprint-duration = Seconds that a sprint lasts.
label-dbd-sprint-cooldown = Rest, s
setting-dbd-sprint-cooldown = Seconds of rest between sprints.
label-dbd-heal-self-time = Med-kit, s
setting-dbd-heal-self-time = Seconds to heal yourself with a med-kit.
label-dbd-heal-other-time = Healing an ally, s
setting-dbd-heal-other-time = Seconds to heal an ally.
label-dbd-total-generators = On the map
setting-dbd-total-generators = How many generators stand. Each map in play needs that many sites, which its editor can add.
label-dbd-required-generators = Needed to escape
setting-dbd-required-generators = How many generators power the gates.
label-dbd-repair-time = Repair, s
setting-dbd-repair-time = Seconds for one survivor to repair a generator.
label-dbd-gen-coop-multiplier = Two together, ×
setting-dbd-gen-coop-multiplier = How many times faster two survivors repair. Three or more get twice the bonus.
label-dbd-regression-rate = Decay, %/s
setting-dbd-regression-rate = The percent that an abandoned generator loses each second.
label-dbd-stage1-duration = Hook stage 1, s
setting-dbd-stage1-duration = Seconds of the first stage on a hook.
label-dbd-stage2-duration = Hook stage 2, s
setting-dbd-stage2-duration = Seconds of the second stage on a hook.
label-dbd-max-hook-count = Hookings to die
setting-dbd-max-hook-count = Which hooking kills at once.
label-dbd-collapse-duration = Collapse, s
setting-dbd-collapse-duration = Seconds from the first open gate or a closed hatch to the end.
label-dbd-hatch-rule = Hatch
setting-dbd-hatch-rule = The hatch opens for the last survivor. By generators, it also opens after a death, while fewer generators are done than survivors remain.

## The editor

command-dbdadmin-reload = Admins: read this server's own map files
command-dbdadmin = Admins: edit the maps, and start or stop a trial
command-dbdadmin-map = Admins: see a map, and edit it
command-dbdadmin-setspawn = Admins: move where the killer or a survivor starts
command-dbdadmin-setgen = Admins: move a generator
command-dbdadmin-sethook = Admins: move a hook
command-dbdadmin-setgate = Admins: move a gate
command-dbdadmin-sethatch = Admins: move the hatch
command-dbdadmin-addgen = Admins: add a site for a generator
command-dbdadmin-removegen = Admins: remove a generator's site
command-dbdadmin-resetmap = Admins: undo all edits of the open map
param-map = Which map; leave it out for the open one
param-who = Whose start
param-id = Its number on the map's picture
param-zone = The zone's name; leave it out for buttons
usage-map = map
usage-id = number
usage-zone = zone
dbd-editor = 🗺 Trial maps
no-such-map = There is no map “{ $word }”. Did you mean { $nearest }?
no-such-zone = This map has no zone “{ $word }”. Did you mean { $nearest }?
map-title = Map editor · { $map }
map-how = Pick what to move.
map-drawn = Each trial draws its map at random.
map-not-played = Trials here are set to another map.
map-play-only = Play only this map
map-another = Another map
map-add = + Generator
map-remove = − Generator
map-setgen-all = Generators
map-sethook-all = Hooks
map-setgate-all = Gates
map-setspawn-all = Starts
map-sethatch-all = Hatch
map-setgen-one = Generator { $number }
map-sethook-one = Hook { $number }
map-setgate-one = Gate { $number }
map-setspawn-one = { $number ->
        [0] Killer
       *[other] Survivor { $number }
    }
map-sethatch-one = Hatch
map-scourge = { $number } { $zone } (scourge)
map-which-map = Which map?
map-which-setgen = Which generator moves?
map-which-removegen = Which generator's site goes?
map-which-sethook = Which hook moves?
map-which-setgate = Which gate moves?
map-which-setspawn = Whose start moves?
map-which-wrong = First say which one ({ $known }), and then the zone. “{ $word }” is not one of them.
map-where = { $thing }: where to?
map-where-new = Where does the new generator site go? A trial draws its generators from all the sites.
map-moved = { $thing } → { $zone }
map-site-odds = That is a site: it gets a generator in { $drawn } of every { $sites } trials. To have one there always, remove sites until they number { $drawn }.
map-removed = { $zone }: no generator site any more.
map-no-generator = { $zone } has no generator site.
map-zone-taken = { $zone } already has one, and a zone holds only one of each kind.
map-basement = { $zone } has the basement, with hooks of its own.
map-shared-spawn = { $zone }: the killer and a survivor cannot start in the same zone.
map-few-generators = Too few generator sites on “{ $map }”: { $sites }, and dbd.total_generators needs { $needed }.
