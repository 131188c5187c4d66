raid-title = Зомбирубка
raid-missed = время вышло, и вы просто держали оборону; выбор награды вас подождёт. Пропустите ещё ход — и ИИ займёт ваше место, пока вы не нажмёте кнопку.
raid-pitch = От одного до шести бойцов отбивают волны зомби до самого босса и с каждым рейдом становятся сильнее.
raid-leave = Выйти
raid-base = 🏠 База
raid-go = ▶ В рейд
raid-go-weekly = 🌀 С испытанием

command-raid-play = Открыть лобби зомбирубки
command-raid-ai = Сразу начать рейд с напарниками-ИИ
command-raid-base = Ваша база: улучшения, достижения и коллекция
command-raid-pause = Поставить рейд отряда на паузу
command-raid-stats = Показать рейды игрока
command-launch = Открыть лобби рейда и позвать свой отряд
command-gamesettings = Выбрать локацию, сложность и режим в своём лобби
command-forcestart = Войти в первое свободное лобби рейда или открыть своё
command-revive = Воскресить призрака в своём рейде за кристаллы
command-addlife = Добавить жизнь в своём рейде за кристаллы
command-prestige = Начать зомбирубку заново ради постоянных бонусов
param-location = Где; без выбора — следующая непройденная
param-difficulty = «Сложно» и «Кошмар» открываются победой на предыдущей
param-twist = Weekly добавляет испытание недели и повышает награду
param-mode = До босса или бесконечно
param-payment = За кристаллы или бесплатно для администратора

raid-help =
    Удержите пост, отбейте все волны и убейте босса. Сначала выберите роль и оружие.
    На привале видно, кто и откуда придёт, а отряд успевает два дела: заслон, ловушку, сундук, лечение или смену поста.
    Потом волны идут сами, пока на вас не навалятся, не ранят или не прицелятся. Улучшения одной ветки усиливают друг друга.
    У отряда 2 жизни. Потом погибшие становятся призраками: лечат своих и замедляют зомби. Все призраки — поражение.
    Всё заработанное сразу ваше. Потратить: /raid base
raid-help-picture = На поле видны секторы, каждая стая зомби с её буквой и следующим шагом и всё, что вот-вот ударит.

raid-hint-advice = 👉 отмечает хороший ход. После первого рейда советы выключатся; вернуть их можно в /raid base.
raid-hint-hold = В обороне вы бьёте всех, кто подходит, волну за волной, пока не понадобится ваше решение.
raid-hint-attack = 🎯 — преследовать одну стаю, пока та не погибнет. Её буква есть на поле.
raid-hint-role = Напарники возьмут оставшиеся роли. Две одинаковые помогают меньше, чем две разные.
raid-hint-family = Держитесь одной ветки: каждая ★ на её шкале даёт сильный бонус.
raid-hint-plan = Всего не успеть. Укрепитесь, чтобы выжить, а остальное время потратьте на сундуки.
raid-hint-lanes = Заслон держит медленных, пока вы стреляете. Ловушка косит хилых, которые лезут через него.
raid-hint-post = 🚩 переводит отряд на новый пост, и всё, что там лежит, ваше. Хорош тот пост, куда зомби идут через один вход.
raid-hint-ability = ⚡ — умение вашей роли. Его хватает примерно на раз между привалами.
raid-hint-dodge = По отмеченному сектору сейчас ударят. Уйти можно, но ценой своей атаки.
raid-hint-loot = Лут: вы идёте к сундуку и обыскиваете его. По пути вы не дерётесь.
raid-hint-guard = Охрана: вы принимаете укусы за союзника, и они вдвое слабее. Блок на раунд вдвое снижает урон по вам.
raid-hint-ghost = Призраку лучше держаться рядом со своими: он лечит их и замедляет всех зомби в секторе.

raid-asked = { $location }, { $when }: ваш приказ
raid-picking = { $location }, { $when }: ваш выбор
raid-waiting = { $location }, { $when }: ждём остальных
raid-planning = { $location }, { $when }: ваш план, ещё { $n } { $n ->
        [one] дело
        [few] дела
       *[other] дел
    }
