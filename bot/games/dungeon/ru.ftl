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
command-dungeon-stats = Показать забеги игрока
param-kit = Какой герой

dungeon-help =
    Орки на поверхности пока вам не по зубам. Спускайтесь, набирайте уровни и снаряжение, потом вернитесь и перебейте их. Смерть заканчивает забег.
    Герой сам исследует этаж, отдыхает и идёт к лестнице, пока что-нибудь не случится. В бою он атакует сам, пока не понадобится ваше решение.
    По заштрихованной клетке ударят на следующем ходу: сойдите с неё. Умения Q W E R тратят ману и перезаряжаются.
    Лавка открыта на любой лестнице, если врагов не видно. Кнопка ⭐ с толком тратит золото и очки умений.
    В одиночку таймера нет: /dungeon продолжит забег. Выбрать героя: /dungeon kit
dungeon-help-picture = На поле видны клетки вокруг вас, враги и их намерения, мини-карта, ваши шкалы, умения и снаряжение.

dungeon-hint-explore = В разведке герой идёт сам, пока не придётся что-то решать.
dungeon-hint-fight = Нажмите «В бой»: герой сам подойдёт и будет бить, пока не победит или не окажется в опасности.
dungeon-hint-cast = Q, W, E и R — ваши умения, цель они находят сами. 🚫 — нет цели, 💧 — мало маны. Описания: Ещё… › Умения.
dungeon-hint-dodge = Следующим ходом по вашей клетке ударят. Нажмите «Увернуться» или отойдите стрелками.
dungeon-hint-recommended = Кнопка ⭐ сама распределит очки умений, а на лестнице ещё и закупится. Ход на это не тратится.
dungeon-hint-goal = Чтобы победить, наберитесь сил внизу, поднимитесь на поверхность (Ещё…) и перебейте орков.

dungeon-surface = Поверхность
dungeon-depth = Глубина { $depth }
dungeon-asked = { $place }: ваш приказ
dungeon-waiting = { $place }: ждём остальных
dungeon-following = { $place }: идём за лидером
dungeon-won = 🏆 { $place }: корабль снова ваш
dungeon-died = 💀 { $place }: забег окончен
dungeon-gave-up = 🏳 { $place }: забег прерван

dungeon-key-shop = 🛒 Лавка
dungeon-key-sell = 💱 Продать…
dungeon-key-skills = 📖 Умения
dungeon-key-hero = 🧍 Герой
dungeon-key-walk = 👣 Идти вручную
dungeon-key-aim = 🎯 Цель
dungeon-key-dodge = 🏃 Увернуться
dungeon-shop-page = Страница { $page } из { $pages }.
dungeon-key-more = Ещё…
dungeon-key-back = ‹ Назад
dungeon-key-sure = Да, точно
dungeon-shop-open = 🛒 У вас { $gold } золота. Кнопка ⭐ закупается под сборку «{ $build }».
dungeon-shop-shut = 🛒 Лавка откроется на любой лестнице, если врагов не видно. У вас { $gold } золота. Кнопка ⭐ закупается под сборку «{ $build }».
dungeon-bought = ✅ Куплено: { $item }.
dungeon-sold = ✅ Продано: { $item }.
dungeon-points = 📖 Свободных очков умений: { $count }
dungeon-sure-surface = Ваш уровень — { $level }, а у орков — { $theirs }. Стоит их потревожить, и пути назад не будет. Идти?
dungeon-sure-give-up = Если сдаться, забег закончится насовсем. Сдаться?
dungeon-done-already = Это уже сделано, второй раз ничего не потрачено.
dungeon-kit-chosen = Следующий забег: { $kit }
dungeon-stats = Рекорд глубины: { $depth }, лучший уровень: { $level }, убийств: { $kills }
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
label-dungeon-level-cost = Цена уровня
setting-dungeon-level-cost = Сколько опыта нужно на 2-й уровень. Каждый следующий дороже на столько же.
label-dungeon-artifact-chance = Артефакты, %
setting-dungeon-artifact-chance = Шанс, что на этаже лежит артефакт, в процентах.
