raid-title = Зомбирубка
raid-missed = время вышло, и вы просто держали оборону; выбор награды вас подождёт. Пропустите ещё ход — и ИИ займёт ваше место, пока вы не нажмёте кнопку.
raid-pitch = От одного до шести бойцов отбивают волны зомби до самого босса и с каждым рейдом становятся сильнее.
raid-leave = Выйти
raid-base = 🏠 База
raid-go = ▶ В рейд

command-raid-play = Открыть лобби зомбирубки
command-raid-ai = Сразу начать рейд с напарниками-ИИ
command-raid-base = Ваша база: улучшения, достижения и коллекция
command-raid-pause = Поставить рейд команды на паузу
command-raid-stats = Показать рейды игрока
command-launch = Открыть лобби рейда и позвать свой отряд
command-gamesettings = Выбрать локацию, сложность и режим в своём лобби
command-forcestart = Войти в первое свободное лобби рейда или открыть своё
command-revive = Воскресить призрака в своём рейде за кристаллы
command-addlife = Добавить жизнь в своём рейде за кристаллы
command-prestige = Начать зомбирубку заново ради постоянных бонусов
param-location = Где; без выбора — следующая непройденная
param-difficulty = Каждая открывается победой на предыдущей
param-mode = До босса или бесконечно
param-payment = За кристаллы или бесплатно для администратора

raid-help =
    Отбейте все волны и убейте босса. Все отдают по одному приказу одновременно.
    Оборона — постоянный приказ: вы бьёте всех, кто подходит, и волны идут сами, пока не придётся что-то решать.
    Уходите из отмеченного сектора и атакуйте тех, кто держится поодаль. В сундуках припасы, а лом может вскрыть железную дверь.
    У команды 2 жизни. Потом погибшие становятся призраками: лечат своих и замедляют зомби. Все призраки — поражение.
    Всё заработанное сразу ваше. Потратить: /raid base
raid-help-picture = На поле видны секторы, каждая стая зомби с её буквой и следующим шагом и всё, что вот-вот ударит.

raid-hint-hold = В обороне вы бьёте всех, кто подходит, волну за волной, пока не понадобится ваше решение.
raid-hint-attack = 🎯 — преследовать одну стаю, пока та не погибнет. Её буква есть на поле.
raid-hint-dodge = По отмеченному сектору сейчас ударят. Выберите переход с ✅ или ставьте блок.
raid-hint-loot = Лут: вы идёте к сундуку и обыскиваете его. По пути вы не дерётесь.
raid-hint-pry = Лом вскрывает железную дверь в половине случаев. За ней артефакты.
raid-hint-guard = Охрана: вы принимаете укусы за союзника, и они вдвое слабее. Блок на раунд вдвое снижает урон по вам.
raid-hint-ghost = Призраку лучше держаться рядом со своими: он лечит их и замедляет всех зомби в секторе.

raid-asked = { $location }, волна { $wave }: ваш приказ
raid-picking = { $location }, волна { $wave }: ваш выбор
raid-waiting = { $location }, волна { $wave }: ждём остальных
raid-watching = { $location }, волна { $wave }
raid-cleared = 🏆 { $location }: зачищено! Волн позади: { $wave }
raid-defeated = 💀 { $location }: команда гибнет на волне { $wave }
raid-key-attack = ⚔️ Атака
raid-key-hold = ✋ Оборона
raid-key-pick = 🎲 Выбрать за меня
raid-no-target = Вам некого атаковать. Держите оборону или откройте свой экран.
raid-nothing-to-pick = Вам сейчас нечего выбирать.
raid-bought-already = Это уже куплено, второй раз ничего не списано.
raid-crystals-gone = Эти кристаллы уже потрачены на другое, так что ничего не изменилось.
raid-achievement = Достижение: { $name }
raid-gain-money = +💰{ $amount }
raid-gain-crystals = +💎{ $amount }
raid-gain-spent = −💎{ $amount }
raid-stats = Уровень { $level }, убито зомби: { $kills }, престижей: { $prestiges }, лучшая волна в бесконечном режиме: { $wave }

