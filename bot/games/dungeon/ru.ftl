dungeon-title = Подземелье
dungeon-pitch = Орки-пираты отняли корабль и бросили вас гоблинам. Спуститесь, наберитесь сил, вернитесь и отбейте его.
dungeon-leave = Выйти
dungeon-kit = Герой
dungeon-resume = ▶ К незаконченному забегу
dungeon-go = ▶ В подземелье

command-dungeon-play = Начать или продолжить забег по подземелью
command-dungeon-daily = Забег дня, один на всех
command-dungeon-party = Открыть лобби забега до четырёх игроков
command-dungeon-kit = Выбрать героя для следующего забега
command-dungeon-difficulty = Выбрать сложность следующего забега
command-dungeon-feats = Показать подвиги и награды за них
command-dungeon-stats = Показать забеги игрока
param-kit = Какой герой
param-tier = Какая сложность, от 0
usage-tier = номер

dungeon-help =
    Орки на поверхности вам не по зубам и крепнут с каждым днём. Спускайтесь, растите быстрее, потом вернитесь и перебейте их. Смерть заканчивает забег.
    Герой сам ходит и выигрывает лёгкие бои. Вы выбираете путь вниз, таланты, предметы и время подъёма.
    В серьёзном бою выбирайте цель или держите узкий проход. Q W E R тратят ману и перезаряжаются. Берегите одно на удар с отсчётом.
    Между боями здоровье не возвращается, а припасов мало.
    В одиночку таймера нет: /dungeon продолжит забег. Выбрать героя: /dungeon kit
dungeon-help-picture = На поле видны клетки вокруг вас, враги и их намерения, мини-карта, ваши шкалы, умения и снаряжение.

dungeon-hint-fight = «В бой» бьёт ближайшего врага и уходит от тяжёлых ударов. 🎯 — другая цель. В узком проходе до вас дотянутся не все.
dungeon-hint-cast = Q, W, E и R — ваши умения: ⏳ — перезарядка, 💧 — мало маны, 🚫 — нет цели. Мана возвращается после каждого боя.
dungeon-hint-advice = В первом забеге ⭐ отмечает хороший выбор. Включить или выключить советы: Ещё…
dungeon-hint-wide = Число на враге — отсчёт до страшного удара. Приберегите умение и ману и примените, когда ваша клетка покраснеет.
dungeon-hint-rest = Здоровье само не возвращается. Отдых тратит припасы и даёт оркам время окрепнуть.
dungeon-hint-goal = В строке орков видны ваши шансы. Поднимайтесь, когда они будут вам по силам.

dungeon-surface = Поверхность
dungeon-depth = Глубина { $depth }
dungeon-asked = { $place }: ваш приказ
dungeon-waiting = { $place }: ждём остальных
dungeon-following = { $place }: идём за лидером
dungeon-bosses-left = { $place } · ещё { $count } { $count ->
        [one] вожак
        [few] вожака
       *[other] вожаков
    }
dungeon-won-short = 🏆 { $place }: вожаки повержены
dungeon-won = 🏆 { $place }: корабль снова ваш
dungeon-died = 💀 { $place }: забег окончен
dungeon-gave-up = 🏳 { $place }: забег прерван

dungeon-key-shop = 🛒 Лавка
dungeon-key-sell = 💱 Продать…
dungeon-key-buy = 🛒 Купить…
dungeon-key-trade = Подтвердить: { $trade }
dungeon-key-skills = 📖 Умения
dungeon-key-talents = 🌟 Таланты
dungeon-key-goal = 📌 На что копить
dungeon-key-advice-on = ⭐ Включить советы
dungeon-key-advice-off = Выключить советы
dungeon-key-difficulty = 🔥 Сложность { $n }
dungeon-key-feats = 🏅 Подвиги
dungeon-key-kit = ‹ Герои
dungeon-key-hero = 🧍 Герой
dungeon-key-walk = 👣 Шаги
dungeon-key-aim = 🎯 Цель
dungeon-key-dodge = 🏃 Увернуться
dungeon-shop-page = Страница { $page } из { $pages }.
dungeon-key-more = Ещё…
dungeon-key-back = ‹ Назад
dungeon-key-sure = Да, точно
dungeon-shop-open = 🛒 У вас { $gold } золота. Автозакупка — под сборку «{ $build }».
dungeon-shop-shut = 🛒 Лавка откроется на любой лестнице, если врагов не видно. У вас { $gold } золота. Автозакупка — под сборку «{ $build }».
dungeon-bought = 🧾 Последняя покупка: { $item }.
dungeon-sold = 🧾 Последняя продажа: { $item }.
dungeon-points = 📖 Очки умений тратятся сами. ➕ отдаёт следующие выбранному умению.
dungeon-sure-surface = Ваш уровень — { $level }, а у орков — { $theirs }. Стоит их потревожить, и пути назад не будет. Идти?
dungeon-sure-give-up = Если сдаться, забег закончится насовсем. Сдаться?
dungeon-done-already = Это уже сделано, второй раз ничего не потрачено.
dungeon-kit-chosen = Следующий забег: { $kit }
dungeon-stats = Рекорд глубины: { $depth }, лучший уровень: { $level }, убийств: { $kills }
dungeon-stats-career = Подвигов: { $done } из { $all }. Открыта сложность: { $n }
dungeon-difficulty-title = { $kit }: сложность { $n }
dungeon-difficulty-how = Победа открывает герою следующую сложность. Каждая добавляет своё правило к прежним. Отряд играет на самой низкой из выбранных.
dungeon-difficulty-shut = Сложность { $n } ещё не открыта.
dungeon-difficulty-opened = Этому герою открыта сложность { $n }.
dungeon-feats-title = Подвиги: { $done } из { $all }
dungeon-feats-how = Каждый нужно совершить за один забег, пусть и проигранный.
dungeon-daily = забег дня
dungeon-missed = время вышло. Ничего вашего не потрачено, а отряд до вашего нажатия ведёт тот, кто на месте. Пропустите ещё ход — и ваше место займёт ИИ.

## Stats and leaderboards

dungeon-best = глубина
dungeon-tally = убийства
dungeon-highlight-depth = глубина
dungeon-highlight-level = уровень
dungeon-highlight-kills = убийства

## Settings

label-dungeon-gold = Золото на старте
setting-dungeon-gold = Сколько золота у каждого героя в начале.
label-dungeon-level-cost = Опыт на уровень
setting-dungeon-level-cost = Сколько опыта нужно на 2-й уровень. Каждый следующий дороже на столько же.
label-dungeon-artifact-chance = Артефакты, %
setting-dungeon-artifact-chance = Шанс, что на этаже лежит артефакт, в процентах.
