### The settings' menu, and the offer that follows a change.

settings-label = Settings
settings-nodeSize-label = Node size
settings-compression-label = Compress
settings-heading = { $label } ({ $parameter })
settings-current = { $label }: { $value }
settings-defaultChoice = { $choice } (Redis’s default)
settings-notDefault = not Redis’s default
settings-offer-text = Redis leaves existing lists as they are.
settings-offer-replay = Replay history with this setting
settings-offer-impossible = The start of the history has been dropped, so it cannot be replayed.
settings-offer-dismissLabel = Keep the lists as they are
settings-kilobytes = { $count } KB
settings-compression-current =
    { $depth ->
        [0] off
       *[other] depth { $depth }
    }
settings-compression-choice =
    { $nodes ->
        [0] Off
       *[other] All but { count-nodes } at each end
    }
