dbd-title = Испытание DbD
dbd-pitch = Киллер охотится в тумане на четверых выживших. Почините пять генераторов и сбегите — или не дайте сбежать никому.
dbd-leave = Выйти
dbd-perks = Навыки
dbd-mode-drawn = Киллер: один из нас
dbd-mode-survivor = Киллер: ИИ

command-dbd-play = Открыть лобби испытания 4 на 1
command-dbd-ai = Сразу начать испытание с ИИ
command-dbd-join = Войти в открытое лобби испытания
command-dbd-leave = Выйти из своего испытания
command-dbd-perks = Выбрать навыки и предмет
command-dbd-shop = Купить за очки крови киллеров, улучшения и наряды
command-dbd-stats = Показать испытания и очки крови игрока
param-side = За кого играть; без выбора решит жребий
param-player = Чьи; без имени — ваши
usage-player = @…

dbd-help =
    Четверо выживших чинят 5 генераторов из 7, открывают ворота и уходят. Киллер сбивает их двумя ударами, несёт на крюк и отгоняет спасателей. Два побега — победа выживших, четыре смерти — киллера.
    Раунд длится 20 с: каждый втайне отдаёт один приказ, и все действуют разом. Вы видите только своё место и то, что слышите. Приказ выполняется сам; вас спросят, когда что-то изменится.
    В погоне оба втайне выбирают приём, а таблица показывает исход каждой пары. Отрыв 0 — удар, 24 м — погоня окончена. Крепкие петли помогают выжившему, но изнашиваются.
    Навыки и предмет: /dbd perks. Киллеры и наряды: /dbd shop

dbd-hint-order = Выберите один приказ. Он выполняется сам; вас спросят, когда что-то изменится. Остальные — в «Другое…».
dbd-hint-advice = ⭐ отмечает хороший ход в первом испытании за каждую сторону. Оставить советы насовсем: /dbd perks
dbd-hint-careful = Смело — быстро, но остаются следы. Осторожно — вы крадётесь и прячетесь, когда киллер рядом.
dbd-hint-signal = Сигнал сообщает команде, где вы, и не тратит приказ.
dbd-hint-check = Рискуйте, когда шанс высок. Промах слышно издалека, так что рядом с киллером лучше сбавить темп.
dbd-hint-evade = Ваши ходы — строки таблицы, а киллер втайне выбирает столбец. Найдите строку, которая бьёт его любимый ход.
dbd-hint-loop = Звёзды — крепость петли, и каждый прыжок отнимает одну. Когда петля износится, бегите к другой.
dbd-hint-read = Соперник тоже видит ваши прошлые ходы и накажет за повторы.
dbd-hint-crawl = Пока союзник вас не поднимет, можно только ползти. Позовите его сигналом.
dbd-hint-hunt = Патруль идёт по следам и обходит генераторы. Если знаете, где искать, обыщите это место.
dbd-hint-attack = Ваши ходы — столбцы таблицы, а выживший втайне выбирает строку. Найдите столбец, который бьёт его любимый ход.
dbd-hint-carry = Выберите крюк, до которого дойдёте раньше, чем жертва вырвется.

dbd-asked = Раунд { $round }: ваш приказ
dbd-waiting = Раунд { $round }: ждём остальных
dbd-watching = Испытание DbD, раунд { $round }
dbd-killer-wins = 🏆 Побеждает киллер
dbd-survivors-win = 🏆 Побеждают выжившие
dbd-elsewhere = Другое…
dbd-back = ‹ Назад
dbd-more = Ещё { $page }/{ $pages }
dbd-not-now = Сейчас так нельзя. Выберите один из приказов на своём экране.
dbd-done-already = Это уже сделано.

dbd-page-survivor = Навыки выжившего
dbd-page-killer = Навыки киллера
dbd-page-item = Предмет
dbd-page-perks = Навыки
dbd-page-shop = Лавка
dbd-page-killers = Киллеры
dbd-page-outfits = Наряды
dbd-perks-how = Со следующего испытания с вами четыре навыка с ✓.
dbd-swap-perk = Взять «{ $new }» вместо «{ $old }»
dbd-pick-perks = Выберите четыре навыка
dbd-pick-item = Выберите предмет
dbd-pick-add-on = Выберите улучшение
dbd-pick-killer = Выберите киллера
dbd-pick-outfit = Выберите наряд
dbd-items-how = У вас { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    } крови. Предмет и улучшение с ✓ покупаются в начале каждого испытания, если вы играете за выжившего и очков хватает.
dbd-advice_on = ⭐ Советы: да
dbd-advice_off = ⭐ Советы: нет
dbd-no-item = Ничего
dbd-no-outfit = Без наряда
dbd-no-add-on = Без улучшения
dbd-price = Цена: { $price }.
dbd-price-too-high = Цена: { $price }, вам пока не хватает.
dbd-killers-how = Очки крови: { $points }. Ваш киллер отмечен ✓. Улучшение с ✓ покупается заново перед каждой охотой. Последняя строка у каждого — совет его жертвам.
dbd-outfits-how = Очки крови: { $points }. Наряд с ✓ видят все, за кого бы вы ни играли.
dbd-tag-chosen = выбрано
dbd-tag-owned = есть
dbd-buy = Купить: { $name } · 🩸{ $price }
dbd-bought = ✅ Куплено: { $name }.
dbd-owned-already = У вас это уже есть: { $name }.
dbd-too-dear = ❌ { $name }: не хватает очков крови — ещё { $lacking }.
dbd-balance-changed = ❌ Ваш запас очков изменился, покупка отменена. Выберите её снова.

