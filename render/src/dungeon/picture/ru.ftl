## The opening card. `$n` is the orcs' level, or how many bosses win a short run.

intro-title = Отбейте корабль!
intro-title-short = Охота на вожаков!
intro-step-1 = 1. Спуститесь
intro-how-1 = С каждого этажа вниз ведут два пути
intro-step-2 = 2. Усильтесь
intro-how-2 = Добудьте таланты, снаряжение и артефакты
intro-step-short = 3. Победите
intro-how-short = Одолейте { $n } { $n ->
        [one] вожака
       *[other] вожаков
    }
intro-step-3 = 3. Вернитесь
intro-how-3 = Разбейте орков. Их уровень { $n } и растёт

## The board

surface = Поверхность
depth = Глубина { $n }
daily = забег дня
difficulty = сложность { $n }
level-short = ур. { $n }
dodged = мимо
camp = Корабль у них
camp-level = Орки, уровень { $n }

## The banner

shore = Берег орков
enemies =
    На виду { $n } { $n ->
        [one] враг
        [few] врага
       *[many] врагов
    }
enemies-unseen = На виду: { $n }. На подходе ещё { $unseen }
coming =
    { $power } через { $n } { $n ->
        [one] ход
        [few] хода
       *[many] ходов
    }
broken-off = Приём сорван: { $n }
prevailed = Бой выигран! Последний враг — { $n }
levelled = Уровень { $n }!
reborn = Вторая жизнь!
met = Вражеский герой: { $n }
ambush = Засада: { $n }
roused = Орки отрезали путь назад!
marked = { $power } по вашей клетке: −{ $damage }
marked-by-several = Удары по вашей клетке: −{ $damage }
peril = Следующий ход может убить!
peril-marked = Смертельный удар! Сойдите с клетки!
fallen = Павшие встанут у следующей лестницы

## The end

won = Победа!
won-short = Вожаки повержены
won-how = Орки разбиты, корабль свободен
died = Поражение
gave-up = Забег прерван
gave-up-how = Корабль остаётся у орков
killed-at = Причина гибели на глубине { $n }
killed-above = Причина гибели на поверхности
ally = Союзник
cursed = Проклятие артефакта
figure-depth = глубина
figure-level = уровень
figure-kills = убито
figure-days = дни

## The kits

chosen = выбран
passive-jor = Убийство лечит { $n }%
passive-brawler = Щит за убийство
passive-reaver = Кровь лечит { $n }%

## The help

help-you = Вы
help-hero = Герой врага
help-minion = Миньон
help-stunned = Оглушён
help-artifact = Артефакт
help-hazard = Опасно
help-up = Вверх
help-down = Вниз
help-intents = Враги показывают следующий ход
help-attack = атакует
help-strike = наносит мощный удар
help-support = помогает своим
help-approach = приближается
help-retreat = отступает
help-idle = бездействует
help-danger = По полосатым клеткам сейчас ударят. Число на враге — ходы до удара, от которого не уйти: берегите умение.
help-forecast = Ваше здоровье. Полосатая часть — сколько может отнять следующий ход, если остаться на месте.
help-skills = Умения, их мана и ранги
help-ready = готово, есть талант
help-cooling = ждать ещё 4 хода
help-no-mana = не хватает маны
help-unlearnt = ещё не изучено
