## Terms

decimal-mark = ,
metres = { $n } м
seconds = { $n } с
ago = { $n } с назад
uses = { $n } { $n ->
        [one] заряд
        [few] заряда
       *[many] зарядов
    }
role-killer = Киллер
unnamed = № { $number }
character-1 = Финн
character-2 = Нора
character-3 = Гас
character-4 = Айви
marked-as-ai = { $name } (ИИ)
you = Вы
health-healthy = в норме
health-injured = ранение
health-downed = на земле
health-carried = на плече
health-hooked = на крюке
health-dead = гибель
health-escaped = побег
health-chased = в погоне
hook-stage = стадия { $n }
heartbeat-far = сердцебиение вдали
heartbeat-near = сердцебиение рядом
heartbeat-here = сердцебиение вплотную
warned = на вас смотрят
endurance = стойкость
hidden = в укрытии
undetectable = незаметность
grip = хватка: ещё { $n } с
generator = генератор
window = окно
pallet = паллета
pallet-down = паллета лежит
hook = крюк
scourge-hook = секущий крюк
basement = подвал
totem = тотем
hex-totem = тотем порчи
chest = сундук
gate = ворота
gate-open = ворота открыты
hatch = люк
hatch-open = люк открыт
snare = силок
snares-laid = силков: { $n } из { $most }
hatchets = топоры ×{ $n }
barred = блок
sparking = искрит
blood = кровь
stain = красный свет
spent = исчерпан
sound-blast = взрыв
sound-groans = стоны
sound-rescue = спасение
sound-gate = ворота
sound-hatch = люк
sound-crows = вороны
sound-chest = сундук
sound-generator = генератор
sound-totem = тотем

## Perks and items

perk-self_care = Сам себе доктор
does-self_care = Лечение без аптечки со скоростью { $percent }%.
perk-dead_hard = Крепкий орешек
does-dead_hard = Рывок в погоне спасает от выпада: { $seconds } с неуязвимости. Перезарядка { $cooldown } с.
perk-borrowed_time = Одолженное время
does-borrowed_time = Снятый вами с крюка союзник на { $seconds } с получает стойкость: один удар не собьёт с ног.
perk-sprint_burst = Спринтер
does-sprint_burst = Первые { $seconds } с спринта скорость { $percent }%. Перезарядка { $cooldown } с.
perk-iron_will = Железная воля
does-iron_will = Вы не стонете от ран.
perk-spine_chill = Мурашки по спине
does-spine_chill = Предупреждает, когда киллер в пределах { $metres } м смотрит в вашу сторону.
perk-resilience = Устойчивость
does-resilience = С ранением вы чините и прыгаете на { $percent }% быстрее, а шанс в проверках выше на { $percent }.
perk-kindred = Родство
does-kindred = Пока вы на крюке, все союзники видят киллера.
perk-prove_thyself = Прояви себя
does-prove_thyself = В компании вы чините на { $percent }% быстрее за каждого выжившего у генератора.
perk-adrenaline = Адреналин
does-adrenaline = Последний генератор сразу лечит вас и на { $seconds } с даёт скорость { $percent }%.
perk-hex_ruin = Порча: погибель
does-hex_ruin = Пока цел тотем, генераторы теряют прогресс со скоростью { $percent }%.
perk-corrupt_intervention = Порочное вмешательство
does-corrupt_intervention = Блокирует { $n } { $n ->
        [one] дальний генератор
        [few] дальних генератора
       *[many] дальних генераторов
    } на первые { $seconds } с.
perk-pop_goes_the_weasel = Чёртик из табакерки
does-pop_goes_the_weasel = После подвешивания следующий удар по генератору сразу отнимает { $percent }%.
perk-deadlock = Тупик
does-deadlock = Когда генератор починен, следующий по прогрессу блокируется на { $seconds } с.
perk-no_way_out = Выхода нет
does-no_way_out = Каждое подвешивание задерживает ворота на { $seconds } с, до { $n } { $n ->
        [one] раза
        [few] раз
       *[many] раз
    }.
