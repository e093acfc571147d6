### What the labs share.

labs-running = Running
labs-saveCsv = Save as CSV
labs-failed = The run failed: { $reason }
labs-badAddress = These settings in the address are out of range, so their usual values are shown: { $names }.
labs-range = Give a number from { $least } to { $most }.
labs-wholeRange = Give a whole number from { $least } to { $most }.
labs-unit-ms = ms
labs-unit-s = s
labs-unit-perSecond = /s
labs-basis-exact = exact
labs-basis-exact-meaning = The engine really did this, byte for byte as Redis does.
labs-basis-estimated = estimated
labs-basis-estimated-meaning = Worked out from a model of Redis’s allocations.
labs-basis-extrapolated = extrapolated
labs-basis-extrapolated-meaning = A part was really built, and the rest scaled up from it.
labs-basis-simulated = simulated
labs-basis-simulated-meaning = Real commands on a virtual clock. The server itself takes no time.
labs-basis-measured = measured
labs-basis-measured-meaning = Timed or read off on a real machine.
