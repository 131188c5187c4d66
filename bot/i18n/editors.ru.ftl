### The editors of maps and locations.

## Commands

command-admin-reload = Перечитать файлы карт и локаций этого сервера

## Both editors

editor-back = ‹ Назад
editor-saved = Сохранено.
editor-ways = Дороги: { $ways }
copy-standard = Сейчас всё как в стандартной версии. С правками партии здесь пойдут по особым правилам: только в зачёт этого сервера и без наград.
copy-own = ✏️ Своя копия сервера. Новые партии на ней идут по особым правилам: только в зачёт этого сервера и без наград.
copy-unfit = На своей копии «{ $name }» играть нельзя: { $cause }
copy-skipped = ⚠️ Карта «{ $name }» этого сервера удалена или больше не подходит к игре, поэтому взята обычная. Причина — в /admin.
edits-none = «{ $name }»: правок нет, сбрасывать нечего.
edits-reset-question = «{ $name }»: сбросить все правки этого сервера?
edits-reset = «{ $name }»: правки сброшены.

## Reloading

reload-done = Файлы перечитаны
reload-failed = Файлы не приняты, ничего не изменилось
reload-folder = { $count ->
        [0] В { $folder } (в папке данных бота) файлов нет. Положить туда файлы этого сервера может владелец бота.
       *[other] Из { $folder } (в папке данных бота): { $names }.
    }
reload-edits-dropped = Файл «{ $name }» изменился, поэтому правки, сделанные в чате, сброшены.
reload-too-many = В { $folder } больше { $most } файлов.
reload-unreadable = Мне не разрешено читать { $folder }.
reload-twice = { $file }: «{ $name }» уже есть в другом файле.
