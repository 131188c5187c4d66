## Commands

command-play = Выбрать игру или вернуться к незаконченной партии
command-start = Выбрать игру
command-join = Показать лобби, куда можно войти
command-board = Заново показать поле внизу чата
command-leave = Выйти из лобби или партии
command-help = Список команд или правила игры
command-bestiary = Ваш бестиарий: он заполняется за убийства
command-language = Выбрать свой язык
command-textmode = Играть по тексту вместо картинок
command-admin-show = Настройки сервера, для администраторов
command-admin-get = Показать одну настройку
command-admin-set = Изменить настройку
command-admin-reset = Вернуть настройке значение по умолчанию
command-admin-check = Проверить права бота в этом чате
command-party-show = Ваш отряд: он садится за игру вместе
command-party-invite = Пригласить игрока в отряд
command-party-accept = Принять приглашение в отряд
command-party-leave = Выйти из отряда
command-party-kick = Исключить игрока из отряда
command-party-lead = Передать лидерство другому участнику
param-member = Какой игрок
param-inviter = Чьё приглашение; без имени — последнее
usage-member = @…
usage-inviter = @…
param-game = Какая игра
param-creature = Имя или номер страницы; без них — оглавление
usage-creature = имя
param-language = Ваш язык; auto — как в приложении
param-state = Включить или выключить
param-key = Настройка, например language
param-value = Новое значение
param-level = Насколько сильно играет ИИ
param-opponent = Кого вызвать; без имени лобби открыто для всех
usage-key = ключ
usage-value = значение
usage-opponent = @…

## Bad input

unknown-command = Такой команды я не знаю. Все команды есть в /help.
unknown-button = Это не моя кнопка. Ничего не изменилось.
usage = Чего-то не хватает. Наберите так: { $usage }
wrong-word = Не понимаю здесь «{ $word }». Наберите так: { $usage }
too-fast = Слишком много нажатий. Подождите секунду и повторите.
anonymous = Пока вы пишете анонимно, я не знаю, кто вы. Отправьте /play и пользуйтесь кнопками.
went-wrong = У меня что-то пошло не так, ничего не изменилось. Попробуйте ещё раз.
database-down = Сейчас нет связи с базой данных. Партии целы; повторите чуть позже.
database-queued = Сейчас нет связи с базой данных. Я всё сделаю, когда она вернётся; повторять не нужно.
platform-silent = Не удалось проверить это у платформы. Попробуйте ещё раз.
not-your-button = Этот вопрос был задан не вам.
cancel = Отмена
cancelled = Ничего не изменилось.

## Menus

welcome = Я веду пошаговые игры прямо в чате. Играйте против ИИ или с друзьями: партия переживёт перезапуск и не застрянет из-за ушедшего игрока. Все команды есть в /help.
play = Играть
play-title = Выберите игру
play-with-friends = С друзьями
how-to-play = Как играть
play-unfinished = Ваши незаконченные партии
resume = Продолжить
and-more = …и ещё { $count }
help-title = Команды
learn = Правила: { $game }
see-below = Готово. Сейчас появится в этом чате.
lobbies-title = Открытые лобби
lobbies-none = Сейчас здесь нет открытых для вас лобби. «Быстрый старт» сразу начнёт игру с ИИ.
lobbies-create = Для какой игры создать лобби?
join-numbered = Войти: № { $number }
refresh = Обновить
quick-start = Быстрый старт
create = Создать
summary-lobby = лобби, { $joined } из { $seats }

## Preferences

language-question = Ваш язык: { $current }. Сообщения для всего чата идут на языке сервера.
language-auto = Как в приложении
language-set = Буду говорить с вами по-русски.
textmode-on = Текстовый режим включён: поле приходит текстом. Чтобы вернуть картинки, снова отправьте /textmode.
textmode-off = Текстовый режим выключен: поле приходит картинкой.

## Lobbies