perk-pain_resonance = Секущий крюк: резонанс боли
does-pain_resonance = Подвешивание на секущий крюк взрывает ближайший генератор: −{ $percent }%.
perk-nowhere_to_hide = Негде спрятаться
does-nowhere_to_hide = После удара по генератору выжившие в пределах { $metres } м видны { $seconds } с.
perk-lethal_pursuer = Смертельный преследователь
does-lethal_pursuer = Первые { $seconds } с видны все выжившие.
perk-bbq_and_chili = Барбекю и чили
does-bbq_and_chili = После подвешивания выжившие дальше { $metres } м видны { $seconds } с.
perk-tinkerer = Умелец
does-tinkerer = Вы узнаёте о генераторе, готовом на { $percent }%, и на { $seconds } с теряете сердцебиение и красный свет.
perk-hoarder = Барахольщик
does-hoarder = Вы видите закрытые сундуки и слышите, как их открывают.
item-med_kit = Аптечка
does-med_kit = Лечит вас за { $seconds } с.
item-flashlight = Фонарик
does-flashlight = В погоне ослепляет киллера на { $seconds } с.
item-toolbox = Инструменты
does-toolbox = Заряд ускоряет ремонт одного генератора на { $percent }% или ломает один крюк.
item-key = Ключ
does-key = За { $seconds } с отпирает люк, закрытый киллером.
item-map = Карта
does-map = Всегда показывает все генераторы.

## Buttons

order-explore = Искать генератор
order-scout = разведка
order-repair = чинить
order-hide = укрыться
order-rescue = спасти
order-lift = поднять
order-heal = лечить
order-cleanse = тотем
order-loot = сундук
order-sabotage = саботаж
order-gate = ворота
order-hatch = в люк
order-crawl = ползти
order-patrol = Патрулировать
order-search = обыск
order-guard = стеречь
order-pick-up = взять
order-hook = на крюк
order-break = ломать
order-close-hatch = закрыть люк
order-trap-loop = силок у петли
order-trap-generator = силок у ген.
order-restock = топоры
heal-self = Лечить себя
lie-still = Лежать на месте
tactic-run = Бег
tactic-vault = Прыжок
tactic-fake = Финт
tactic-drop = Паллета
tactic-dash = Рывок
tactic-blind = Фонарик
run-out = Бежать к выходу
dash-out = Рывок к выходу
fake-vault = Финт: ложный прыжок
drop-pallet = Уронить паллету
attack-lunge = Выпад
attack-wait = Выждать
attack-cut-off = Перехват
attack-throw = Бросок
attack-fade = Морок
give-up = Бросить погоню
wager-commit = Рискнуть
wager-ease-off = Сбавить темп
wager-break-free = Сорваться
wager-hold-on = Держаться
wiggle = Вырываться
go-limp = Беречь силы
signal-killer-here = Киллер здесь
signal-rescuing = Иду спасать
signal-come = Ко мне
careful-on = Вы идёте осторожно
careful-off = Вы идёте смело
leave-pallets-on = Паллеты: обходить
leave-pallets-off = Паллеты: ломать
leave-downed-on = Лежачих: оставлять
leave-downed-off = Лежачих: на крюк

## The start and the end

you-are-killer = Вы — киллер
goal-killer = Выследите всех четверых и повесьте на крюки.
means-stalker = Ломайте генераторы, иначе жертвы откроют ворота.
means-poacher = Ставьте силки и загоняйте в них выживших.
means-phantom = Между погонями вы невидимы: вас не услышат.
means-hurler = Метайте топоры. Запас — у ворот и в подвале.
you-are-survivor = Вы — выживший
goal-survivor = Почините { $n } { $n ->
        [one] генератор
        [few] генератора
       *[many] генераторов
    }, откройте ворота и бегите.
means-survivor = Стучит сердце — киллер рядом: прячьтесь или бегите.
enters-killer = Охота через { $n } с
enters-survivor = Киллер появится через { $n } с
killer-wins = Побеждает киллер
survivors-win = Побеждают выжившие
nobody-wins = Победителя нет
toll =
    { $n ->
        [0] Туман забирает всех четверых.
        [one] Из тумана выбирается { $n } выживший.
       *[other] Из тумана выбираются { $n } выживших.
    }

## The story

