dungeon-title = Подземелье
dungeon-pitch = Орки-пираты отняли корабль и бросили вас гоблинам. Спуститесь, наберитесь сил, вернитесь и отбейте его.
dungeon-leave = Выйти
dungeon-kit = Герой
dungeon-go = ▶ В подземелье

command-dungeon-play = Начать или продолжить забег по подземелью
command-dungeon-daily = Забег дня, один на всех
command-dungeon-party = Открыть лобби забега до четырёх игроков
command-dungeon-kit = Выбрать героя для следующего забега
command-dungeon-stats = Показать забеги игрока
param-kit = Какой герой

dungeon-help =
    Орки на поверхности пока вам не по зубам. Спускайтесь, набирайте уровни и снаряжение, потом вернитесь и перебейте их. Смерть заканчивает забег.
    Разведка, отдых и лестницы идут сами, пока что-нибудь не случится. Бой бьёт автоатакой, пока не придётся подумать.
    По заштрихованной клетке ударят на следующем ходу: сойдите с неё. Q W E R тратят ману и перезаряжаются.
    Лавка открыта на любой лестнице, если врагов не видно. Кнопка ⭐ с толком тратит золото и очки умений.
    В одиночку таймера нет: /dungeon продолжит забег. Выбрать героя: /dungeon kit
dungeon-help-picture = На поле видны клетки вокруг вас, враги и их намерения, мини-карта, ваши шкалы, умения и снаряжение.

dungeon-hint-explore = В разведке герой идёт сам, пока не придётся что-то решать.
dungeon-hint-fight = В бою вы сближаетесь и бьёте, пока враги живы и вам ничего не грозит.
dungeon-hint-cast = Умение само находит лучшую цель. Что делает каждое: Ещё… › Умения.
dungeon-hint-dodge = На следующем ходу по вашей клетке ударят. Нажмите «Уклон» или выберите шаг стрелками.
dungeon-hint-recommended = Кнопка ⭐ тратит очки умений, а на лестнице и золото. Хода это не занимает.
dungeon-hint-goal = Чтобы победить, наберитесь сил внизу, поднимитесь на поверхность (Ещё…) и перебейте орков.

dungeon-surface = Поверхность
dungeon-depth = Глубина { $depth }
dungeon-asked = { $place }: ваш приказ
dungeon-waiting = { $place }: ждём остальных
dungeon-following = { $place }: идём за лидером
dungeon-won = 🏆 { $place }: корабль снова ваш
dungeon-died = 💀 { $place }: забег окончен
dungeon-gave-up = 🏳 { $place }: забег брошен

dungeon-key-shop = 🛒 Лавка
dungeon-key-sell = 💱 Продать…
dungeon-key-skills = 📖 Умения
dungeon-key-hero = 🧍 Герой
dungeon-key-walk = 👣 По шагу
dungeon-key-aim = 🎯 Цель
dungeon-key-dodge = 🏃 Уклон
dungeon-shelf = Страница { $page } из { $pages }.
dungeon-key-more = Ещё…
dungeon-key-back = ‹ Назад
dungeon-key-sure = Да, точно
dungeon-shop-open = 🛒 Золота: { $gold }. Советы для сборки: { $build }.
dungeon-shop-shut = 🛒 Лавка откроется на любой лестнице, если врагов не видно. Золота: { $gold }. Советы для сборки: { $build }.
dungeon-bought = ✅ Куплено: { $item }.
dungeon-sold = ✅ Продано: { $item }.
dungeon-points = 📖 Свободных очков умений: { $count }
dungeon-sure-surface = Ваш уровень — { $level }, а у орков — { $theirs }. Если их поднять, пути назад не будет. Идти?
dungeon-sure-give-up = Если сдаться, забег закончится насовсем. Сдаться?
dungeon-done-already = Это уже сделано, второй раз ничего не потрачено.
dungeon-kit-chosen = Следующий забег: { $kit }
dungeon-stats = Наибольшая глубина: { $depth }, наибольший уровень: { $level }, убийств: { $kills }
dungeon-daily = забег дня