raid-plan-boss = Рейд заканчивается боссом.
raid-plan-endless = Бесконечный режим: волны идут, пока жива команда.
raid-no-such-choice = В этой локации такого варианта нет. Откройте настройки заново.
raid-location-locked = Локация «{ $wanted }» откроется, когда вы зачистите локацию «{ $needed }».
raid-difficulty-locked = Сложность «{ $wanted }» откроется после победы на сложности «{ $needed }».

raid-page-overview = База
raid-page-upgrades = Улучшения
raid-page-achievements = Достижения
raid-page-collection = Коллекция
raid-purse = Уровень { $level } · 💰{ $money } · 💎{ $crystals } · очки престижа 🎖{ $points }
raid-bought = ✅ { $name }: теперь ранг { $rank }.
raid-too-dear = ❌ { $name } стоит { $price }, у вас столько нет.
raid-not-cleared = ещё не зачищено
raid-locked = закрыто
raid-drop-missing = Ещё не найдено: зачистите локацию «{ $location }».

raid-prestige-title = Престиж
raid-prestige-offer = Если начать заново сейчас, вы получите 🎖{ $points } на постоянные бонусы.
raid-prestige-money = { $mark } Деньги: { $has } из { $needed }
raid-prestige-level = { $mark } Уровень: { $has } из { $needed }
raid-prestige-clears = { $mark } Все локации на всех сложностях
raid-prestige-terms = Сбросятся достижения, кристаллы, деньги, улучшения и локации. Останутся уровень, коллекция, бестиарий и сложности.
raid-prestige-confirm = Начать заново за 🎖{ $points }
raid-prestige-done = Престиж { $number } принёс вам 🎖{ $points }. Потратьте их в «Улучшениях».
raid-prestige-stale = Этот престиж уже взят, так что ничего не изменилось.
raid-prestige-busy = ❌ Во время рейда начать заново нельзя. Сначала закончите его или выйдите через /leave; ваши партии есть в /play.

## Stats and leaderboards

raid-best = лучшая волна
raid-tally = убийства
raid-highlight-level = уровень
raid-highlight-kills = убийства
raid-highlight-prestige = престиж

## Settings

label-raid-lives = Жизни
setting-raid-lives = Запасные жизни отряда.
label-raid-health = Здоровье
setting-raid-health = Здоровье каждого игрока без улучшений.
label-raid-bonus-chance = Бонусные волны, %
setting-raid-bonus-chance = Шанс бонусной волны после каждой волны, в процентах.
label-raid-pry-chance = Лом, %
setting-raid-pry-chance = Шанс открыть железную дверь ломом, в процентах.
label-raid-status-line = Строка состояния
setting-raid-status-line = Своя строка над картой, например: Убито {"{"}zombie_kills{"}"}, пройдено {"{"}progress{"}"}%, подсветка через {"{"}glow_in{"}"} с
label-raid-end-message = Сообщение в конце
setting-raid-end-message = Своя строка в итогах, например: Славно порубились! Убито зомби: {"{"}zombie_kills{"}"}

## The editor

command-raid-edit = Админам: посмотреть и изменить локацию
command-raid-resetlocation = Админам: сбросить все правки локации
command-setspawns = Админам: выбрать, откуда лезут зомби
command-getchest = Админам: поставить в сектор сундук или бочку
command-choosestructurechanges = Админам: выбрать, что откроется, закроется или построится после этапа
command-setstructurechanges = Админам: сохранить выбранные изменения
param-site = Какая локация; без неё будут кнопки
param-stage = Номер этапа, с единицы
param-sector = Название сектора; с минусом впереди — убрать
param-container = Сундук или бочка
usage-site = локация
usage-stage = этап
usage-sector = сектор
raid-editor = 🧱 Локации зомбирубки
no-such-location = Локации «{ $word }» нет. Может быть, { $nearest }?
no-such-sector = В этой локации нет сектора «{ $word }». Может быть, { $nearest }?
no-such-container = «{ $word }» — не сундук и не бочка. Может быть, { $nearest }?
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
