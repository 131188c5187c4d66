## Killers

killer-stalker = Stalker
does-stalker = No power, and no weakness: only a blade and patience.
gist-stalker = Has no power, only a blade and patience.
counter-stalker = Keep to strong loops, and do not repeat yourself.
tip-stalker = A lunge catches a runner only inside the red reach.
killer-poacher = Poacher
does-poacher = Keeps { $n } hidden snares. One at a loop hits whoever vaults or drops; one at a generator injures and holds for { $cooldown } s.
gist-poacher = Hides snares at windows, pallets and generators.
counter-poacher = Any loop may hide a snare. A fake sets it off; moving carefully disarms it.
tip-poacher = A snared loop hits whoever vaults or drops the pallet.
killer-phantom = Phantom
does-phantom = Fades between chases: no heartbeat, and { $percent }% speed. No loop helps while he is faded, but he takes { $seconds } s to appear.
gist-phantom = Fades, with no heartbeat, and must appear before striking.
counter-phantom = He starts close and ignores the loop. From afar he can Fade, which a run or a flashlight beats.
tip-phantom = Fade closes a wide gap, and makes the loop useless next round.
killer-hurler = Hurler
does-hurler = Throws hatchets from { $metres } m or more, and carries { $n }. Restocks at a gate or the basement. Her lunge has { $percent }% of its reach.
gist-hurler = Throws a few hatchets across a wide gap, and restocks.
counter-hurler = A window or a pallet stops a hatchet. Her lunge is short.
tip-hurler = From a wide gap, a throw hits a run or a fake, but never through a window.

## Add-ons

add-on-gauze = Gauze
does-gauze = More uses of the med-kit: +{ $n }.
add-on-battery = Battery
does-battery = The flashlight blinds { $seconds } s longer.
add-on-spare_parts = Spare parts
does-spare_parts = +{ $percent } to skill check odds while you hold the toolbox.
add-on-lockpick = Lockpick
does-lockpick = +{ $percent } to the odds of breaking free of a hook while you hold the key.
add-on-chalk = Chalk
does-chalk = Marks short cuts on the map: a run in a chase gains { $metres } m.
add-on-long_blade = Long blade
does-long_blade = A lunge reaches { $metres } m further.
add-on-spare_wire = Spare wire
does-spare_wire = More snares at once: +{ $n }.
add-on-rusty_teeth = Rusty teeth
does-rusty_teeth = A snare holds a repairer { $seconds } s longer.
add-on-muffled_bell = Muffled bell
does-muffled_bell = Appearing takes { $percent }% of its time.
add-on-grave_dust = Grave dust
does-grave_dust = Between chases you move at { $percent }% of your speed.
add-on-bandolier = Bandolier
does-bandolier = More hatchets on your belt: +{ $n }.
add-on-light_hafts = Light hafts
does-light_hafts = Your lunge has { $percent }% of its reach.

## Outfits

outfit-straw_hat = Straw hat
outfit-bandana = Bandana
outfit-top_hat = Top hat
outfit-witch_hat = Witch's hat
outfit-horns = Horned helm
outfit-pumpkin = Pumpkin
outfit-halo = Halo
outfit-crown = Crown
