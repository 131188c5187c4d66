bestiary = Бестиарий
common = Существо
mini-boss = Мини-босс
boss = Босс
killed = убито: { $n }

name = Имя
health = Здоровье
damage = Урон
difficulty = Опасность
abilities = Способности
lore = История

out-of-five = { $n } из 5
more = ещё { $n }
kills-to-go = ещё { $n } { $n ->
        [one] убийство
        [few] убийства
       *[other] убийств
    }
