## The opening card. `$n` is the orcs' level.

intro-title = Отбейте корабль!
intro-step-1 = 1. Спуститесь
intro-how-1 = Путь один — в пещеры гоблинов
intro-step-2 = 2. Окрепните
intro-how-2 = Добудьте опыт, снаряжение и артефакты
intro-step-3 = 3. Вернитесь
intro-how-3 = Разбейте пиратов. Уровень орков: { $n }

## The board

surface = Поверхность
depth = Глубина { $n }
turn = ход { $n }
daily = забег дня
level-short = ур. { $n }
dodged = мимо
camp = Корабль у них
camp-level = Орки, уровень { $n }

## The banner

shore = Берег орков
burrows = Гоблинские норы
grottoes = Грибные гроты
crystals = Хрустальные залы
furnace = Тлеющие недра
shop = Лавка открыта
explored = Здесь больше нечего искать
enemies =
    На виду { $n } { $n ->
        [one] враг
        [few] врага
       *[many] врагов
    }
points =
    Есть { $n } { $n ->
        [one] очко
        [few] очка
       *[many] очков
    } умений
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

## An artifact on offer

boon = + Дар
curse = − Проклятие
offer-free = Снять нельзя, можно только обменять.
offer-full = Чтобы надеть, придётся навсегда отдать другой.

## The end

won = Победа!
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
figure-turns = ходы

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
help-up = Вверх · лавка
help-down = Вниз · лавка
help-intents = Враги показывают следующий ход
help-attack = атакует
help-strike = наносит мощный удар
help-support = помогает своим
help-approach = приближается
help-retreat = отступает
help-idle = бездействует
help-danger = Через ход по полосатым клеткам придётся мощный удар. Отойдите или оглушите врага.
help-forecast = Ваше здоровье. Полосатая часть — сколько может отнять следующий ход, если остаться на месте.
help-skills = Умения и их ранги
help-ready = готово
help-cooling = ждать ещё 4 хода
help-no-mana = не хватает маны
help-unlearnt = можно изучить
