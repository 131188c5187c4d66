### Labels inside the raid's pictures.

unnamed = Игрок { $n }
wave = Волна { $n }/{ $of }
wave-endless = Волна { $n } ∞
boss = Босс

## The strip over the map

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
polluted = Уберите всю грязь и получите награду
harm = урон { $n }
twist-wither = иссушает
twist-ignite = поджигает
twist-leap = рывок
twist-pull = утащит
twist-vanish = сейчас исчезнет
twist-mirror = не стреляйте!
twist-mend = лечится: бросьте что-нибудь!
twist-summon = зовёт подмогу

## The party and its offers

ghost = Призрак
choosing = Выбирает…
empty-pockets = Предметов и артефактов пока нет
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
cleared = Зачищено!
defeated = Поражение
star-rule = Звёзды — за зачистку. Каждая смерть отнимает одну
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
level = Уровень { $n }
prestiges = Престиж { $n }
clear-first = Сначала пройдите локацию «{ $location }»
drops-in = Трофей за локацию «{ $location }»
maxed = макс.
won = получено

## Help

help-title = Как читать карту
help-you = Это вы. Двери и лестницы ведут в другие секторы
help-pack = Стая A, 5 зомби. Стрелка — куда она пойдёт
help-danger = Сюда прилетит 22 урона. Уходите или ставьте блок
help-lives = Жизни отряда. Без них смерть делает призраком
help-stars = Потратили жизнь — минус звезда
help-glow = Время до подсветки зомби в засаде
help-unseen = В засаде или невидим: оружием не попасть
help-spawner = Отсюда лезут зомби
help-chest = Припасы. Обыскивайте сундуки и бочки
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
help-ammo = Атак до перезарядки
help-reload = Раундов перезарядки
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
