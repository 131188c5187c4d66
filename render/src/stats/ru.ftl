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
invite-duel = Руны разложены, соперник ждёт.
invite-dbd = Пять генераторов, один киллер. Шагните в туман.
invite-raid = Орда уже у дверей. Не пустите её.
invite-dungeon = Корабль отняли. Путь назад ведёт вниз.
invite-any = До первой партии одно нажатие.
