### Settings, and what gear does. Numbers come from the config.

easy = Легко
normal = Нормально
hard = Сложно
nightmare = Кошмар
mode-normal = До босса
mode-endless = Бесконечный

bonus-rain = Дождь
bonus-tnt = Тротиловые зомби
bonus-pinata = Пиньята
bonus-pollution = Загрязнение
bonus-slaughterhouse = Скотобойня
bonus-mini-boss = Мини-босс

order-hold = Оборона
order-attack = Атака
order-move = Переход
order-guard = Охрана
order-brace = Блок
order-loot = Лут
order-pry = Взлом
order-press = Рубильник
order-ability = Умение

gear-hit = урон { $damage } по { $n } { $n ->
        [one] цели
       *[other] целям
    }
gear-melee = вплотную
gear-reach = дальность { $n }
gear-ammo = перезарядка после { $n } { $n ->
        [one] атаки
       *[other] атак
    }
gear-slow-ammo = { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    } перезарядки после { $n } { $n ->
        [one] атаки
       *[other] атак
    }
gear-supply = { $item } ×{ $n } на старте

stat-damage = +{ $n }% к урону
stat-slayer = +{ $n }% к урону по боссам и мини-боссам
stat-rage = +{ $n }% к урону, когда здоровья не больше половины
stat-targets = +{ $n } { $n ->
        [one] цель
        [few] цели
       *[other] целей
    } за атаку
stat-reach = +{ $n } к дальности
stat-ammo = +{ $n } { $n ->
        [one] атака
        [few] атаки
       *[other] атак
    } до перезарядки
stat-pierce = пробивает броню
stat-health = +{ $n } к здоровью
stat-armour = +{ $n }% к защите
stat-reflexes = +{ $n }% к защите от взрывов и особых атак
stat-leech = +{ $n } здоровья за каждую атаку с убийством
stat-thorns = { $n } урона каждому укусившему зомби
stat-recovery = +{ $n } здоровья после каждой волны
stat-medicine = +{ $n }% к лечению предметами
stat-blast = +{ $n }% к урону гранат
stat-stride = +{ $n } { $n ->
        [one] сектор
        [few] сектора
       *[other] секторов
    } за переход
stat-lantern = зомби рядом светятся и не могут спрятаться
stat-greed = +{ $n }% к деньгам

does-medkit = Восстанавливает здоровье и снимает иссушение
does-food = Немного лечит и на время усиливает атаки
does-grenade = Бьёт по ближнему сектору, где больше всего зомби, сквозь броню. Своих не ранит
does-water = Убивает всех зомби в ближнем секторе и ранит боссов
does-mop = Отбрасывает зомби из вашего сектора и подсвечивает их. Не ломается
does-crowbar = Одна попытка вскрыть железную дверь с артефактами

goal-kills = Убить { $n } зомби
goal-kills-of = Убить: { $kind } ×{ $n }
goal-clears = Пройти { $n } { $n ->
        [one] рейд
        [few] рейда
       *[other] рейдов
    }
goal-location = Пройти локацию «{ $location }»
goal-difficulty = Пройти рейд на сложности не ниже «{ $difficulty }»
goal-stars = Пройти рейд на { $n } { $n ->
        [one] звезду
        [few] звезды
       *[other] звёзд
    }
goal-endless = Пережить волну { $n } в бесконечном режиме
goal-chests = Обыскать { $n } { $n ->
        [one] сундук или бочку
        [few] сундука или бочки
       *[other] сундуков или бочек
    }
goal-doors = Вскрыть { $n } { $n ->
        [one] железную дверь
        [few] железные двери
       *[other] железных дверей
    }
goal-artifacts = Найти { $n } { $n ->
        [one] артефакт
        [few] артефакта
       *[other] артефактов
    }
goal-bonus-waves = Пережить { $n } { $n ->
        [one] бонусную волну
        [few] бонусные волны
       *[other] бонусных волн
    }
goal-pollution = Убрать всю грязь после { $n } { $n ->
        [one] Загрязнения
       *[other] Загрязнений
    }
goal-mini-bosses = Одолеть { $n } { $n ->
        [one] мини-босса
       *[other] мини-боссов
    }
goal-guards = Принять за союзника { $n } { $n ->
        [one] удар
        [few] удара
       *[other] ударов
    }

trophy = Трофей за пройденную локацию.
trophy-golden_scalpel = Подарок благодарных пациентов. Хирург собирал на него лично.
trophy-platinum_card = Скидка пять процентов на всех этажах, которые ещё стоят.
trophy-chrome_hubcap = Единственная деталь Эвакуатора, которую хоть раз протирали.
trophy-steel_medal = За непрерывный трудовой стаж. Ещё тёплая.
trophy-last_token = Годен на одну поездку. Проверять больше некому.

changes = Локация со своими проходами и зомби.
changes-day_shift = Больница как она есть.
changes-night_shift = Лестница из вестибюля в палаты. Больше ползунов, появляются прилипалы.
changes-weekday = ТЦ как он есть.
changes-black_friday = Старт в атриуме. Бегунов и мародёров больше, и приходят они раньше.
changes-dry_summer = Гаражи как они есть.
changes-dog_days = Лаз от ямы к воротам. Гончих вдвое больше, и приходят они раньше.
changes-five_year_plan = Завод как он есть.
changes-overtime = Короткий путь от проходной к стеллажам. На смену выходят бегуны.
changes-last_train = Метро как оно есть.
changes-service_ways = На каждой станции есть ход от касс в тоннель. Появляются блевуны.
