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
command-dbd-stats = Show a player's trials and bloodpoints
param-side = The side to play; leave it out to draw
param-player = Whose; leave it out for your own
usage-player = @…

dbd-help =
    Four survivors repair 5 of 7 generators, then open a gate and leave. The killer hits them twice, carries them to a hook and keeps rescuers away. Two escapes win; four deaths win for the killer.
    Each round is 20 s in which everyone acts at once, on one secret order. You see only your own place, and what you hear. A job goes on by itself, and you are asked again when something changes.
    In a chase both sides pick in secret, and the table says how many metres the survivor gains. A gap of 0 is a hit, and 24 m is a getaway.
    /dbd perks picks what you bring.

dbd-hint-order = Tap one order. It goes on by itself, and you are asked again when something changes. Elsewhere… has the rest.
dbd-hint-careful = Bold is fast, but leaves marks for the killer. Careful sneaks, and hides you when the killer is near.
dbd-hint-signal = A signal tells your team where you are, and does not use up your order.
dbd-hint-check = Count the needle's steps and tap the one that lands on green. Speed does not matter.
dbd-hint-evade = You and the killer pick in secret. Every move has a counter, so keep them guessing.
dbd-hint-crawl = You can only crawl until an ally lifts you. Signal them to come.
dbd-hint-hunt = Patrol follows leads and tours the generators. Search a place when you know better.
dbd-hint-attack = You and the survivor pick in secret. Guess their move, and close the gap to 0 to hit.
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
dbd-perks-how = You bring the four marked ✓, from your next trial on. A new pick replaces your oldest.
dbd-items-how = You have { $points } { $points ->
        [one] bloodpoint
       *[other] bloodpoints
    }. The item marked ✓ is bought as each trial starts, if you are a survivor and can pay.
dbd-no-item = Nothing
dbd-price = Costs { $price }.
dbd-price-too-high = Costs { $price }, more than you have.

dbd-stats-points = Bloodpoints: { $now } to spend, { $earned } earned in all
dbd-stats-earned = Bloodpoints: { $earned } earned in all
dbd-stats-survivor = As a survivor: trials { $trials }, escapes { $successes }, generators { $generators }, rescues { $rescues }
dbd-stats-killer = As the killer: trials { $trials }, kills { $successes }, hookings { $hooks }, hits { $hits }
dbd-gain-bloodpoints = +🩸{ $amount }
dbd-gain-refund = 🩸{ $amount } back for the item
