## Статистика

command-stats = Карточка игрока по всем играм
stats-title = { $name }: все игры
stats-top = 🏆 Лучшие игроки

## Таблицы лидеров

command-top = Таблицы лидеров
param-scope = Партии на этом сервере или у всех игроков
param-period = За неделю, за всё время, забег дня или по рейтингу
top-server = Этот сервер
top-everyone = Все игроки
top-week = За неделю
top-alltime = За всё время
top-daily = Забег дня
top-rating = Рейтинг
top-wins = { $won } { $won ->
        [one] победа
        [few] победы
       *[many] побед
    } из { $played }
top-won = победа
top-empty = Здесь пока пусто. Доиграйте партию, и первое место ваше: /play
top-empty-day = Забег того дня никто не закончил.
top-day-not-daily = Таблица за отдельный день есть только у забега дня. Попробуйте /top daily с датой.
top-day-ahead = Этот день ещё не начался. День меняется в полночь UTC.
param-day = Прошлый забег дня, например 2026-01-31
usage-day = дата
top-unranked = { $name } в этой таблице пока не значится.
top-no-daily = Здесь нет забега дня. Остальные таблицы: /top
top-no-rating = Здесь пока ни у кого нет рейтинга. Остальные таблицы: /top
top-no-server = В личном чате нет таблицы сервера. Спросите на сервере или в группе, а общую покажет /top

## Что измеряет счёт каждой игры и что видно на карточке

duel-best = запас здоровья
duel-tally = раунды
duel-highlight-level = уровень
duel-highlight-prestige = престиж
duel-highlight-rating = рейтинг
dbd-best = рекорд очков
dbd-tally = побеги и убийства
dbd-highlight-escapes = побеги
dbd-highlight-kills = убийства
dbd-highlight-points = очки крови
raid-best = лучшая волна
raid-tally = убийства
raid-highlight-level = уровень
raid-highlight-kills = убийства
raid-highlight-prestige = престиж
dungeon-best = глубина
dungeon-tally = убийства
dungeon-highlight-depth = глубина
dungeon-highlight-level = уровень
dungeon-highlight-kills = убийства

## Повторы

replay = Запись
replay-title = Повтор: { $summary }
replay-coming = Готовлю повтор. Скоро он появится в этом чате.
replay-none = У этой партии нет повтора.
replay-busy = В очереди слишком много повторов. Попробуйте через минуту.
replay-just-asked = Этот повтор только что запросили. Смотрите ниже.
replay-too-many = Слишком много повторов подряд. Попробуйте через минуту.
replay-gone = Повтора не будет: ходы этой партии больше не хранятся.
replay-rules-changed = Повтора не будет: с тех пор как сыграна эта партия, правила изменились.
replay-not-sent = Не удалось отправить повтор. Проверьте, можно ли мне отправлять сюда файлы и GIF, и попробуйте ещё раз.

## A player's result

ai-stand-in = ИИ на замене
verdict-won = победа
verdict-lost = поражение
verdict-drew = ничья
verdict-none = не засчитано
reason-left = выход из партии
reason-removed = удаление из партии
reason-absent = большинство ходов сделал ИИ
reason-dodged = ранних выходов за сутки больше { $free }
reason-disqualified = бан другого игрока
closed-unplayed = Кто-то сдался, когда ещё не все сделали по { $turns } хода, поэтому победителя нет. Новую партию можно начать через /play.
closed-banned = Во время партии администратор забанил игрока, поэтому победителя нет. Новую можно начать через /play.
leave-keeps-result = Для вас партия уже окончена, и выход ничего не стоит: заработанное остаётся у вас, а результат вашей стороны запишется, когда она завершится.
leave-voids = Пока оба не сделали по { $turns } хода, сдача завершает партию без результата. Так можно { $free } раза за сутки, дальше это поражение.
stop-done-own = Партия { $name } остановлена. Вы в ней играли, поэтому вам засчитано поражение, как при выходе.
ban-done-after-rated = { $name } больше не может играть на этом сервере. Вашу с этим игроком рейтинговую партию всё же нужно доиграть или сдать.
log-funds = { $name }: теперь в запасе { $amount }.
