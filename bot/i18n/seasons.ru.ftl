## The menus

play-daily = 📅 Задача дня
play-more = Ещё…
more-title = Что ещё есть
more-text = Найдите рейтингового соперника в любом чате, посмотрите сезон и задания недели или соберитесь на игровой вечер.
more-stats = Моя карточка
more-night = 🎲 Игровой вечер
more-lobbies = Открытые лобби
more-back = ‹ Игры
welcome-mornings = Сам я ничего не пишу, пока админ не включит утренний пост: лучшие в задаче дня, а по понедельникам пьедестал недели.
welcome-post-here = Утренний пост сюда

## Results and pings

announce-fallen = { $names }: поражение
announce-score = Счёт встреч: { $score }
announce-together = Вместе: { $won } { $won ->
        [one] победа
        [few] победы
       *[other] побед
    } из { $played }
notice-your-turn = ваш ход.
notice-seated = соперник найден, матч начался.
show-board = Показать поле
param-wish = Игра, на которую звать всегда, или off; без этого позову один раз
notify-title = 🔔 Уведомления
notify-how = Выберите игры, на лобби которых вас звать в этом чате, не чаще { $count } раз в день.
notify-standing = Буду звать вас в лобби этого чата, не чаще { $count } раз в день: { $games }. Отменить: /notify off
notify-stop = Больше не звать

## Pairs

command-admin-pair = Общие лобби, таблицы и вечера с другим сервером или группой
command-admin-unpair = Разорвать пару с другим сервером или группой
pair-title = Парный чат
pair-how = В течение { $minutes } мин админ другого сервера или группы должен отправить это там, в канале для игр:
pair-shares = После этого у двух чатов будут общие лобби, таблицы, сезон, результаты задачи дня и игровые вечера. Настройки, баны и админы у каждого свои.
pair-done = 🤝 Этот чат в паре с { $platform ->
        [discord] сервером Discord
       *[other] группой Telegram
    }. У них общие лобби, таблицы, сезон, результаты задачи дня и игровые вечера.
pair-move = Показывать здесь
pair-moved = Теперь лобби и вечера другого чата будут появляться здесь.
pair-already = У этого чата уже есть пара, а она может быть только одна. Разорвать её: /admin unpair
pair-none = У этого чата нет пары. Код для неё даст /admin pair.
pair-same = Это код этого же сервера. Отправьте его в другом.
pair-code-unknown = Код неверный, использован или устарел. Новый даст /admin pair в другом чате.
pair-playground = Песочницу нельзя объединить с другим чатом: здесь кто угодно может быть кем угодно.
unpair = Разорвать пару
unpair-question = Разорвать пару? У каждого чата останутся результаты его игроков и его игровые вечера.
unpair-done = Чаты больше не в паре.

## Finding and watching

find-button = Найти соперника
find-title = 🔎 Ищу соперника для игрока { $name }
find-how = Начинаю с рейтинга около { $rating } и постепенно расширяю поиск, до { $minutes } мин. Матч будет рейтинговым, а когда он начнётся, я позову вас здесь.
find-meanwhile = Пока сыграть с ИИ
find-stop = Больше не искать
find-stopped = Больше не ищу.
find-not-looking = Я и не искал вам соперника.
find-nobody = никто не пришёл, и я перестал искать соперника.
command-watch = Посмотреть матч, который идёт здесь
watch = 👁 Смотреть
watch-title = Идущие матчи
watch-none = Сейчас здесь никто не играет.
watch-in-direct = Отправьте /watch на сервере или в группе, чьи матчи хотите смотреть.
watch-over = Этот матч окончен или закрыт для зрителей. Остальные покажет /watch.
watch-others = Другие матчи
watch-stop = Не смотреть
watch-stopped = Это поле больше не будет обновляться.

## The daily

