## Regions and their hazards

region-burrows = Гоблинские норы
region-grottoes = Грибные гроты
region-crystals = Хрустальные залы
region-furnace = Тлеющие недра
region-cisterns = Затопленные стоки
hazard-spikes = Шипы
hazard-spores = Споры
hazard-hum = Поющие кристаллы
hazard-coals = Угли
hazard-pool = Омуты
damage-a-turn = { $n } урона за ход

## The ways down

pick-way = Вниз ведут два пути
boss-below = Внизу ждёт { $n }
prize-hero = Герой
prize-hoard = Клад
prize-shrine = Святилище
prize-stranger = Незнакомец
prize-camp = Привал
prize-none = Лаз
promise-hero = Трудный бой за артефакт.
promise-hoard = { $n } золота и лишний страж.
promise-shrine = Дар на весь забег, но не даром.
promise-stranger = Кто-то хочет предложить сделку.
promise-camp = Можно подлечиться перед боем.
promise-none = Одни гоблины.
rest = Отдых · припасов: { $n }
rest-gives =
    Лечит { $health }% и занимает { $n } { $n ->
        [one] день
        [few] дня
       *[many] дней
    }.
orcs = Орки · уровень { $n }
odds-hopeless = Пока они вас убьют.
odds-poor = Скорее всего, вы проиграете.
odds-even = Шансы примерно равны.
odds-good = Они вам по силам.
orcs-grow =
    Их уровень растёт { $n ->
        [1] каждый день
       *[other] раз в { $n } дн.
    }, а этаж занимает день.

## Other choices

pick-talent = Выберите талант
pick-goal = Выберите следующий предмет
priced = { $item } · { $n } зол.
pick-artifact = Снять его будет нельзя, только обменять на другой.
pick-exchange = Чтобы надеть его, придётся навсегда отдать один из ваших.
boon = + Дар
curse = − Проклятие
worn = Ваш артефакт { $n }: { $name }

## What an event brings

gamble = { $n }%: { $win }. Иначе: { $lose }.
lucky = Повезло!
unlucky = Не повезло.
brings-gold = { $n } золота
brings-healing = +{ $n }% здоровья
brings-wound = −{ $n }% здоровья
brings-supplies =
    +{ $n } { $n ->
        [one] припас
        [few] припаса
       *[many] припасов
    }
takes-supplies =
    −{ $n } { $n ->
        [one] припас
        [few] припаса
       *[many] припасов
    }
takes-days =
    { $n ->
        [one] проходит
        [few] проходят
       *[many] проходит
    } { $n } { $n ->
        [one] день
        [few] дня
       *[many] дней
    }
brings-days =
    орки теряют { $n } { $n ->
        [one] день
        [few] дня
       *[many] дней
    }
brings-experience = +{ $n }% уровня
brings-artifact = новый артефакт
takes-artifact = минус первый артефакт
brings-lasting = { $n } до конца забега

## Events. A choice keeps to 20 characters, so that a button holds it.

event-campfire = Тёплое кострище
scene-campfire = Здесь ночевал прежний пленник. Времени хватит на что-то одно.
choice-sleep = Выспаться
choice-forage = Поискать еды
choice-drill = Потренироваться
event-hot_spring = Горячий источник
scene-hot_spring = Над водой пар, а на дне что-то блестит.
choice-soak = Окунуться
choice-linger = Остаться подольше
choice-dredge = Обшарить дно
event-cursed_spring = Проклятый родник
scene-cursed_spring = Из черепа течёт чёрная вода. Пахнет долгой жизнью.
choice-drink = Выпить
choice-bottle = Набрать флягу
event-blood_altar = Кровавый алтарь
scene-blood_altar = В камне выбит желобок, и он давно пересох.
choice-bleed = Дать крови
choice-offer_relic = Отдать артефакт
event-old_anvil = Старая наковальня
scene-old_anvil = За горсть монет угля хватит на одну работу.
choice-hone = Наточить оружие
choice-rivet = Подлатать броню
event-golden_idol = Золотой идол
scene-golden_idol = Он стоит на плите, и это явно ловушка.
choice-snatch = Схватить
choice-kneel = Помолиться
event-sand_clock = Огромные часы
scene-sand_clock = Песочные, высотой с мачту. Крутятся в обе стороны.
choice-turn_back = Крутить назад
choice-turn_on = Крутить вперёд
event-hero_grave = Могила пленника
scene-hero_grave = Он дошёл досюда и похоронен со своей добычей.
choice-dig = Раскопать
choice-mourn = Прочесть надпись
event-moon_well = Лунный колодец
scene-moon_well = В нём отражается луна — на такой-то глубине.
choice-gaze = Вглядеться
choice-wish = Загадать желание
event-captive = Пленник в цепях
scene-captive = Ваш учитель фехтования. А ещё он знает, где орки держат ром.
choice-break_chain = Разорвать цепи
choice-buy_key = Оплатить диверсию
event-dice = Гоблинские кости
scene-dice = У него три кубика и очень честное лицо.
choice-bet_gold = Поставить золото
choice-bet_blood = Поставить кровь
event-deserter = Орк-дезертир
scene-deserter = Капитан ему надоел, а друзья на борту остались.
choice-bribe = Оплатить бунт
choice-spar = Размяться с ним
event-cook = Гоблин-повар
scene-cook = В котле что-то только что перестало шевелиться.
choice-taste = Попробовать
choice-stock_up = Купить сухарей
event-bone_witch = Костяная ведунья
scene-bone_witch = Скупает всё, что людям кажется лишним.
choice-sell_years = Продать пару лет
choice-swap_relic = Обменять артефакт
choice-buy_ward = Купить оберег
event-tinker = Голодный точильщик
scene-tinker = Точило у него есть, а обеда нет со вторника.
choice-feed = Накормить
choice-add_spikes = Заказать шипы
event-lost_whelp = Потеряшка
scene-lost_whelp = У гоблинёнка мамин кошелёк, а где дом, он не знает.
choice-walk_home = Отвести домой
choice-rob = Отнять кошелёк
