## Passives and skills. A test holds the few numbers that are spelt out to the content's.

passive-jor = Пассивно: каждое убийство восстанавливает { $heal }% здоровья.
passive-brawler = Пассивно: каждое убийство даёт щит на { $shield } урона и +{ $damage } к урону на { turns }. С уровнем — больше.
passive-reaver = Пассивно: криты вызывают кровотечение, { $bleed }% урона за ход, на { turns }. Урон по кровоточащим врагам лечит вас на { $thirst }%.
does-evade = на { turns } даёт шанс { $power }% уйти от удара.
does-stagger =
    каждый третий удар оглушает на { $power } { $power ->
        [one] ход
        [few] хода
       *[many] ходов
    }. Действует { turns }.
does-snare = { $damage } маг. урона всем вокруг. Их приёмы сорваны, и они не сойдут с места { turns }.
does-rush = +{ $power } к скорости и +{ $damage } к урону на { turns }.
does-whirl = срывает приёмы врагов рядом. Ещё { turns } урон по вам ниже на { $power }%, а вместо атак — { $damage } маг. урона всем вокруг.
does-rhythm = каждый пятый ход атака критическая. Примените, чтобы вылечиться на { $power }% урона от критов за { turns }.
does-vault = перескочите врага, а вторым нажатием бросьте его на { $damage } урона. Удар о преграду — крит и оглушение на { turns }.
does-rage = на { turns } удваивает урон и шанс крита, но вдвое снижает всю броню. Можно прервать.
does-dash =
    { $power } { $power ->
        [one] мгновенный рывок
        [few] мгновенных рывка
       *[many] мгновенных рывков
    }, каждый — { $damage } урона всем рядом и крит врагу впереди. Кто стоит вплотную на пути, получает половину и оглушение.
does-rend = бросок на { $damage } урона. Ещё { turns } враг замедлен и теряет от кровотечения по { $power }% этого урона.
does-howl = враги вокруг разбегаются в страхе на { turns }, а вы получаете щит на { $power }% здоровья.
does-execute = только по героям, { $damage } чистого урона и ещё { $power }% их потерянного здоровья. Убийство сбрасывает перезарядку.
costs = { $mana } маны, перезарядка { turns }.
needs-level = Нужен { $n }-й уровень.

## What a rank changes. $n is such as "3→4".

next-rank = Следующий ранг: { $n }.
change-damage = урон { $n }
change-turns = длительность { $n }
change-cooldown = перезарядка { $n }
change-mana = мана { $n }
change-dodge = уклонение { $n }%
change-stun = оглушение { $n }
change-speed = скорость { $n }
change-guard = защита { $n }%
change-heal = лечение { $n }%
change-dashes = рывки { $n }
change-bleed = кровотечение { $n }%
change-shield = щит { $n }%
change-bonus = добавка { $n }%

## The hero's sheet

sheet = { $kit }, уровень { $level }, { $gold } золота. Сборка: { $build }.
sheet-experience = Опыт: { $n }/{ $cost }.
sheet-regen = { $n } за 10 ходов
sheet-armour = { $n }, гасит { $blocked }%
sheet-bonus = база { $n } { $bonus }
sheet-growth = +{ $n } за уровень
sheet-items = Предметы: { $n }.
sheet-lasting = От событий: { $n }.
next-talent = Следующий талант — на { $n }-м уровне.
sheet-no-items = Предметов пока нет. Лавка открыта на любой лестнице.
