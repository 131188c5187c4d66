total = { $won } { $won ->
        [one] победа
        [few] победы
       *[many] побед
    } в { $played } { $played ->
        [one] партии
       *[other] партиях
    }
newcomer = Первая партия ещё впереди
record = { $won } { $won ->
        [one] победа
        [few] победы
       *[many] побед
    } из { $played }
unfinished = Первая партия ещё идёт
place = { $n }-е место среди всех
untried = Партий пока нет.
invitation = До первой партии одно нажатие.
