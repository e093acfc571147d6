### The numbered databases. Their numbers come as text, since they are names.

database-badge = db { $database }
database-within = { $subject } in database { $database }
database-lead = In database { $database }: { $sentence }
database-selected = The commands that follow use database { $database }, which has keys of its own.
database-moved = It moved `{ $key }` to database { $database }.
database-copied = It copied the whole value of `{ $from }` to `{ $to }` in database { $database }.
database-swapped = Databases { $first } and { $second } swapped their keys. Clients stayed where they were, blocked ones too.
database-flushed = Every key of this database is gone.
database-flushedAll = Every key is gone, in all databases.
