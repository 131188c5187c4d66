## Runes

rune-attack = атака
rune-heal = исцеление
rune-wild = элементаль
rune-blood = кровь
rune-moon = луна
rune-shade = тень

letter-attack = А
letter-heal = И
letter-wild = Э
letter-blood = К
letter-moon = Л
letter-shade = Т
legend = { $letters }; [ ] руна скована

energy-blood = { $amount } крови
energy-moon = { $amount } луны
energy-shade = { $amount } тени
energy-sigma = { $amount } любой энергии

## Skills

turns = { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}

skill-cost = Цена — { $cost }.
skill-passive = Пассивное.
skill-cooldown = Перезарядка: { turns }.
skill-ends-turn = Завершает ход.
fact-active = Активное
fact-passive = Пассивное
fact-cooldown = перезарядка { turns }
fact-duration = действует { turns }
fact-ends-turn = завершает ход

state-ready = готово
state-short = не хватает { $missing }
state-running = действует { turns }
state-cooling = через { turns }
state-blocked = безмолвие
state-passive = пассивное

## What happened. Nouns and the present tense, because the past tense has a gender.

did-damage = урон { $amount }
did-heal = +{ $amount } здоровья
did-rage = ярость
did-block = блок соперника
did-extra-turn = ещё ход
did-lucky-turn = удача: ещё ход
did-surge = всплеск энергии
did-waste = впустую
did-cascades = { $count ->
    [one] { $count } каскад
    [few] { $count } каскада
   *[many] { $count } каскадов
}
did-burn = ожог −{ $amount }
did-smite = кара { $amount }
did-fatigue = усталость −{ $amount }
did-reshuffle = перемешано
did-no-line = свободный обмен, без ряда
did-lock = { $runes ->
    [one] скована { $runes } руна
    [few] скованы { $runes } руны
   *[many] сковано { $runes } рун
}
did-silence = умения закрыты на { turns }
reshuffled = Ходов не осталось: поле перемешано
fatigue = { $name }: усталость, −{ $amount } здоровья
resigned = { $name } сдаётся
did-damage-to = урон { $amount } ({ $name })
did-harm = { $name } −{ $amount } здоровья
did-heal-ally = { $name } +{ $amount } здоровья
did-drain = кража: { $energy }
did-unlock = { $runes ->
    [one] разбита { $runes } руна
    [few] разбиты { $runes } руны
   *[many] разбито { $runes } рун
}
did-convert = превращение: { $rune } ×{ $runes }
did-gravity = { $rule } ещё { turns }
did-charm = действует { turns }
did-curse = проклятие на { turns }
did-cleanse = проклятия сняты
gravity-restored = Руны снова падают вниз
targeted = { $name }: новая цель — { $target }
fell = { $name } выбывает из боя
forfeited = { $name } выбывает: два пропуска подряд

## Moves, and why one is turned down

move-target = Цель: { $name }
move-pass = Пропуск хода
move-thaw = Оттепель

refusal-not-neighbours = Эти руны не соседние. Ход по-прежнему ваш.
refusal-locked = Руна { $cell } скована, её не сдвинуть.
refusal-no-line = Такой обмен не соберёт три в ряд. Ход по-прежнему ваш.
refusal-no-such-target = Целью может быть только враг, который ещё в бою.
refusal-same-target = Этот маг уже ваша цель.
refusal-no-pass = Пропустить ход можно только в рейтинговой дуэли.
refusal-other = Сейчас так нельзя.

## Changed rules of the board

rule-down = руны падают вниз
rule-up = руны падают вверх
rule-left = руны падают влево
rule-right = руны падают вправо
rule-diagonal = можно по диагонали
rule-free-swap = один любой обмен
rule-blight = исцеление ранит вас
rule-consecration = исцеление бьёт врага
rule-extra-turn = будет ещё ход
rules = Сейчас: { $rules }.

## Formats

format-single = 1 на 1
format-teams = 2 на 2
format-champion = Чемпион против всех
side-red = красные
side-blue = синие
out-fallen = вне боя
out-resigned = отказ от боя
aims-at = цель: { $name }
team-wins = Побеждают { $name }
victory-team = ПОБЕДИТЕЛИ

## The state of the duel

unnamed = Маг { $number }
round = Раунд
to-move = Ходит { $name }
you = ВЫ
your-move = Ваш ход
wins = Побеждает { $name }
victory = ПОБЕДИТЕЛЬ
won-by-defeat = { $rounds ->
    [one] за { $rounds } раунд
    [few] за { $rounds } раунда
   *[many] за { $rounds } раундов
}
won-by-resignation = соперник сдаётся
first-move = Меняйте руны по стрелкам: нужно три в ряд

alt-round = Раунд { $round }
alt-rows = Строки, от A до F:
alt-locked = Скованы на { turns }: { $cells }.
alt-swaps = Ходы: { $swaps }.
alt-ready = Готово: { $skills }.
health = здоровье { $health }/{ $max }
effects = Эффекты: { $effects }
skills = Умения: { $skills }
passives = Пассивные: { $passives }

## The help picture

help-title = Дуэль рун
help-attack = Наносит урон врагу
help-heal = Возвращает здоровье
help-wild = Заменяет любую руну
help-energy = Энергия для умений
help-swap = Меняйте соседние руны: нужно 3 в ряд
help-five = 5 в ряд: ещё один ход
help-skills = Сначала умения, потом обмен рун
help-ready = Готово
help-short = Мало энергии
help-running = Действует
help-cooling = Перезарядка
help-blocked = Безмолвие
help-passive = Пассивное

stats-invitation = Руны разложены, соперник ждёт.
