### A raid as it is played. `$who` is `you` when `$name` is the reader.

unnamed = Игрок { $n }
status = Убито { $kills } · Жизни { $lives } · { $difficulty } · { $progress }% · Подсветка через { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
money = { $n } { $n ->
        [one] монета
        [few] монеты
       *[other] монет
    }
crystals = { $n } { $n ->
        [one] кристалл
        [few] кристалла
       *[other] кристаллов
    }
kills = убито { $n }
dealt = нанесено урона { $n }
taken = получено урона { $n }

refusal-over = Рейд уже закончился.
refusal-no-ghost = Воскрешать некого: призраков нет.
refusal-too-dear = Это стоит { $n } { $n ->
        [one] кристалл
        [few] кристалла
       *[other] кристаллов
    }, а у вас столько нет.
refusal-not-now = Сейчас так нельзя.

## The story

waves-pass = Позади { $n } { $n ->
        [one] волна
        [few] волны
       *[other] волн
    }
rounds-pass = { $n ->
        [one] Прошёл
        [few] Прошло
       *[other] Прошло
    } { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
boss-left = у босса { $n }% здоровья
last-round = За раунд
cleared = Локация «{ $location }» зачищена.
defeated = Поражение на волне { $n }.
stars = { $stars } Каждая потраченная жизнь отнимает звезду.
all-stars = { $stars } Все звёзды ваши.
no-stars = Остались одни призраки. Звёзды дают за зачистку, минус одна за каждую потраченную жизнь.
prize = Трофей: { $what }.
custom = По изменённым правилам наград нет.
event-bonus = Бонусная волна: { $what }!
event-big-wave = Накатывает большая волна!
event-boss = Выходит босс: { $what }!
event-slain = { $what } падает замертво! Последний удар { $who ->
        [you] наносите вы
       *[other] наносит { $name }
    }.
event-opened = Открыт проход: { $what }.
event-closed = Проход закрыт: { $what }.
event-train-came = Прибывает поезд.
event-train-left = Поезд привозит вас на станцию «{ $what }».
event-missed-train = { $who ->
        [you] Вы не успеваете
       *[other] { $name } не успевает
    } на поезд.
event-glow = Подсветка выдаёт всех спрятавшихся зомби.
event-frenzy = Бешенство! От зомби не убежать, и с каждым раундом они злее.
event-ambush = Засада ({ $sector }): { $what }!
event-special = { $what } применяет приём «{ $special }».
event-interrupted = { $what } сбивается: приём «{ $special }» сорван.
event-exploded = { $what } взрывается: { $sector }.
event-stolen = Кража! { $who ->
        [you] Вы теряете
       *[other] { $name } теряет
    } предмет: { $what }.
event-escaped = { $what } убегает.
event-medkit = { $name } лечится аптечкой.
event-food = { $name } подкрепляется.
event-grenade = { $name } бросает гранату.
event-water = { $name } плещет чистой водой.
event-mop = { $name } машет шваброй.
event-found = { $who ->
        [you] Ваша добыча
       *[other] { $name } с добычей
    }: { $what }.
event-artifact = { $who ->
        [you] Вы получаете
       *[other] { $name } получает
    } артефакт: { $what }.
event-pried = { $who ->
        [you] Вы вскрываете
       *[other] { $name } вскрывает
    } железную дверь!
event-not-pried = { $who ->
        [you] Вы гнёте
       *[other] { $name } гнёт
    } лом, а дверь не поддаётся.
event-pressed = { $who ->
        [you] Вы включаете
       *[other] { $name } включает
    } «{ $what }».
event-restocked = Новые припасы: { $what }.
event-cleaned = Чисто! Каждый получает чистую воду и швабру.
event-barricade = { $who ->
        [you] Вы ставите
       *[other] { $name } ставит
    } заслон: { $what }.
event-trap = { $who ->
        [you] Вы ставите
       *[other] { $name } ставит
    } ловушку: { $what }.
event-post = { $who ->
        [you] Вы уводите
       *[other] { $name } уводит
    } отряд на новый пост: { $what }.
event-patch = { $who ->
        [you] Вы перевязываете
       *[other] { $name } перевязывает
    } весь отряд.
event-clean = { $who ->
        [you] Вы убираете
       *[other] { $name } убирает
    } грязь.
event-fetch = { $name } идёт за добычей: { $what }.
event-ability = { $who ->
        [you] Вы применяете
       *[other] { $name } применяет
    } умение «{ $what }».
event-broke-through = Заслон сломан ({ $sector }): { $what }.
event-defied = { $who ->
        [you] Вы выдерживаете
       *[other] { $name } выдерживает
    } смертельный удар.
tally-absorbed = заслоны приняли { $n } урона
tally-built = постройки убили { $n } зомби
tally-fire = огонь убил { $n }
tally-worst = опаснее всех — { $kind } (урон отряду { $n })
event-respawned = { $who ->
        [you] Вы погибаете и возрождаетесь
       *[other] { $name } погибает и возрождается
    }: минус жизнь.
event-ghost = { $who ->
        [you] Вы погибаете и становитесь
       *[other] { $name } погибает и становится
    } призраком.
event-revived = { $who ->
        [you] Вы
       *[other] { $name }
    } снова в строю!
event-bought-life = { $who ->
        [you] Вы покупаете
       *[other] { $name } покупает
    } отряду жизнь.
event-bought-revival = { $who ->
        [you] Вы оплачиваете
       *[other] { $name } оплачивает
    } воскрешение.
event-granted-life = Админ добавляет жизнь. Наград за рейд больше не будет.
event-granted-revival = Админ воскрешает призрака. Наград за рейд больше не будет.
event-left = { $who ->
        [you] Вы уходите
       *[other] { $name } уходит
    }, дальше играет ИИ.

## The question

intro-floors = Зоны: { $areas }. Босс выйдет после волны { $n }.
intro-doors = Артефакты за железными дверями ({ $sectors }). Ищите лом.
pick-weapon = Выберите оружие:
pick-upgrade = Выберите улучшение:
in-hand = { $weapon } (в руках)
pick-role = Выберите роль:
pick-ability = Выберите умение:
picking = Выбирают: { $names }.
your-order = Ваш приказ: { $order }.
waiting-for = Ещё думают: { $names }.
ask-order = Пора отдать новый приказ.
ask-new-kind = Новый враг: { $kind }.
ask-boss = Босс: { $kind }.
ask-mini-boss = Мини-босс: { $kind }.
ask-runaway = { $pack } скроется через { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }. Атакуйте, чтобы догнать.
runaway-bounty = За него дают хорошую награду.
ask-aloof = { $pack } близко не подойдёт. Атакуйте первыми.
ask-low-health = { $who ->
        [you] У вас
       *[other] { $name }:
    } мало здоровья, всего { $n }.
ask-medkit = Аптечка вернёт { $n }.
ask-food = Еда вернёт { $n }.
ask-landing = { $pack } приземляется и взорвётся от любого удара, даже из обороны.
ask-airborne = Бейте того, кто в воздухе: { $pack }.
ask-hold-fire = Уйдите в блок, чтобы не стрелять.
ask-swarm = Навалились! В обороне ваш сектор потеряет за раунд около { $n } здоровья.
ask-swarm-at = { $sector }: на отряд навалились.
ask-waves-left = До привала ещё { $n } { $n ->
        [one] волна
        [few] волны
       *[other] волн
    }.
ask-loot = Есть припасы: { $sectors }.
ask-door = Ломом можно попробовать вскрыть дверь: { $sector }.
ask-switch = { $switch } ({ $sector }): { $effect }, раз за этап.
ask-train = { $sector }: поезд уйдёт через { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }, опоздавшие погибнут.
ask-run = Бегите туда!
ask-ghost = { $who ->
        [you] Вы призрак: лечите союзников и замедляете
       *[other] { $name } теперь призрак: лечит союзников и замедляет
    } зомби в своём секторе.
rule-rain = Хилые зомби падают во все секторы. Бейте по многим сразу.
rule-tnt = Сбивайте их в воздухе ради добычи. Заденете при приземлении — взорвутся.
rule-pinata = Лупите её: каждый удар приносит деньги. Но следите за свитой.
rule-pollution = Грязь ранит. Уберите её на привале: получите чистую воду и швабру.
rule-slaughterhouse = Нападают коровы, свиньи и овцы. С них падает еда: она лечит и придаёт сил.
rule-mini-boss = За победу дают артефакт.
device-heal = лечит всех на { $n }
device-floodlights = подсвечивает всех зомби
device-shock = бьёт по всем зомби
device-stun = оглушает всех зомби на { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }

## A break

coming-waves = Откуда придут волны { $first }–{ $last }:
habit-climbs = лезет через заслон
habit-ranged = близко не идёт
habit-smashes = сносит заслон
habit-shielded = уязвим лишь вплотную
habit-bursts = лопается
habit-lurks = прячется
habit-armoured = в броне
outlook = Здоровье отряда: { $health }. { $loss ->
        [0] Простая оборона обойдётся без потерь
       *[other] Простая оборона даже с лечением отнимет ≈{ $loss }
    }
outlook-was = (было { $n })
outlook-unseen = Не в счёт: { $n } зомби всё ещё в засаде.
outlook-deadly = 💀 Кто-то погибнет.
task-barricade = 🚧 держит { $n } урона
task-trap = 🪤 урон { $damage } по { $targets } зомби, { $n } { $n ->
        [one] раз
        [few] раза
       *[other] раз
    }
task-patch = 🩹 лечит { $n }%
task-chest = 📦 сундук со снаряжением
task-barrel = 📦 бочка с припасами
task-door = 🚪 { $chance }% на { $n } { $n ->
        [one] артефакт
        [few] артефакта
       *[other] артефактов
    }
task-clean = 🧽 всем чистая вода и швабра

## What is about to land

threat-head = { $pack }, «{ $special }»:
threat-area = урон { $n } после этого хода. Под ударом: { $sectors }.
threat-all-but = урон { $n } после этого хода везде, кроме сектора «{ $sectors }».
threat-victim = урон { $n } после этого хода, не увернуться. Цель: { $who ->
        [you] вы
       *[other] { $name }
    }.
threat-leap = сейчас окажется рядом с жертвой. Это { $who ->
        [you] вы
       *[other] { $name }
    }.
threat-mirror = в этом раунде оружие ранит самого стрелка.
threat-mend = вернёт { $n }% здоровья, если сейчас не попасть гранатой, водой или шваброй.
threat-mend-bare = вернёт { $n }% здоровья после этого хода, если не помешать.
threat-vanish = сейчас исчезнет из виду.
threat-summon = зовёт подмогу ({ $kind }).
threat-unknown = сработает после этого хода.
threat-withers = Иссушает.
threat-ignites = Оставит огонь.
threat-pulls = Притянет к себе.
threat-plaster = { $sectors }: после этого хода рухнет штукатурка, урон { $n }.
threat-collapse-now = { $sectors }: обвал после этого хода, урон { $n }.
threat-collapse = { $sectors }: обвал через { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }.
dodge-to = ✅ Безопасно: { $sectors }.
ally-throws = { $name } уже готовит бросок.
dodge-shielded = 🛡 { $name } прикрывает сектор щитом: можно остаться.
dodge-nowhere = До безопасного сектора не успеть.
dodge-pinned = Вас держат, уйти нельзя.
dodge-brace = Блок смягчит удар.
dodge-guard = Встаньте в охрану: удар придётся по вам, но слабее.

## Buttons, in at most 16 characters

label-stay = На месте
label-board = На поезд
label-guard = Охрана:
label-follow = Следом:
label-pry = Вскрыть дверь
label-keep = Оставить своё
label-barricade = Заслон
label-trap = Ловушка
label-patch = Подлечиться
label-clean = Уборка
label-revive = Воскресить { $n }💎
label-add-life = Ещё жизнь { $n }💎

## In place of the picture

heading = { $location }, волна { $n }
list-you = Вы
list-items = Предметы
list-zombies = Зомби
list-sectors = Секторы
list-team = Отряд
list-barricades = Заслоны
list-upgrades = Улучшения
fact-break = привал
fact-ready = готово
fact-cooldown = через { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
fact-shielded = под щитом
fact-burning = горит
fact-post = пост
fact-trap = ловушка ×{ $n }
fact-boss = босс
fact-train = поезд уйдёт через { $n } { $n ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }: { $sector }
fact-frenzy = бешенство +{ $n }%
fact-unseen = { $n } зомби в засаде
fact-health = здоровье { $n }/{ $most }
fact-ghost = призрак
fact-shots = до перезарядки { $n }
fact-reloading = перезарядка
fact-withering = иссушение
fact-fed = сытость
fact-pinned = не уйти
fact-thinking = думает
fact-airborne = в воздухе
fact-landing = приземляется
fact-invisible = не видно
fact-stunned = оглушение
fact-escapes = скроется через { $n }
fact-here = вы здесь
fact-away = { $n } { $n ->
        [one] шаг
        [few] шага
       *[other] шагов
    }
fact-spawner = вход зомби
fact-loot = припасы
fact-door = железная дверь
fact-fire = огонь
fact-muck = грязь

stats-invitation = Орда уже у дверей. Не пустите её.
