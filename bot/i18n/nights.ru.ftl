## Commands

command-night-show = Ближайший игровой вечер или таблица идущего
command-night-join = Записаться на игровой вечер или отметиться
command-night-sitout = Передохнуть и пропустить несколько матчей
command-night-leave = Выйти из ближайшего игрового вечера
command-nightadmin = Организаторам: планировать и вести игровые вечера
command-nightadmin-plan = Назначить игровой вечер, разовый или еженедельный
command-nightadmin-now = Собрать игровой вечер прямо сейчас
command-nightadmin-manage = Кнопки организатора для ближайшего вечера
command-nightadmin-start = Начать вечер с теми, кто отметился
command-nightadmin-move = Перенести ближайший игровой вечер
command-nightadmin-cancel = Отменить ближайший вечер или закончить идущий
command-nightadmin-title = Дать ближайшему вечеру название
command-nightadmin-length = Задать длительность ближайшей арены
param-when = Например: пятница 20:00, завтра 19:30, через 2 часа, каждую пятницу 20:00
usage-when = когда
param-contest = Арена или турнир на вылет
param-title = Несколько слов; off убирает их
usage-title = название
param-minutes = От 15 до 180
usage-minutes = минуты

## Dates

date = { $day } { $month ->
        [1] янв
        [2] фев
        [3] мар
        [4] апр
        [5] мая
        [6] июн
        [7] июл
        [8] авг
        [9] сен
        [10] окт
        [11] ноя
       *[other] дек
    }
weekday = { $number ->
        [1] пн
        [2] вт
        [3] ср
        [4] чт
        [5] пт
        [6] сб
       *[other] вс
    }

## Planning

night-none = Здесь пока нет игровых вечеров. Организатор может назначить еженедельный: /nightadmin plan
night-in-direct = Игровые вечера проходят на сервере или в группе: отправьте /night там.
night-plan = Назначить вечер
night-admins-only = Здесь вечера назначают только админы. Они могут разрешить это всем: /admin set nights everyone
night-organisers-only = Это может только админ или тот, кто назначил вечер.
night-manage-there = Вечером управляют с того сервера или из той группы, где его назначили.
night-ask-game = Во что играем?
night-ask-no-time = Когда?
night-ask-half-of-day = Утром или вечером?
night-ask-past = Это время уже прошло. На когда назначить?
night-ask-skipped = В эту ночь часы переводят вперёд, и такого времени не будет. Какое выбрать?
night-ask-repeated = В эту ночь часы переводят назад, и это время будет дважды. Какое из двух?
night-time-examples = Время можно и дописать к команде: пятница 20:00, завтра 19:30, через 2 часа, каждую пятницу 20:00.
night-bad-time = Не понимаю «{ $word }» в этом времени. Можно так: пятница 20:00, завтра 19:30, через 2 часа, каждую пятницу 20:00.
night-too-far = Вечер можно назначить не дальше чем на { $days } дней вперёд.
night-no-knockout = На вылет играют только один на один. Уберите это слово, и будет арена.
night-now-button = Прямо сейчас
night-every-week = Еженедельно: { $time }
night-repeated-time = { $time }, { $nth ->
        [1] в первый раз
       *[other] во второй раз
    }
night-planned = Вечер назначен. Его карточка сейчас появится в этом чате.
night-moved = Вечер перенесён. Новая карточка сейчас появится в этом чате.

## Managing

night-manage = ⚙️ Управление
night-manage-how = Чтобы дать вечеру название, отправьте /nightadmin title и до { $longest } знаков.
night-minutes = { $minutes } мин
night-once = Один раз
night-weekly = Каждую неделю
night-move = Перенести
night-start-now = Начать сейчас
night-cancel = Отменить вечер
night-end = Закончить сейчас
night-cancel-this = Только на этой неделе
night-cancel-all = Этот и все следующие
night-keep = Оставить
night-cancel-question = Отменить этот игровой вечер? Записавшиеся получат уведомление.
night-end-question = Закончить вечер сейчас? Идущие матчи остановятся без результата, а таблица станет итоговой.
night-ended = Вечер окончен.
night-retitled = Готово. Карточка сейчас обновится.
night-bad-length = Арена длится от { $least } до { $most } минут, например /nightadmin length 90. Турнир на вылет идёт до финала.
title-length = В названии должно быть от 1 до { $longest } знаков, а здесь { $length }.

## Refusals

night-join-there = Сначала нажмите кнопку записи на карточке вечера, на сервере или в группе, где он проходит.
night-refused-banned = Вы заблокированы в играх одного из чатов этого вечера.
night-refused-duplicate = Такой вечер уже назначен. Его покажет /night.
night-refused-full = На этот вечер уже записано { $players } человек, это предел.
night-refused-knockout = В турнир на вылет нельзя войти после начала, и перерывов в нём нет. Матчи можно смотреть: /watch
night-refused-not-joined = Вы не записаны на этот вечер.
night-refused-not-open = Отмечаться ещё рано. Чтобы начать раньше: /nightadmin move через 5 минут
night-refused-over = Этот вечер уже прошёл. Следующий покажет /night.
night-refused-started = Вечер уже начался, и это больше не изменить.
night-refused-too-few = Для начала нужны хотя бы двое отметившихся.
night-refused-too-many = Здесь уже назначено { $nights } вечеров, это предел. Сначала отмените один.
not-at-a-night = За столом игрового вечера так нельзя.
link-same-night = Обе учётные записи записаны на один игровой вечер. Свяжите их, когда он закончится.