dbd-stats-points = Очки крови: в запасе { $now }, всего заработано { $earned }
dbd-stats-earned = Очки крови: всего заработано { $earned }
dbd-stats-standard = В испытаниях по стандартным правилам, на всех серверах:
dbd-stats-survivor = За выжившего: испытаний — { $trials }, побегов — { $successes }, генераторов — { $generators }, спасений — { $rescues }
dbd-stats-killer = За киллера: испытаний — { $trials }, убийств — { $successes }, крюков — { $hooks }, ударов — { $hits }
dbd-gain-bloodpoints = +🩸{ $amount }
dbd-gain-refund = возврат за снаряжение: 🩸{ $amount }

## Stats and leaderboards

dbd-best = рекорд очков
dbd-tally = побеги и убийства
dbd-highlight-escapes = побеги
dbd-highlight-kills = убийства
dbd-highlight-points = очки крови

## Admins' commands

command-dbdadmin-forcestart = Для админов: сразу начать испытание из лобби
command-dbdadmin-stop = Для админов: остановить испытание без результата
command-dbdadmin-setkiller = Для админов: назначить киллера в лобби
dbd-picked = Готово: этот игрок будет киллером в ближайшем испытании. В лобби этого не видно.

## Settings

section-dbd-lobby = Лобби
section-dbd-killer = Киллер
section-dbd-survivors = Выжившие
section-dbd-generators = Генераторы
section-dbd-ending = Крюки и выход
value-random = Случайная
value-last_survivor = Для последнего
value-by_generators = По генераторам
clash-players = dbd.min_players ({ $min }) не может быть больше, чем dbd.max_players ({ $max }). Сначала измените вторую настройку.
clash-generators = dbd.required_generators ({ $required }) не может быть больше, чем dbd.total_generators ({ $total }).
clash-map = В dbd.map указана карта { $map }, а такой нет.
label-dbd-map = Карта
setting-dbd-map = Карта всех испытаний или каждый раз случайная.
label-dbd-min-players = Игроков для отсчёта
setting-dbd-min-players = Когда занято столько мест, в лобби начинается отсчёт.
label-dbd-max-players = Максимум игроков
setting-dbd-max-players = Сколько людей вмещает лобби. Мест в испытании всегда пять, остальные занимает ИИ.
label-dbd-countdown-seconds = Отсчёт, с
setting-dbd-countdown-seconds = Через сколько секунд лобби стартует само, когда игроков достаточно.
label-dbd-killer-speed = Скорость, %
setting-dbd-killer-speed = Скорость киллера в процентах от бега выжившего.
label-dbd-terror-radius = Радиус террора, м
setting-dbd-terror-radius = За сколько метров выжившие слышат сердцебиение. Между зонами 16 м.
label-dbd-attack-cooldown = После удара, с
setting-dbd-attack-cooldown = Сколько секунд киллер приходит в себя после удара.
label-dbd-carry-speed = С ношей, %
setting-dbd-carry-speed = Скорость киллера с выжившим на плече, в процентах.
label-dbd-wiggle-duration = Вырваться, с
setting-dbd-wiggle-duration = За сколько секунд выживший вырывается с плеча киллера.
label-dbd-sprint-duration = Спринт, с
setting-dbd-sprint-duration = Сколько секунд длится спринт.
label-dbd-sprint-cooldown = Передышка, с
setting-dbd-sprint-cooldown = Сколько секунд проходит между спринтами.
label-dbd-heal-self-time = Аптечка, с
setting-dbd-heal-self-time = Сколько секунд занимает лечение аптечкой.
label-dbd-heal-other-time = Лечение союзника, с
setting-dbd-heal-other-time = Сколько секунд занимает лечение союзника.
label-dbd-total-generators = На карте
setting-dbd-total-generators = Сколько генераторов стоит на карте. На каждой карте в игре нужно столько же мест; добавить их можно в редакторе.
label-dbd-required-generators = Нужно починить
setting-dbd-required-generators = Сколько генераторов нужно починить, чтобы запитать ворота.
label-dbd-repair-time = Ремонт, с
setting-dbd-repair-time = За сколько секунд один выживший чинит генератор.
label-dbd-gen-coop-multiplier = Вдвоём, ×
setting-dbd-gen-coop-multiplier = Во сколько раз быстрее чинят двое. У троих и больше прибавка вдвое выше.
label-dbd-regression-rate = Откат, %/с
setting-dbd-regression-rate = Сколько процентов в секунду теряет брошенный генератор.
label-dbd-stage1-duration = 1-я стадия крюка, с
setting-dbd-stage1-duration = Сколько секунд длится первая стадия на крюке.
label-dbd-stage2-duration = 2-я стадия крюка, с
setting-dbd-stage2-duration = Сколько секунд длится вторая стадия на крюке.
label-dbd-max-hook-count = Подвесов до смерти
setting-dbd-max-hook-count = Какой по счёту подвес убивает сразу.
label-dbd-collapse-duration = Коллапс, с
setting-dbd-collapse-duration = Сколько секунд остаётся после открытия ворот или закрытия люка.
label-dbd-hatch-rule = Люк
setting-dbd-hatch-rule = Люк открывается для последнего выжившего. «По генераторам» — ещё и после первой смерти, пока починенных генераторов меньше, чем выживших.

