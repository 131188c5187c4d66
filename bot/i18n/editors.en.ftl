### The editors of maps and locations.

## Commands

command-admin-reload = Read this server's own map and location files

## Both editors

editor-back = ‹ Back
editor-saved = Saved.
editor-ways = Ways: { $ways }
copy-standard = It is the standard one. Editing it makes its matches custom: they count on this server only, and pay nothing.
copy-own = ✏️ This server's own copy. New matches on it are custom: they count on this server only, and pay nothing.
copy-unfit = This server's “{ $name }” cannot be played: { $cause }
copy-skipped = ⚠️ This server's “{ $name }” is gone or no longer fits the game, so a standard one is played. /admin says why.
edits-none = “{ $name }” has no edits to reset.
edits-reset-question = Throw away all of this server's edits of “{ $name }”?
edits-reset = The edits of “{ $name }” are gone.

## Reloading

reload-done = Reloaded
reload-failed = Not reloaded, and nothing has changed
reload-folder = { $count ->
        [0] No files in { $folder } in the bot's data folder. Whoever runs the bot can put this server's own there.
       *[other] From { $folder } in the bot's data folder: { $names }.
    }
reload-edits-dropped = The file of “{ $name }” has changed, so the edits made to it in chat are gone.
reload-too-many = { $folder } holds more than { $most } files.
reload-unreadable = I am not allowed to read { $folder }.
reload-twice = { $file }: an earlier file is also “{ $name }”.
