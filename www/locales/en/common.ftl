### Counts, units and separators that the other files share.

count-entries =
    { $entries } { $entries ->
        [one] entry
       *[other] entries
    }
count-nodes =
    { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    }

## $amount is a number that has been written out already.

unit-ms = { $amount } ms
unit-s = { $amount } s
unit-min = { $amount } min
unit-h = { $amount } h
unit-B = { $amount } B
unit-KB = { $amount } KB
unit-MB = { $amount } MB
unit-GB = { $amount } GB
unit-TB = { $amount } TB
unit-PB = { $amount } PB

## What stands between the items of a list, and between sentences.

separator-comma = { ", " }
separator-colon = { ": " }
separator-and = { " and " }
separator-or = { " or " }
separator-sentences = { " " }

## What a screen reader says for a chart: the latest value of each line.

chart-summary = { $title }, { $time }. { $values }
