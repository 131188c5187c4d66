## Classes

class-reaver = Жнец
class-warden = Страж
class-occultist = Оккультист
about-reaver = Срывает руны с поля и бьёт наотмашь.
about-warden = Замораживает поле, берёт измором и обращает исцеление в оружие.
about-occultist = Проклинает, крадёт энергию и повелевает элементалями.

## Stats

stat-health = Здоровье
stat-damage = Урон
stat-healing = Исцеление
stat-blood_gain = Приток крови
stat-moon_gain = Приток луны
stat-shade_gain = Приток тени
stat-armour = Броня
stat-rage = Ярость
stat-luck = Удача
stat-block = Блок

about-health = в начале дуэли
about-damage = прибавка к атаке
about-healing = прибавка к лечению
about-blood_gain = прибавка к ряду крови
about-moon_gain = прибавка к ряду луны
about-shade_gain = прибавка к ряду тени
about-armour = ослабляет каждый удар
about-rage = шанс двойного урона
about-luck = шанс ещё одного хода
about-block = шанс отразить удар

## Why a change is turned down

points = { $points ->
    [one] { $points } очко мастерства
    [few] { $points } очка мастерства
   *[many] { $points } очков мастерства
}

denial-unknown = Такого умения нет.
denial-maxed = Это уже высший ранг.
denial-stale = Это уже сделано или устарело. Это нажатие ничего не потратило.
denial-requires = Сначала откройте умение «{ $skill }».
denial-mastery = Нужно ещё { points }.
denial-gold = Нужно ещё { $gold } золота.
denial-not-learned = Сначала откройте это умение.
denial-equipped = Это умение уже в вашем наборе.
denial-not-equipped = Этого умения нет в вашем наборе.
denial-slots-full = Все ячейки для таких умений заняты. Сначала освободите одну.
denial-nothing-to-reset = Очки мастерства не потрачены, сбрасывать нечего.
denial-not-earned = Престиж доступен с { $level }-го уровня.

## The tree

level = Уровень { $level }
level-top = высший уровень
purse = Уровень { $level }, { $experience }. Очки мастерства: { $mastery }. Золото: { $gold }.
experience = опыт { $gathered }/{ $needed }
branch = Ветвь { $branch }: { $skills }.
rank-of = ранг { $rank }/{ $ranks }
node-equipped = в наборе
node-locked = закрыто
node-open = можно изучить
node-price = дальше: { points }
tree-hint = Умение открывается после всех, что выше на его ветви.
legend-rank = ранг
legend-price = цена в очках
unlock-for = Можно открыть за { points }.
next-rank = Ранг { $rank }: { $changes }
change-power = сила
change-cost = цена
change-duration = ходы
change-cooldown = перезарядка
loadout-actives = Активные умения
loadout-passives = Пассивные
loadout = Набор: { $skills }.

## The mage's sheet

prestige-rank = Престиж { $rank }
rating = Рейтинг { $rating } · { $duels ->
    [one] { $duels } дуэль
    [few] { $duels } дуэли
   *[many] { $duels } дуэлей
}
unrated = Пока без рейтинга
trained = ранг { $rank }/{ $ranks }
lesson = +{ $step } за { $gold } золота
stat-maxed = предел
prestige-open = уже доступен
prestige-closed = с { $level }-го уровня
prestige-terms = Уровень и дерево умений — заново. Золото, тренировки и рейтинг остаются.
prestige-frame = Рамка станет богаче.
prestige-health = +{ $health } здоровья навсегда.
