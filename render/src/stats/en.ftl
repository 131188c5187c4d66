total = { $won } { $won ->
        [one] win
       *[other] wins
    } in { $played } { $played ->
        [one] match
       *[other] matches
    }
newcomer = No matches yet
record = { $won } { $won ->
        [one] win
       *[other] wins
    } out of { $played }
unfinished = The first match is under way
place = No. { $n } overall
untried = Not played yet.
invitation = A first match is one tap away.
