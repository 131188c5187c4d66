### Roles, families of upgrades and twists of the week. Numbers come from the config.

role-medic = Медик
role-guard = Защитник
role-gunner = Стрелок
role-engineer = Инженер

ability-triage = Перевязка
ability-adrenaline = Адреналин
ability-shield_wall = Стена щитов
ability-flashbang = Вспышка
ability-barrage = Шквал
ability-deadeye = В яблочко
ability-satchel = Фугас
ability-fortify = Укрепление

power-heal = лечит отряд на { $n }%
power-rally = всем перезарядка и сила на { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
power-shield = { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    } без урона в секторе
power-stun = глушит ближние стаи на { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
power-barrage = { $n }% урона по всем ближним стаям
power-snipe = { $n }% урона сильнейшей стае, срыв её приёма
power-blast = граната силой { $n }%
power-fortify = { $n }% заслона на каждый вход
power-cooldown = раз в { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }

rank-upgrade = улучшение «{ $what }»
rank-ability = умение «{ $what }»
rank-head-start = улучшение на старте

stat-aid = +{ $n } здоровья в раунд всем рядом
stat-cover = +{ $n }% защиты всем рядом
stat-spotting = +{ $n }% урона всем рядом
stat-craft = +{ $n }% к заслонам и ловушкам

## Families. An effect that says “team” or “anyone” works for all the players.

affinity = Сила улучшений здесь: { $families }.

family-fire = Огонь
upgrade-wildfire = Пожар
upgrade-embers = Искры
upgrade-kindling = Растопка
upgrade-panic = Паника
upgrade-lamp_oil = Керосин
upgrade-campfire = Костерок
upgrade-molotov = Коктейль
upgrade-napalm = Напалм
stat-ignite = ваши атаки жгут: +{ $n } к урону огнём
stat-spread = огонь за раунд охватывает ещё { $n } зомби
stat-embers = любой огонь переходит на другие стаи в секторе
stat-kindling = отряд бьёт горящие стаи на { $n }% сильнее
stat-panic = отряду +{ $n }% защиты от горящих стай
stat-oil = заслоны и ловушки жгут: +{ $n } к урону огнём
stat-warmth = +{ $n } здоровья за раунд, пока горит хоть одна стая
stat-firebomb = гранаты и умения жгут на { $n }
stat-grenades = { $n } { $n ->
        [one] граната
        [few] гранаты
       *[other] гранат
    } на привале

family-lead = Свинец
upgrade-quick_hands = Ловкие руки
upgrade-double_tap = Дуплет
upgrade-first_shot = Первый залп
upgrade-tracers = Трассеры
upgrade-kneecapper = По коленям
upgrade-mercy_shot = Контрольный
upgrade-hot_streak = Кураж
upgrade-scope = Прицел
stat-thrift = атака с убийством не тратит патроны
stat-chain = добили стаю — бьёте снова, { $n } { $n ->
        [one] раз
        [few] раза
       *[other] раз
    } за раунд
stat-opener = +{ $n }% к урону по нетронутой стае
stat-tracer = ваши цели светятся, и отряд бьёт их на { $n }% сильнее
stat-stagger = первое попадание издали отнимает у стаи раунд
stat-execute = зомби гибнет, если у него осталось { $n }% здоровья
stat-tempo = убийство ускоряет умение на { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }

family-works = Стройка
upgrade-barbed_wire = Колючка
upgrade-clockwork = Пружина
upgrade-bear_traps = Капканы
upgrade-mortar = Цемент
upgrade-turret = Турель
upgrade-loopholes = Бойницы
upgrade-nail_bomb = Растяжка
upgrade-foreman = Прораб
stat-barbs = заслоны ранят каждого, кто их ломает, на { $n }
stat-rearm = ловушкам +{ $n } { $n ->
        [one] заряд
        [few] заряда
       *[other] зарядов
    } после каждой волны
stat-snare = ловушка держит стаю целый раунд
stat-mending = заслоны чинятся на { $n }% после каждой волны
stat-turret = турель на посту бьёт на { $n } каждый раунд
stat-loopholes = из-за заслона отряд бьёт на { $n }% сильнее
stat-shrapnel = сломанный заслон ранит всю стаю на { $n }
stat-time = +{ $n } { $n ->
        [one] дело
        [few] дела
       *[other] дел
    } на следующих привалах

family-blood = Кровь
upgrade-transfusion = Переливание
upgrade-riposte = Сдача
upgrade-cleave = Наотмашь
upgrade-point_blank = В упор
upgrade-scar_tissue = Шрамы
upgrade-last_stand = Не сегодня
upgrade-berserk = Берсерк
upgrade-war_cry = Боевой клич
stat-transfusion = атака с убийством лечит союзников рядом на { $n }
stat-defiance = раз между привалами вместо смерти у вас { $n }% здоровья
stat-cleave = атака задевает другие стаи в секторе на { $n }%
stat-taunt = кусают вас, а не союзников
stat-growth = +{ $n } к пределу здоровья после каждой волны
stat-brawl = +{ $n }% к урону вплотную и через заслон

## Twists of the week

twist-blood_moon = Кровавая луна
twist-giants = Великаны
twist-glass_jaw = Кто первый
twist-last_life = Последняя жизнь
twist-no_rest = Без передышки
twist-open_house = Открытые двери
twist-siege = Осада
twist-stampede = Забег
twist-swarm = Нашествие
twist-thirst = Жажда
weekly-size = число зомби { $n }%
weekly-health = здоровье зомби { $n }%
weekly-damage = урон зомби { $n }%
weekly-haste = зомби быстрее на { $n } { $n ->
        [one] шаг
        [few] шага
       *[other] шагов
    }
weekly-lives = запасных жизней: { $n }
weekly-time = { $n } { $n ->
        [one] дело
        [few] дела
       *[other] дел
    } за привал (от трёх игроков — на одно больше)
weekly-recovery = лечение после волны: { $n }
weekly-bonus = шанс бонусной волны { $n }%
weekly-crowbar = шанс лома после волны { $n }%
weekly-gift = у всех { $gain }
weekly-pay = награда { $n }%
