### Labels inside the raid's pictures.

unnamed = Игрок { $n }
wave = Волна { $n }/{ $of }
wave-endless = Волна { $n } ∞
boss = Босс
break = Привал
glow-in = через { rounds }

## The strip over the map

outlook = Волны { $first }–{ $last } отнимут { $loss } из { $health } здоровья
outlook-fatal = Волны { $first }–{ $last } сметут отряд: урон { $loss }
boss-next = Дальше босс: { $name }
all-clear = Всё чисто
zombies = { $n } зомби
lurkers = { zombies } и ещё { $unseen } в засаде
only-lurkers = { zombies } в засаде
rounds = { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
train = { $sector }: поезд уйдёт через { rounds }
collapse = { $sector }: обвал через { rounds }
plaster = { $sector }: штукатурка рухнет через { rounds }
frenzy = Бешенство: зомби бьют на { $n }% сильнее
bonus = Бонусная волна: { $name }
polluted = Уберите грязь на привале ради награды
harm = урон { $n }
twist-wither = иссушает
twist-ignite = поджигает
twist-leap = рывок
twist-pull = утащит
twist-vanish = сейчас исчезнет
twist-mirror = отражает атаки
twist-mend = сейчас вылечится
twist-summon = зовёт подмогу

## The party and its offers

ghost = Призрак
choosing = Выбирает…
tasks = Ещё { $n } { $n ->
        [one] дело
        [few] дела
       *[other] дел
    }
rank = Ранг { $n }
role-taken = занят
pick-role = Выберите роль
pick-ability = Выберите умение
pick-weapon = Выберите оружие
pick-upgrade = Выберите улучшение
in-hand = в руках
pierces = бронебой
damage = Урон
targets = Целей
reach = Дальность
melee = 0
ammo = Патроны
no-ammo = —

## The intro and the result

waves-and-boss = { $n } { $n ->
        [one] волна
        [few] волны
       *[other] волн
    } и босс
doors = За { $n } { $n ->
        [one] железной дверью
       *[other] железными дверями
    } — артефакты. Нужен лом.
twist = Испытание недели
cleared = Зачищено!
defeated = Поражение
star-rule = Звёзды — за зачистку. Минус жизнь — минус звезда
kills = убито { $n }
head-kills = Убито
head-damage = Ранения
head-money = Деньги
head-crystals = Кристаллы
head-drop = Трофей
fell-at = Отряд пал на волне { $n }
custom = За рейд по своим правилам наград нет
no-prize = Трофей забрать некому

## The base

base = База
base-upgrades = Улучшения
base-achievements = Достижения { $n }/{ $of }
base-collection = Коллекция
base-roles = Роли
rank-waves = Пережито волн: { $n } / { $of }
rank-opens = Следующий ранг откроет { $what }
level = Уровень { $n }
prestiges = Престиж { $n }
clear-first = Сначала пройдите локацию «{ $location }»
drops-in = Трофей за локацию «{ $location }»
maxed = макс.
won = получено

## Help

help-title = Как читать карту
help-you = Это вы. Заслон выдержит ещё 90 урона
help-pack = Стая A, 5 зомби. Стрелка — куда она пойдёт
help-danger = Сюда прилетит 22 урона. Уходите или ставьте блок
help-lives = Жизни отряда. Без них смерть делает призраком
help-stars = Потратили жизнь — минус звезда
help-glow = Раундов до подсветки зомби в засаде
help-unseen = В засаде или невидим: оружием не попасть
help-spawner = Отсюда лезут зомби
help-post = Пост отряда
help-trap = Ловушка и сколько стай она ещё ударит
help-climbs = Полезет через заслон
help-ranged = Будет бить издали
help-chest = Сундук с улучшением. Берите на привале
help-door = Артефакты. Нужен лом
help-switch = Рубильник. Работает раз за этап
help-intent = Готовит особую атаку
help-target = От этой атаки не убежать
help-fall = Раундов до обвала
help-muck = Грязь ранит. Уберите её
help-airborne = В воздухе: стреляйте
help-landing = Приземляется: от удара взорвётся
help-fleeing = Раундов до побега
help-withering = Иссушение: лечит только аптечка
help-waiting = Ещё думает
help-ready = Приказ отдан

## The picture of an empty stage

survey-stage = Этап { $n } из { $of } · волны { $first }–{ $last }
survey-opens = откроется
survey-closes = закроется
survey-spawner = спавн зомби
survey-chest = сундук
survey-barrel = бочка
survey-door = дверь
survey-switch = рубильник
survey-link = проход
