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
invitation = A first match is one tap away.
