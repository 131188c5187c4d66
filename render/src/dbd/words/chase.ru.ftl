## The last round

versus = против
guess-survivor-survivor = Вы угадали!
guess-survivor-killer = Жертва вас перехитрила.
guess-killer-survivor = Киллер угадал ваш ход!
guess-killer-killer = Вы угадали!
guess-neither = Никто не угадал.
guess-run-down = Всё решила скорость.
twist-stunned = Паллета оглушает киллера!
twist-blinded = Луч слепит киллера!
twist-dodged = Рывок спасает от удара!
twist-fell-short = Выпад не достаёт.
twist-winded = Одышка не даёт оторваться.
twist-grabbed = Слишком близко: выпад достаёт в прыжке!
twist-too-long = Такую длинную петлю не срезать.
twist-too-short = У слабой петли финту не верят.
twist-trapped = Срабатывает спрятанный силок!
twist-uncovered = Финт разряжает силок.
twist-struck = Топор попадает в цель!
twist-deflected = Топор вонзается в дерево!
twist-crept = Киллер подкрадывается невидимым.
sum-before = было
term-guess = догадка
term-loop = петля
term-stun = шок
term-stun-and-pallet = шок и паллета
term-light = свет
term-miss = промах
term-vault = прыжок
term-delay = помеха
term-sprint = спринт
term-hatchet = топор
term-unseen = морок
term-speed = темп
term-bloodlust = жажда крови
hit-and-new-gap = удар, затем снова { $n } м

## The round to come

chase-opens = Оба выбирают втайне. В таблице — чем кончится каждая пара ходов.
ruler-hit = удар
ending-hit = УДАР
ending-away = уход
ending-out = побег
table-corner = Исход
against = Против ходов { $n }:
window-left = окно, прыжков: { $n }
window-blocked = окно забито
pallet-gone = паллета сломана
no-loop = открытое место
no-loop-note = Без окна и паллеты выжившему остаётся только бежать.
unseen = морок: петля не спасёт
too-long = петлю не срезать
too-short = финту не поверят
sprint-ready = спринт готов
sprint-spent = одышка
favours = Любимый ход: { $n }.
so-far = Уже было: { $n }.
no-habits = Повадки соперника пока неизвестны.

## Wagers

check-now = Проверка навыка!
terms-commit = Рискнуть: шанс { $odds }% на +{ $gain }%. Промах — минус { $loss }% и грохот.
terms-ease-off = Сбавить темп: без риска, но минус { $n } с.
terms-slip = Сорваться: шанс { $odds }%. Промах отнимет у вас { $n } с.
terms-life = Сорваться: шанс { $odds }%. Промах — смерть.
terms-hold-on = Держаться: без риска ждать помощи.
causes = Шанс: { $n }.
cause-injury = { $n } рана
cause-fear = { $n } страх
cause-help = { $n } бонус
hook-title = Стадия крюка { $stage }: осталось { $n } с
hook-question = Ждать помощи или рискнуть?
help-is-coming = { $name } идёт на помощь.
help-may-come = Прийти пока никто не обещал. Свободных союзников: { $n }.

## A down

fall-question-survivor = Вырываться или беречь силы?
fall-question-killer = На какой крюк? Или оставьте лежать.
nearest-hook =
    { $n ->
        [0] Крюк стоит прямо здесь.
       *[other] До ближайшего известного вам крюка { $n } с.
    }
terms-wiggle = Вырываться: свобода через { $free } с, а у крюка киллер потеряет { $delay } с.
terms-limp = Беречь силы: +{ $n }% к шансу сорваться с крюка.
terms-limp-last = Беречь силы незачем: следующий крюк убьёт сразу.
grip-note = Если жертва будет вырываться, то освободится через { $n } с.

## Moments

moment-downed = { $name } на земле
moment-downed-you = Вы на земле
moment-hooked = На крюке: { $name }
moment-sacrificed = Жертва: { $name }
moment-saved = Спасение: { $name }
moment-saved-you = Вы спасены
moment-snared = В силке: { $name }
moment-snared-you = Вы в силке
moment-away = { $name } уходит от погони
moment-away-you = Вы оторвались