raid-watching = { $location }, { $when }
raid-in-wave = волна { $wave }
raid-before-wave = перед волной { $wave }
raid-before-boss = перед боссом
raid-at-boss = босс
raid-cleared = 🏆 { $location }: зачищено! Волн позади: { $wave }
raid-defeated = 💀 { $location }: отряд гибнет на волне { $wave }
raid-key-attack = ⚔️ Атака
raid-key-hold = ✋ Оборона
raid-key-pick = 🎲 Выбрать за меня
raid-key-page-post = 🚩 Сменить пост…
raid-key-page-move = 👣 Перейти…
raid-key-page-attack = 🎯 Атаковать…
raid-key-back = ‹ Назад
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
raid-plan-endless = Бесконечный режим: волны идут, пока жив отряд.
raid-weekly-on = 🌀 С испытанием недели «{ $name }»: { $changes }.
raid-weekly-off = 🌀 Можно взять испытание недели «{ $name }»: { $changes }.
raid-no-such-choice = В этой локации такого варианта нет. Откройте настройки заново.
raid-location-locked = Локация «{ $wanted }» откроется, когда вы зачистите локацию «{ $needed }».
raid-difficulty-locked = Сложность «{ $wanted }» откроется после победы на сложности «{ $needed }».

raid-page-overview = База
raid-page-upgrades = Улучшения
raid-page-roles = Роли
raid-page-achievements = Достижения
raid-page-collection = Коллекция
raid-purse = Уровень { $level } · 💰{ $money } · 💎{ $crystals } · очки престижа 👑{ $points }
raid-bought = ✅ { $name }: теперь ранг { $rank }.
raid-buy = Купить: { $name }, ранг { $rank } · { $price }
raid-too-dear = ❌ { $name } стоит { $price }, у вас столько нет.
raid-ranks-how = Ранг зарабатывается волнами, пережитыми в этой роли, и покупается за деньги. Престиж ранги не сбрасывает.
raid-upgrades-how = Каждый ранг даёт:
raid-rank = { $name }, ранг { $rank }. Дальше: волн { $waves }/{ $needed } и 💰{ $money }
raid-rank-highest = { $name }, ранг { $rank }: выше некуда
raid-rank-not-earned = ❌ { $name }: для следующего ранга нужно пережить в этой роли { $n } { $n ->
        [one] волну
        [few] волны
       *[other] волн
    }.
raid-more-goals = Дальше ({ $part }/{ $parts }) ›
raid-advice-is-off = Советы: выкл.
raid-advice-is-on = Советы: вкл.
raid-advice-is-first = Советы: на «Легко»
raid-advice-on = Со следующего рейда хороший ход будет выделен. Но с боссом подсказки есть только на лёгкой сложности.
raid-advice-off = Со следующего рейда ходы выделяться не будут.
raid-not-cleared = ещё не зачищено
raid-locked = закрыто
raid-drop-missing = Ещё не найдено: зачистите локацию «{ $location }».

raid-prestige-title = Престиж
raid-prestige-offer = Если начать заново сейчас, вы получите 👑{ $points } на постоянные бонусы.
raid-prestige-money = { $mark } Деньги: { $has } из { $needed }
raid-prestige-level = { $mark } Уровень: { $has } из { $needed }
raid-prestige-clears = { $mark } Все локации на всех сложностях
raid-prestige-terms = Сбросятся достижения, кристаллы, деньги, улучшения и локации. Останутся уровень, коллекция, бестиарий, сложности и ранги ролей.
raid-prestige-confirm = Начать заново за 👑{ $points }
raid-prestige-done = Престиж { $number } принёс вам 👑{ $points }. Потратьте их в «Улучшениях».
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
label-raid-pry-chance = Шанс взлома, %
setting-raid-pry-chance = Шанс открыть железную дверь ломом, в процентах.
label-raid-status-line = Строка состояния
setting-raid-status-line = Своя строка над картой, например: Убито {"{"}zombie_kills{"}"}, пройдено {"{"}progress{"}"}%, подсветка через {"{"}glow_in{"}"} с
label-raid-end-message = Сообщение в конце
setting-raid-end-message = Своя строка в итогах, например: Славно порубились! Убито зомби: {"{"}zombie_kills{"}"}

## The editor

command-raidadmin-edit = Админам: посмотреть и изменить локацию
command-raidadmin-resetlocation = Админам: сбросить все правки локации
command-raidadmin = Админам: править локации рейда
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