## The editor

command-dbdadmin-reload = Админам: перечитать файлы карт этого сервера
command-dbdadmin = Админам: править карты, начать или остановить испытание
command-dbdadmin-map = Админам: посмотреть и изменить карту
command-dbdadmin-setspawn = Админам: перенести старт киллера или выжившего
command-dbdadmin-setgen = Админам: переставить генератор
command-dbdadmin-sethook = Админам: переставить крюк
command-dbdadmin-setgate = Админам: переставить ворота
command-dbdadmin-sethatch = Админам: переставить люк
command-dbdadmin-addgen = Админам: добавить место для генератора
command-dbdadmin-removegen = Админам: убрать место генератора
command-dbdadmin-resetmap = Админам: сбросить все правки открытой карты
param-map = Какая карта; без названия — открытая
param-who = Чей старт
param-id = Номер на картинке карты
param-zone = Название зоны; без него будут кнопки
usage-map = карта
usage-id = номер
usage-zone = зона
dbd-editor = 🗺 Карты испытания
no-such-map = Карты «{ $word }» нет. Может быть, { $nearest }?
no-such-zone = На этой карте нет зоны «{ $word }». Может быть, { $nearest }?
map-title = Редактор карты · { $map }
map-how = Выберите, что переставить.
map-drawn = Карта каждого испытания выбирается случайно.
map-not-played = Сейчас испытания здесь идут на другой карте.
map-play-only = Играть только на ней
map-another = Другая карта
map-add = + Генератор
map-remove = − Генератор
map-setgen-all = Генераторы
map-sethook-all = Крюки
map-setgate-all = Ворота
map-setspawn-all = Старты
map-sethatch-all = Люк
map-setgen-one = Генератор { $number }
map-sethook-one = Крюк { $number }
map-setgate-one = Ворота { $number }
map-setspawn-one = { $number ->
        [0] Киллер
       *[other] Выживший { $number }
    }
map-sethatch-one = Люк
map-scourge = { $number } { $zone } (секущий)
map-which-map = Какую карту открыть?
map-which-setgen = Какой генератор переставить?
map-which-removegen = Место какого генератора убрать?
map-which-sethook = Какой крюк переставить?
map-which-setgate = Какие ворота переставить?
map-which-setspawn = Чей старт перенести?
map-which-wrong = «{ $word }» на этой карте нет. Сначала укажите, что именно: { $known }.
map-where = { $thing }: куда?
map-where-new = Где будет новое место для генератора? Испытание выбирает генераторы среди всех мест.
map-moved = { $thing } → { $zone }
map-site-odds = Это лишь место: генератор окажется на нём с шансом { $drawn } из { $sites }. Чтобы он стоял там всегда, сократите число мест до { $drawn }.
map-removed = { $zone }: места для генератора больше нет.
map-no-generator = { $zone }: места для генератора здесь нет.
map-zone-taken = { $zone }: здесь такое уже стоит, а второе в зону не поставить.
map-basement = { $zone }: здесь подвал, в нём свои крюки.
map-shared-spawn = { $zone }: киллер и выживший не могут начинать в одной зоне.
map-few-generators = На карте «{ $map }» мало мест для генераторов: { $sites }, а по dbd.total_generators нужно { $needed }.
