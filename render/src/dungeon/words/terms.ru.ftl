## Kits and skills

kit-jor = Джор Джаррус
kit-brawler = Задира
kit-reaver = Налётчик
plays-jor = Ловкий капитан: уклоняется, оглушает и лечится каждым убийством.
plays-brawler = Огромный борец: лезет в самую гущу и швыряет гоблинов об стены.
plays-reaver = Боец с топорами: проносится сквозь стаи, пускает им кровь и казнит героев.
skill-evade = Уклонение
skill-stagger = Удар эфесом
skill-snare = Путы
skill-rush = Абордаж
skill-whirl = Вихрь
skill-rhythm = Ритм
skill-vault = Прыжок
skill-rage = Ярость
skill-dash = Рывок
skill-rend = Топор
skill-howl = Вой
skill-execute = Казнь
build-auto = Под героя
build-tank = Танк
build-cannon = Всё в урон

## Effects and stats

effect-stun = Оглушение
effect-slow = Замедление
effect-fear = Страх
effect-root = Обездвиживание
effect-shield = Щит
effect-bleed = Кровотечение
effect-burn = Горение
effect-recoil = Отдача
effect-fury = Кураж
effect-rallied = Боевой дух
effect-exposed = Уязвимость
effect-weak = Слабость
effect-silence = Немота
stat-health = Здоровье
stat-health-regen = Реген. здоровья
stat-mana = Мана
stat-mana-regen = Реген. маны
stat-armour = Броня
stat-magic-armour = Маг. броня
stat-damage = Урон
stat-magic-damage = Маг. урон
stat-crit = Шанс крита
stat-speed = Скорость

## What gear does. A boost's $n has its sign and unit.

nothing = ничего
made-of = { $gives }. Из частей: { $parts }
bargain = Дар: { $boon }. Проклятие: { $curse }.
boost-health = { $n } к здоровью
boost-health-regen = { $n } к реген. здоровья
boost-mana = { $n } к мане
boost-mana-regen = { $n } к реген. маны
boost-armour = { $n } к броне
boost-magic-armour = { $n } к маг. броне
boost-damage = { $n } к урону
boost-magic-damage = { $n } к маг. урону
boost-crit = { $n } к шансу крита
boost-speed = { $n } к скорости
perk-lifesteal = атаки лечат на { $n }% нанесённого урона
perk-thorns = атакующим — урон в { $n }% вашей брони
perk-cleave = атаки наносят { $n }% урона соседним врагам
perk-embers = жжёт врагов рядом на { $n }% вашего здоровья за ход
perk-heft = атаки сильнее на { $n }% вашего здоровья
perk-pierce = пробивает { $n }% брони
perk-chill =
    атаки замедляют на { $n } { $n ->
        [one] ход
        [few] хода
       *[many] ходов
    }
perk-haste = { $n }% ко времени перезарядки
perk-guard = { $n }% к получаемому урону
perk-greed = { $n }% золота
perk-wisdom = { $n }% опыта
perk-feast = убийство лечит { $n }% здоровья
perk-rebirth = одно воскрешение с { $n }% здоровья
perk-true-damage = весь ваш урон чистый, броня ему не помеха
perk-recoil =
    урон, который погасила броня, вы всё равно получаете за { $n } { $n ->
        [one] ход
        [few] хода
       *[many] ходов
    }
perk-drain = −{ $n } здоровья за каждый ход боя

## Items keep to 14 characters, so that buttons hold them.

item-short_sword = Короткий меч
item-dagger = Кинжал
item-wand = Жезл
item-leather_vest = Кожанка
item-cloak = Плащ
item-ruby = Рубин
item-sapphire = Сапфир
item-moss = Целебный мох
item-broadsword = Палаш
item-rapier = Рапира
item-chain_mail = Кольчуга
item-giant_belt = Пояс гиганта
item-orb = Сфера
item-blood_sabre = Кровопийца
item-storm_edge = Клинок бури
item-reaping_axe = Секира жнеца
item-kings_ruin = Цареубийца
item-sunder_pike = Пика-бронебой
item-frost_fang = Ледяной клык
item-ember_plate = Огненные латы
item-titan_maul = Молот титана
item-thorn_mail = Броня с шипами
item-spirit_mantle = Мантия духов
item-giant_heart = Сердце гиганта
item-tower_shield = Ростовой щит
item-star_staff = Звёздный посох
item-tide_watch = Хронометр
item-swift_boots = Скороходы

## Artifacts

artifact-truth_shard = Осколок истины
artifact-troll_heart = Сердце тролля
artifact-glass_crown = Стеклянный венец
artifact-turtle_idol = Идол черепахи
artifact-vampire_fang = Клык вампира
artifact-miser_purse = Кошель скряги
artifact-mad_hourglass = Безумные часы
artifact-winged_sandals = Крылатые сандалии
artifact-loaded_dice = Кости шулера
artifact-cinder_lamp = Тлеющий фонарь
artifact-phoenix_feather = Перо феникса
artifact-scholar_skull = Череп мудреца
artifact-ghoul_jaw = Челюсть упыря
artifact-thunder_drum = Громовой бубен
artifact-powder_horn = Пороховой рог
artifact-widow_veil = Вдовья вуаль
artifact-blood_chalice = Кровавая чаша
rolled =
    { $weight ->
        [1] Оберег
        [2] Амулет
       *[other] Талисман
    } { $boon } и { $curse }
boon-might = мощи
curse-might = слабости
boon-vigour = живучести
curse-vigour = хвори
boon-iron = железа
curse-iron = ржавчины
boon-warding = защиты
curse-warding = сглаза
boon-sorcery = чар
curse-sorcery = тупости
boon-haste = спешки
curse-haste = лени
boon-clarity = ясности
curse-clarity = тумана
boon-fortune = достатка
curse-fortune = нищеты
