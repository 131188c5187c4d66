## Reaver

skill-blood_lance = Копьё крови
does-blood_lance = Наносит { $power } урона.

skill-bloodlust = Жажда крови
does-bloodlust = Собирая руны крови, вы ещё и наносите { $power } урона.

skill-open_wound = Рваная рана
does-open_wound = На { turns }: враг теряет { $power } здоровья в конце своего хода.

skill-execution = Казнь
does-execution = Наносит { $power } урона, а если у врага не больше трети здоровья — вдвое больше.

skill-reaping = Жатва
does-reaping = Забирает строку, где больше всего атакующих рун.

skill-cleave = Рассечение
does-cleave = Забирает столбец, где больше всего атакующих рун.

skill-shrapnel = Осколки
does-shrapnel = Ваши ряды атаки забирают ещё до { $power ->
    [one] { $power } атакующей руны
   *[other] { $power } атакующих рун
} по соседству, даже наискось.

skill-red_harvest = Алый урожай
does-red_harvest = Забирает до { $power ->
    [one] { $power } атакующей руны
   *[other] { $power } атакующих рун
}, начиная сверху.

skill-war_paint = Боевой раскрас
does-war_paint = Превращает исцеляющие руны в атакующие (не больше { $power }): сперва те, что рядом с атакующими.

skill-crooked_blade = Кривой клинок
does-crooked_blade = Позволяет менять руны по диагонали на { turns }, считая этот.

skill-berserk = Берсерк
does-berserk = +{ $power }% к ярости (шансу двойного урона), пока здоровья не больше половины.

skill-rampage = Натиск
does-rampage = Даёт ещё один ход после этого.

## Warden

skill-frost_seal = Ледяная печать
does-frost_seal = Сковывает до { $power ->
    [one] { $power } атакующей руны
   *[other] { $power } атакующих рун
}, начиная сверху, на { turns }, и для вас тоже.

skill-frostbite = Обморожение
does-frostbite = Когда вы сковываете руны, враг теряет { $power } здоровья.

skill-deep_freeze = Лютый мороз
does-deep_freeze = Сковывает на { turns } до { $power ->
    [one] { $power } руны
   *[other] { $power } рун
} той энергии, которой у врага больше всего.

skill-shatter = Ледолом
does-shatter = Разбивает и забирает до { $power ->
    [one] { $power } скованной руны
   *[other] { $power } скованных рун
}, начиная сверху.

skill-last_vigil = Последний щит
does-last_vigil = +{ $power } к броне, пока здоровья не больше половины.

skill-stone_ward = Твердыня
does-stone_ward = +{ $power } к броне на { turns }.

skill-thorns = Шипы
does-thorns = Враг, чей удар вас ранит, теряет { $power } здоровья.

skill-absolution = Очищение
does-absolution = Даёт вам и живым союзникам +{ $power } здоровья и снимает проклятия.

skill-moonwell = Лунный колодец
does-moonwell = Делает исцеляющими до { $power ->
    [one] { $power } атакующей руны
   *[other] { $power } атакующих рун
}: сперва те, что рядом с исцеляющими.

skill-undertow = Прилив
does-undertow = Забирает верхний, левый или правый край — где больше атакующих рун. Руны падают к нему { turns }.

skill-consecration = Освящение
does-consecration = На { turns }: каждая собранная вами исцеляющая руна ещё и наносит { $power } урона.

skill-full_moon = Полнолуние
does-full_moon = Забирает до { $power ->
    [one] { $power } руны
   *[other] { $power } рун
}: сперва исцеляющие, затем руны луны.

## Occultist

skill-hush = Безмолвие
does-hush = Лишает врага умений на { turns }.

skill-siphon = Похищение
does-siphon = Крадёт до { $power } энергии — той, которой у врага больше всего.

skill-blight = Порча
does-blight = На { turns }: исцеляющие руны не лечат врага, а отнимают по { $power } здоровья.

skill-witch_mark = Метка ведьмы
does-witch_mark = Враг, который целится в вас, теряет { $power } здоровья за каждое применённое умение.

skill-wild_pact = Договор стихий
does-wild_pact = Каждый собранный элементаль даёт +{ $power } к каждой энергии.

skill-wild_seed = Семя стихий
does-wild_seed = Создаёт { $power ->
    [one] { $power } элементаля
    [few] { $power } элементалей
   *[many] { $power } элементалей
} там, где рядом больше всего атакующих рун.

skill-omen = Знамение
does-omen = +{ $power }% к шансу, что новая руна в ваш ход окажется элементалем.

skill-wildfire = Дикий огонь
does-wildfire = Взрывает до { $power ->
    [one] { $power } элементаля
   *[other] { $power } элементалей
}, начиная сверху. Вы забираете каждого и четыре руны рядом с ним.

skill-sleight = Ловкость рук
does-sleight = В этот ход можно один раз поменять руны, не собрав ряда, и сделать ещё ход.

skill-eclipse = Затмение
does-eclipse = Обращает в тень до { $power ->
    [one] { $power } руны
   *[other] { $power } рун
} луны: сперва те, что рядом с рунами тени.

skill-leech = Пиявка
does-leech = Собирая руны тени, вы забираете у врага { $power } здоровья себе.

skill-doom = Рок
does-doom = Враг теряет { $power } здоровья, когда сделает ещё { turns }.

## What a lasting effect does to its bearer

charm-hush = без умений
charm-open_wound = −{ $power } здоровья за ход
charm-crooked_blade = обмен по диагонали
charm-stone_ward = +{ $power } к броне
charm-consecration = исцеляющие руны бьют на { $power }
charm-blight = исцеляющие руны отнимают по { $power } здоровья
charm-sleight = свободный обмен
charm-doom = в конце −{ $power } здоровья
