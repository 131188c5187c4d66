## Commands

command-report = Пожаловаться на игрока в партии
command-admin-matches = Партии этого сервера
command-admin-stop = Остановить партию без результата
command-admin-log = Прочитать, что было в партии
command-admin-ban = Запретить игроку играть на этом сервере
command-admin-unban = Снять бан или посмотреть список банов
command-admin-reports = Жалобы игроков и решения по ним
command-admin-actions = Журнал действий администраторов
param-accused = На кого; без имени — выбрать из своей партии
param-reason = Не играет, жульничает, портит игру или что-то другое
param-remark = Что случилось — для модераторов
param-match = Короткое имя партии из /admin matches
param-banned = С кого снять; без имени — список
usage-accused = @…
usage-remark = текст
usage-match = партия
usage-banned = @…

## Reporting

report-outside = Пожаловаться можно только на того, с кем вы сейчас играете.
report-yourself = Укажите кого-нибудь, кроме себя.
report-stranger = В вашей партии такого игрока нет.
report-again = В этой партии вы уже жаловались на этого игрока по такой причине.
report-no-moderators = Эта партия открыта в личном чате, и модераторов у неё нет.
report-too-long = Слишком длинно: предел — { $count } знаков. Ничего не отправлено.
report-needs-words = Напишите, что случилось, чтобы модераторы разобрались: { $usage }
report-who = На кого вы хотите пожаловаться?
report-why = Что не так? Если причина другая, наберите /report, игрока, слово other и опишите, что случилось.
report-as-afk = Не играет
report-as-grief = Нарочно погибает
report-as-cheat = Жульничает
report-filed = Жалоба принята. Она сработает, если её поддержит большинство остальных игроков и подтвердит журнал партии.
report-timed = Жалоба принята. Пока игрок не нажмёт кнопку, на ход у него сутки, а потом за него сыграет ИИ.
report-passed = Жалоба передана модераторам.
notice-removed = из-за жалоб или бана вы выбываете из партии, и ваше место до конца занимает ИИ.
seat-removed = { $name } больше не играет: место отдано ИИ по жалобам или из-за бана.
you-were-removed = Вас исключили из этой партии из-за жалоб или бана, вернуться в неё нельзя.

## What moderators read

report-title = Жалоба · { $game } · { $name }
reports-title = Жалобы
reports-none = Здесь пусто.
reported-afk = { $name }: жалоба «не играет».
reported-cheat = { $name }: жалоба «жульничает».
reported-grief = { $name }: жалоба «портит игру».
reported-other = { $name }: жалоба.
reported-remark = { $report } «{ $remark }»
reported-by = { $report } Автор: { $name }
reported-absent = ✔ { $name } выбывает по решению большинства. Пропущено ходов: { $count }.
reported-wasteful = ✔ { $name } выбывает по решению большинства, потраченные жизни возвращены. Напрасных смертей: { $count }.
reported-forger = ⛔ { $name } выбывает и получает бан по решению большинства. Поддельных нажатий: { $count }. Снять бан: /admin unban
reported-hasty = ⚠ Большинство считает, что { $name } жульничает. Из улик только слишком частые нажатия, поэтому мер не принято. Всплесков: { $count }.
actions-title = Действия администраторов
actions-none = Здесь пусто.
admin-back = Меню админа
ago-now = только что
ago-minutes = { $count } мин назад
ago-hours = { $count } ч назад
ago-days = { $count } { $count ->
        [one] день
        [few] дня
       *[other] дней
    } назад

## Matches

matches-title = Партии этого сервера
matches-none = Здесь пусто.
matches-how = Нажмите на имя, чтобы остановить партию или прочитать её журнал.
matches-back = Все партии
match-log = Журнал
match-stop = Остановить
match-unknown = На этом сервере нет партии «{ $name }». Список — в /admin matches.
match-which = Подходит несколько партий: { $names }. Допишите к команде имя нужной; кто где играет, видно в /admin matches.
state-running = идёт
state-paused = на паузе
state-cut-off = на паузе: я не могу писать в её чат
state-finished = сыграна
state-stopped = остановлена
state-closed = закрыта
state-set-aside = отложена из-за сбоя
stop-warning = Остановку нельзя отменить. Никто не выиграет, а поражение получат только вышедшие из партии и вы, если уже играли в ней.
stop-nothing = Здесь нет такой партии, останавливать нечего.
stop-over = Эта партия уже закончилась.
stop-own-rated = Нельзя остановить рейтинговую партию, в которой вы сами играете. Сдаться можно через /leave.
stop-done = Партия { $name } остановлена и не засчитана никому из оставшихся в ней.
closed-stopped = Администратор остановил партию, она не засчитана никому из оставшихся в ней. Новую можно начать через /play.
forcestart-nothing = Здесь нет лобби этой игры, начинать нечего.
pick-not-seated = Этого игрока нет ни в одном здешнем лобби этой игры.
too-many-lobbies = На сервере уже открыто { $count } лобби, больше нельзя. Их список — в /join.

## A match's log

log-not-started = Партия не начиналась, читать нечего.
log-secret = Пока партия идёт, роли и ходы — тайна. Когда она закончится, здесь будут все ходы.
log-pruned = Журнал уже удалён: он хранится 30 дней после конца партии.
log-too-soon = Слишком много журналов подряд. Повторите через несколько секунд.
log-in-file = Журнал — в файле.
log-rules-changed = С тех пор правила изменились, поэтому остался только список ходов.
log-start = Партия начинается.
log-act = { $name }: { $action }
log-act-by-ai = { $name } (ходит ИИ): { $action }
log-leave = { $name } выбывает из партии.
log-present = { $name } возвращается.
log-missed-turn = { $name } пропускает ход.
log-absent = Место игрока { $name } занимает ИИ.
log-refund = Потраченная впустую жизнь возвращается.
log-favour = Помощь администратора: { $favour }
log-missed = { $name }: пропущено ходов подряд: { $count }
log-needless-deaths = { $name }: напрасных смертей: { $count }
log-forged = { $name }: поддельных нажатий: { $count }
log-hasty = { $name }: всплесков слишком частых нажатий: { $count }
log-removed = { $name }: исключение из-за жалоб или бана

## Bans

bans-title = Баны
bans-none = Банов нет.
ban-button = Забанить: { $name }
ban-numbered = Забанить { $number }
report-ban = Забанить обвиняемого
ban-yourself = Укажите кого-нибудь, кроме себя.
ban-question = Забанить игрока { $name } в играх этого сервера?
ban-warning = Игрок выбудет из здешних партий, и снятие бана их не вернёт.
ban-confirm = Да, забанить
ban-unknown = Этого игрока я здесь больше не знаю. Если на него жаловались, забанить можно через /admin reports.
ban-done = { $name } больше не может играть на этом сервере и выбывает из здешних партий.
ban-already = { $name } уже в бане.
unban-numbered = Снять бан { $number }
unban-nobody = Здесь нет такого бана.
unban-done = { $name } снова может здесь играть.
banned-here = Вам запрещено играть на этом сервере, пока администратор не снимет бан.
banned-there = Вам запрещено играть на сервере этой партии.
party-member-banned = { $name } из вашего отряда здесь в бане, поэтому место не занял никто.

## Chats

chat-lost = Я не могу писать в один из чатов этой партии. Пока его игроки не вернутся, время для них не идёт.
group-moved = Эта группа стала супергруппой, и всё переехало туда. Повторите там.
permission-open-threads = «Создавать публичные ветки»
permission-send-in-new-threads = { permission-send-in-threads }
