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

## Values

values-decimal = число от { $min } до { $max }
values-channels = all (везде), here (только здесь), +here (и здесь), -here (убрать из списка, где есть другие) или до 15 #каналов либо номеров тем
values-channel = here — в том самом канале, или off
values-text = off или строка не длиннее { $longest } символов, в которой могут быть { $known }
value-live = Быстрый
value-slow = Медленный
value-free = Без таймера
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
label-pace = Темп
setting-pace = Темп партии, где людей несколько, если хост не выберет другой.
label-channels = Игровые каналы
setting-channels = Каналы Discord (вместе с ветками) или темы Telegram, в которых можно начинать партии. Команды администратора работают везде.
label-moderators = Канал модераторов
setting-moderators = Канал или тема, куда приходят жалобы игроков.
moderators-public = ⚠️ Все темы группы видны каждому её участнику. Обвиняемый увидит, кто и что о нём написал. В /admin reports автор жалобы не указан.
moderators-hide = ⚠️ В жалобе указан её автор. Если канал открыт игрокам, это увидит и обвиняемый, поэтому оставьте право «Просматривать каналы» только модераторам и мне.
label-enabled = Игра
setting-enabled = Можно ли здесь начинать партии этой игры. Начатые партии доигрываются.
