### The admins' menu and settings.

## The menu

admin-how = Выберите раздел. Партия сохраняет настройки, с которыми началась.
admin-no-moderators = Чтобы получать жалобы игроков, выберите канал модераторов в разделе «Этот сервер».
admin-changed = Здесь изменено: { $keys }
admin-usage = Не понимаю здесь «{ $word }». После /admin идёт get, set, reset, check или ничего — тогда откроется меню с остальным.
admin-matches = Партии
admin-reports = Жалобы
admin-actions = Действия админов
admin-reload = Перечитать файлы
section-server = Этот сервер
section-dbd-lobby = Лобби
section-dbd-killer = Киллер
section-dbd-survivors = Выжившие
section-dbd-generators = Генераторы
section-dbd-ending = Крюки и выход

## Values

values-decimal = число от { $min } до { $max }
values-channels = all (везде), here (только здесь), +here (и здесь), -here (убрать этот) или до 15 #каналов либо номеров тем
values-channel = here — в том самом канале, или off
values-text = off или строка не длиннее { $longest } символов, в которой могут быть { $known }
value-live = Быстрый
value-slow = Медленный
value-free = Без таймера
value-random = Случайная
value-last_survivor = Для последнего
value-by_generators = По генераторам
channels-all = Везде
channels-only-here = Только здесь
channels-also-here = И здесь тоже
channels-not-here = Здесь нельзя
channel-here = Присылать сюда
channel-main = основной чат
setting-makes-custom = С другим значением партии идут по особым правилам: они считаются только на этом сервере и не дают наград.

## Refusals

not-changed = Не изменено. { $reason }
text-length = Длина строки — от 1 до { $longest } символов, а в этой их { $length }.
text-placeholder = Не знаю подстановки { $found }. Есть такие: { $known }
clash-players = dbd.min_players ({ $min }) не может быть больше, чем dbd.max_players ({ $max }). Сначала измените вторую настройку.
clash-generators = dbd.required_generators ({ $required }) не может быть больше, чем dbd.total_generators ({ $total }).
clash-map = В dbd.map указана карта { $map }, а такой нет.

## What players see of the settings

game-off = Игра «{ $game }» выключена администраторами сервера. Остальные — в /play.
games-all-off = Администраторы выключили здесь все игры. В личном чате со мной играть можно.
wrong-channel = Здесь не играют. Игры тут: { $channels }
lobby-pace-auto-slow = Темп: в компании — сутки на ход, в одиночку — без таймера.
lobby-needed = Отсчёт до старта начнётся, когда занятых мест станет { $count }.

## Each setting's button and help

label-language = Язык
label-threads = Ветки
label-cross-chat = Другие чаты
label-duel-health = Здоровье
setting-duel-health = Здоровье каждого мага.
label-duel-turn-seconds = Ход, с
setting-duel-turn-seconds = Секунды на ход в быстром темпе.
label-pace = Темп
setting-pace = Темп партии, где людей несколько, если хост не выберет другой.
label-channels = Игровые каналы
setting-channels = Каналы Discord (вместе с ветками) или темы Telegram, в которых можно начинать партии. Команды администратора работают везде.
label-moderators = Канал модераторов
setting-moderators = Канал или тема, куда приходят жалобы игроков.
moderators-public = ⚠️ Все темы группы видны каждому её участнику. Обвиняемый увидит, кто и что о нём написал. В /admin reports автор жалобы не указан.
moderators-hide = ⚠️ В жалобе указан её автор. Если канал открыт игрокам, это увидит и обвиняемый, поэтому оставьте право «Просматривать канал» только модераторам и мне.
label-enabled = Игра
setting-enabled = Можно ли здесь начинать партии этой игры. Начатые партии доигрываются.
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
label-dbd-sprint-duration = Рывок, с
setting-dbd-sprint-duration = Сколько секунд длится рывок.
label-dbd-sprint-cooldown = Передышка, с
setting-dbd-sprint-cooldown = Сколько секунд проходит между рывками.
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
label-dungeon-gold = Золото на старте
setting-dungeon-gold = Сколько золота у каждого героя в начале.
label-dungeon-level-cost = Цена уровня
setting-dungeon-level-cost = Сколько опыта нужно на 2-й уровень. Каждый следующий дороже на столько же.
label-dungeon-artifact-chance = Артефакты, %
setting-dungeon-artifact-chance = Шанс, что на этаже лежит артефакт, в процентах.