daily-only-ranked = 📅 { $date }: ваша зачётная попытка
daily-only-practice = 📅 { $date }: тренировка, вне зачёта
daily-again = Сыграть ещё раз
daily-play = ▶ Сыграть сегодняшнюю
daily-of = 📅 { $game }
daily-place-here = { $place }-е место здесь
daily-place-everywhere = { $place }-е место среди всех
daily-record = Сыграно задач дня: { $days } · лучший счёт: { $best }
daily-streak = 🔥 Серия в задаче дня: { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }
log-daily = Этот день ещё не закончился, поэтому ходы пока скрыты.
morning-season = 🏆 Сезон прошлой недели окончен, начался новый
morning-daily = ☀️ { $game }: готова новая
morning-best = Лучшие за { $date }:
morning-nobody = { $date } здесь никто не играл.

## Seasons

top-season = Сезон
top-no-season = Сезон общий для всех игр. Его покажет /top без слов.
season-title = Сезон недели
season-podium = Чемпионы недели
season-button = 🏆 Сезон
season-empty = Очков пока ни у кого нет. Выиграйте матч!
season-days-left = { $days ->
        [1] Конец в полночь по UTC
       *[other] Осталось дней, считая сегодняшний: { $days }
    }
season-quests = Задания игрока { $name }, по { $points } очков за каждое:
season-rules = Выгоднее играть с людьми: до { $pair } очков в день за игры с каждым. За игры с ИИ — до { $ai }.
quest-win = Победить в игре «{ $game }»
quest-company = Сыграть матчи с другими людьми
quest-crowd = Сыграть матч, где людей трое или больше
quest-beat-people = Победить других людей
quest-dailies = Пройти задачи дня
quest-variety = Сыграть в разные игры
quest-hard = Победить ИИ на высокой сложности

## Titles

title-champion = 👑 Чемпион недели с { $date }
title-night = 🏆 Победитель игрового вечера
title-named-night = 🏆 Победитель вечера «{ $night }»
command-admin-award = Дать игроку титул
param-winner = Кто его получит
usage-winner = @…
award-title = Дать титул
award-how = Выберите ниже или отправьте /admin award с игроком и титулом до { $longest } знаков.
award-which = Какой титул получит { $name }?
award-mvp = Самый ценный игрок
award-sport = За честную игру
award-comeback = Камбэк недели
award-organiser = Душа компании
award-remove = Снять титул
award-given = { $name } получает титул: { $title }
award-removed = Титул, выданный здесь игроку { $name }, снят.
award-none = У игрока { $name } нет титула, выданного здесь.

## The chart

command-admin-activity = График последних восьми недель этого сервера
activity-title = Активность
activity-subtitle = Игроки и матчи по неделям
activity-note = Считаются те, кто доиграл матч с этого сервера. Недели начинаются в понедельник по UTC.
activity-players = Игроки
activity-new = новые
activity-returning = вернувшиеся
activity-week = { $date }: новых { $new }, вернувшихся { $returning }

## Settings

section-community = Вечера и сезоны
label-announcements = Утренний пост
setting-announcements = Канал или тема для утреннего поста: лучшие в задаче дня, а по понедельникам пьедестал недели.
label-timezone = Часовой пояс
setting-timezone = По этим часам назначаются игровые вечера, а утренний пост выходит в 09:00.
label-nights = Кто назначает вечера
setting-nights = Кто может назначить игровой вечер. Админы управляют любым вечером, остальные — своим.
label-champion-role = Роль чемпиона
setting-champion-role = Роль Discord без прав, которая каждую неделю переходит к чемпиону.
value-admins = Админы
value-everyone = Все
values-zone = имя IANA вроде Europe/Moscow, его город или смещение в целых часах вроде UTC+3
values-role = @упоминание или номер роли, либо off
zone-unknown = Не знаю часового пояса «{ $value }». Укажите его имя IANA, например { $nearest }.
role-no-roles = Роли есть только в Discord. Титул и рамку чемпионы получат и здесь.
role-unknown = На этом сервере нет такой роли.
role-powerful = Эта роль даёт права, и выдавать её за победу нельзя. Создайте роль без прав на сервере и во всех каналах.
role-needs-permission = Чтобы её передавать, мне нужно право «Управлять ролями», а моя роль должна стоять выше неё в списке.
role-allow = Разрешить управлять ролями
title-worn = { $name } носит титул { $title }