opening = Четверо приходят в себя в тумане. Кто-то уже идёт за ними.
quiet-0 = Плывёт туман. Ни шороха.
quiet-1 = Где-то скрипит ветка, и снова тихо.
quiet-2 = Ночь затаила дыхание.
entered = Из тумана выходит киллер: это { $name }.
entered-you = Вы выходите из тумана. Охота началась.
generator-done = { $at } с рёвом оживает генератор.
gates-powered = Воет сирена: на ворота подан ток.
gate-opened = { $at } со скрежетом открываются ворота.
hatch-opened = Где-то распахивается люк.
hatch-closed = Люк захлопывается.
collapse-began = Земля трескается: начался коллапс!
injured = { $name } получает удар.
injured-you = Лезвие достаёт вас. Течёт кровь.
injured-killer = Попадание! { $name } получает ранение.
downed = { $name } падает на землю.
downed-you = Удар валит вас на землю.
downed-killer = От вашего удара { $name } падает на землю.
picked-up = { $name } на плече у киллера.
picked-up-you = Киллер взваливает вас на плечо.
picked-up-killer = { $name } у вас на плече.
wiggled-free = { $name } вырывается и падает.
wiggled-free-you = Вы вырываетесь и падаете.
hooked = Крик: { $name } на крюке.
hooked-you = Киллер вешает вас на крюк.
hooked-killer = Готово: { $name } висит на крюке.
hooked-again = { $name } снова на крюке и слабеет.
hooked-again-you = Снова крюк. Силы уходят.
hooked-again-killer = Готово: { $name } снова висит на крюке.
struggling = { $name } борется за жизнь на крюке.
struggling-you = Тьма тянется к вам. Боритесь!
unhooked = { $name } больше не на крюке.
unhooked-you = Вас снимают с крюка.
rescued = Вы успеваете: { $name } больше не на крюке.
rescued-by = { $name } снимает вас с крюка.
lifted = { $name } снова на ногах.
lifted-you = Вы снова на ногах.
healed = { $name } снова в строю.
healed-you = Ваши раны перевязаны.
sacrificed = { $name } достаётся туману.
sacrificed-you = Вас приносят в жертву туману.
bled-out = { $name } истекает кровью и погибает.
bled-out-you = Вы истекаете кровью и погибаете.
lost = { $name } пропадает навсегда.
lost-you = Вы пропадаете навсегда.
escaped = { $name } вырывается на волю!
escaped-you = Вы на свободе!
chase-began-killer = { $name } { $at } пускается наутёк. В погоню!
chase-began-survivor = Киллер замечает вас { $at }. Бегите!
exchange-killer = У вас «{ $attack }», у жертвы — «{ $tactic }».
exchange-survivor = У вас «{ $tactic }», у киллера — «{ $attack }».
endured = Удар достигает цели, но стойкость не даёт упасть.
pallet-broken = { $at } в щепки разлетается паллета.
got-away = { $name } растворяется в тумане.
got-away-you = Шаги за спиной стихают. Вы оторвались.
gave-up-killer = Вы отпускаете жертву. Пока что.
gave-up = Киллер бросает погоню: { $name } уходит.
gave-up-you = Киллер бросает погоню.
chased = { $name } убегает от киллера.
chased-you = Киллер гонится за вами.
broke-free = { $name } срывается с крюка!
broke-free-you = Вы срываетесь с крюка!
slipped = Крюк впивается глубже, времени всё меньше.
eased-off = Вы сбавляете темп и теряете немного времени.
trap-laid = { $at } вы прячете силок.
trapped-killer = { $name } попадает в ваш силок { $at }.
trapped-survivor = Вы попадаете в силок { $at }!
trap-disarmed = { $at } вы замечаете силок и снимаете его.
restocked = За поясом снова полно топоров.
some-generator-done = С рёвом оживает генератор.
some-gate-opened = Со скрежетом открываются ворота.
heard-sound-blast = { $at } громко сбоит генератор.
heard-sound-groans = { $at } кто-то стонет.
heard-sound-rescue = { $at } лязгает опустевший крюк.
heard-sound-gate = { $at } скрежещут ворота.
heard-sound-hatch = { $at } гудит люк.
heard-sound-crows = { $at } кружат вороны.
heard-sound-chest = { $at } скрипит сундук.
heard-sound-generator = { $at } вот-вот заработает генератор.
heard-sound-totem = { $at } с громом спадает порча.
heard-heartbeat-far = Вдали глухо стучит сердце.
heard-heartbeat-near = Сердце стучит всё громче.
heard-heartbeat-here = Сердце колотится в ушах.
spotted-killer = { $name } мелькает { $at }.
spotted-survivor = Киллер мелькает { $at }.
overlooked = Киллер проходит в шаге и не замечает вас.
patient-gone = Вылечить не удаётся: { $name } уходит.
searched = { $at } никого не видно.
found = Вы заглядываете в укрытие, а там { $name }.
found-you = Киллер вытаскивает вас из укрытия.
kicked = { $at } от удара искрит генератор.
generator-found = { $at } вы находите генератор.
blocked = { $at } всё оплели чёрные шипы: не подступиться.
check-passed = Проверка навыка пройдена.
check-missed = Проверка навыка провалена!
looted = В сундуке: { $name }.
used-up = { $name }: зарядов больше нет.
cleansed = { $at } рассыпается тотем.
cleansed-hex = { $at } рассыпается тотем, а с ним и порча.
sabotaged = { $at } с лязгом падает крюк.
perk-fired = Срабатывает «{ $name }».
fired-dead_hard = «{ $name }» даёт вам миг неуязвимости.
fired-borrowed_time = «{ $name }»: спасённый вами выдержит один удар.
fired-sprint_burst = «{ $name }» ненадолго ускоряет вас.
fired-spine_chill = «{ $name }»: киллер близко и смотрит в вашу сторону.
fired-adrenaline = «{ $name }» лечит раны и ненадолго ускоряет вас.
fired-hex_ruin = «{ $name }» быстрее откатывает генераторы, пока цел тотем.
fired-corrupt_intervention = «{ $name }» на время блокирует дальние генераторы.
fired-pop_goes_the_weasel = «{ $name }»: ваш удар сразу отнимает часть ремонта.
fired-deadlock = «{ $name }» на время блокирует генератор с наибольшим прогрессом.
fired-no_way_out = «{ $name }»: ворота на время заблокированы.
fired-pain_resonance = «{ $name }» взрывает ближайший генератор.
fired-nowhere_to_hide = «{ $name }»: вам видны выжившие поблизости.
fired-lethal_pursuer = «{ $name }» показывает вам всех выживших.
fired-bbq_and_chili = «{ $name }»: вам видны выжившие вдалеке.
fired-tinkerer = «{ $name }» выдаёт почти готовый генератор, а вас делает незаметнее.
fired-hoarder = «{ $name }» подсказывает, где открыли сундук.
perk-ended = «{ $name }» больше не действует.
no-news = Новых вестей нет.
earlier = Ранее: { $list }.
earlier-died = { $name } погибает
earlier-died-you = вы погибли
earlier-escaped = { $name } сбегает
earlier-escaped-you = вы сбежали
earlier-hooked = { $name } попадает на крюк
earlier-hooked-you = вы попали на крюк
earlier-unhooked = { $name } спасается с крюка
earlier-unhooked-you = вас сняли с крюка
earlier-generator = починен генератор { $at }
call = 📣 { $name } { $at }: «{ $words }».
call-you = 📣 Вы передали команде: «{ $words }».
ended-collapse = Коллапс поглощает всех, кто остался.
ended-forsaken = Внутри не осталось никого, кто мог бы помочь.

