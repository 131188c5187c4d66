total = { $won } { $won ->
        [one] win
       *[other] wins
    } in { $played } { $played ->
        [one] match
       *[other] matches
    }
newcomer = The first match is still ahead
record = { $won } { $won ->
        [one] win
       *[other] wins
    } out of { $played }
unfinished = The first match is under way
place = No. { $n } overall
untried = Not played yet.
invite-duel = The runes are laid out, and a rival waits.
invite-dbd = Five generators, one killer. Step into the fog.
invite-raid = The horde is at the door. Hold it off.
invite-dungeon = Your ship is gone. The way back leads down.
invite-any = A first match is one tap away.
