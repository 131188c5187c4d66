duel-title = Дуэль рун
duel-pitch = Два мага, одно поле. Собирайте руны в ряд, чтобы бить, лечиться и копить на умения, и одолейте лестницу соперников. 5–15 минут.
duel-leave = Сдаться

command-duel-play = Открыть лобби дуэли рун или вызвать соперника
command-duel-rival = Сразиться со следующим соперником лестницы или с пройденным
command-duel-ladder = Показать лестницу соперников и ваши звёзды
param-rival = Номер соперника; без выбора — следующий
command-duel-ai = Сразу сразиться с ИИ
command-duel-teams = Открыть лобби дуэли 2 на 2; отряд играет одной командой
command-duel-champion = Открыть лобби: чемпион против двоих или троих
command-duel-rated = Открыть рейтинговую дуэль или вызвать на неё
command-duel-find = Найти соперника для рейтинговой дуэли в любом чате
command-duel-tree = Открыть, улучшить и выбрать умения
command-duel-train = Потратить золото на характеристики мага
command-duel-prestige = На 30-м уровне начать заново ради ранга и рамки
command-duel-name = Показать или сменить имя мага
param-format = Без выбора — один на один
param-name = Новое имя
usage-name = имя
command-swap = Поменять две руны в дуэли, набрав их клетки
param-runes = Две соседние клетки, например c3 c4
usage-runes = c3 c4

duel-help =
    Меняйте соседние руны, собирайте от 3 в ряд и доведите здоровье врага до 0. Поле общее: следите, что ему оставляете.
    Каждая кнопка — ход: C3→ ⚔️3 меняет C3 с руной справа и собирает 3 атакующие. Готовые ✨ умения применяйте до обмена: он завершает ход. Если повезёт, ярость удвоит удар, а блок его отразит.
duel-help-runes = Атакующие руны ранят врага, исцеляющие лечат вас. Кровь, луна и тень дают энергию для умений; знак Σ — любая из них. Элементаль встаёт в любой ряд. Ряд из 5 даёт ещё один ход, а больше 6 рун разом — добавочную энергию.

duel-hint-swap = Поменяйте соседние руны, чтобы собрать от 3 в ряд. C3→ ⚔️3 значит, что C3 идёт вправо и собирает 3 атакующие руны.
duel-hint-advice = 👍 отмечает хороший ход. В /duel ladder можно включить или выключить советы для следующих дуэлей.
duel-hint-moves = Внизу картинки — последние ходы: оранжевым обведён обмен, белым — собранный ряд, рядом — итог.
duel-hint-runes = Атакующие руны ранят врага, исцеляющие лечат вас, остальные заряжают умения. Нажмите на умение, чтобы прочитать о нём.
duel-hint-skill = ✨ Умение готово, на кнопке — что оно сделает. Примените его до обмена. Умение с 🔚 завершает ход.
duel-hint-lock = Скованную руну нельзя сдвинуть или собрать, другие падают мимо неё. Число на ней — сколько ходов осталось.
duel-hint-target = 🎯 меняет цель ваших ударов. Ход на это не тратится, а выбор сохраняется.
duel-hint-wild = Элементаль встаёт в ряд любого вида. Ряд из 5 даёт ещё один ход.

duel-more = Ещё { $page }/{ $pages }
duel-use-grid = Сетка рун
duel-use-list = Список ходов
duel-swap-usage = Назовите две соседние клетки от a1 до f6, вот так: /swap c3 c4
duel-same-runes = Эти руны одинаковые, обмен ничего не изменит.
duel-no-such-skill = У вас нет такого умения.
duel-no-effect = сейчас оно ничего не даст

duel-rated = Рейтинговая
duel-levelled = На равных
duel-about-single = Один на один.
duel-about-rated = Рейтинговая, один на один: характеристики и ранги умений уравнены. Просроченный ход пропускается, два подряд — поражение.
duel-about-teams = Двое на двое. Отряд играет одной командой, иначе команда — первые двое.
duel-about-champion = Чемпион против двоих или троих. Чемпион — первый, кто не в отряде.
duel-side-first = 🔴 Красные: { $names }
duel-side-second = 🔵 Синие: { $names }
duel-side-champion = 👑 Чемпион: { $names }
duel-side-challengers = ⚔️ Претенденты: { $names }
duel-gain-stars = +⭐{ $amount }
duel-gain-experience = +{ $amount } опыта
duel-gain-gold = +🪙{ $amount }
duel-gain-level = 🎉 уровень { $amount } и новые очки мастерства
duel-gain-rating = рейтинг { $amount }
duel-gain-walkover = слишком короткая дуэль для награды
duel-alias = Вашего мага зовут { $name }.
duel-mage = Маг

duel-ladder = 🪜 Лестница
duel-ladder-mode = Лестница
duel-ladder-title = Лестница соперников
duel-fight = ⚔️ В бой: { $name }
duel-next-rival = ▶ Дальше: { $name }
duel-rival-locked = Соперников проходят по порядку. Ваш следующий — { $name }, номер { $number }.
duel-advice = Советы
duel-advice-now-on = ✅ 👍 отметит хороший ход против первых соперников и в /duel ai.
duel-advice-now-off = ✅ Советы выключены.

duel-tree = 🌳 Умения
duel-tree-title = Дерево умений
duel-tree-how = Очков мастерства: { $mastery }. Нажмите на умение: ✓ — в вашем наборе, ○ — изучено, 🔓 — можно открыть сейчас, 🔒 — сначала нужно умение выше.
duel-next-rank = На ранге { $rank }
duel-unlock = Открыть (очков: { $mastery })
duel-upgrade = Улучшить (очков: { $mastery })
duel-equip = В набор
duel-done = ✓ Готово
duel-replace-which = Вместо какого умения взять «{ $skill }»?
duel-equip-instead = Взять вместо…
duel-equip-for = Заменить: { $skill }
duel-unequip = Убрать из набора
duel-back = ‹ Назад
duel-learnt = Изучено.
duel-equipped = Умение в наборе со следующей дуэли.
duel-unequipped = Умение убрано из набора.
duel-reset = Сброс
duel-reset-question = Сброс стоит 🪙{ $gold }. Он вернёт все очки мастерства и оставит умения новичка.
duel-reset-done = Очки мастерства снова можно тратить.

duel-train = 💪 Тренировка
duel-train-title = Тренировка
duel-train-how = У вас 🪙{ $gold }. В рейтинговых дуэлях тренировка не действует.
duel-trained = Готово.
duel-train-stat = Тренировать: { $stat } за 🪙{ $gold }
duel-prestige = Престиж
duel-prestige-terms = Престиж { $rank } вернёт уровень и умения к началу. Золото, тренировка, звёзды и рейтинг останутся, а вы получите ранг, рамку и немного здоровья.
duel-prestige-confirm = Начать заново
duel-prestige-done = Вы снова на первом уровне, но рангом выше.
duel-prestige-busy = Во время дуэли начать заново нельзя. Сначала закончите её или выйдите через /leave; ваши партии есть в /play.

## Stats and leaderboards

duel-best = запас здоровья
duel-tally = раунды
duel-highlight-level = уровень
duel-highlight-prestige = престиж
duel-highlight-stars = звёзды
duel-highlight-rating = рейтинг

## Settings

label-duel-health = Здоровье
setting-duel-health = Здоровье каждого мага, кроме дуэлей лестницы.
label-duel-turn-seconds = Ход, с
setting-duel-turn-seconds = Секунды на ход в быстром темпе.
