total = { $won } { $won ->
        [one] победа
        [few] победы
       *[many] побед
    } в { $played } { $played ->
        [one] партии
       *[other] партиях
    }
newcomer = В этих играх партий пока нет
record = { $won } { $won ->
        [one] победа
        [few] победы
       *[many] побед
    } из { $played }
unfinished = Первая партия ещё идёт
place = { $n }-е место среди всех
untried = Партий пока нет.
invitation = До первой партии одно нажатие.