## The question

answered = Выбрано: { $choice }
may-change = Пока раунд не сыгран, выбор можно изменить.
what-now = Что будете делать?
what-next = Что будете делать дальше?
go-on = Продолжить (▶) или сменить план?
goes-on = Приказ выполняется сам; сменить его можно в любой момент.
watched = Пока киллер здесь, работать нельзя.
hold-on = Держитесь. Команде можно подать сигнал.
unaffordable = Не хватило очков крови, поэтому не куплено: { $n }.
gap-killer = Погоня! Отрыв { $gap } м. При 0 вы ударите, при { $escape } упустите жертву.
gap-survivor = Погоня! Отрыв { $gap } м. При 0 вас ударят, при { $escape } вы уйдёте.
doing-nothing = Вы { $at }
doing-hang = Вы висите на крюке
doing-wiggle = Вы вырываетесь
doing-ride = Вас несут на крюк
doing-bleed = Вы истекаете кровью
doing-explore = Поиск генератора
doing-scout = Разведка { $at }
doing-repair = Ремонт { $at }
doing-hide = Укрытие { $at }
doing-go-hide = Путь к укрытию { $at }
doing-rescue = Спасение: { $name }
doing-lift = Помощь: { $name }
doing-heal = Лечение: { $name }
doing-heal-self = Вы лечите себя
doing-cleanse = Очищение тотема { $at }
doing-loot = Сундук { $at }
doing-sabotage = Саботаж { $at }
doing-gate = Выход: ворота { $at }
doing-hatch = Выход: люк { $at }
doing-crawl = Ползком: { $place }
doing-patrol = Патруль
doing-search = Обыск { $at }
doing-guard = Засада { $at }
doing-pick-up = Взять на плечо: { $name }
doing-hook = На крюк { $at }
doing-break = Сломать паллету { $at }
doing-close-hatch = Закрыть люк { $at }
doing-trap-loop = Силок у петли { $at }
doing-trap-generator = Силок у генератора { $at }
doing-restock = За топорами { $at }

