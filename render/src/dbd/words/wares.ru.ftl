## Killers

killer-stalker = Ловчий
does-stalker = Ни особой силы, ни слабостей: только клинок и терпение.
gist-stalker = Без особой силы: только клинок и терпение.
counter-stalker = Держитесь крепких петель и не повторяйтесь.
tip-stalker = Выпад достаёт бегущего только в красной зоне.
killer-poacher = Браконьер
does-poacher = Прячет силки, до { $n } сразу. Силок у петли ранит при прыжке и у паллеты, а у генератора ранит и держит { $cooldown } с.
gist-poacher = Прячет силки у окон, паллет и генераторов.
counter-poacher = В петле может быть силок. Финт разрядит его, а осторожный шаг снимет.
tip-poacher = Силок у петли сработает на прыжок и на паллету.
killer-phantom = Призрак
does-phantom = Между погонями невидим: нет сердцебиения, скорость { $percent }%. От невидимого петля не спасёт, но на появление уходит { $seconds } с.
gist-phantom = Невидим и не слышен, но перед ударом должен появиться.
counter-phantom = Он появляется вплотную, и петля не поможет. От морока спасают бег и фонарик.
tip-phantom = Морок съедает отрыв, и в следующем раунде петля не поможет.
killer-hurler = Топорница
does-hurler = Мечет топоры с { $metres } м и дальше, носит их по { $n }. Запас — у ворот и в подвале. Дальность выпада { $percent }%.
gist-hurler = Мечет топоры издалека, но их запас невелик.
counter-hurler = Окно и паллета остановят топор. Выпад у неё короткий.
tip-hurler = Бросок бьёт по бегу и финту издалека, но не сквозь окно.

## Add-ons

add-on-gauze = Бинт
does-gauze = Зарядов у аптечки: +{ $n }.
add-on-battery = Батарейка
does-battery = Фонарик слепит на { $seconds } с дольше.
add-on-spare_parts = Запчасти
does-spare_parts = +{ $percent } к шансу в проверках, пока инструменты при вас.
add-on-lockpick = Отмычка
does-lockpick = +{ $percent } к шансу сорваться с крюка, пока ключ при вас.
add-on-chalk = Мел
does-chalk = Отмечает на карте тропки: бег в погоне даёт ещё { $metres } м.
add-on-long_blade = Длинный клинок
does-long_blade = Выпад достаёт на { $metres } м дальше.
add-on-spare_wire = Моток проволоки
does-spare_wire = Силков сразу: +{ $n }.
add-on-rusty_teeth = Ржавые зубья
does-rusty_teeth = Силок у генератора держит на { $seconds } с дольше.
add-on-muffled_bell = Немой колокол
does-muffled_bell = На появление уходит { $percent }% времени.
add-on-grave_dust = Могильный прах
does-grave_dust = Между погонями ваша скорость { $percent }% от обычной.
add-on-bandolier = Перевязь
does-bandolier = Топоров за поясом: +{ $n }.
add-on-light_hafts = Лёгкие топорища
does-light_hafts = Дальность вашего выпада { $percent }% от прежней.

## Outfits

outfit-straw_hat = Соломенная шляпа
outfit-bandana = Бандана
outfit-top_hat = Цилиндр
outfit-witch_hat = Ведьмин колпак
outfit-horns = Рогатый шлем
outfit-pumpkin = Тыква
outfit-halo = Нимб
outfit-crown = Корона