lobby-title = { $game } · лобби, { $joined } из { $seats }
lobby-host = 👑 { $name } (хост)
lobby-seat = • { $name }
lobby-awaits = Ждём:
lobby-pace = Темп: { $pace }.
lobby-pace-auto = Темп: быстрый, если людей несколько; в одиночку — без таймера.
lobby-open = Нажмите «Войти», чтобы занять место. Хост может начать сразу: пустые места займёт ИИ.
lobby-is-locked = 🔒 Лобби закрыто. Хост может начать сразу: пустые места займёт ИИ.
lobby-invited = Игра начнётся, когда приглашённые нажмут «Войти».
lobby-ready = Все места заняты. Хост может начинать.
lobby-countdown = ⏳ Игра начнётся сама
lobby-within = в течение { $count } с
waiting-room = Место ваше. Когда партия начнётся, здесь будет ваш экран, который никто больше не видит.
no-lobby = Здесь нет открытого для вас лобби этой игры. Открыть своё: /{ $game }
no-lobby-to-set = Вы не в лобби этой игры. Открыть его: /{ $game }
game-settings = ⚙️ Настройки
menu-in-direct = Это меню только для ваших глаз, поэтому оно в личном чате.
open-menu = Открыть
pace-live = быстрый, с таймером на каждый ход
pace-slow = медленный, сутки на ход
pace-free = без таймера
pace-live-button = Быстрый
pace-slow-button = Медленный
pace-free-button = Без таймера
join = Войти
leave = Выйти
start = Начать
lock = 🔒 Закрыть
unlock = 🔓 Открыть всем
remove = Убрать: { $name }
ai = ИИ
ai-easy = Лёгкий ИИ
ai-normal = Обычный ИИ
ai-hard = Сильный ИИ
player-numbered = Игрок { $number }
joined = Место ваше.
already-opened = Вы только что открыли партию, она уже появляется.
already-joined = У вас здесь уже есть место.
not-joined = Вас нет в этом лобби.
lobby-gone = Это лобби уже начало игру или закрылось. Открытые есть в /join.
lobby-elsewhere = Это лобби в другом чате.
lobby-reserved = Это место ждёт другого игрока. Свою партию можно начать через /play.
lobby-locked = Хост закрыл это лобби.
lobby-full = Все места заняты.
lobby-changed = Лобби успело измениться. Взгляните на него ещё раз.
host-only = Это может только хост.
too-many-matches = У вас уже предельное число незаконченных партий: { $count }. Доиграйте одну или выйдите: /leave.
you-are-busy = Вы уже в быстрой партии, а она может быть только одна. Доиграйте её или выйдите: /leave.
player-is-busy = { $name } сейчас в другой быстрой партии. Подождите или выберите темп медленнее.
cannot-start = С настройками этого сервера партию не начать: { $cause }
challenge-self = Себя вызвать нельзя, зато ИИ всегда готов: /play.
challenge-bot = Другие боты не играют, а вот мой ИИ — да: /play.
challenge-in-direct = Вызывайте соперника в чате, где он тоже есть.
no-such-player = Здесь нет такого игрока: { $name }
closed-idle-lobby = Лобби закрылось после 10 минут тишины. Новое можно открыть через /play.
closed-everyone-left = Все вышли. Новую партию можно начать через /play.
closed-abandoned = Партия закрылась: 7 дней никто не играл.

## Parties

party-none = Вы не в отряде. Чтобы собрать его, наберите /party invite и назовите игрока.
party-title = В отряде: { $count }
party-leader = 👑 { $name } (лидер)
party-how = Когда лидер открывает лобби или входит в него, места получают все. После /party идёт invite, accept, leave, kick или lead.
party-invitation = { $name } зовёт вас в отряд, чтобы садиться за игру вместе. Приглашение действует { $minutes } мин.
party-accept = Принять
party-joined = { $name } теперь в отряде.
party-left = { $name } больше не в отряде.
party-new-lead = { $name } теперь лидер.
party-now = Участников: { $count }, лидер — { $name }.
party-ended = На этом отряд распущен.
party-yourself = Назовите кого-нибудь, кроме себя.
party-in-direct = Приглашайте игрока в чате, где он тоже есть.
party-has-them = Этот игрок уже в вашем отряде.
party-lacks-them = Этого игрока нет в вашем отряде.
party-full = Отряд полон: больше { $count } не вмещает ни одна игра.
party-leader-only = Это может только лидер отряда.
party-no-invitation = Такого приглашения у вас нет. Возможно, оно истекло или было не для вас.
party-leave-first = Вы уже в отряде. Сначала отправьте /party leave.
party-changed = Отряд только что изменился. Попробуйте ещё раз.
party-no-room = Отряд не помещается: вас { $count }, а мест { $free }. Место не занял никто.
party-not-here = Игрока { $name } из вашего отряда я здесь не видел, поэтому место не занял никто. Хватит любой его команды в этом чате.
party-member-swamped = У игрока { $name } из вашего отряда слишком много незаконченных партий, поэтому место не занял никто.

## Matches

turn-of = Ходит { $names }
your-turn = Ваш ход
paused = Пауза, пока кто-нибудь не вернётся
clock-seconds = { $count } с на ход
clock-hours = { $count } ч на ход
seat-held = За игрока { $name } ходит ИИ; любое нажатие вернёт место.
seat-left = { $name } больше не играет; ходит ИИ.
rules = Правила
pause = ⏸ Пауза
im-back = Я здесь
continue-direct = Продолжить в личном чате
my-view = Мой экран
away-thread = { $players } играют в ветке. Итог появится здесь.
away-direct = Чтобы не тормозить этот чат, партия идёт в личных: { $players }. Итог появится здесь.
move-made = Ход принят.
stale-button = Эта кнопка от прошлого хода, ничего не изменилось. Если поле застыло, отправьте /board.
not-your-turn = Сейчас не ваш ход.
not-your-match = Вас нет в этой партии. Свою можно начать через /play.
not-started = Эта партия ещё не началась.
not-over = Эта партия ещё не закончена.
match-over = Эта партия закончена. Новую можно начать через /play.
you-left = Вы вышли из этой партии.
welcome-back = С возвращением! Место снова ваше.
no-such-match = Такой партии я не знаю. Новую можно начать через /play.
no-match-here = Здесь нет партии. Начать можно через /play.
no-match-to-move = У вас нет идущей партии в этой игре. Открыть её: /{ $game }
which-match = У вас несколько партий в других чатах. Сначала продолжите одну здесь через /play.
several-matches = Здесь вашего хода ждут несколько партий. Пользуйтесь кнопками под нужным полем.
match-elsewhere = Эта партия идёт в другом чате. Отправьте /board там или в личном чате со мной.
set-aside = В этой партии произошёл сбой, и она отложена. Никому она не засчитана. Новую можно начать через /play.
nothing-to-leave = Вас нет ни в лобби, ни в партии.
leave-question = { $count ->
        [1] Выйти из этой партии?
       *[other] Из какой партии выйти?
    }