## The text form

standing = Генераторы { $done }/{ $needed }. В живых { $alive }/{ $all }.
collapse-in = До коллапса { $n } с!
list-team = Выжившие
list-lit = Починены
list-open-gates = Открытые ворота
list-here = Здесь
list-conditions = Сейчас
list-seen = Замечены
list-generators = Генераторы
list-exits = Выходы
list-next = Рядом
list-heard = Слышно
list-trails = Следы
list-signs = Знаки
list-kit = При вас
list-snares = Силки
list-outfits = Наряды
row-killer = { $name }, киллер ({ $killer }): очки крови { $points }, крюки { $hooks }, удары { $hits }.
row-survivor = { $name }, выживший, { $fate }: очки крови { $points }, генераторы { $generators }, спасения { $rescues }, крюки { $hooks }, удары { $hits }.

## Pictures

round = Раунд { $n }
collapse = Коллапс { $n }
banner-generator = Генератор починен: { $name }
banner-hooked = На крюке: { $name }
banner-hooked-you = Вы на крюке
banner-died = Туман забирает: { $name }
banner-died-you = Туман забирает вас
banner-escaped = На свободе: { $name }
banner-escaped-you = Вы на свободе
banner-gate = Ворота открыты: { $name }
banner-powered = На ворота подан ток
banner-hatch = Люк открыт
banner-chase = Погоня!
banner-left = { $n ->
        [one] Остался
        [few] Осталось
       *[many] Осталось
    } { $n } { $n ->
        [one] генератор
        [few] генератора
       *[many] генераторов
    }
gap = Отрыв { $n } м
bloodlust = жажда крови { $n }
dial-title = Проверка навыка
on-the-way = в пути: { $n } м
time-left = Осталось: { $n } с
pick-below = Выберите действие кнопкой ниже
killer-unknown = Кто же киллер?
victory = Победа
team-wins = Победа команды
without-you = Но вам выбраться не удалось
defeat = Поражение
draw = Ничья
trial-over = Конец игры
fate-dead = гибель в тумане
column-generators = генераторы
column-rescues = спасения
column-hooks = крюки
column-hits = удары
column-points = очки крови

## The help picture

help-title = Как читать карту
help-here = Вы здесь
help-remembered = По памяти
help-unseen = Не разведано
help-lit = починен
help-killer = киллер
help-last-seen = видели тут
help-heartbeat = сердцебиение
help-trail = след
help-sound = звук
help-signal = сигнал
help-goal = ваша цель
help-choice = Есть кнопка
help-chase = Погоня: как меняется отрыв, м
help-stain = куда смотрит
help-lead = зацепка
help-chase-rule = Петля добавляет метры, а скорость киллера отнимает.

## Replays

replay-check-passed = проверка пройдена
replay-check-failed = проверка провалена
replay-idle = без приказа

## The picture of a whole map

survey-map-farm = Ферма
survey-map-harbour = Гавань
survey-map-quarry = Карьер
survey-note = Всё, что в рамке, можно переставить
survey-killer = старт киллера
survey-survivor = старт выжившего

stats-invitation = Пять генераторов, один киллер. Шагните в туман.
