## Talents keep to 20 characters, so that buttons hold them.

talent-riposte = Ответный выпад
talent-light_feet = Лёгкий шаг
talent-second_wind = Второе дыхание
talent-matador = Матадор
talent-pommel = Навершие
talent-opening = Брешь
talent-quick_hilt = Быстрая рука
talent-long_chain = Длинная цепь
talent-barbs = Зазубрины
talent-backwash = Откат волны
talent-boarding = Без пощады
talent-war_cry = Боевой клич
talent-reckoning = Расплата
talent-full_sail = Полный вперёд
talent-maelstrom = Водоворот
talent-wide_arms = Размах
talent-dizzy = Карусель
talent-grindstone = Жернова
talent-downbeat = Сильная доля
talent-deep_breath = Глубокий вдох
talent-haymaker = Оплеуха
talent-springboard = Трамплин
talent-hard_landing = Жёсткая посадка
talent-juggler = Жонглёр
talent-roar = Рёв
talent-bloodlust = Жажда крови
talent-tantrum = Припадок
talent-skittles = Кегли
talent-fourth_step = Четвёртый шаг
talent-red_trail = Красный след
talent-blur = Тень
talent-relentless = Без устали
talent-quick_throw = Бросок с ходу
talent-chain_axe = Топор на цепи
talent-gag = Кляп
talent-marked_meat = Метка
talent-blood_howl = Кровавый вой
talent-frozen_blood = Кровь стынет
talent-shockwave = Ударная волна
talent-headsman = Палач
talent-snap_verdict = Скорый суд
talent-trophy = Трофей

## What a talent changes. $n has its sign, and $id is the skill's.

takes-no-time = не тратит ход
change-of-reach = дальность { $n }
change-of-power =
    { $id ->
        [dash] число рывков
       *[other] сила
    } { $n }
change-of-damage = урон { $n }%
change-of-mana = расход маны { $n }%

## When a trigger goes off

when-cast = применив «{ $n }»
when-hit = попав умением «{ $n }»
when-crit = при крите
when-kill = при убийстве
when-dodge = уклонившись
when-stun = оглушив врага
when-interrupt = сорвав вражеский приём
when-wounded = раз за бой при низком здоровье
when-use =
    { $n ->
        [0] кнопка, раз за бой
       *[other] кнопка, раз за бой за { $n } маны
    }
during = под эффектом «{ $n }»

## What it then does

whom =
    { $reach ->
        [0] врага
        [1] всех рядом
       *[other] всех в радиусе { $reach }
    }
then-damage = бьёте { whom } на { $n }% атаки
then-stun = оглушаете { whom } на { turns }
then-slow = замедляете { whom } на { turns }
then-fear = пугаете { whom } на { turns }
then-root = сковываете { whom } на { turns }
then-silence = лишаете { whom } умений на { turns }
then-bleed = раните { whom } на { turns }, по { $n }% атаки за ход
then-burn = поджигаете { whom } на { turns }, по { $n }% атаки за ход
then-exposed = { turns } бьёте { whom } на { $n }% сильнее
then-weak = ослабляете { whom } на { $n }% на { turns }
then-push = отбрасываете { whom } на { $n } кл.
then-pull = притягиваете { whom }
then-shield = получаете щит в { $n }% здоровья на { turns }
then-evade = { turns } уходите от { $n }% ударов
then-fury = получаете +{ $n }% урона на { turns }
then-prolong = «{ $n }» длится на { turns } дольше
then-cleanse = снимаете вредные эффекты
then-heal = лечитесь на { $n }%
then-mana = возвращаете { $n }% маны
then-hurry = перезарядки короче на { turns }
then-reset = умение { $n } снова готово

## Feats

feat-regicide = Цареубийство
feat-weeded = Прополка
feat-shattered = Вдребезги
feat-quenched = Закалка
feat-grounded = Заземление
feat-massacre = Побоище
feat-pitfall = Гиблое место
feat-spoilsport = Не дождётесь
feat-meddler = Любопытный нос
feat-sleepless = Без сна
goal-slay = Убейте врага: { $n }.
goal-streak = Убейте врагов за один ход: { $n }.
goal-hazard-kills = Убейте врагов на опасных клетках: { $n }.
goal-interrupts = Сорвите вражеских приёмов: { $n }.
goal-events = Сделайте выбор в событиях: { $n }.
goal-unrested = Дойдите до глубины { $n } без отдыха.
opens = Открывает { $n }.

## Difficulties

difficulty-lean_packs = Тощий мешок
difficulty-bad_ground = Гиблая земля
difficulty-thin_purses = Пустые кошельки
difficulty-head_start = Фора
difficulty-champions = Элита
difficulty-short_tempers = Горячие головы
difficulty-cold_stairs = Холодные ступени
difficulty-thick_hides = Толстые шкуры
difficulty-full_watch = Усиленный караул
difficulty-all_hands = Свистать всех
rule-supplies = припасов меньше на { $n }.
rule-orc-levels = уровень орков выше на { $n }.
rule-gold = у врагов на { $n }% меньше золота.
rule-health = у врагов на { $n }% больше здоровья.
rule-heroes = на каждом { $n }-м этаже стражу ведёт герой.
rule-hazards = опасных клеток на этаже больше на { $n }.
rule-powers = приёмы врагов готовы на { turns } раньше.
rule-healing =
    { $n ->
        [100] новый этаж не лечит.
       *[other] новый этаж лечит на { $n }% слабее.
    }
rule-guards = стражей у спуска больше на { $n }.
rule-orc = у орков пополнение — { $n }.
