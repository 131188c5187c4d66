## Pieces of other sentences

unnamed = Игрок { $n }
turns =
    { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }
sentence = { $n }.
and-more = { $n } и другие
cause-power = { $kind } — «{ $power }»
cause-curse = проклятие артефакта
work-heal = лечит своих
work-summon = зовёт подмогу
work-rally = усиливает своих
work-ward = даёт своим щиты

## The beginning and the end

premise =
    🏴‍☠️ Орки-пираты захватили { $who ->
        [captain] ваш корабль
       *[crew] корабль Джора Джарруса
    } и гонят вас в пещеры гоблинов. Единственный выход стерегут они.
goal = Пока они вам не по зубам. Спуститесь, наберитесь сил, а потом вернитесь и отбейте корабль.
goal-short = Сегодня корабль подождёт. Спускайтесь, набирайтесь сил и одолейте { $n } { $n ->
        [one] вожака
       *[other] вожаков
    }.
won-short = 🏆 Последний вожак повержен, и гоблины разбегаются.
won = 🏆 Последний орк падает на песок. Корабль свободен!
epilogue =
    { $who ->
        [captain] Вы поднимаете свою шляпу и вытряхиваете из неё песок.
       *[crew] Джор Джаррус поднимает свою шляпу и отводит вам лучшую каюту.
    } Пленники выходят на солнце, и с вечерним отливом вы снимаетесь с якоря.
gave-up =
    🏳️ { $who ->
        [you] Вы сдаётесь
       *[party] Отряд сдаётся
    }. Корабль остаётся оркам.
wiped = ☠️ Весь отряд погиб.
epitaph =
    { $n ->
        [0] Корабль остаётся оркам. Прилив разглаживает песок.
       *[other] Путь обрывается на глубине { $n }. Наверху орки уже ведут к пещере следующего.
    }
record =
    Глубина { $depth } за { $n } { $n ->
        [one] день
        [few] дня
       *[many] дней
    }.
score =
    уровень { $level }, { $n } { $n ->
        [one] убийство
        [few] убийства
       *[many] убийств
    }.

## What the last tap did

