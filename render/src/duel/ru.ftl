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
energy-sigma = { $amount } сигма-энергии

## Skills

turns = { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}

skill-blood-lance = Копьё крови
skill-frost-seal = Ледяная печать
skill-hush = Безмолвие
skill-reaping = Жатва
skill-last-vigil = Последний щит
skill-wild-pact = Договор стихий

does-blood-lance = Наносит { $power } урона.
does-frost-seal = Сковывает до { $power ->
    [one] { $power } атакующей руны
   *[other] { $power } атакующих рун
} на { turns }, и для вас тоже.
does-hush = Лишает врага умений на { turns }.
does-reaping = Забирает строку, где больше всего атакующих рун.
does-last-vigil = +{ $power } к броне, пока здоровья не больше половины.
does-wild-pact = Каждый собранный элементаль даёт +{ $power } к каждой энергии.

skill-cost = Цена — { $cost }.
skill-passive = Пассивное.
skill-cooldown = Перезарядка: { turns }.
skill-ends-turn = Завершает ход.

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
did-lock = { $runes ->
    [one] скована { $runes } руна
    [few] скованы { $runes } руны
   *[many] сковано { $runes } рун
}
did-silence = безмолвие на { turns }
reshuffled = Ходов не осталось: поле перемешано
fatigue = { $name }: усталость, −{ $amount } здоровья
resigned = { $name } сдаётся

## The state of the duel

unnamed = Маг { $number }
round = Раунд
to-move = Ходит { $name }
wins = Побеждает { $name }
over = Дуэль окончена
victory = ПОБЕДА
won-by-defeat = { $rounds ->
    [one] за { $rounds } раунд
    [few] за { $rounds } раунда
   *[many] за { $rounds } раундов
}
won-by-resignation = соперник сдаётся
first-move = Меняйте руны по стрелкам: нужно три в ряд

alt-round = Раунд { $round }
alt-rows = Ряды, от A до F:
alt-locked = Скованы на { turns }: { $cells }.
alt-swaps = Ходы: { $swaps }.
alt-ready = Готово: { $skills }.
health = здоровье { $health }/{ $max }
effects = Эффекты: { $effects }
skills = Умения: { $skills }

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