leave-warning = Выход из идущей партии считается поражением.
leave-confirm = Выйти
stay = Остаться
left = Вы вышли из партии.
notice-nudge = ваш ход, и половина времени уже прошла.
notice-missed = время вышло, и этот ход сделал ИИ. Пропустите и следующий — он займёт ваше место до первого нажатия.
notice-missed-holding = время вышло, и вы просто держали оборону. Пропустите ещё ход — и ИИ займёт ваше место, пока вы не нажмёте кнопку.
notice-held = вы пропустили два хода, и ваше место занял ИИ. Любое нажатие вернёт его.
notice-unreachable = я не могу написать вам лично. Нажмите кнопку ниже и «Запустить», чтобы получить своё поле.
notice-view-lapsed = без нажатия я не могу обновить ваш экран. Нажмите кнопку ниже, чтобы получить новый.
you-are-out = Для вас эта партия окончена. Можно досмотреть её до конца.
favour-question = Администратору это бесплатно, но партия станет особой и больше никому не принесёт наград. Заплатить как игрок: /{ $favour } paid
favour-free = Сделать бесплатно
favour-granted = Готово. Теперь это особая партия, наград в ней больше не будет.

## Results

result-winners = 🏆 { $count ->
        [1] Побеждает
       *[other] Побеждают
    } { $names }
result-draw = Ничья
result-record = { $name }: { $won } { $won ->
        [one] победа
        [few] победы
       *[many] побед
    } из { $played }
result-custom = Особые правила: партия засчитана только на этом сервере.
daily-ranked = 📅 Забег дня, один на всех. Это ваша единственная зачётная попытка.
daily-practice = 📅 Снова забег дня. В зачёт идёт только первая попытка.
rematch = Реванш
all-games = Все игры
rematch-running = Реванш уже идёт. Показать его: /board
rematch-at-home = Реванш ждёт в чате, где началась эта партия.

## Admins

admin-only = Это может только администратор сервера. Свой язык можно выбрать в /language.
admin-in-direct = Настройки относятся к серверу или группе: вызовите /admin там.
admin-usage = Не понимаю здесь «{ $word }». После /admin идёт get, set, reset, check или ничего.
admin-title = Настройки сервера
admin-how = Нажмите на настройку или наберите /admin set ключ значение. Партия сохраняет настройки, с которыми началась.
admin-check = Проверить права
all-settings = Все настройки
reset = Сбросить
on = Вкл
off = Выкл
values-whole = целое число от { $min } до { $max }
setting-values = Допустимо: { $allowed }. По умолчанию: { $default }. Изменить: /admin set { $key } значение
setting-language = Язык сообщений для всего чата.
setting-threads = В Discord заводить отдельную ветку для каждой партии, где людей несколько.
wrong-key = Настройки «{ $key }» нет. Может быть, { $nearest }?
wrong-value = «{ $value }» не подходит для { $key }. Допустимо: { $allowed }.
permissions-fine = Здесь у меня есть все нужные права.
permissions-lacking = Чтобы вести здесь партии, мне нужны права, которые может дать администратор: { $names }.
permission-view-channel = «Просматривать каналы»
permission-send-messages = «Отправлять сообщения»
permission-send-in-threads = «Отправлять сообщения в ветках»
permission-attach-files = «Прикреплять файлы»
permission-send-photos = «Отправлять фото»

## The playground's page

page-channel = # канал
page-direct = Личный
page-player = Играть за
page-admin = админ
page-prompt = Команды: /
page-send = Отправить
page-only-you = видно только вам
page-empty = Этот чат работает как настоящие. Переключайте игрока сверху, чтобы играть за все стороны.
page-offline = Бот не отвечает. Он ещё запущен?
page-play = Играть

## The bestiary

bestiary-title = Бестиарий
bestiary-met = Известно существ: { $met } из { $all }. Чем больше убийств, тем полнее страница.
bestiary-page = Бестиарий, страница { $number } из { $all }
bestiary-contents = Оглавление
bestiary-unknown = В вашем бестиарии нет «{ $word }». Назовите известное вам имя или страницу от 1 до { $pages }.
