### The editors of maps and locations.

## Commands

command-admin-reload = Перечитать файлы карт и локаций этого сервера
command-dbd-reload = Админам: перечитать файлы карт этого сервера
command-dbd-map = Админам: посмотреть и изменить карту
command-dbd-setspawn = Админам: перенести старт киллера или выжившего
command-dbd-setgen = Админам: переставить генератор
command-dbd-sethook = Админам: переставить крюк
command-dbd-setgate = Админам: переставить ворота
command-dbd-sethatch = Админам: переставить люк
command-dbd-addgen = Админам: добавить место для генератора
command-dbd-removegen = Админам: убрать место генератора
command-dbd-resetmap = Админам: сбросить все правки открытой карты
command-raid-edit = Админам: посмотреть и изменить локацию
command-raid-resetlocation = Админам: сбросить все правки локации
command-setspawns = Админам: выбрать, откуда лезут зомби
command-getchest = Админам: поставить в сектор сундук или бочку
command-choosestructurechanges = Админам: выбрать, что откроется, закроется или построится после этапа
command-setstructurechanges = Админам: сохранить выбранные изменения
param-map = Какая карта; без названия — открытая
param-who = Чей старт
param-id = Номер на картинке карты
param-zone = Название зоны; без него будут кнопки
param-site = Какая локация; без неё будут кнопки
param-stage = Номер этапа, с единицы
param-sector = Название сектора; с минусом впереди — убрать
param-container = Сундук или бочка
usage-map = карта
usage-id = номер
usage-zone = зона
usage-site = локация
usage-stage = этап
usage-sector = сектор

## Both editors

dbd-editor = 🗺 Карты испытания
raid-editor = 🧱 Локации зомбирубки
editor-back = ‹ Назад
editor-saved = Сохранено.
editor-ways = Дороги: { $ways }
copy-standard = Правок нет. Если их внести, партии здесь пойдут по особым правилам: только в зачёт этого сервера и без наград.
copy-own = ✏️ Своя копия сервера. Новые партии на ней идут по особым правилам: только в зачёт этого сервера и без наград.
copy-unfit = На своей копии «{ $name }» играть нельзя: { $cause }
copy-skipped = ⚠️ Карта «{ $name }» этого сервера удалена или больше не подходит к игре, поэтому взята обычная. Причина — в /admin.
edits-none = «{ $name }»: правок нет, сбрасывать нечего.
edits-reset-question = «{ $name }»: сбросить все правки этого сервера?
edits-reset = «{ $name }»: правки сброшены.
no-such-map = Карты «{ $word }» нет. Может быть, { $nearest }?
no-such-zone = На этой карте нет зоны «{ $word }». Может быть, { $nearest }?
no-such-location = Локации «{ $word }» нет. Может быть, { $nearest }?
no-such-sector = В этой локации нет сектора «{ $word }». Может быть, { $nearest }?
no-such-container = «{ $word }» — не сундук и не бочка. Может быть, { $nearest }?

## Reloading

reload-done = Файлы перечитаны
reload-failed = Файлы не приняты, ничего не изменилось
reload-folder = { $count ->
        [0] В { $folder } (в папке данных бота) файлов нет. Положить туда файлы этого сервера может владелец бота.
       *[other] Из { $folder } (в папке данных бота): { $names }.
    }
reload-edits-dropped = Файл «{ $name }» изменился, поэтому правки, сделанные в чате, сброшены.
reload-too-many = В { $folder } больше { $most } файлов.
reload-twice = { $file }: «{ $name }» уже есть в другом файле.

## The trial's maps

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

## The raid's locations

site-which = Какую локацию открыть?
site-which-container = Что поставить в сектор?
site-which-setspawns = какой этап?
site-which-choosestructurechanges = после какого этапа?
site-no-stage = Этапа «{ $word }» нет. В этой локации этапы с 1 по { $count }.
site-how = Выберите, что изменить.
site-stage = Этап { $stage }
site-waves = Этап { $stage }, волны { $first }–{ $last }
site-another = Другая локация
site-structure = Что изменится после этапа
site-spawners = Спавны
site-chests = Сундуки
site-barrels = Бочки
site-spawners-how = Зомби лезут из секторов с ✓. Нажмите на сектор, чтобы изменить.
site-chests-how = В секторах с ✓ стоит сундук. Нажмите на сектор, чтобы поставить или убрать.
site-barrels-how = В секторах с ✓ стоит бочка. Нажмите на сектор, чтобы поставить или убрать.
site-opens = откроется
site-closes = закроется
site-spawner = спавн зомби
site-chest = сундук
site-barrel = бочка
site-door = железная дверь
site-switch = рубильник
site-exits = { $count ->
        [0] выходов нет
       *[other] выходы — { $exits }
    }
draft-title = после этапа { $stage } (волна { $wave })
draft-how = Секторы с ✓ дальше будут открыты. Нажмите на сектор, чтобы открыть или закрыть его. Спавны из закрытого сектора исчезнут.
draft-links-how = Проходы с ✓ будут построены. Нажмите на пару секторов, чтобы добавить или убрать проход.
draft-unsaved = Это черновик. В игру он попадёт после сохранения.
draft-links = Проходы
draft-sectors = ‹ Секторы
draft-save = Сохранить
draft-none = Такого черновика нет: он уже сохранён или начат другой. Новый — /choosestructurechanges.
draft-last-stage = Этап { $stage } — последний, после него ничего не меняется.
flaw-at = { $name }, этап { $stage }: { $reason }
flaw-no-spawner = не осталось спавнов. Сначала поставьте спавн в другом секторе.
flaw-open-already = сектор «{ $sector }» уже открыт.
flaw-size = открытых секторов будет { $count }, а нужно от 3 до 6, считая те, что вот-вот обрушатся.
flaw-cut-off = сектор отрезан, нет пути «{ $from }» — «{ $to }».
flaw-spawn = отряд начинает в секторе «{ $sector }», а он закрыт.
flaw-boss = босс приходит в сектор «{ $sector }», а он закрыт.
flaw-train = поезд останавливается в секторе «{ $sector }», а он закрыт.
flaw-closed = сектор «{ $sector }» в это время закрыт.