## The card

night-title = Игровой вечер
night-mix = Микс игр
night-arena = { $game } · арена, { $minutes } мин
night-knockout = { $game } · на вылет
night-time = 🕗 { $time }
night-time-weekly = 🕗 { $time } и каждую неделю
night-waits-for-start = Вечер начнётся, когда организатор нажмёт «Начать».
night-no-zone = Это время по UTC. Админ может задать пояс (/admin set timezone) и перенести вечер.
night-late = ⚠️ В назначенное время я не работал, поэтому вечер начнётся позже. Отметьтесь, пожалуйста, ещё раз.
night-about-arena = На арене новый стол дают сразу после прошлого. Можно опоздать, передохнуть или уйти.
night-about-knockout = Одно поражение — и вы выбыли. После начала присоединиться нельзя.
night-how-to-join = Запишитесь, и за { $minutes } минут до начала я позову вас отметиться.
night-how-to-check-in = Нажмите «Войти», и вы в игре: подтверждать участие не нужно.
night-coming = { $count ->
        [0] Пока никто не записался.
       *[other] Придут ({ $count }): { $names }
    }
night-leave = Выйти
night-reminder = ⏰ Скоро начало: { $time }. За столы сядут только те, кто отметился.
night-check-in = Отметиться
night-under-way = Вечер идёт.
night-won = { $count ->
        [0] Вечер окончен, победителя нет.
        [1] 🏆 Вечер выигрывает { $names }.
       *[other] 🏆 Победу делят { $names }.
    }
night-off-cancelled = Этот вечер отменён.
night-off-too-few = Вечер отменён: отметилось меньше двух игроков.
night-off-deserted = Этот вечер не собирается уже три недели, и я перестал его назначать. Новый можно завести так: /nightadmin plan
night-off-not-started = Вечер отменён: за час его никто не начал.
night-off-missed = В назначенное время я не работал, а теперь уже поздно, так что вечер отменён. Простите.
night-off-no-game = Вечер отменён: его игра выключена или не запускается.

## The standings

night-standings = Таблица
night-join-or-table = Играть · Мой стол
night-now = { $game } до { $ends } · { $tables } { $tables ->
        [one] стол
        [few] стола
       *[other] столов
    }
night-then = { $ends }, затем { $game }
night-tables = Столов в игре: { $tables }
night-last-tables = Новых столов не будет · в игре: { $tables }
night-final = Итоговая таблица
night-scoring = Победа — 2 очка, ничья — 1, после двух побед подряд вдвое больше 🔥. Победа за столом с ИИ — 1.
night-where = Каждый матч идёт в личном окне. Два пропущенных хода подряд — поражение.
night-round = { $slots ->
        [2] Финал
        [4] Полуфинал
        [8] 1/4 финала
       *[other] Топ-{ $slots }
    }
mark-playing = играет
mark-streak = 🔥 серия побед
mark-away = не в игре
points = { $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    }
wins = { $count } { $count ->
        [one] победа
        [few] победы
       *[other] побед
    }

## An entrant's own status

view-in-direct = Это происходит в личном чате со мной. Откройте его кнопкой ниже и нажмите «Старт».
night-joined = Вы записаны. Я позову вас, когда пора будет отметиться.
night-checked-in = Вы отмечены. Ваши столы будут в личном чате со мной.
night-going = Приду
night-playing = Играю
night-sit-out = Передохнуть
seat-points = +{ $last } за этот стол, всего { $points }.
seat-place = Ваше место: { $place } из { $all }.
seat-joined = Вы записаны. За { $minutes } минут до начала я позову вас отметиться.
seat-check-in = Пора отметиться. Нажмите «Играю», чтобы получить стол.
seat-checked-in = Вы отмечены. Ваш стол появится здесь.
seat-next-table = Следующий стол скоро появится здесь.
seat-streak = 🔥 Пока вы побеждаете, очки удваиваются. Следующий стол скоро появится здесь.
seat-next-round = Вы остаётесь в турнире. Следующий стол появится здесь, когда определится соперник.
seat-last-tables = Новых столов не будет. Пьедестал появится, когда доиграют последние.
seat-sitting-out = Вы отдыхаете, очки остаются за вами. Нажмите «Играю», когда захотите за стол.
seat-silent = Вы пропустили ходы, и я перестал сажать вас за столы. Нажмите «Играю», когда вернётесь.
seat-knocked-out = Вы выбыли из турнира. Спасибо за игру.
seat-gone = Вы вышли из этого вечера. Если вы за столом, доиграйте или отправьте /leave.
seat-barred = Вы больше не можете играть на этом вечере.
seat-over = Вечер окончен. Спасибо за игру.
notice-table-ready = ваш стол готов. Нажмите ниже, чтобы его открыть.
notice-missed-night = ваше время вышло. Пропустите и следующий ход — и вам засчитают поражение.
closed-out-of-time = Игровой вечер остановил этот матч, и он остался без результата.
