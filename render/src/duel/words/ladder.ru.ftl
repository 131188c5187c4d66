## Rivals

ladder-title = Лестница соперников
rival-full-name = { $name }, { $title }
rival-subtitle = { $title } · ИИ
rival-strength = Уровень { $level } · здоровье { $health }
rival-pay = За каждую звезду один раз: { $experience } опыта и { $gold } золота.

## House rules, which bind both mages

house-keen_edge = Атакующие руны бьют на { $power } сильнее.
house-wellspring = Ряды крови, луны и тени дают на { $power } энергии больше.
house-wild_growth = Элементали выпадают на { $power }% чаще.
house-quickening = Обмен, собравший 4 в ряд, даёт ещё ход.
house-blunt = Атакующие руны не бьют.
house-famine = Исцеляющие руны не лечат.
house-crooked = Руны можно менять по диагонали.
house-tide = Каждый раунд руны падают в новую сторону.
house-frost = Столбцы A и F замерзают по очереди.
house-taboo = Руна раунда ({ $runes }) обжигает вас на { $power }.
house-favour = Руна раунда ({ $runes }) карает врага на { $power }.
house-embers = Ряд в двух горящих строках обжигает вас на { $power }. Каждый раунд огонь сдвигается.
house-pyre = Ряд в двух горящих столбцах обжигает вас на { $power }. Каждый раунд огонь сдвигается.
house-vortex = Ряд в горящей четверти поля обжигает вас на { $power }. Каждый раунд она новая.
house-rift = Вас на { $power } обжигает ряд то в средних строках, то в средних столбцах.
house-altar = Ряд в светящемся углу карает врага на { $power }. Каждый раунд угол новый.
house-grain = В нечётные раунды вас на { $power } обжигают горизонтали, в чётные — вертикали.
house-brittle = Ровно 3 атакующие руны обжигают вас на { $power }.
house-monotony = Руна вашего прошлого обмена обжигает вас на { $power }.
house-envy = Руна, которую только что собрал враг, обжигает вас на { $power }.
house-echo = Руна, которую только что собрал враг, карает его на { $power }.
house-hunger = Энергия, которой у вас меньше всего, карает врага на { $power }.
house-hubris = Пока у вас больше здоровья, атакующие руны обжигают вас на { $power }.
house-tithe = Атакующие руны обжигают вас на { $power }, если до этого вы не собрали кровь.

## The ribbon over the board

plate-keen_edge = атака: +{ $power } к урону
plate-wellspring = ряды энергии: +{ $power }
plate-wild_growth = больше элементалей
plate-blunt = атака не бьёт
plate-famine = исцеление не лечит
plate-frost = A и F замерзают
subject-rows = строки { $span }
subject-columns = столбцы { $span }
subject-corner = угол { $span }
subject-across = горизонтали ↔
subject-upright = вертикали ↕
subject-length = { $length } в ряд
ruling-burn = вам −{ $amount }
ruling-smite = врагу −{ $amount }

## Stars

star-win = Победить
feat-rounds = Победить не позже { $count }-го раунда
feat-health = Победить, сохранив { $count } здоровья
feat-cascades = Вызвать за один ход { $count ->
    [one] { $count } каскад
    [few] { $count } каскада
   *[many] { $count } каскадов
} и победить
feat-blow = Нанести { $count } урона за один обмен или умение и победить
feat-casts = Применить { $count ->
    [one] { $count } умение
    [few] { $count } умения
   *[many] { $count } умений
} и победить
feat-few-casts = { $count ->
    [0] Победить без умений
    [one] Победить, применив не больше { $count } умения
   *[many] Победить, применив не больше { $count } умений
}
feat-extra-turns = Получить { $count ->
    [one] { $count } лишний ход
    [few] { $count } лишних хода
   *[many] { $count } лишних ходов
} и победить
feat-few-burns = { $count ->
    [0] Победить, ни разу не обжёгшись
    [one] Победить, получив не больше { $count } ожога
   *[many] Победить, получив не больше { $count } ожогов
}
feat-smites = Покарать врага { $count ->
    [few] { $count } раза
   *[many] { $count } раз
} и победить
