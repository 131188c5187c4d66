### The editors of maps and locations.

## Commands

command-admin-reload = Read this server's own map and location files
command-dbd-reload = Admins: read this server's own map files
command-dbd-map = Admins: see a map, and edit it
command-dbd-setspawn = Admins: move where the killer or a survivor starts
command-dbd-setgen = Admins: move a generator
command-dbd-sethook = Admins: move a hook
command-dbd-setgate = Admins: move a gate
command-dbd-sethatch = Admins: move the hatch
command-dbd-addgen = Admins: add a site for a generator
command-dbd-removegen = Admins: remove a generator's site
command-dbd-resetmap = Admins: undo all edits of the open map
command-raid-edit = Admins: see a location, and edit it
command-raid-resetlocation = Admins: undo all edits of a location
command-setspawns = Admins: choose where a raid's zombies come from
command-getchest = Admins: put a chest or a barrel in a raid's sector
command-choosestructurechanges = Admins: plan what opens, closes or is built after a stage
command-setstructurechanges = Admins: save the planned changes
param-map = Which map; leave it out for the open one
param-who = Whose start
param-id = Its number on the map's picture
param-zone = The zone's name; leave it out for buttons
param-site = Which location; leave it out for buttons
param-stage = The stage's number, from 1
param-sector = The sector's name, with a minus before it to take away
param-container = A chest or a barrel
usage-map = map
usage-id = number
usage-zone = zone
usage-site = location
usage-stage = stage
usage-sector = sector

## Both editors

dbd-editor = 🗺 Trial maps
raid-editor = 🧱 Raid locations
editor-back = ‹ Back
editor-saved = Saved.
editor-ways = Ways: { $ways }
copy-standard = No edits yet. Editing it makes its matches custom: they count on this server only, and pay nothing.
copy-own = ✏️ This server's own copy. New matches on it are custom: they count on this server only, and pay nothing.
copy-unfit = This server's “{ $name }” cannot be played: { $cause }
copy-skipped = ⚠️ This server's “{ $name }” is gone or no longer fits the game, so a standard one is played. /admin says why.
edits-none = “{ $name }” has no edits to reset.
edits-reset-question = Throw away all of this server's edits of “{ $name }”?
edits-reset = The edits of “{ $name }” are gone.
no-such-map = There is no map “{ $word }”. Did you mean { $nearest }?
no-such-zone = This map has no zone “{ $word }”. Did you mean { $nearest }?
no-such-location = There is no location “{ $word }”. Did you mean { $nearest }?
no-such-sector = This location has no sector “{ $word }”. Did you mean { $nearest }?
no-such-container = “{ $word }” is neither chest nor barrel. Did you mean { $nearest }?

## Reloading

reload-done = Reloaded
reload-failed = Not reloaded, and nothing has changed
reload-folder = { $count ->
        [0] No files in { $folder } in the bot's data folder. Whoever runs the bot can put this server's own there.
       *[other] From { $folder } in the bot's data folder: { $names }.
    }
reload-edits-dropped = The file of “{ $name }” has changed, so the edits made to it in chat are gone.
reload-too-many = { $folder } holds more than { $most } files.
reload-twice = { $file }: an earlier file is also “{ $name }”.

## The trial's maps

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

## The raid's locations

site-which = Which location?
site-which-container = What goes into the sector?
site-which-setspawns = which stage?
site-which-choosestructurechanges = after which stage?
site-no-stage = There is no stage “{ $word }”. This location has stages 1 to { $count }.
site-how = Pick what to change.
site-stage = Stage { $stage }
site-waves = Stage { $stage }, waves { $first }–{ $last }
site-another = Another location
site-structure = What changes after this stage
site-spawners = Spawners
site-chests = Chests
site-barrels = Barrels
site-spawners-how = Zombies come from the sectors with ✓. Tap one to change it.
site-chests-how = The sectors with ✓ have a chest. Tap one to add or take away.
site-barrels-how = The sectors with ✓ have a barrel. Tap one to add or take away.
site-opens = opens
site-closes = closes
site-spawner = spawner
site-chest = chest
site-barrel = barrel
site-door = iron door
site-switch = switch
site-exits = { $count ->
        [0] no way out
       *[other] leads to { $exits }
    }
draft-title = after stage { $stage } (wave { $wave })
draft-how = The sectors with ✓ are open from then on. Tap one to open or close it. A closed sector loses its spawners.
draft-links-how = The passages with ✓ are built then. Tap a pair of sectors to add or drop one.
draft-unsaved = This is a draft. Raids use it once you save it.
draft-links = Passages
draft-sectors = ‹ Sectors
draft-save = Save
draft-none = There is no such draft: it was saved, or another was begun. /choosestructurechanges begins one.
draft-last-stage = Stage { $stage } is the last, so nothing changes after it.
flaw-at = { $name }, stage { $stage }: { $reason }
flaw-no-spawner = no spawner is left. Add one in another sector first.
flaw-open-already = “{ $sector }” is open already.
flaw-size = the open sectors would number { $count }, and a stage needs 3 to 6, counting those about to collapse.
flaw-cut-off = a sector is cut off, with no way from “{ $from }” to “{ $to }”.
flaw-spawn = the team starts in “{ $sector }”, which is closed.
flaw-boss = the boss comes to “{ $sector }”, which is closed.
flaw-train = the train stops at “{ $sector }”, which is closed.
flaw-closed = “{ $sector }” is closed then.
