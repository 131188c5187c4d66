twist-favourite = Фаворит
twist-chain = Цепочка
twist-haul = Богатый улов
twist-gilded = Золотые клетки
twist-avalanche = Лавина
twist-wilds = День элементалей
twist-rainbow = Радуга
rule-favourite = Сегодня руны одного вида стоят 40, а не 10: { $rune }.
rule-chain = Собирайте один вид ход за ходом: ×2, ×3 и так до ×5.
rule-haul = Каждая руна сверх трёх, собранных разом, даёт ещё 60, а не 20.
rule-gilded = Руна, собранная на золотой клетке, даёт ещё 60.
rule-avalanche = Очки за каскады: ×3, ×5, ×7 и так далее.
rule-wilds = Падают элементали: они подходят к любому ряду.
rule-rainbow = Соберите своими ходами все пять видов и получите 300. Каскады не в счёт.
state-chain = Цепочка сейчас: { $state }
state-gilded = Сейчас золотые: { $state }
state-rainbow = Радуге не хватает: { $state }
par = Норма { $par }
share = { $percent }% нормы
opening = Руны над полем упадут следующими.
progress = Очки: { $score }, норма: { $par } · { $left ->
        [one] остался { $left } ход
        [few] осталось { $left } хода
       *[other] осталось { $left } ходов
    }
finished = Очки: { $score }, норма: { $par } { $stars }
made-par = Норма выполнена!
missed-star = { $stars ->
        [0] До первой звезды не хватило очков: { $points }. Больше всего их дают каскады.
       *[other] До следующей звезды не хватило очков: { $points }.
    }
cascade = каскад { $runes }
bonus = радуга { $points }
redealt = Ходов не осталось, поэтому упало новое поле.
legend = { $letters }. Строки со знаком ↓ упадут следующими, сначала нижняя.
solution-title = { $twist }: лучшее решение