time-passes =
    ⏳ Проходит { $n } { $n ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
arrived =
    { $who ->
        [you] Вы
       *[party] Отряд
    } на { $n ->
        [0] поверхности
       *[other] глубине { $n }
    }.
ambushed = Засада! Из темноты выскакивает { $n }.
roused = Орки хватаются за оружие и отрезают путь к пещере. Назад дороги нет!
cast = { $n }!
dealt =
    { $who ->
        [you] Вы наносите
       *[party] Отряд наносит
    } { $n } урона{ $crits ->
        [0] .
        [1] , есть крит.
        [one] , { $crits } крит.
        [few] , { $crits } крита.
       *[many] , { $crits } критов.
    }
thrown = { $n } летит кувырком.
crashed = { $n } с размаху врезается в преграду.
interrupted = { $kind } не успевает: приём «{ $power }» сорван.
calmed =
    { $who ->
        [you] Вы унимаете
       *[other] { $name } унимает
    } ярость.
foes-afflicted = Наложено на врагов: { $n }.
taken = Вы теряете { $n } здоровья ({ $causes }).
losses = Потеряно здоровья: { $n }.
afflicted = { $n }!
healed = Вы восстанавливаете { $n } здоровья.
dodged =
    Вы уходите от { $n ->
        [1] удара
        [one] { $n } удара
       *[other] { $n } ударов
    }.
missed = { $kind }: «{ $power }» — мимо.
all-missed =
    { $n } { $n ->
        [one] тяжёлый удар
        [few] тяжёлых удара
       *[many] тяжёлых ударов
    } — мимо.
used = { $kind } { $does }.
avenged = Умирая, { $kind } { $does }.
prevailed = Последним падает { $n }.
prevailed-by = Последним падает { $n } ({ $cause }).
orcs-grew = Орки достигают { $n }-го уровня.
rested =
    { $who ->
        [you] Вы отдыхаете
       *[party] Отряд отдыхает
    }.
took-talent =
    { $who ->
        [you] Вы получаете
       *[other] { $name } получает
    } талант «{ $n }».
pursues = Копим на предмет: { $n }.
slain = Убито: { $n }.
gain-gold = +{ $n } золота
gain-experience = +{ $n } опыта
levelled =
    { $who ->
        [you] Вы получаете
       *[other] { $name } получает
    } { $n }-й уровень!
levelled-together = { $n }-й уровень: { $names }!
learnt = Изучено: { $n }.
bought = Куплено за { $n } золота: { $items }.
sold = Продано за { $n } золота: { $items }.
follows = Лавка теперь советует сборку «{ $n }».
wore =
    { $who ->
        [you] Вы надеваете
       *[other] { $name } надевает
    } артефакт «{ $n }».
lost = Артефакт «{ $n }» рассыпается в прах.
fell =
    { $who ->
        [you] Вас убивает
       *[other] { $name } погибает:
    } { $n }.
reborn =
    { $who ->
        [you] Вы восстаёте
       *[other] { $name } восстаёт
    } из мёртвых. Второй раз не выйдет.
rose =
    { $who ->
        [you] Вы
       *[other] { $name }
    } снова в строю.
left = { $n } покидает игру.

## What matters now

lying = Вы повержены, но встанете, когда отряд дойдёт до лестницы.
lying-cause = ☠️ Причина вашей гибели: { $n }.
risen-cause = ☠️ Вы погибли и встали у лестницы. Причина гибели: { $n }.
peril = ☠️ Следующий ход может стать последним: урон до { $n }, а здоровья — { $health }.
peril-step = Сойдите с отмеченных клеток — и выживете.
peril-act = Примените умение, успейте добить врага или скройтесь из виду.
party-peril = ☠️ На волосок от гибели: { $n }.
heavy = ❗ Следующий ход может отнять до { $n } здоровья из { $health }.
marked = ⚠️ По вашей клетке сейчас ударят на { $n } урона: { $attacks }.
marked-effects = Вдобавок — { $n }.
step-aside = Уйти можно только рискованным шагом.
pinned = Шагом от этого не уйти.
sidestep = «В бой» уведёт вас из-под удара.
answers = ✋ сорвёт удар или уведёт от него.
wide = ⏳ Через { turns } { $kind } начнёт приём «{ $power }».
too-wide = Шагом от него уйдёшь только с самого края.
wide-answers = Чем ответить: { $n }.
do-follow = 🔁 Сборка «{ $n }»
hazard = 🚧 Эти клетки опасны и для гоблинов. { $n }
wind-up = ⚠️ { $kind } готовит приём «{ $power }». Не вставайте на отмеченные клетки.
hurt = ❗ Здоровья осталось { $n } из { $max }.
recast = 🔁 { $skill }: можно повторить без маны (осталось { $n }).
recast-throw = 🔁 { $skill } ещё раз — и вы бросите врага через себя.
sighted = 👁️ Впереди: { $n }.
stop-stuck = Так ничего не выходит. Попробуйте иначе.
stop-slain = Кого дальше?
ask-talent = 🌟 Талант меняет умение до конца забега.
ask-goal = 📌 Выберите предмет. Его части покупаются у лестниц, как только хватит золота.
ask-weigh = { $n }: взвесьте выгоду и цену.
ask-climb = 🏴‍☠️ Подняться и встретить орков с полным здоровьем? Или рискнуть ещё этажом ради силы?
ask-rest = 💤 Отдохнуть, прежде чем идти дальше? { $n }
ordered = Ваш выбор: { $n }. Пока остальные думают, его можно изменить.
following = Отряд ведёт { $n }.
orcs-wait = 🏴‍☠️ Напасть на орков? Здоровье будет полным, но назад дороги нет.

## Buttons

do-explore = 🧭 Разведка
do-enter = 🔽 В пещеры
do-descend = 🔽 Спуститься
do-branch = 🔽 Другой путь
do-ascend = 🔼 Подняться
do-flee-down = 🏃 Бежать вниз
do-flee-up = 🏃 Бежать наверх
do-surface = ⏫ Наверх, к оркам
do-return = ⏬ На глубину { $n }
do-rest = 💤 Отдых ×{ $n }
logged-step = { $n } Шаг
logged-wait = { $n } Ждать
do-fight = ⚔️ В бой
do-hold = 🛡️ В узкий проход
do-save = 💰 Не тратить
do-march = ⚔️ На орков!
do-cancel = ⏹️ Унять ярость
do-auto-buy = 🛒 Автозакупка
do-wear = 🔮 Надеть
do-leave = ✖️ Оставить
do-walk-on = ✖️ Пройти мимо
do-give-up = 🏳️ Сдаться

## The picture's facts

standing =
    { $depth ->
        [0] Поверхность
       *[other] Глубина { $depth }
    }, день { $day }. { $hero }, уровень { $level }, { $gold } золота, припасов: { $supplies }.
bars = Здоровье { $health }/{ $most_health }, мана { $mana }/{ $most_mana }.
incoming = За следующий ход: до { $n } урона.
lasting = { $effect } на { turns }
list-effects = Эффекты: { $n }.
list-skills = Умения: { $n }.
list-party = Отряд: { $n }.
list-places = Найдено: { $n }.
safe-steps = Клетка под ударом. Безопасно шагнуть на { $n }.
no-safe-step = Клетка под ударом, и шагнуть некуда.
class-hero = герой
intent-idle = бездействует
intent-approach = приближается
intent-retreat = отступает
intent-attack =
    { $who ->
        [you] атакует вас
       *[other] цель — { $name }
    }
intent-strike = готовит приём «{ $n }»
coming = «{ $power }» через { turns }
unseen = Слышно, но пока не видно: { $n }.
state-ready = готово, { $n } маны
state-cooling = через { turns }
state-no-mana = нет маны
state-recasts = ещё { $n }
ally-fallen = без сознания
bearing = { $n } на { $dir }
here = здесь
compass-n = север
compass-e = восток
compass-s = юг
compass-w = запад
compass-ne = северо-восток
compass-se = юго-восток
compass-sw = юго-запад
compass-nw = северо-запад
legend = Карта, север вверху: { $n }.
sign-hero =
    { $who ->
        [you] вы
       *[other] { $name }
    }
sign-marked = под ударом
sign-wall = стена
sign-floor = пол
sign-up = лестница наверх
sign-down = лестница вниз
sign-gold = золото
sign-artifact = артефакт
sign-event = событие
sign-water = море
sign-ship = корабль

## Refusals

refused-over = Этот забег окончен.
refused-not-leader = Куда идти, решает лидер отряда.
refused-enemy = Нельзя, пока рядом враг.
refused-helpless = Вы оглушены или напуганы: остаётся только ждать.
refused-silenced = На вас немота: умения недоступны.
refused-no-artifact = На вас нет артефакта.
refused-supplies = Припасы кончились.
refused-not-learnt = Это умение ещё не изучено.
refused-cooldown = Умение будет готово через { turns }.
refused-mana = Не хватает маны: нужно { $n }.
refused-target = Отсюда этим умением никого не достать.
refused-shop = Лавка открыта на любой лестнице, когда рядом нет врагов.
refused-gold = Не хватает золота: нужно { $n }.
refused-slot = Все ячейки заняты. Сначала что-нибудь продайте.
refused-not-now = Сейчас так нельзя.

stats-invitation = Корабль отняли. Путь назад ведёт вниз.
